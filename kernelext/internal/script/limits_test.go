package script_test

import (
	"errors"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func load(t testing.TB, source string) *worker.Script {
	t.Helper()
	s, err := worker.Load("mine.go", source, worker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// runaways are statements that never end, and the limit that must end them.
var runaways = []struct{ name, code, limit string }{
	{"loop", "for {\n}", "steps"},
	{"goto", "again:\ngoto again", "steps"},
	{"calls", "var f func(int) int\nf = func(n int) int {\nif n < 2 {\nreturn 1\n}\nreturn f(n-1) + f(n-2)\n}\nf(99)", "steps"},
	{"counted", "x := 0\nfor i := 0; i < 9; i-- {\nx += i\n}", "steps"},
	{"maps", "m := map[int]int{}\nfor i := 0; ; i++ {\nm[i%9]++\n}", "steps"},
	{"library", "for {\n_ = fmt.Sprint(strings.Fields(strings.Repeat(\"a \", 999)))\n}", "steps"},
	{"sorting", "s := make([]int, 9999)\nfor {\nsort.Ints(s)\n}", "steps"},
	{"copying", "var a, b [99999]int\nfor {\na = b\nb = a\n}", "steps"},
	{"recovered", "for {\nfunc() {\ndefer func() { recover() }()\npanic(1)\n}()\n}", "steps"},
	{"sleep", "time.Sleep(time.Hour)", "steps"},
	{"recursion", "var f func()\nf = func() { defer func() { recover() }(); f() }\nf()", "depth"},
	{"cycle", "s := []any{nil}\ns[0] = s\nfmt.Println(s)", "depth"},
	{"make", "n := 1 << 40\n_ = make([]int, n)", "memory"},
	{"text", "s := \"x\"\nfor {\ns += s\n}", "memory|steps"},
	{"hoard", "var all [][]byte\nfor {\nall = append(all, make([]byte, 1<<20))\n}", "memory|steps"},
	{"flood", "for {\nfmt.Println(\"help, I cannot stop\")\n}", "steps"},
}

func runAway(t testing.TB, code string, asMove bool) error {
	s := load(t, "func run() {\n"+code+"\n}\n"+player("run()\nreturn 1")+"func Reward(lab.Step) float64 { run(); return 0 }")
	if asMove {
		_, err := s.Move(start, nil)
		return err
	}
	return s.Rewards([]game.Step{{Before: start, Move: 1, After: start.Play(1)}}, []float64{0})
}

func TestEveryRunawayMeetsALimitThatIsNamed(t *testing.T) {
	for _, r := range runaways {
		f, ok := errors.AsType[*worker.Fault](runAway(t, r.code, false))
		if !ok || !f.Limit || !regexp.MustCompile(r.limit).MatchString(f.English) {
			t.Errorf("%s: got %v, want the limit of %s", r.name, f, r.limit)
		}
	}
}

func TestARunawayCostsOnlyItsGame(t *testing.T) {
	s := load(t, player("if b.Turn() == \"O\" {\nreturn Move(b)\n}\nreturn b.Random()"))
	score, err := arena.Match(t.Context(), start.Game(), s, game.Random(), 6, game.NewDice(1, 0), nil)
	if err != nil || score.Forfeits != 3 {
		t.Errorf("got %+v, %v", score, err)
	}
}

func TestWhatAFinishedCallHeldIsNotCountedAsMemory(t *testing.T) {
	var source, calls string
	for _, name := range []string{"A", "B", "C", "D", "E", "F", "G", "H"} {
		source += "func hold" + name + "() int {\nheld := make([]byte, 50<<20)\ntime.Sleep(30 * time.Millisecond)\nreturn len(held)\n}\n"
		calls += "hold" + name + "()\n"
	}
	if _, err := load(t, source+player(calls+"return 1")).Move(start, nil); err != nil {
		t.Error(err)
	}
}

func TestAPlainMinimaxFitsTheBudget(t *testing.T) {
	testtool.Long(t)
	for _, path := range []string{"../../../scripts/players/minimax.go", "testdata/minimax.txt"} {
		if move, err := load(t, read(t, path)).Move(start, nil); err != nil || move != 1 {
			t.Errorf("%s: got %v, %v", path, move, err)
		}
	}
}

func TestNothingThatReachesOutsideCanBeImported(t *testing.T) {
	out, err := exec.Command("go", "list", "std").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range append(strings.Fields(string(out)), "C", "machine", "../x") {
		if strings.HasPrefix(path, "os") || strings.HasPrefix(path, "net") || !strings.Contains(path, "/") && !slices.Contains(library.Paths(), path) {
			if f := fault(t, "import _ \""+path+"\"\n"+player("return 1")); !f.Compile {
				t.Errorf("%s: %v", path, f)
			}
		}
	}
}

func TestChanceAndMemoryAreFoundByReading(t *testing.T) {
	for _, c := range []struct{ above, body, want string }{
		{"var corners = []int{1, 3}", "return b.Pick(corners...)", ""},
		{"var lines = [][]int{{1, 2}}\nfunc sum(l []int) int { return l[0] + l[1] }", "for _, l := range lines { return sum(l) }; return 1", ""},
		{"var score = map[int]int{}\nfunc init() { score[5] = 1 }", "own := []int{0}; own[0] = score[5]; return own[0]", ""},
		{"var order = []int{2, 1}", "own := slices.Clone(order); slices.Sort(own); return own[0]", ""},
		{"var start = [9]int{1}", "own := start; own[0]++; return own[0]", ""},
		{"var rules = []func() int{func() int { n := 1; n++; return n }}", "return rules[0]()", ""},
		{"var calls int\nfunc unused() { calls += rand.Int() }", "return 1", ""},
		{"", "return rand.Intn(9)", "random"},
		{"var pick = rand.IntN", "return pick(9)", "random"},
		{"", "return time.Now().Second()", "random"},
		{"", "for m := range map[int]bool{1: true} { return m }; return 1", "random"},
		{"var calls int", "calls++; return calls", "memory"},
		{"var seen = map[lab.Board]int{}", "seen[b] = 1; return 1", "memory"},
		{"var list = []int{1}", "alias := list; alias[0]++; return 1", "memory"},
		{"var n int\nfunc bump(p *int) { *p++ }", "bump(&n); return 1", "memory"},
		{"var list = []int{1}\nfunc get() []int { return list }", "get()[0]++; return 1", "memory"},
		{"type C struct{ n int }\nfunc (c *C) Up() { c.n++ }\nvar c C", "c.Up(); return 1", "memory"},
		{"func counter() func() int { n := 0; return func() int { n++; return n } }\nvar next = counter()", "return next()", "memory"},
		{"var list = []int{2, 1}", "slices.Reverse(list); return list[0]", "memory"},
		{"var log strings.Builder", "log.WriteString(\"x\"); return log.Len()", "memory"},
		{"var list = []int{1}\nfunc up[T ~[]int](l T) { l[0]++ }", "up[[]int](list); return 1", "memory"},
	} {
		random, memory := load(t, c.above+"\n"+player(c.body)).Traits()
		if random != (c.want == "random") || memory != (c.want == "memory") {
			t.Errorf("%s / %s: random %v, memory %v", c.above, c.body, random, memory)
		}
	}
}
