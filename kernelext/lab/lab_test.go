package lab_test

import (
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	. "github.com/samuel/samuel/kernelext/lab"
)

// stdout writes to os.Stdout as it is now, since each example swaps it.
type stdout struct{}

func (stdout) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

// onTerminal begins the run that the examples share. No test here may install Showdown.
func onTerminal() {
	host.Begin(&host.Run{Host: scripttest.Host("", stdout{}), Stop: func(sentence string) { panic(sentence) }})
}

func TestMain(m *testing.M) {
	onTerminal()
	scripttest.Main(m)
}

// A notebook runs functions as cells: each starts as a new process would.
type notebook struct {
	host    host.Host
	frames  []display.Frame
	answers []string
}

type stop string

func (n *notebook) Show(f display.Frame) error {
	if !f.Interim {
		n.frames = append(n.frames, f)
	}
	return nil
}

func (n *notebook) Ask(string) (answer string, _ error) {
	if len(n.answers) == 0 {
		return "", display.ErrNobody
	}
	answer, n.answers = n.answers[0], n.answers[1:]
	return answer, nil
}

func (*notebook) Watched() bool { return false }

func open(t *testing.T, language string) *notebook {
	t.Chdir(t.TempDir())
	n := &notebook{host: host.Desktop("", host.Settings{})}
	n.host.Screen = n
	t.Cleanup(onTerminal)
	n.cell(func() { Setup(language, 1) })
	return n
}

// cell returns the text of what was shown, and the sentence that stopped it.
func (n *notebook) cell(code func()) (text, stopped string) {
	host.Begin(&host.Run{Host: n.host, Stop: func(sentence string) { panic(stop(sentence)) }})
	n.frames = nil
	defer func() {
		if cause := recover(); cause != nil {
			stopped = string(cause.(stop))
		}
		for _, f := range n.frames {
			text += f.Text + "\n"
		}
	}()
	code()
	return "", ""
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

var ada = Agent("ada", TicTacToe)

func TestAnAgentKeepsItsTrainingAndItsHalfPlayedGame(t *testing.T) {
	n := open(t, "en")
	n.cell(func() { ada.Train(100); ada.Step() })
	text, _ := n.cell(ada.Step)
	contains(t, text, "training game 101, move 2")
	text, _ = n.cell(func() { ada.Episode(); ada.Table() })
	contains(t, text, "training game 101", "+ 0.2 × (", "[")
	text, _ = n.cell(func() { Agent("ada", TicTacToe, WithAlpha(0.5)).Status() })
	contains(t, text, "Games: 101", "α = 0.5")
	text, _ = n.cell(func() { ada.Reset(); ada.Table() })
	contains(t, text, "It is empty")
}

func TestARerunDiffersButARestartRepeats(t *testing.T) {
	duel := func() { Duel(TicTacToe, Random, Random, 1000) }
	n := open(t, "en")
	first, _ := n.cell(duel)
	rerun, _ := n.cell(duel)
	if restarted, _ := open(t, "en").cell(duel); first == rerun || first != restarted {
		t.Errorf("first:\n%s\nrerun:\n%s\nafter a restart:\n%s", first, rerun, restarted)
	}
}

func TestAMistakeIsOneSentenceAndLeavesTheAgentAlone(t *testing.T) {
	n := open(t, "es")
	n.cell(func() { ada.Train(50); ada.Save("before") })
	before, _ := os.ReadFile("before.agent")
	if err := os.WriteFile("cut.agent", before[:500], 0o644); err != nil {
		t.Fatal(err)
	}
	calls := 0
	fickle := func(Step) float64 { calls++; return float64(1 / (200 - calls)) }
	for want, code := range map[string]func(){
		"La casilla 5 ya está ocupada": func() { TicTacToe.Start().Play(5).Play(5) },
		"«XXX......» es imposible":     func() { ada.Heatmap("XXX......") },
		"no puede ser -1":              func() { ada.Train(-1) },
		"cut.agent está dañado":        func() { ada.Load("cut.agent") },
		"se divide entre cero":         func() { Agent("ada", TicTacToe, WithReward(fickle)).Train(100) },
		"no admite una recompensa":     func() { Agent("ada", TicTacToe, WithReward(ClassicReward), Fast()).Train(1) },
		"α (alfa)":                     func() { Agent("ada", TicTacToe, WithAlpha(2)).Train(1) },
		"absent.go":                    func() { Duel(TicTacToe, Script("absent.go").Move, Random, 1) },
		"La casilla 0 no existe":       func() { TicTacToe.Start().At(0) },
		"no es de ningún juego":        func() { Board{}.Moves() },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, want)
		n.cell(func() { ada.Save("after") })
		if after, _ := os.ReadFile("after.agent"); string(after) != string(before) || strings.Contains(stopped, "\n") {
			t.Errorf("%q changed the agent, or is not one line", stopped)
		}
	}
}

func TestAFileCarriesAnAgentAndItsSettings(t *testing.T) {
	n := open(t, "en")
	n.cell(func() { fast := Agent("fast", TicTacToe, Fast()); fast.Train(700); fast.Save("fast.agent") })
	n.cell(func() { ada.Load("fast") })
	text, _ := n.cell(func() { ada.Status(); Audit(TicTacToe, ada.Move) })
	contains(t, text, "Games: 700", "the sweep", "Proved: ada is unbeatable")
	if strings.Contains(text, "assumes") {
		t.Error("an agent's proof needs no assumption")
	}
}

