package alike

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const (
	head = "func Move(b lab.Board) int {\n\tfor _, square := range b.Moves() {\n\t\tif b.Play(square).Winner() == b.Turn() {\n\t\t\treturn square\n\t\t}\n\t}\n"
	tail = "\n}\n%%\nwinner.Check(Move)"
	best = `	best, most := 0, -1
	for _, m := range b.Moves() {
		count := 0
		for _, reply := range b.Play(m).Moves() {
			if b.Play(m).Play(reply).Winner() == 0 { count++ }
		}
		if count > most { best, most = m, count }
	}
	return best`
	other = `	order := []int{5, 1, 3, 7, 9, 2, 4, 6, 8}
	for i := 0; i < len(order); i++ {
		if b.Free(order[i]) && true { return order[i] }
	}
	return b.Moves()[0]`
)

var exercise = Exercise{Starters: []string{head + "\treturn lab.Todo()" + tail}}

func TestWhichAnswersAreAlike(t *testing.T) {
	padded := "// mine\nx := []string{\"a\"}\nprintln(len(x) * 3)\n" + best
	for name, c := range map[string]struct {
		bodies []string
		want   string
	}{
		"a copy":              {[]string{best, other, best}, "[[0 2]]"},
		"a padded copy":       {[]string{other, best, padded}, "[[1 2]]"},
		"different":           {[]string{best, other}, "[]"},
		"only the starter":    {[]string{"return lab.Todo()", "return lab.Todo()"}, "[]"},
		"short":               {[]string{"return b.Moves()[0]", "return b.Moves()[0]", best}, "[]"},
		"what everyone wrote": {append(slices.Repeat([]string{other}, 12), best, best), "[[12 13]]"},
	} {
		var answers []string
		for _, body := range c.bodies {
			answers = append(answers, head+body+tail)
		}
		if got := fmt.Sprint(exercise.Groups(answers)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestNamesCommentsAndLayoutHideNoCopy(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		changes := []string{"\n", []string{"\n\n", " // why\n", "\n/* so */ "}[dice.IntN(3)]}
		for i, name := range []string{"best", "most", "count", "reply", "square"} {
			changes = append(changes, name, fmt.Sprint("ñ", i, "_", dice.IntN(999)))
		}
		copied := strings.NewReplacer(changes...).Replace(head + best + tail)
		if got := fmt.Sprint(exercise.Groups([]string{head + best + tail, head + other + tail, copied})); got != "[[0 2]]" {
			t.Fatalf("got %s for\n%s", got, copied)
		}
	}
}

func TestAShortSolutionIsWhatAnyoneMightWrite(t *testing.T) {
	answers, solved := []string{head + other + tail, head + other + tail, head + best + tail, head + best + tail}, exercise
	solved.Solutions = answers[:1]
	if got := fmt.Sprint(exercise.Groups(answers), solved.Groups(answers)); got != "[[0 1] [2 3]] [[2 3]]" {
		t.Error(got)
	}
	long := head + other + "\n" + best + tail
	solved.Solutions = []string{long}
	if got := fmt.Sprint(solved.Groups([]string{long, long})); got != "[[0 1]]" {
		t.Errorf("two copies of a long solution give %s", got)
	}
}

func TestAnswersInWords(t *testing.T) {
	long := "Because whatever the other player takes, I can take the rest of four, and so the last stone is always mine."
	answers := []string{long, "It is a multiple of four.", strings.ToUpper(long), "It is a multiple of four.", "I do not know, but I won every game that I started with two stones, and lost all of the others."}
	if got := fmt.Sprint(Exercise{Words: true}.Groups(answers)); got != "[[0 2]]" {
		t.Error(got)
	}
}

func TestTheStarterIsLeftOut(t *testing.T) {
	if got := exercise.Own(head + best + tail); got != "⋯\n"+best+"\n⋯" {
		t.Error(got)
	}
}
