package lab_test

import (
	"bytes"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/host"
	. "github.com/samuel/samuel/kernelext/lab"
)

var (
	nora    = Net("Nora", 16)
	archive = redAndBlue.Archive("battles")
)

// run is a cell that must not stop.
func (n *notebook) run(t *testing.T, code func()) string {
	t.Helper()
	text, stopped := n.cell(code)
	if stopped != "" {
		t.Fatal(stopped)
	}
	return text
}

func saved(t *testing.T, n *notebook, net Network) []byte {
	t.Helper()
	n.run(t, func() { net.Save("saved") })
	data, err := os.ReadFile("saved.weights")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestANetLearnsFromCellToCellAndOverfitsFewBattles(t *testing.T) {
	n := open(t, "en")
	n.run(t, func() { archive.Record(48) })
	contains(t, n.run(t, func() { archive.Record(22) }), "56 training battles", "14 held out")
	contains(t, n.run(t, func() { Show(archive.Only(6)) }), "6 training battles", "14 held out")
	n.run(t, func() { nora.Train(archive, 100) })
	contains(t, n.run(t, func() { nora.Train(archive, 50) }), "Nora after 150 steps", "In 14 held-out battles")
	n.run(t, func() {
		if s := redAndBlue.Duel(nora.Choose, Net("Baby").Choose, 60); s.Low <= 0.5 {
			t.Errorf("against an untrained net it scores %+v", s)
		}
	})
	contains(t, n.run(t, func() { Net("Parrot", 16).Train(archive.Only(6), 200) }), "Parrot is overfitting")
	contains(t, n.run(t, func() { archive.SelfPlay(nora, 5); Show(archive.Battles(), nora) }), "15 held out", "75", "width 16, 1 block", "after 150 steps")
	n.run(t, func() { nora.Reset(); archive.Reset() })
	if text := n.run(t, func() { Show(Net("Nora", 24, 2), archive) }); strings.Contains(text, "steps") || !strings.Contains(text, "0 training") {
		t.Errorf("after a reset:\n%s", text)
	}
}

func TestASeedRepeatsATrainingAndAFileKeepsIt(t *testing.T) {
	train := func() (*notebook, []byte) {
		n := open(t, "en")
		n.run(t, func() { archive.Record(5); nora.Train(archive, 10) })
		return n, saved(t, n, nora)
	}
	_, first := train()
	n, second := train()
	if !bytes.Equal(first, second) || bytes.Equal(first, saved(t, n, Net("Baby", 16))) {
		t.Error("the weights differ after a restart, or did not change")
	}
	if _, err := neural.Read(bytes.NewReader(first)); err != nil {
		t.Error(err)
	}
	contains(t, n.run(t, func() { nora.Save("nora"); Net("Copy").Load("nora.weights") }), "Copy: width 16")
	if !bytes.Equal(first, saved(t, n, Net("Copy"))) {
		t.Error("the loaded net differs")
	}
	contains(t, n.run(t, func() { ShippedNet().Save("ours"); Net("Copy").Load("ours"); Net("Copy").Train(archive, 1) }), "after 1 step", "cannot tell")
}

func TestAnUntrainedNetHasTheRulesValueAndAnEvenPolicy(t *testing.T) {
	n := open(t, "en")
	n.run(t, func() { redAndBlue.Watch(Bot(300), Trainer("simple")) })
	text := n.run(t, func() { nora.Values(redAndBlue) })
	turns := regexp.MustCompile(`\d – \d +(\S+) +(\S+)`).FindAllStringSubmatch(text, -1)
	if len(turns) < 3 || turns[0][1] == turns[len(turns)-1][1] {
		t.Fatalf("the value does not move:\n%s", text)
	}
	for _, turn := range turns {
		if turn[1] != turn[2] {
			t.Errorf("the net and the rules differ: %s", turn[0])
		}
	}
	text = n.run(t, func() { nora.Policy(redAndBlue, 0) })
	if contains(t, text, "★ → ", "The bot's mix"); len(regexp.MustCompile(`→ [A-Za-z -]+ 33% `).FindAllString(text, -1)) != 3 {
		t.Errorf("three leads do not have a third each:\n%s", text)
	}
	text = n.run(t, func() { nora.Attention(redAndBlue, 1) })
	if contains(t, text, "Keldeo", "Gholdengo"); len(regexp.MustCompile(`(?m)( +\d+%){3}$`).FindAllString(text, -1)) != 12 {
		t.Errorf("six Pokémon do not each look at two teams:\n%s", text)
	}
}

func TestANetCanLookAtABattleThatWasGivenUpAtOnce(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"stop"}
	n.run(t, func() { redAndBlue.Play(nora.Choose) })
	contains(t, n.run(t, func() { nora.Values(redAndBlue) }), "Nora beside the rules")
	_, stopped := n.cell(func() { nora.Policy(redAndBlue, 1) })
	contains(t, stopped, "nothing to choose in turn 1")
}

