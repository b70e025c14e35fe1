package browser_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/portable"
	"github.com/samuel/samuel/kernelext/internal/kernel/browser"
)

func TestACellCanHarmNothingButItself(t *testing.T) {
	p := open(t)
	files := map[string][]byte{"en/a.ipynb": []byte("{}"), "en/sub/old.txt": []byte("old")}
	for _, path := range must(filepath.Glob(root + "/scripts/players/practice/*.go")) {
		files["practice/"+filepath.Base(path)] = must(os.ReadFile(path))
	}
	p.start("en/a.ipynb", files)
	const ada = "var ada = lab.Agent(\"ada\", lab.TicTacToe)\n%%\n"
	if trained := p.run(ada+"ada.Train(2000)", "nothing"); trained.Updates == 0 || trained.Error != "" {
		t.Errorf("the curve did not grow: %s", trained.Error)
	}
	const down = "func down(n int) int {\nif n == 0 { return 0 }\nreturn 1 + down(n-1)\n}\n%%\n"
	for _, c := range []struct{ code, says, fails string }{
		{"%%\nfmt.Println(\"stop me\")\nfor {}", "stop me", "line 3"},
		{"%%\nfor i := 0; ; i++ { fmt.Println(i) }", "Left out", "line 2"},
		{"%%\nfor i := range 1500 { fmt.Println(i) }", "1499", ""},
		{"%%\nfmt.Println(strings.Repeat(\"x\", 40<<20))\nfor {}", "Left out", "interrupted"},
		{down + "fmt.Println(down(9990) + down(9990))", "19980", ""},
		{down + "down(-1)", "", "10,000"},
		{"%%\nloop := []any{nil}\nloop[0] = loop\nfmt.Println(loop)", "", "10,000"},
		{"%%\nfmt.Println(len(make([]int, 1<<30)))", "", "256 MB"},
		{"%%\nvar all [][]int\nfor { all = append(all, make([]int, 1<<17)) }", "", "256 MB"},
		{"%%\ns := \"x\"\nfor { s += s }", "", "256 MB"},
		{"%%\nfmt.Println(math.Exp(-1.7), math.Pow(0.37, 2.7), math.Tanh(0.9))", fmt.Sprint(portable.Exp(-1.7), portable.Pow(0.37, 2.7), portable.Tanh(0.9)), ""},
		{"%%\nlab.League(lab.TicTacToe, \"../practice\", 4)", "Rita", ""},
		{"!ls", "", "a browser cannot"},
		{"%%writefile sub/new.txt\nhello", "sub/new.txt", ""},
		{"%%writefile nowhere/new.txt\nhello", "", "nowhere"},
		{"%%writefile ../../new.txt\nhello", "", "../.."},
		{"%%writefile sub\nhello", "", "folder"},
		{"%%writefile full.txt\nhello", "", "no room"},
	} {
		got := p.run(c.code)
		if !strings.Contains(got.Text, c.says) || !strings.Contains(got.Error, c.fails) || c.fails == "" && got.Error != "" || len(got.Text) > 200<<10 {
			t.Errorf("%s\nsaid %.500q\nand failed with %q", c.code, got.Text, got.Error)
		}
	}
	if game := p.run("%%\nlab.Play(lab.TicTacToe, func(b lab.Board) int { return b.Moves()[0] })", "3", "5", "7"); !strings.Contains(game.Text, "You have won") {
		t.Errorf("the game ended with %s%s", game.Text, game.Error)
	}
	for request, want := range map[string]string{"complete_request": "Audit", "inspect_request": "tries every game"} {
		if got := fmt.Sprint(call[any](p, "request", request, map[string]any{"code": "%%\nlab.Audit", "cursor_pos": 10})); !strings.Contains(got, want) {
			t.Errorf("%s: %s", request, got)
		}
	}
	if got := p.run("%%writefile -a fatal.txt\nx"); !strings.Contains(got.Error, "started again") {
		t.Errorf("a kernel that died said %s%s", got.Text, got.Error)
	}
	if got := p.run(ada + "ada.Train(1)"); !strings.Contains(got.Text, "2,001") {
		t.Errorf("the next kernel finds %s%s", got.Text, got.Error)
	}
}

func TestAFolderIsAScript(t *testing.T) {
	p := open(t)
	p.start("a.ipynb", map[string][]byte{
		"class/Bo.go":       []byte("func Move(b lab.Board) int { return 10 }"),
		"class/Ana/move.go": []byte("func Move(b lab.Board) int { return pick(b) }"),
		"class/Ana/pick.go": []byte("\ufefffunc pick(b lab.Board) int { return slices.Max(b.Moves()) }\r\n"),
	})
	const ask = "%%\nfmt.Println(lab.Script(\"class/Ana\").Move(lab.TicTacToe.Start()) * 11)"
	for _, c := range []struct{ code, says, fails string }{
		{ask, "99", ""},
		{"%%\nfor _, s := range lab.League(lab.TicTacToe, \"class\", 2) { fmt.Println(s.Name, \"took\", s.Points) }", "Ana took 2", ""},
		{"%%writefile class/Ana/pick.go\nfunc pick(b lab.Board) int {\nreturn squre\n}", "pick.go", ""},
		{ask, "", "pick.go, line 2"},
	} {
		if got := p.run(c.code); !strings.Contains(got.Text, c.says) || !strings.Contains(got.Error, c.fails) || c.fails == "" && got.Error != "" {
			t.Errorf("%s\nsaid %.500q\nand failed with %q", c.code, got.Text, got.Error)
		}
	}
}

func TestPackBoundsTheMemoryAndRefusesWhatIsNoModule(t *testing.T) {
	const small = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x02"
	packed := must(browser.Pack([]byte(small), os.DirFS(root)))
	if !bytes.HasPrefix(packed[8:], []byte("\x05\x05\x01\x01\x02\x80\x24")) { // from 2 pages to 4,608
		t.Errorf("it begins %x", packed[:16])
	}
	for _, bad := range []string{"<html>", small[:9], small[:12]} {
		if _, err := browser.Pack([]byte(bad), os.DirFS(root)); err == nil {
			t.Errorf("%q was taken", bad)
		}
	}
}
