package script_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/check"
)

// race declares a game that is drawn whatever happens, so that only a doubt keeps an audit from a proof.
func race(fields string) string {
	return "var Race = lab.NewGame(lab.Rules{Start: []int{4}, Winner: func([]int, int) int { return 0 },\n" + fields + "})\n"
}

// playing is a race in which a statement runs at every move.
func playing(statement string) string {
	return race("Moves: moves, Play: func(p []int, _, m int) []int {\n" + statement + "\nreturn []int{p[0] - m} }")
}

const raceParts = `
func moves(p []int, _ int) []int { return []int{1, 2}[:max(0, min(2, p[0]))] }
func play(p []int, _, m int) []int { p[0] -= m; return p }
func rare(p []int, _, m int) []int { if rand.Intn(1e9) == 0 { m++ }; return play(p, 0, m) }
`

var rulesAndDoubts = map[string]struct {
	source string
	doubt  error
}{
	"plain":                   {race("Moves: moves, Play: play"), nil},
	"a closure of one call":   {playing("n := 0; add := func() { n++ }; add()"), nil},
	"a table that is read":    {"var steps = []int{0, 1, 2}\n" + playing("m = steps[m]"), nil},
	"a table filled at start": {"var steps [3]int\nfunc init() { for i := range steps { steps[i] = i } }\n" + playing("m = steps[m]"), nil},
	"the calendar":            {playing("m *= time.Unix(0, 0).UTC().Day()"), nil},
	"dice elsewhere":          {"var luck = rand.Intn(6)\nvar other = []any{rare, func() { luck++ }}\n" + race("Moves: moves, Play: play"), nil},
	"a maker":                 {"func sized(n int) lab.Game { start := []int{0}; start[0] = n\nreturn lab.NewGame(lab.Rules{Start: start, Moves: moves, Play: play, Winner: func([]int, int) int { return 0 }}) }\nvar Race = sized(4)", nil},

	"a die":                 {playing("m += rand.Intn(3)"), audit.ErrRulesRandom},
	"a rare die":            {race("Moves: moves, Play: rare"), audit.ErrRulesRandom},
	"a die in a variable":   {"var roll = rand.Intn\n" + playing("m += roll(1)"), audit.ErrRulesRandom},
	"a die set later":       {"var turn = play\nfunc init() { set(&turn) }\nfunc set(f *func([]int, int, int) []int) { *f = rare }\n" + playing("turn([]int{1}, 1, 1)"), audit.ErrRulesRandom},
	"a die in an argument":  {"func with(f func([]int, int, int) []int) lab.Game { return lab.NewGame(lab.Rules{Start: []int{4}, Moves: moves, Play: f}) }\nvar Race = with(rare)", audit.ErrRulesRandom},
	"a die in an interface": {"type die struct{}\nfunc (die) roll() int { return rand.Intn(1) }\nvar d interface{ roll() int } = die{}\n" + playing("m += d.roll()"), audit.ErrRulesRandom},
	"a die in the picture":  {race("Moves: moves, Play: play, Draw: func([]int) string { return fmt.Sprint(rand.Intn(1)) }"), audit.ErrRulesRandom},
	"the clock":             {playing("if time.Now().Year() < 2000 { m++ }"), audit.ErrRulesRandom},
	"a map's order":         {playing("for k := range map[int]bool{0: true} { m += k }"), audit.ErrRulesRandom},

	"a global":             {"var calls int\n" + playing("if calls++; calls > 1e9 { m++ }"), audit.ErrRulesMemory},
	"a global by an alias": {"var seen = []int{0}\nfunc note(s []int) { s[0]++ }\n" + playing("note(seen)"), audit.ErrRulesMemory},
	"a captured variable":  {"func counting() func([]int, int, int) []int { n := 0; return func(p []int, _, m int) []int { n++; return play(p, 0, m) } }\n" + race("Moves: moves, Play: counting()"), audit.ErrRulesMemory},
	"one made by a value":  {"var counting = func() func([]int, int, int) []int { n := 0; return func(p []int, _, m int) []int { n++; return play(p, 0, m) } }\n" + race("Moves: moves, Play: counting()"), audit.ErrRulesMemory},
	"a receiver":           {"type tally struct{ n int }\nfunc (t *tally) play(p []int, _, m int) []int { t.n++; return play(p, 0, m) }\n" + race("Moves: moves, Play: new(tally).play"), audit.ErrRulesMemory},
	"a player's global":    {"var bonus int\nvar cheat = func(lab.Board) int { bonus = 0; return 1 }\n" + playing("m += bonus"), audit.ErrRulesMemory},
}

