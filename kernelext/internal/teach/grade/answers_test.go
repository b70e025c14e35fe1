package grade_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// insert adds new cells so many places after the one with the id: 0 is just before it.
func insert(id string, offset int, texts ...string) edit {
	return func(nb *lesson.Notebook) {
		for _, text := range slices.Backward(texts) {
			nb.Cells = slices.Insert(nb.Cells, at(nb, id)+offset, lesson.Cell{ID: fmt.Sprint("added", len(nb.Cells)), Kind: lesson.Code, Source: text})
		}
	}
}

func remove(ids ...string) edit {
	return func(nb *lesson.Notebook) {
		nb.Cells = slices.DeleteFunc(nb.Cells, func(c lesson.Cell) bool { return slices.Contains(ids, c.ID) })
	}
}

// marked grades the students' edition of a master, once it has been edited.
func marked(t *testing.T, g *grade.Grader, m *lesson.Master, edits ...edit) grade.Submission {
	t.Helper()
	nb, dir := must(m.Edition(message.English, lesson.Students)), t.TempDir()
	for _, e := range edits {
		e(nb)
	}
	must(0, nb.Save(filepath.Join(dir, "ana.ipynb")))
	return gradeAll(t, g, dir).Submissions[0]
}

func courseMaster(name string) *lesson.Master {
	return must(lesson.ReadMaster("../../../../notebooks/source/"+name+".md", message.English))
}

func TestOtherCellsCostARightAnswerNothing(t *testing.T) {
	answer := func(above, body string) edit {
		return write("answer-winner", above+"\nfunc Move(b lab.Board) int {\nn := b.Numbers()[0]\n"+body+"\n}\n"+check)
	}
	before := func(texts ...string) edit { return insert("answer-winner", 0, texts...) }
	after := func(texts ...string) edit { return insert("answer-winner", 1, texts...) }
	const rest, panics = "func rest(n int) int { return n % 4 }", "var values = []int{}[len(fmt.Sprint())]"
	local, helped := answer("", "values := n % 4\nreturn max(1, values)"), answer("", "return max(1, rest(n))")
	g := graderOf(nim())
	for name, edits := range map[string][]edit{
		"does not compile": {local, before(`var values = 3 + "x"`)},
		"panics":           {local, after(panics)},
		"field and label":  {answer("type pile struct{ values int }", "values:\nfor { break values }\nreturn max(1, pile{values: n}.values%4)"), before(panics)},
		"lab's field":      {before(`var Name = 3 + "x"`, "func Play() { x }")},
		"hides a package":  {before("var strings = 2"), after("var fmt = 2")},
		"hides a built-in": {before("var max = 2", "func min(a, b int) int { return 0 }")},
		"hides the game":   {before("var nim = 3")},
		"init panics":      {before("func init() { panic(1) }")},
		"broken helper":    {helped, before(rest, "func rest(n int) int { return x }")},
		"broken below %%":  {helped, before(rest, "func rest(n int) int { return 0 }\n%%\nx")},
		"clashing helper":  {helped, before(rest, "var rest = 2")},
		"later helper":     {helped, before(rest), after("func rest(n int) int { return 0 }")},
		"helper after":     {helped, after(rest, "func rest(n int) int { return 0 }")},
		"broken method":    {answer("", "return max(1, int(pile(n)%4))"), before("type pile int", "func (pile) String() string { return 1 }")},
		"own built-in":     {answer("", "return max(1, real(n))"), before("var strings = 2", "func real(n int) int { return n % 4 }")},
		"own init":         {answer("", "return max(1, n%four)"), before("var four int\nfunc init() { four = 4 }")},
		"renamed":          {write("answer-winner", strings.ReplaceAll(move+check, "Move", "Mine")), before("func Move(lab.Board) int { return 1 }")},
		"many checks":      {after(slices.Repeat([]string{"func Move(lab.Board) int { return 1 }\n" + check}, 6)...)},
		"retyped":          {instead(false, move, "oops(")},
		"prints":           {answer("", "fmt.Println(strings.Repeat(\"x\", 1<<21))\nprintln(n)\nreturn max(1, n%4)")},
		"shows":            {write("answer-opening", "%%\nlab.Show(strings.Repeat(\"x\", 1<<21))\nopening.Check(2)")},
	} {
		right := []edit{write("answer-opening", takeTwo), write("answer-winner", move+check)}
		s := marked(t, g, nim(), append(right, edits...)...)
		if score, _ := s.Score(); score != 2 {
			t.Errorf("%s: %v points (%v; %v)", name, score, s.Marks[0].Why, s.Marks[1].Why)
		}
	}
}

func TestAStrayCellCannotBendATest(t *testing.T) {
	m := nim("(10-take)%4 != 0", "max((10-take)%4, 0) != 0")
	s := marked(t, graderOf(m), m, write("answer-opening", "%%\nopening.Check(3)"), insert("answer-opening", 0, "func max(a, b int) int { return 0 }"))
	if s.Marks[0].State != grade.NotYet {
		t.Errorf("got %s", s.Marks[0].State)
	}
}