func TestSavingReplacesOnlyAFileOfItsOwnKind(t *testing.T) {
	n := open(t, "en")
	for file, save := range map[string]func(string){
		"a.agent": ada.Save, "a.csv": ada.Export, "a.weights": Net("nora").Save,
	} {
		if _, stopped := n.cell(func() { ada.Train(5); save(file); save(file) }); stopped != "" {
			t.Errorf("%s: %s", file, stopped)
		}
		if err := os.WriteFile(file, []byte("Ana,7\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		_, stopped := n.cell(func() { save(file) })
		if data, _ := os.ReadFile(file); string(data) != "Ana,7\n" || !strings.Contains(stopped, "left as it is") {
			t.Errorf("%s was replaced, or said %q", file, stopped)
		}
	}
	_, stopped := n.cell(func() { ada.Save("b"); Agent("cliff", Cliff).Save("b") })
	contains(t, stopped, "another game")
}

func TestExportOpensInEachLanguagesSpreadsheet(t *testing.T) {
	for language, want := range map[string][]string{"en": {"\ufeffBoard,Turn,Move,Value,Tries\r\n", ",0.2,1\r\n"}, "es": {"\ufeffTablero;Turno;", ";0,2;1\r\n"}} {
		open(t, language).cell(func() { ada.Train(10); ada.Export("q") })
		data, _ := os.ReadFile("q.csv")
		contains(t, string(data), want...)
	}
}

func TestAFunctionsChancesAreAllFollowed(t *testing.T) {
	var verdict Verdict
	text, _ := open(t, "en").cell(func() {
		verdict = Audit(TicTacToe, func(b Board) int { return FiveSteps(b) })
		Audit(TicTacToe, func(b Board) int { return Minimax(b) })
	})
	if want := (Verdict{Proven: true, LosingFirst: 64, LosingSecond: 880}); verdict != want {
		t.Errorf("got %+v, want %+v", verdict, want)
	}
	contains(t, text, "The proof assumes")
}

func TestShowHidesTheNoiseOfBinaryFractions(t *testing.T) {
	rate, third := 0.2, 1.0/3
	contains(t, open(t, "en").run(t, func() { Show(rate+rate*0.8, third, 1e15+1) }), "0.36 0.3333333333333333 1.000000000000001e+15")
}

func TestPlayForgivesSlips(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"7", "7", "", "8", "9"}
	text, _ := n.cell(func() { Play(TicTacToe, func(b Board) int { return b.Moves()[0] }) })
	contains(t, text, "Square 7 is already taken", `"" is not a move`, "You have won!")
}

func TestACheckHasThreeStatesAndShowsTheBoard(t *testing.T) {
	wins := Exercise{Name: "wins", Title: "Win", Hints: []string{"one", "two"}, Test: func(t Trial, player func(Board) int, share float64) {
		for _, m := range t.Choices(player, TicTacToe.Board("XX.OO....")) {
			if m != 3 {
				t.FailAt(TicTacToe.Board("XX.OO...."), "You could win.")
			}
		}
		Duel(TicTacToe, player, Random, 2)
		t.Pass("Share " + map[bool]string{true: "right"}[t.Near(share, 1)])
	}}
	n := open(t, "en")
	for want, answers := range map[string][]any{
		"○ Not started":        {func(Board) int { Todo(); return 0 }, 1},
		"still a lab.Todo()":   {Minimax, Todo()},
		"O O 6\n 7 8 9\nX to":  {Random, 1},
		"has no place 5":       {func(b Board) int { return b.Moves()[5] }, 1},
		"must be a number":     {Minimax, "1"},
		"✓ Done: Win\nShare r": {FiveSteps, 1},
	} {
		if text, _ := n.cell(func() { wins.Check(answers...) }); len(n.frames) != 1 || !strings.Contains(text, want) {
			t.Errorf("want one view with %q, got:\n%s", want, text)
		}
	}
	first, _ := n.cell(wins.Hint)
	if second, _ := n.cell(wins.Hint); strings.Contains(first, "two") || !strings.Contains(second, "two") {
		t.Errorf("got %q and then %q", first, second)
	}
}

func TestAnUnfinishedFunctionIsMentionedOnceOutsideACheck(t *testing.T) {
	n := open(t, "en")
	reward := func(Step) float64 { Todo(); return 0 }
	exercise := Exercise{Name: "x", Test: func(Trial, int) {}}
	for want, code := range []func(){
		func() { exercise.Check(Todo()) },
		func() { Agent("Cleo", TicTacToe, WithReward(reward)).Train(20) },
	} {
		if text := n.run(t, code); strings.Count(text, "is not finished") != want {
			t.Errorf("want it %d times in %q", want, text)
		}
	}
}

func TestAStudentsTextStaysText(t *testing.T) {
	const name = `<img src=x onerror="alert(1)">`
	n, sly := open(t, "en"), Agent(name, TicTacToe)
	n.cell(func() {
		sly.Step()
		sly.Episode()
		sly.Train(10)
		sly.Table()
		sly.Heatmap(".........")
		Show(name)
		Duel(TicTacToe, sly.Move, func(Board) int { panic(name) }, 2)
		Watch(TicTacToe, sly.Move, Random)
		Audit(TicTacToe, sly.Move)
		Play(TicTacToe, sly.Move)
		Exercise{Title: name, Hints: []string{name}, Test: func(t Trial) { t.Fail(name) }}.Check()
	})
	for _, f := range n.frames {
		if strings.Contains(f.HTML, "<img src=x") || !strings.Contains(f.HTML, "&lt;img") || !strings.Contains(f.Text, name) {
			t.Errorf("in the view of:\n%s", f.Text)
		}
	}
	if len(n.frames) < 11 {
		t.Errorf("only %d views were shown", len(n.frames))
	}
}