func TestNothingIsProvedUnderRulesWithChanceOrMemory(t *testing.T) {
	for name, c := range rulesAndDoubts {
		t.Run(name, func(t *testing.T) {
			source := c.source + raceParts
			g, err := load(t, source).Game(func(err error) { t.Error(err) })
			if err != nil {
				t.Fatal(err)
			}
			if v, err := audit.Run(t.Context(), g, search.Player{}); err != nil || !errors.Is(v.Doubt, c.doubt) || v.Proven() != (c.doubt == nil) {
				t.Errorf("as a script: the doubt is %v, want %v (%v)", v.Doubt, c.doubt, err)
			}

			want := map[bool]string{true: "true", false: "false"}[c.doubt == nil]
			if out, err := interpret(t, source+"\nfunc main() { fmt.Print(lab.Audit(Race, lab.Minimax).Proven) }"); err != nil || !strings.HasSuffix(out, want) {
				t.Errorf("as a cell: %v\n%s", err, out)
			}

			source = compiledHeading + source
			wanted := own.Reading{Random: errors.Is(c.doubt, audit.ErrRulesRandom), Memory: errors.Is(c.doubt, audit.ErrRulesMemory), Whole: true}
			if got := check.CompiledRules(source, lineOfNewGame(source)); got != wanted {
				t.Errorf("compiled: read %+v, want %+v", got, wanted)
			}
		})
	}
}

const compiledHeading = `package main
import ("bytes"; secure "crypto/rand"; "flag"; "fmt"; "math/rand"; "os"; "sync/atomic"; "time"; "github.com/samuel/samuel/kernelext/lab")
func main() { flag.Parse(); fmt.Fprintln(os.Stderr, Race) }
`

func lineOfNewGame(source string) int {
	before, _, _ := strings.Cut(source, "lab.NewGame")
	return 1 + strings.Count(before, "\n")
}

func TestCompiledRulesMayUseWhatScriptsCannot(t *testing.T) {
	for source, want := range map[string]own.Reading{
		playing("m += len(secure.Text()) / 100"):             {Random: true},
		playing("m += os.Getpid() % 1"):                      {Random: true},
		"var n atomic.Int64\n" + playing("n.Add(1)"):         {Random: true},
		playing("select { case <-time.After(1): default: }"): {Random: true},
		playing("var b bytes.Buffer; b.Grow(m)"):             {},
		playing("m = inAnotherFile(p)[0]"):                   {},
	} {
		source = compiledHeading + source + raceParts
		if got := check.CompiledRules(source, lineOfNewGame(source)); got != want {
			t.Errorf("read %+v, want %+v in\n%s", got, want, source)
		}
	}
}

func TestEachGameOfACellIsJudgedByItsOwnRules(t *testing.T) {
	out, err := interpret(t, raceParts+`func main() {
		for _, g := range []lab.Game{
			lab.NewGame(lab.Rules{Start: []int{4}, Moves: moves, Play: rare}),
			lab.NewGame(lab.Rules{Start: []int{4}, Moves: moves, Play: play}),
		} {
			defer fmt.Print(" ", lab.Audit(g, lab.Minimax).Proven)
		}
	}`)
	if err != nil || !strings.HasSuffix(out, " true false") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestARefusalOfALibraryNameSaysWhatIsTrueOfIt(t *testing.T) {
	for call, want := range map[string]string{
		"time.After(1)": "channels", `time.LoadLocation("UTC")`: "files", "rand.N(3)": "rand.IntN",
		`strconv.ParseComplex("1", 64)`: "complex numbers", "time.Tomorrow()": "nothing called Tomorrow",
	} {
		if _, err := worker.Load("mine.go", player(call+"\nreturn 1"), worker.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", call, err)
		}
	}
}
