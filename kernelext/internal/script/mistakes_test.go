package script_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var start = tictactoe.Game{}.Start()

func player(body string) string { return "func Move(b lab.Board) int {\n" + body + "\n}\n" }

// fault returns what goes wrong when a script is loaded and asked for a first move.
func fault(t *testing.T, source string) *worker.Fault {
	t.Helper()
	s, err := worker.Load("mine.go", source, worker.Options{})
	if err == nil {
		_, err = s.Move(start, game.NewDice(1, 0))
		err = errors.Join(err, s.Close())
	}
	f, ok := errors.AsType[*worker.Fault](err)
	if !ok {
		t.Fatalf("got %v for:\n%s", err, source)
	}
	return f
}

// In each body, ¶ marks where the caret belongs.
var mistakes = [][2]string{
	{"\tif b.Free(5) {\n\t\treturn 5¶\n\treturn 1", "“if b.Free(5) {” is never closed"},
	{"\tfor _, m := range b.Moves() {\n\t\tif b.Wins(m) {\n\t\t\treturn m¶\n\t}\n\treturn 1", "“if b.Wins(m) {” is never closed"},
	{"\tif b.Free(5) {\n\t\treturn 5\n\t\t¶}\n\t}\n\treturn 1", "This } has nothing to close"},
	{"\treturn b.Pick¶(1, 2", "This ( is never closed"},
	{"\tif b.Free(5)¶\n\t{\n\t\treturn 5\n\t}\n\treturn 1", "at the end of the line of its if"},
	{"\tif b.Free(5) {\n\t\treturn 5\n\t}\n\t¶else {\n\t\treturn 1\n\t}", "write } else {"},
	{"\tm := 1\n\tif ¶m = 5 {\n\t}\n\treturn m", "write =="},
	{"\tm := 1\n\t¶m == 5\n\treturn m", "write one ="},
	{"\tm := 1\n\tm ¶:= 2\n\treturn m", "already exists"},
	{"\tif b.Free(5) {\n\t\t¶b := 5\n\t}\n\treturn 1", "never used"},
	{"\trow := 1\n\treturn 3¶row + 1", "To multiply, write *"},
	{"\trow := 1\n\treturn 3 ¶x row", "To multiply, write *"},
	{"\tn := (9 - 1)¶:2\n\treturn n", "To divide, write /"},
	{"\tlist := ¶1, 2, 9\n\treturn list[0]", "starts with its type"},
	{"\tlist := ¶1,2,9\n\treturn list[0]", "starts with its type"},
	{"\tlist := ¶{1, 2, 9}\n\treturn list[0]", "starts with its type"},
	{"\tm, c := 1, '#'\n\tif c != '.' ¶& m >= 3 {\n\t}\n\treturn 1", "twice: &&"},
	{"\tm := 1\n\tif m == 1 ¶| m == 3 {\n\t}\n\treturn 1", "twice: ||"},
	{"\tc := '#'\n\tif c == ¶\"#\" {\n\t}\n\treturn 1", "character in single quotes"},
	{"\tn := 60¶%\n\tfmt.Sprint(n)\n\treturn n", "not mean per cent"},
	{"\treturn 80¶% * 60", "not mean per cent"},
	{"\treturn b.Pick(80 ¶%, 20)", "not mean per cent"},
	{"\tn := 7 % 2\n\treturn n + ¶m", "othing is called m"},
	{"\tdepth := 2\n\treturn b.Pick(1, depth¶--)", "write depth - 1"},
	{"\tn := 2\n\treturn n¶++", "write n + 1"},
	{"\treturn ¶b.Rows() * b.Random", "b.Random is a function"},
	{"\treturn ¶b.Random * b.Rows()", "b.Random is a function"},
	{"\t¶choice = 5\n\treturn 1", "make it with :="},
	{"\t¶new = 5\n\treturn 1", "new does not exist yet"},
	{"\tfor _, m ¶= range b.Moves() {\n\t\treturn m\n\t}\n\treturn 1", "make it with :="},
	{"\tbest := 0\n\tif b.Free(5) {\n\t\tbest ¶:= 5\n\t}\n\treturn best", "already exists"},
	{"\tif b.Free(5) {\n\t\t¶b := 5\n\t}\n\treturn 1", "never used"},
	{"\talpha := 2\n\treturn 1 + alpha¶(3 - 1)", "To multiply"},
	{"\tm := 2\n\treturn ¶m()", "take away the brackets"},
	{"\tboard := X¶...O...X\n\treturn 1", `write "X...O...X"`},
	{"\tchance := 2.5¶%\n\treturn 1", "per cent"},
	{"\t¶m := 5\n\treturn 1", "never used"},
	{"\tx := 0.5\n\treturn ¶x", "int(x)"},
	{"\tx, n := 0.5, 2\n\treturn int(¶x * n)", "mixes a whole number"},
	{"\tn := 0\n\tn += ¶0.5\n\treturn n", "has decimals"},
	{"\treturn int(0.1*¶b.MyMobility())", "write float64(b.MyMobility())"},
	{"\treturn int(¶(b.Rows() - 1) * -0.5 * 2)", "write float64(b.Rows() - 1)"},
	{"\treturn int(0.5 * 3 * ¶b.Rows())", "write float64(b.Rows())"},
	{"\tif ¶b.Rows() > 2.5 {\n\t}\n\treturn 1", "write float64(b.Rows())"},
	{"\tif b.Mine(¶\"e4\") {\n\t}\n\treturn 1", `write b.Mine(b.Square("e4"))`},
	{"\ts := \"e4\"\n\treturn b.File(¶s)", "write b.File(b.Square(s))"},
	{"\treturn b.File(¶\"5\")", `"5" is of type string`},
	{"\treturn ¶\"5\"", `"5" is of type string`},
	{"\treturn b.¶random()", "did you mean b.Random?"},
	{"\treturn b.¶Mvoes()[0]", "did you mean b.Moves?"},
	{"\treturn b.¶Centre()", "it has At,"},
	{"\tscore := 1\n\treturn score + ¶scor", "did you mean score?"},
	{"\tif ¶True {\n\t}\n\treturn 1", "did you mean true?"},
	{"\tfmt.¶PrintLn(1)\n\treturn 1", "did you mean fmt.Println?"},
	{"\tif true {\n\t\tbest := 1\n\t\t_ = best\n\t}\n\treturn ¶best", "shut inside other braces"},
	{"\treturn ¶b.Random", "call it with brackets"},
	{"\tfor range ¶b.Moves {\n\t}\n\treturn 1", "call it with brackets"},
	{"\tif ¶b.Wins {\n\t}\n\treturn 1", "b.Wins is a function"},
	{"\tfor ¶b.Over {\n\t}\n\treturn 1", "b.Over is a function"},
	{"\tfor !¶b.Over {\n\t}\n\treturn 1", "b.Over is a function"},
	{"\tif b.Free(5) && ¶b.Wins {\n\t}\n\treturn 1", "b.Wins is a function"},
	{"\tif ¶b.Wins || b.FoeWins {\n\t}\n\treturn 1", "b.Wins is a function"},
	{"\tif b.Wins(¶) {\n\t}\n\treturn 1", "b.Wins needs 1 value (a whole number)"},
	{"\tif ¶len(b.Moves()) {\n\t}\n\treturn 1", "must be true or false"},
	{"\tif ¶b[4] == 1 {\n\t}\n\treturn 1", "A board is not a list"},
	{"\tif b.At(5) == ¶'X' {\n\t}\n\treturn 1", "use double quotes"},
	{"\tif b.At(5) == ¶“X” {\n\t}\n\treturn 1", "curly quotation mark"},
	{"\treturn¶\u00a05", "invisible character"},
	{"\t¶# the centre\n\treturn 5", "starts with //"},
	{"\twhile ¶true {\n\t}", "Go has no while"},
	{"\tif b.Free(1) ¶and b.Free(2) {\n\t}\n\treturn 1", "write && for and"},
	{"\tlist := []int{}\n\t¶append(list, 1)\n\treturn 1", "must be stored"},
	{"\tlist := []int{\n\t\t1,\n\t\t2¶\n\t}\n\treturn list[0]", "comma is missing at the end"},
	{"\t¶os.Remove(\"x\")\n\treturn 1", "The package os is not available"},
	{"\tlab.¶Agent(\"a\", nil)\n\treturn 1", "lab.Agent is for notebooks"},
	{"\t¶go b.Random()\n\treturn 1", "Goroutines"},
	{"\treturn b.Moves()[¶9]", "The list has no place 9: it has 9 places"},
	{"\tvar none []int\n\treturn none[¶0]", "of an empty list"},
	{"\tvar seen map[int]int\n\t¶seen[1] = 1\n\treturn 1", "never made"},
	{"\tn := 0\n\treturn 9 ¶/ n", "divides by zero"},
	{"\treturn b.Play(5).¶Play(5).Random()", "Square 5 is already taken"},
	{"\tfor m := range b.Moves() {\n\t\t¶return m\n\t}\n\treturn 1", "for _, m := range"},
	{"\tReturn ¶5", "in small letters"},
	{"\treturn ¶lab.Todo()", "line of its own"},
	{"\tvar c ¶Board\n\treturn c.Random()", "did you mean lab.Board?"},
	{"\treturn b.¶Pick()", "no moves to pick from"},
	{"\treturn slices.¶Max([]int{})", "empty list"},
}

