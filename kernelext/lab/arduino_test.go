package lab_test

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/lab"
)

func TestTheArduinoForgivesSlipsAndPrintsItsScores(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"1", "1", "10", "", "q"}
	text, _ := n.cell(func() { lab.Arduino("YOU_START") })
	contains(t, text, "Red plays 1\nBlue thinks:\n   R -10 -10\n -10   0 -10\n -10 -10 -10\nBlue plays 5\nThat square is taken.\n", `no button "10"`)
	if len(n.answers) > 0 || strings.Contains(n.frames[len(n.frames)-1].HTML, "<button") {
		t.Error("the game did not stop at q")
	}
	text, _ = n.cell(func() { lab.Arduino("demo_mode") })
	contains(t, text, "Red thinks:", "Draw.")
	_, stopped := n.cell(func() { lab.Arduino("DEMO") })
	contains(t, stopped, `"DEMO" is not a switch`)
}
