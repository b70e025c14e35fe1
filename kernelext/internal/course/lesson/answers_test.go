package lesson_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An attempt is what a student might hand to a check, and words from the comment that it should get.
type attempt struct{ exercise, answer, comment string }

func player(body string) string {
	return "func(b lab.Board) int {\n" + body + "\nreturn b.Random()\n}"
}

// first is a player's loop that plays the first of these squares to meet a condition.
func first(squares, condition string) string {
	return "for _, m := range " + squares + " { if " + condition + " { return m } }\n"
}

func preferring(squares string) string { return first("[]int{"+squares+"}", "b.Free(m)") }

var (
	winning  = first("b.Moves()", "b.Wins(m)")
	blocking = first("b.Moves()", "b.FoeWins(m)")
)

func TestChecksRecogniseTheUsualAnswers(t *testing.T) {
	const prelude = `var ada = lab.Agent("Ada", lab.TicTacToe)
func trained() lab.Learner {
	if ada.Games() == 0 {
		ada.Train(5000)
	}
	return ada
}
%%
lab.Setup("en", 1)`
	for _, m := range slices.DeleteFunc(shippedMasters(t), isPage) {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			attempts := slices.Concat(earlyAttempts[m.Name], lateAttempts[m.Name], learnerAttempts[m.Name])
			if len(attempts) == 0 {
				t.Fatal("the lesson's usual answers are not listed")
			}
			nb := must(m.Edition(message.English, lesson.Students))(t)
			nb.Cells = slices.DeleteFunc(nb.Cells, func(c lesson.Cell) bool { return !strings.HasPrefix(c.ID, "exercise-") })
			nb.Cells = append(nb.Cells, lesson.Cell{Kind: lesson.Code, Source: prelude})
			for _, a := range attempts {
				nb.Cells = append(nb.Cells, lesson.Cell{Kind: lesson.Code, Source: "%%\n" + a.exercise + ".Check(" + a.answer + ")"})
			}
			verdicts := runLesson(t, nb)
			if len(verdicts) != len(attempts) {
				t.Fatalf("%d attempts got %d verdicts", len(attempts), len(verdicts))
			}
			for i, a := range attempts {
				if !strings.Contains(verdicts[i], a.comment) {
					t.Errorf("%s.Check(%s) does not say %q:\n%s", a.exercise, a.answer, a.comment, verdicts[i])
				}
			}
		})
	}
}
