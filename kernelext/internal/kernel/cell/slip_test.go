package cell

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestSlipsAreRefusedAndNothingElse(t *testing.T) {
	const (
		earlier = "var ada = lab.Agent(\"Ada\", lab.TicTacToe)\nfunc Move(b lab.Board) int { return 1 }\nfunc helper() {}\n" +
			"const Depth = 2\ntype T int\nfunc (T) Size() int { return 1 }"
		move = "func move(b lab.Board) int { return 2 }\n"
	)
	for want, cells := range map[string][]string{
		"a thousand is 1000": {
			"%%\nada.Train(1.000)", "%%\nada.Train((20.000))", "%%\nada.Train(5 * 1.000)", "%%\nada.Train(int(1.000))",
			"const n = 1.000\n%%\nada.Train(n)", "const n = 1.000\nconst m = 2 * n\n%%\nada.Train(m)", "var n int = -1.000",
			"%%\nn := 1.000\nada.Train(int(n))", "%%\nn := 1.000\nada.Train(n)", "%%\nfor i := 0; i < 1.000; i++ {}",
			"%%\nfor range 1.000 {}", "%%\n_ = make([]int, 1.000)", "func F() int { return 1.000 }", "%%\nlab.Show(max(1,000, 3))",
			"var v = []int{2,500,000}", "import \"os\"\n%%\ngo ada.Train(1.000)\nos.Exit(0)",
		},
		"a capital letter": {
			move, move + "%%\nlab.Show(Move)", "func MOVE(b lab.Board) int { return 2 }", "const depth = 3",
			"func move(b lab.Board) int { return Move(b) }\n%%\nlab.Show(Move)", "func move(b lab.Board) int { return move(b) }",
			"func (T) size() int { return 2 }", "var Ada = 1", "func Helper() {}\n%%\nhelper()",
		},
		"": {
			"%%\n_ = lab.WithAlpha(1.000)", "func F() float64 { return 1.000 }", "%%\nlab.Show(1.000, \"1.000\", \"1,000\") // 1,000",
			"const one = 1.000\n%%\n_ = lab.WithGamma(one)", "%%\nada.Train(1.125 * 8000)\nlab.Show(1.000)", "%%\nada.Train(1.0)",
			"%%\nx := 1.000\nx *= 2.5\nada.Train(int(x))", "%%\nx := 0.5\nada.Train(int(x * 1.000))", "var x float64 = 1.000\n%%\nada.Train(int(x))",
			"var v = []int{100,200,300, 1,0, 111,000,111}", "var v = []float64{1.000,2.000}", "import \"example.org/p\"\n%%\np.F(1.000)",
			move + "func Move(b lab.Board) int { return move(b) }", move + "%%\nlab.Show(move)", "var move = 5", "func Helper() {}",
			"func move(b lab.Board) int { return Move(b) + 1 }", "%%\nmove := 1\nlab.Show(move)", "func Move(b lab.Board) int { return 3 }",
		},
	} {
		first, _ := Parse(1, earlier)
		for _, text := range cells {
			c, err := Parse(2, text)
			if err != nil || !c.Parses() {
				t.Fatalf("%q is not a cell", text)
			}
			if err := first.Declared().Slip(c); (err == nil) != (want == "") || err != nil && !strings.Contains(message.English.Explain(err), want) {
				t.Errorf("%q gave %v, want %q", text, err, want)
			}
		}
	}
}