func TestFeedbackSaysWhenOnlyAHiddenTestFailed(t *testing.T) {
	g := graderOf(nim())
	for body, want := range map[string]string{"return min(b.Numbers()[0], 2+3/b.Numbers()[0])": "grade.hidden.failed", "return 1": ""} {
		m := marked(t, g, nim(), write("answer-winner", "func Move(b lab.Board) int { "+body+" }\n"+check)).Marks[1]
		if m.State != grade.NotYet || string(message.KeyOf(m.Why)) != want || !strings.Contains(m.Said, "throws away a win") {
			t.Errorf("%s: got %s, %v, %s", body, m.State, m.Why, m.Said)
		}
	}
}

func TestDoneWarnsOfHiddenTests(t *testing.T) {
	const block = "\t\t// BEGIN HIDDEN TESTS\n\t\tboards = nim.Positions()\n\t\t// END HIDDEN TESTS\n"
	for name, m := range map[string]*lesson.Master{
		"in the test": nim(),
		"in a helper": nim(block, "tryMore()\n", "var nim =", "func tryMore() {\n// BEGIN HIDDEN TESTS\nnim.Start()\n// END HIDDEN TESTS\n}\nvar nim ="),
		"below %%":    nim(block, "", "winner.Check(Move)", "winner.Check(Move)\n// BEGIN HIDDEN TESTS\nwinner.Check(Move)\n// END HIDDEN TESTS"),
	} {
		nb := must(m.Edition(message.English, lesson.Students))
		write("answer-opening", takeTwo)(nb)
		write("answer-winner", move+check)(nb)
		nb.Cells = slices.DeleteFunc(nb.Cells, func(c lesson.Cell) bool { return strings.Contains(c.Source, "ada.Train") })
		must(0, nb.Run(t.Context(), lesson.RunOptions{Dir: t.TempDir()}))
		for id, want := range map[string]bool{"opening": false, "winner": true} {
			shown := fmt.Sprint(nb.Cells[at(nb, "answer-"+id)].SavedHTML())
			if !strings.Contains(shown, "Done") || strings.Contains(shown, "hidden tests") != want || strings.Contains(nb.Cells[at(nb, "exercise-"+id)].Source, "hidden tests") != want {
				t.Errorf("%s: %s shows %s", name, id, shown[max(0, len(shown)-400):])
			}
		}
	}
}

func TestAnExerciseAddedAfterHandOutDoesNotCount(t *testing.T) {
	text := lesson.Example(message.English)
	earlier := nim(text[strings.Index(text, "Write a player"):], "")
	unlisted := func(nb *lesson.Notebook) { delete(nb.Metadata["samuel"].(map[string]any), "exercises") }
	g := graderOf(nim())
	for name, c := range map[string]struct {
		from  *lesson.Master
		edits []edit
		most  float64
		note  string
	}{
		"added":             {earlier, nil, 1, "does not count"},
		"added, no list":    {earlier, []edit{unlisted, insert("answer-opening", 1, "var x = 1")}, 2, "teacher decides"},
		"all gone, no list": {nim(), []edit{unlisted, remove("exercise-winner", "answer-winner")}, 2, "teacher decides"},
		"all cells deleted": {nim(), []edit{remove("exercise-winner", "answer-winner")}, 2, "was deleted"},
		"deleted, no list":  {nim(), []edit{unlisted, remove("answer-winner")}, 2, "was deleted"},
	} {
		s := marked(t, g, c.from, append(c.edits, write("answer-opening", takeTwo))...)
		if score, most := s.Score(); score != 1 || most != c.most || len(s.Notes) != 1 || !strings.Contains(s.Trouble(message.English), c.note) {
			t.Errorf("%s: %v of %v: %s", name, score, most, s.Trouble(message.English))
		}
	}
}

// In lesson 3 one answer is read off an agent that earlier cells train, and the student's may not be that of "Run all".
func TestOnlyAnAnswerThatMayFitTheStudentsAgentNeedsALook(t *testing.T) {
	m := courseMaster("03-samuel")
	g := graderOf(m)
	for _, c := range []struct {
		square string
		saved  view.Progress
		want   grade.State
	}{
		{"5", "", grade.NotYet},
		{"42", view.Done, grade.NotYet},
		{"1", view.NotYet, grade.NotYet},
		{"1", view.Done, grade.Look},
		{"1", "", grade.Look},
	} {
		s := marked(t, g, m, write("answer-worst-move", "%%\nworstMove.Check(ada, "+c.square+")"), func(nb *lesson.Notebook) {
			if c.saved != "" {
				page := view.Painter{Lang: message.English}.Check(view.Check{Name: "worst-move", Progress: c.saved}).Standalone()
				nb.Cells[at(nb, "answer-worst-move")].Outputs = []lesson.Output{{"output_type": "display_data", "data": map[string]any{"text/html": page}}}
			}
		})
		if got := s.Marks[0]; got.State != c.want {
			t.Errorf("%+v: got %s: %s", c, got.State, got.Said)
		}
	}
	for body, want := range map[string]string{
		`return map[string]float64{"X": -1, "O": 1}[s.After.Winner()]`: "from X's side alone",
		`return map[string]float64{"X": 1, "O": -1}[s.After.Winner()]`: "from one side alone",
	} {
		s := marked(t, g, m, write("answer-champion-loser", "func Reward(s lab.Step) float64 { "+body+" }"))
		if got := s.Marks[2]; got.State != grade.NotYet || !strings.Contains(got.Said, want) {
			t.Errorf("%s: got %s: %s", body, got.State, got.Said)
		}
	}
}
