package replay_test

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/replay"
)

// In this battle each player has seven decisions, of which a forfeit cuts off the last.
//
//go:embed testdata/battle.log
var log string

const ofP1 = 7

func parse(t *testing.T, text string) *replay.Replay {
	t.Helper()
	r, err := replay.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// edited replaces parts of the log, each of which must be there.
func edited(t *testing.T, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(log, pair[0]) {
			t.Fatalf("the log lacks %q", pair[0])
		}
	}
	return strings.NewReplacer(pairs...).Replace(log)
}

func upTo(line string) string {
	before, _, _ := strings.Cut(log, line)
	return before
}

func movesOf(e *feature.Example, side, slot int) (names []string) {
	for place := range 4 {
		names = append(names, dex.MoveID(input.Move(&e.Inputs, side, slot, place, make([]float32, input.MoveInputs))).String())
	}
	return names
}

// story words each example's policy label.
func story(examples []feature.Example) string {
	var labels []string
	for _, e := range examples {
		switch a := slices.Index(e.Policy[:], 1); {
		case a < 0:
			labels = append(labels, "?")
		case a >= 8:
			labels = append(labels, fmt.Sprint("slot ", a-8))
		default:
			labels = append(labels, strings.Repeat("Tera ", a/4)+movesOf(&e, 0, input.Out(&e.Inputs, 0))[a%4])
		}
	}
	return strings.Join(labels, ", ")
}

