package league

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

var samples = map[string]string{
	"alone":      "func Move(b lab.Board) int { pick := b.Random(); return pick }\nfunc count() int { return 1 }\nvar table []int",
	"needy":      "func Move(b lab.Board) int { return pick(b) }",
	"needy2":     "func Move(b lab.Board) int { return pick(b) + 0 }",
	"slipped":    "func Move(b lab.Board) int {\nif {{ \nreturn pick(b)\n",
	"pick":       "func pick(b lab.Board) int { return 1 }",
	"pickcopy":   "func pick(b lab.Board) int { return 1 }",
	"pickslip":   "fnuc pick(b lab.Board) int { return 1 }",
	"picktwice":  "func pick(b lab.Board) int { return 2 }",
	"own":        "func Move(b lab.Board) int { return pick(b) }\nfunc pick(b lab.Board) int { return 1 }",
	"misspelt":   "func move(b lab.Board) int { return count() }",
	"lower":      "func move(b lab.Board) int { return pick(b) }",
	"judge":      "func Evaluate(b lab.Board) float64 { return float64(count()) }",
	"searcher":   "func Move(b lab.Board) int { return int(Evaluate(b)) }\nfunc count() int { return 1 }",
	"setup":      "func init() { table = []int{1} }",
	"builtin":    "func Move(b lab.Board) int { return max(1, 2) }",
	"max":        "func max(a, b int) int { return a }",
	"driver":     "var rival = lab.NewAgent(\"x\", lab.TicTacToe)\nfunc main() { fmt.Println(Move(lab.TicTacToe.Start())) }",
	"enrol":      "var _ = count()",
	"typed":      "type node int\nfunc Move(b lab.Board) int { return node(1).best() }",
	"method":     "func (n node) best() int { return int(n) }",
	"picky":      "func Evaluate(b lab.Board) float64 { return float64(pick(b)) }",
	"empty":      "",
	"spare":      "func unused() {}",
	"pick_test":  "func TestPick() { pick(nil) }",
	"alone_test": "func Move(b lab.Board) int { return 1 }",
}

func gathered(t *testing.T, s *worker.Surveyor, names []string, oneAuthor bool) string {
	t.Helper()
	var pieces []Piece
	for _, name := range names {
		p := Piece{File: host.File{Name: name + ".go", Text: samples[name]}}
		if name == "unread" {
			p.Problem = os.ErrPermission
		}
		pieces = append(pieces, p)
	}
	groups, err := Gather(s, pieces, oneAuthor)
	if err != nil {
		t.Fatal(err)
	}
	var scripts []string
	for _, g := range groups {
		var files []string
		for _, f := range g.Files {
			files = append(files, strings.TrimSuffix(f.Name, ".go"))
		}
		if g.Problem != nil {
			files[len(files)-1] += "!"
		}
		if !g.Spare {
			scripts = append(scripts, strings.Join(files, "+"))
		}
	}
	return strings.Join(slices.Sorted(slices.Values(scripts)), " ")
}

func TestFilesAreJoinedOnlyIfOneUsesAnother(t *testing.T) {
	s := &worker.Surveyor{Context: t.Context()}
	defer s.Close()
	for _, c := range []struct{ files, anyones, oneAuthors string }{
		{"needy pick pick_test", "needy+pick", "needy+pick"},
		{"needy pick spare", "needy+pick", "needy+pick"},
		{"needy pick picktwice", "needy+pick+picktwice", "needy+pick+picktwice"},
		{"needy pickslip", "needy+pickslip", "needy+pickslip"},
		{"slipped pick", "pick+slipped", "pick+slipped"},
		{"lower pick", "lower+pick", "lower+pick"},
		{"needy unread", "needy+unread!", "needy+unread!"},
		{"needy pick unread", "needy+pick unread!", "needy+pick+unread!"},
		{"searcher judge", "judge+searcher", "judge+searcher"},
		{"alone setup", "alone+setup", "alone+setup"},
		{"builtin max", "builtin+max", "builtin+max"},
		{"alone pick", "alone pick", "alone pick"},
		{"alone empty pickslip unread", "alone empty pickslip unread!", "alone empty pickslip unread!"},
		{"alone judge", "alone judge", "alone"},
		{"alone misspelt", "alone misspelt", "alone"},
		{"alone driver", "alone", "alone"},
		{"needy pick driver", "needy+pick", "needy+pick"},
		{"alone enrol", "alone+enrol", "alone+enrol"},
		{"typed method", "method+typed", "method+typed"},
		{"typed method picky pick", "method+typed picky", "method+typed pick+picky"},
		{"alone alone_test", "alone alone_test", "alone alone_test"},
		{"needy own", "needy own", "needy own"},
		{"needy needy2 pick", "needy+pick needy2+pick", "needy+pick needy2+pick"},
		{"needy pick pickcopy", "needy+pick", "needy+pick"},
		{"searcher own judge", "judge own searcher!", "judge+searcher own"},
		{"builtin own max", "builtin max own", "builtin+max own"},
	} {
		for oneAuthor, want := range map[bool]string{false: c.anyones, true: c.oneAuthors} {
			if got := gathered(t, s, strings.Fields(c.files), oneAuthor); got != want {
				t.Errorf("%s, by one author %t: got %s, want %s", c.files, oneAuthor, got, want)
			}
		}
	}
	// Among two players that work, nothing that a classmate hands in is joined to anything.
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		if got := gathered(t, s, []string{"alone", "own", name}, false); strings.Contains(got, "+") {
			t.Errorf("with %s: %s", name, got)
		}
	}
}

func TestAFileStandsForThePlayerThatItIsPartOf(t *testing.T) {
	s := &worker.Surveyor{Context: t.Context()}
	defer s.Close()
	for files, want := range map[string]string{
		"needy needy2 pick own": "needy pick", "pick needy own": "needy pick", "pick needy needy2": "pick",
		"own needy pick": "own", "picky own pick": "picky pick", "alone_test alone": "alone_test", "pick_test needy pick": "pick_test",
	} {
		var pieces []Piece
		for name := range strings.FieldsSeq(files) {
			pieces = append(pieces, Piece{File: host.File{Name: name + ".go", Text: samples[name]}})
		}
		g, err := Around(s, pieces)
		var got []string
		for _, f := range g.Files {
			got = append(got, strings.TrimSuffix(f.Name, ".go"))
		}
		if wanted := slices.Sorted(strings.FieldsSeq(want)); err != nil || !slices.Equal(got, wanted) {
			t.Errorf("%s: got %v, %v", files, got, err)
		}
	}
}