func TestEachUsualMistakeIsExplainedWhereItIs(t *testing.T) {
	whole := [][2]string{
		{"func Move(b lab.Board) int {\n\tif b.Free(5) {\n\t\treturn 5\n\t}\n¶}", "add a return"},
		{"func ¶move(b lab.Board) int { return 1 }", "its name must be exact"},
		{"func ¶Move(b lab.Board) float64 { return 1 }", `"func Move(b lab.Board) int"`},
		{"¶count := 0\n" + player("return 1"), "outside every function"},
		{"import ¶\"net/http\"\n" + player("return 1"), "The package net/http is not available"},
		{"func f() string { return ¶yes }", `double quotes: "yes"`},
		{"func f() string { g := func() int { return ¶yes }; return fmt.Sprint(g()) }", "check its spelling"},
		{"func f() float64 { return 0,¶5 }", "0.5, not 0,5"},
	}
	for _, m := range mistakes {
		whole = append(whole, [2]string{player(m[0]), m[1]})
	}
	for _, m := range whole {
		before, _, _ := strings.Cut(m[0], "¶")
		line, column := 1+strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n")
		f := fault(t, strings.Replace(m[0], "¶", "", 1))
		if !strings.Contains(f.English, m[1]) || f.Line != line || f.Column != column || f.Spanish == f.English || !f.Compile && !strings.Contains(f.Error(), start.String()) {
			t.Errorf("want %q at %d:%d, got at %d:%d:\n%s", m[1], line, column, f.Line, f.Column, f.Explain(message.English))
		}
	}
}