func TestThePolicyIsTheActionTakenUnlessItStayedHidden(t *testing.T) {
	const plot = "|move|p2a: Gholdengo|Nasty Plot|p2a: Gholdengo\n"
	for want, text := range map[string]string{
		"slot 0, U-turn, slot 1, Tera Fire Fang, Earthquake, Sandstorm, ?, slot 1, Shadow Ball, slot 2, ?, slot 0, Nasty Plot, ?": log,
		"slot 0, ?, ?": edited(t, plot, "|cant|p2a: Gholdengo|flinch\n"),
		"Nasty Plot, ?, ?": edited(t, "|-message|Bo",
			"|move|p1a: Garchomp|Encore|p2a: Gholdengo\n|-start|p2a: Gholdengo|Encore\n"+plot+"|upkeep\n|turn|6\n|-message|Bo"),
	} {
		got := story(parse(t, text).Examples())
		if !strings.HasSuffix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheValueIsTheResultWhenThereIsOneToTrust(t *testing.T) {
	const sweep = "|faint|p2a: Gholdengo\n|upkeep\n|switch|p2a: Dragapult|Dragapult, M|88/100\n|turn|6\n|faint|p2a: Dragapult\n"
	for name, c := range map[string]struct {
		text string
		p1   int8
	}{
		"a forfeit from behind":   {log, 1},
		"a timeout from behind":   {edited(t, "forfeited", "lost due to inactivity"), 1},
		"a forfeit while ahead":   {edited(t, "Bo forfeited", "Adá forfeited", "|win|Adá", "|win|Bo"), 0},
		"a forfeit before a loss": {upTo("|turn|3") + "|win|Adá", 0},
		"the last one faints":     {edited(t, "|-message|Bo forfeited.\n", sweep), 1},
		"a tie":                   {edited(t, "|win|Adá", "|tie"), 0},
		"no end":                  {upTo("|-message"), 0},
	} {
		examples := parse(t, c.text).Examples()
		first, last := examples[0], examples[len(examples)-1]
		if first.Result != c.p1 || last.Result != -c.p1 || first.Value != float32(c.p1) || last.Value != -float32(c.p1) {
			t.Errorf("%s: the results are %d and %d", name, first.Result, last.Result)
		}
		if c.p1 == 0 && strings.Contains(story(examples), "?") {
			t.Errorf("%s: an example has no label at all", name)
		}
	}
}

func TestAPlayerKnowsItsOwnSetsFromTheStartAndTheFoesOnlyOnceShown(t *testing.T) {
	plain := parse(t, log).Examples()
	if got := movesOf(&plain[0], 0, 1); !slices.Equal(got[:3], []string{"Fire Fang", "Earthquake", "Sandstorm"}) {
		t.Errorf("at team preview p1 takes its Garchomp to have %v", got)
	}
	odd := parse(t, edited(t, "Nasty Plot|p2a: Gholdengo\n", "Charge Beam|p1a: Garchomp\n|-enditem|p2a: Gholdengo|Mental Herb\n")).Examples()
	for i := range ofP1 - 1 {
		if odd[i] != plain[i] {
			t.Errorf("p1's decision %d depends on what the foe showed later", i)
		}
	}
	if !slices.Contains(movesOf(&odd[ofP1-1], 1, 0), "Charge Beam") {
		t.Error("p1 does not know of a move that it has seen")
	}
	item := func(e *feature.Example, side int) int {
		return input.Member(&e.Inputs, side, 0, make([]float32, input.MemberInputs))[1]
	}
	if own := &odd[ofP1]; !slices.Contains(movesOf(own, 0, 0), "Charge Beam") || item(own, 0) != dex.MaxMoves+int(dex.ItemNamed("Mental Herb")) {
		t.Errorf("at team preview p2 takes its Gholdengo to have %v and the item %d", movesOf(own, 0, 0), item(own, 0))
	}
}

func TestWhenBothSendOneInNeitherSeesTheOther(t *testing.T) {
	examples := parse(t, upTo("|upkeep\n|switch|p2a: Gholdengo")+"|faint|p1a: Garchomp\n|upkeep\n"+
		"|switch|p1a: Cuervo|Corviknight, M|68/100\n|switch|p2a: Gholdengo|Gholdengo|100/100\n|turn|4\n").Examples()
	if last := examples[len(examples)-1]; !strings.HasSuffix(story(examples), "slot 2, slot 0") || input.Out(&last.Inputs, 1) != 1 {
		t.Errorf("after %s, p2 faces the place %d", story(examples), input.Out(&last.Inputs, 1))
	}
}

func TestAPlayerSeesThroughItsOwnIllusionAndTheFoeDoesNot(t *testing.T) {
	examples := parse(t, edited(t, "Zamazenta-*", "Zoroark-Hisui, M", "|move|p1a: Cuervo|U-turn|p2a: Dragapult\n",
		"|replace|p1a: Zoroark|Zoroark-Hisui, M\n|move|p1a: Zoroark|U-turn|p2a: Dragapult\n")).Examples()
	if own, foes := input.Out(&examples[1].Inputs, 0), input.Out(&examples[ofP1+1].Inputs, 1); own != 2 || foes != 0 || !strings.HasPrefix(story(examples), "slot 2, U-turn") {
		t.Errorf("p1 has %d in battle, and p2 sees %d: %s", own, foes, story(examples))
	}
}

func TestEveryFormOfABattleGivesTheSameExamples(t *testing.T) {
	unrated := edited(t, "1520", "", "1480", "")
	quoted := func(v any) string {
		data, _ := json.Marshal(v)
		return string(data)
	}
	const hit = "|-damage|p1a: Cuervo|68/100\n"
	want := parse(t, log)
	for name, text := range map[string]string{
		"the site's JSON":   `{"id":"gen9ou-1","players":["Adá","Bo"],"log":` + quoted(unrated) + `,"rating":1480}`,
		"unrated JSON":      `{"log":` + quoted(log) + `,"rating":null}`,
		"a server's record": `{"log":` + quoted(strings.Split(edited(t, hit, "|split|p1\n|-damage|p1a: Cuervo|270/399\n"+hit), "\n")) + `}`,
		"a download":        `<!DOCTYPE html><script type="text/plain" class="battle-log-data">` + strings.ReplaceAll(log, "/", `\/`) + "</script>",
		"the site's page": `<html><div class="log"></div><script type="text/plain" class="log" id="replaylog-gen9ou-1">` + unrated +
			`</script><script type="application/json" class="data" id="replaydata-gen9ou-1">{"rating":"1480"}</script>`,
		"a player's own": ">battle-gen9ou-1\n" + edited(t, hit, "|-damage|p1a: Cuervo|270/399\n|request|{\"wait\":true}\n", "|c|☆Bo|good luck\n", ""),
		"the ladder's news": unrated + "|raw|Adá's rating: 1520 &rarr; <strong>1538</strong><br />(+18 for winning)\n" +
			"|raw|Bo's rating: 1480 &rarr; <strong>1462</strong><br />(-18 for losing)\n",
	} {
		if got := parse(t, text); got.ID != want.ID || got.Rating != 1480 || !slices.Equal(got.Examples(), want.Examples()) {
			t.Errorf("%s differs, and is rated %d", name, got.Rating)
		}
	}
	if r := parse(t, unrated); r.Rating != 0 {
		t.Errorf("an unrated battle is rated %d", r.Rating)
	}
}

func TestAGameIsKnownByItsContent(t *testing.T) {
	whole, part, other := parse(t, log), parse(t, upTo("|turn|4")), parse(t, edited(t, "88/100", "87/100"))
	game := whole.Examples()[0].Game
	if slices.ContainsFunc(append(whole.Examples(), part.Examples()...), func(e feature.Example) bool { return e.Game != game }) {
		t.Error("one battle is split between games")
	}
	if other.ID == whole.ID || other.Examples()[0].Game == game {
		t.Error("two battles are taken for one")
	}
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range map[string]replay.Error{
		"":                                {Flaw: replay.NoLog},
		"<html>Not found</html>":          {Flaw: replay.NoLog},
		`{"log":"|tier`:                   {Flaw: replay.BrokenJSON},
		upTo("|start"):                    {Flaw: replay.NoTurns},
		log[len(upTo("|start")):]:         {Flaw: replay.NoOpening},
		log + log:                         {Flaw: replay.Several},
		edited(t, "] OU", "] Doubles OU"): {replay.OtherFormat, "[Gen 9] Doubles OU"},
		edited(t, "|turn|3\n", ""):        {replay.MissingTurn, "3"},
		edited(t, "Fire Fang", "Fire F"):  {replay.UnknownName, "Fire F"},
		edited(t, "|win|Adá", "|win|A"):   {replay.Stranger, "A"},
		edited(t, "45/100", "45/"):        {replay.BrokenLine, "|-damage|p2a: Kingambit|45/"},
		edited(t, "|poke|p2|Gholdengo|\n", "|rule\n"): {replay.BrokenLine, "|switch|p2a: Gholdengo|Gholdengo|100/100"},
	} {
		_, err := replay.Parse(text)
		if got, ok := errors.AsType[*replay.Error](err); !ok || *got != want {
			t.Errorf("got %v, want %v", err, &want)
		}
	}
}

func checkLabels(t *testing.T, name string, examples []feature.Example) (labelled int) {
	t.Helper()
	for _, e := range examples {
		if a := slices.Index(e.Policy[:], 1); a >= 0 && e.Legal>>a&1 == 1 {
			labelled++
		} else if a >= 0 || e.Result == 0 {
			t.Fatalf("%s: the action %d of %b, with the result %d", name, a, e.Legal, e.Result)
		}
	}
	return labelled
}

func TestAMangledLogIsRefusedOrGivesLegalLabels(t *testing.T) {
	accepted := 0
	for seed := range uint64(400) {
		rng, lines := rand.New(rand.NewPCG(seed, 1)), strings.Split(log, "\n")
		for range 3 {
			at, other := rng.IntN(len(lines)), lines[rng.IntN(len(lines))]
			lines[at] = []string{"", other, other + "\n" + lines[at], lines[at][:rng.IntN(len(lines[at])+1)]}[rng.IntN(4)]
		}
		if r, err := replay.Parse(strings.Join(lines, "\n")); err == nil {
			accepted++
			checkLabels(t, fmt.Sprint("seed ", seed), r.Examples())
		}
	}
	if accepted < 40 || accepted > 360 {
		t.Errorf("%d of 400 were accepted", accepted)
	}
}

func TestPublicReplaysShowNearlyEveryChoice(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/data/pokemon/replays/*.log")
	if len(paths) == 0 {
		t.Skip("../shared/data is not beside the repository")
	}
	labelled, all := 0, 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		examples := parse(t, string(data)).Examples()
		labelled, all = labelled+checkLabels(t, path, examples), all+len(examples)
	}
	if labelled < all*9/10 {
		t.Errorf("%d of %d decisions have a policy", labelled, all)
	}
}
