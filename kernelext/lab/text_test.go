package lab_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	. "github.com/samuel/samuel/kernelext/lab"
)

func TestACellReadsFilesAsPeopleSaveThem(t *testing.T) {
	player := "// " + strings.Repeat("x", 2000) + "\nfunc Move(b lab.Board) int {\n\treturn b.Moves()[len(\"ñ\")-2]\n}\n"
	const team = "Ñu (Pikachu)\nAbility: Static\n- Thunderbolt\n"
	var clean string
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		n := open(t, "en")
		save := func(name, text string) {
			text, _ = saved.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		save("ana.go", player)
		save("leo.go", player)
		save("mine.txt", team)
		var got string
		shown, stopped := n.cell(func() {
			Agent("Ada", TicTacToe).Save("ada")
			agent, _ := os.ReadFile("ada.agent")
			save("ada.agent", string(agent))
			Agent("Ada", TicTacToe).Load("ada")
			Show(Pokemon("mine.txt"))
			got = fmt.Sprint(Script("ana.go").Move(TicTacToe.Start()), League(TicTacToe, ".", 2))
		})
		if saved == unicode.UTF8 {
			clean = got + shown
		}
		if stopped != "" || got+shown != clean || !strings.HasPrefix(got, "1 [{ana 1 ") || !strings.Contains(shown, "Pikachu") {
			t.Errorf("%v: got %s after showing\n%s%s", saved, got, shown, stopped)
		}
	}
}