func TestEveryPlayerWithANetFinishesItsBattles(t *testing.T) {
	n := open(t, "en")
	asking := func(b Battle) int { return nora.Choose(b) }
	for name, player := range map[string]func(Battle) int{
		"hybrid": Trainer("hybrid"), "neural": Trainer("neural"), "Nora (hybrid, 30%)": nora.Hybrid(1000, 0.3),
		"Nora (neural)": nora.Neural(1000), "SAMUEL's net": ShippedNet().Choose, "Your player": asking,
	} {
		contains(t, n.run(t, func() { redAndBlue.Watch(player, Trainer("random")) }), name, "has won")
	}
	battle := func(player func(Battle) int) string {
		_, story, _ := strings.Cut(n.run(t, func() { Setup("en", 2); redAndBlue.Watch(player, Trainer("simple")); redAndBlue.Inside(1) }), "simple →")
		return regexp.MustCompile(`[^0-9]`).ReplaceAllString(strings.Join(strings.Split(story, "\n")[2:6], ""), "")
	}
	if plain := battle(Bot(1000)); plain != battle(nora.Hybrid(1000, 0)) || plain == battle(nora.Neural(1000)) {
		t.Error("a share of 0 is not the plain bot, or a share of 1 is")
	}
}

func TestAMistakeWithANetIsOneSentenceAndLeavesItAlone(t *testing.T) {
	n := open(t, "es")
	n.run(t, func() { archive.Record(5); nora.Train(archive, 3); redAndBlue.Watch(hardestHit, hardestHit) })
	n.run(t, func() { Net("Ancha", 24).Save("ancha") })
	before := saved(t, n, nora)
	var deep bytes.Buffer
	if err := neural.New(neural.Config{Width: 8, Blocks: 4, Heads: 1}, 1).Write(&deep); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"cut": before[:500], "deep": deep.Bytes(), "newer": bytes.Replace(before, []byte("net 1"), []byte("net 9"), 1)} {
		if err := os.WriteFile(name+".weights", data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for want, code := range map[string]func(){
		"Los pasos no pueden ser 0":     func() { nora.Train(archive, 0) },
		"al menos 5 combates":           func() { nora.Train(redAndBlue.Archive("empty"), 1) },
		"Los combates no pueden ser -1": func() { archive.Record(-1) },
		"Los combates no pueden ser 0":  func() { archive.Only(0) },
		"ya tiene 5 combates":           func() { archive.SelfPlay(nora, 1996) },
		"necesita equipos":              func() { Archive{}.Record(1) },
		"múltiplo de 8":                 func() { Net("Rara", 20).Status() },
		"de 1 a 3 bloques":              func() { Net("Rara", 16, 4).Status() },
		"no puede ser 60":               func() { redAndBlue.Watch(nora.Hybrid(100, 60), hardestHit) },
		"no puede ser NaN":              func() { redAndBlue.Watch(nora.Hybrid(100, math.NaN()), hardestHit) },
		"posiciones del bot":            func() { redAndBlue.Watch(nora.Neural(0), hardestHit) },
		"no se puede cambiar":           func() { ShippedNet().Train(archive, 1) },
		"en el turno 999":               func() { nora.Attention(redAndBlue, 999) },
		"ningún combate":                func() { nora.Values(Pokemon("gold")) },
		"está vacío":                    func() { nora.Choose(Battle{}) },
		"cut.weights está dañado":       func() { nora.Load("cut") },
		"otra versión":                  func() { nora.Load("newer") },
		"demasiado grande":              func() { Net("Nora").Load("deep") },
		"tiene anchura 24":              func() { nora.Load("ancha") },
		"es una carpeta":                func() { _ = os.Mkdir("folder.weights", 0o755); nora.Load("folder") },
		"missing.weights":               func() { nora.Load("missing") },
	} {
		if _, stopped := n.cell(code); !strings.Contains(stopped, want) || strings.Contains(stopped, "\n") {
			t.Errorf("%q is not in %q", want, stopped)
		}
	}
	if !bytes.Equal(before, saved(t, n, nora)) {
		t.Error("the net has changed")
	}
}

func TestWhileGradingANetsFilesStayInTheScratchFolder(t *testing.T) {
	n, outside := open(t, "en"), t.TempDir()+"/nora.weights"
	scratch := t.TempDir()
	n.host.Files = host.Confined(scratch, scratch)
	for _, code := range []func(){func() { nora.Save(outside) }, func() { nora.Load(outside) }} {
		_, stopped := n.cell(code)
		contains(t, stopped, "grad")
	}
	if _, err := os.Stat(outside); err == nil {
		t.Error("the file was written")
	}
}
