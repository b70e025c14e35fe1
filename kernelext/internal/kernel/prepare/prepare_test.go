package prepare

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// diskless is the files of a host that has only a notebook.
type diskless struct {
	host.Files
	notebook []byte
}

func (d diskless) Read(path string, _ int64) ([]byte, error) {
	if path != "n.ipynb" {
		return nil, fs.ErrNotExist
	}
	return d.notebook, nil
}

// hostWith saves the cells with their places for ids. One that starts with # is prose.
func hostWith(cells ...string) host.Host {
	var saved []map[string]any
	for i, text := range cells {
		kind := map[bool]string{true: "markdown", false: "code"}[text[0] == '#']
		folded := map[string]any{"jupyter": map[string]bool{"source_hidden": strings.HasPrefix(text, "// Checker")}}
		saved = append(saved, map[string]any{"id": strconv.Itoa(i), "cell_type": kind, "source": text, "metadata": folded})
	}
	data, _ := json.Marshal(map[string]any{"cells": saved})
	return host.Host{Files: diskless{notebook: data}, Settings: host.Settings{Notebook: "n.ipynb", Lang: message.English}}
}

func parse(t *testing.T, text string) *cell.Cell {
	c, err := cell.Parse(1, text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestWhatACellBorrows(t *testing.T) {
	const f1, f2, call = "func F() int { return 1 }", "func F() int { return 2 }", "%%\nfmt.Print(F())"
	for name, c := range map[string]struct {
		saved                []string
		id, text, remembered string
		removed              []string
		want                 string
	}{
		"the nearest above":             {saved: []string{f1, f2 + "\n%%\npanic(1)", call, f1}, id: "2", want: f2},
		"by its text, with no id":       {saved: []string{f1, call, f2}, want: f1},
		"by its id, when edited":        {saved: []string{f1, "%%", f2}, id: "1", want: f1},
		"nothing from below":            {saved: []string{call, f1}, id: "0"},
		"unsaved, a name declared once": {saved: []string{f1}, id: "new", want: f1},
		"unsaved, no guess":             {saved: []string{f1, f2}, id: "new"},
		"not what is remembered":        {saved: []string{f1, call}, remembered: f2},
		"not what was removed":          {saved: []string{f1, call}, removed: []string{"F"}},
		"not what a cell above removes": {saved: []string{f1, "%rm F", call}},
		"not after its own %reset":      {saved: []string{f1}, text: "%reset\n" + call},
		"not for a local":               {saved: []string{f1}, text: "%%\nF := 1\nfmt.Print(F)"},
		"only what is needed":           {saved: []string{"func init() {}\nvar x int = \"\"", "func G( {", f1, call}, want: f1},
		"what that needs in turn": {
			saved: []string{"import m \"math\"\ntype T int", "func (T) N() float64 { return m.Pi }", "var F = T(0).N", call},
			want:  "import m \"math\"\ntype T int\nvar F = T(0).N\nfunc (T) N() float64 { return m.Pi }",
		},
		"what only the compiler runs": {saved: []string{"func F() chan int { return nil }", call}, want: "func F() chan int { return nil }"},
		"no older one for one that is not Go": {
			saved: []string{f1, "# One\n## Two", "func F() int {", call},
			want:  "This cell needs F, from a cell that has to run first. Look for it under the heading \"Two\", run it, mend any mistake that it shows, and come back here. It has this line:\n    func F() int {",
		},
		"the cell that has the mistake": {
			saved: []string{"func G() int {\n\treturn \"\"\n}", "func F() int { return G() }", call},
			want:  "This cell needs G, from a cell that has to run first. Look for it further up, run it, mend any mistake that it shows, and come back here. It has this line:\n    func G() int {",
		},
		"the cell that saves a script": {
			saved: []string{"%%writefile ./a.go\n" + f1}, text: "%%\n_ = lab.Script(\"a.go\")",
			want: "This cell needs the file a.go, which another cell saves. Look for that cell further up, run it, and come back here. It starts like this:\n    %%writefile ./a.go",
		},
	} {
		if c.text == "" {
			c.text = call
		}
		loan, err := Cell(hostWith(c.saved...), Request{c.id, c.text, parse(t, c.text), parse(t, c.remembered).Declared(), c.removed})
		got := strings.TrimSpace(loan.Text())
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestABorrowedNameDoesNotHideASlip(t *testing.T) {
	const text = "func move() {}\n%%\nMove()"
	_, err := Cell(hostWith("func Move() {}", text), Request{Text: text, Cell: parse(t, text)})
	if err == nil || !strings.Contains(err.Error(), "write Move") {
		t.Errorf("got %v", err)
	}
}

func TestTheStudentIsToldOfALoanButNotOfAChecker(t *testing.T) {
	h := hostWith("// Checker\nvar win = 1", "var ada, bea = 2, 3")
	for text, want := range map[string]string{"var x = win": "", "var x = win + ada": "ada viene ", "var x = bea + ada": "ada, bea vienen "} {
		loan, err := Cell(h, Request{Text: text, Cell: parse(t, text)})
		if got := loan.Note(message.Spanish); err != nil || !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestADamagedNotebookStopsNoCell(t *testing.T) {
	h := hostWith("%%\nlab.Setup(\"es\", 8)", "var x = 1")
	if s := Settings(h); s.Lang != message.Spanish || s.Seed != 8 || !s.Seeded {
		t.Errorf("the whole notebook gives %+v", s)
	}
	whole := h.Files.(diskless).notebook
	for end := range whole {
		h.Files = diskless{notebook: whole[:end]}
		if loan, err := Cell(h, Request{Cell: parse(t, "var y = x")}); err != nil || loan.Text() != "" || Settings(h) != h.Settings {
			t.Fatalf("cut at %d: %q, %v", end, loan.Text(), err)
		}
	}
}

// try does all that a kernel does with a cell, short of running it.
func try(t *testing.T, h host.Host, memory cell.Memory, saved savedCell) (cell.Memory, error) {
	c := parse(t, string(saved.Source))
	loan, err := Cell(h, Request{ID: saved.ID, Text: string(saved.Source), Cell: c, Memory: memory})
	if err != nil {
		return memory, err
	}
	source, next, err := memory.With(loan.Memory).Compose(c)
	if err == nil {
		_, err = check.Check(c.Name(), source, true)
	}
	return next, err
}

func TestAnyCellOfAnyLessonCanBeRunFirst(t *testing.T) {
	testtool.Long(t)
	lessons, _ := filepath.Glob("../../../../notebooks/e[ns]/*.ipynb")
	if len(lessons) == 0 {
		t.Fatal("no lessons")
	}
	inOrder := []message.Key{"script.name.checker", "script.name.forgotten", "script.name.unknown"}
	var cells, borrowers, advised int
	for _, lesson := range lessons {
		dir := filepath.Dir(lesson)
		h := host.Desktop(dir, host.Settings{Notebook: filepath.Base(lesson)})
		blind := host.Desktop(dir, host.Settings{Notebook: "renamed.ipynb"})
		if got := Settings(h).Lang; string(got) != filepath.Base(dir) {
			t.Errorf("%s speaks %q", lesson, got)
		}
		var memory cell.Memory
		saved := read(h.Files, h.Notebook).Cells
		for i, c := range saved {
			cells++
			_, err := try(t, h, cell.Memory{}, c)
			if message.KeyOf(err) == "cell.first.file" {
				advised++
				named := func(above savedCell) bool {
					return strings.HasSuffix(err.Error(), "  "+firstLine(string(above.Source)))
				}
				if !slices.ContainsFunc(saved[:i], named) {
					t.Errorf("%s, cell %s: no cell above answers to: %v", lesson, c.ID, err)
				}
			} else if err != nil {
				t.Errorf("%s, cell %s, run first: %v", lesson, c.ID, err)
			}
			// Without the notebook, the advice is to run the cells in order, and that must work.
			if _, err := try(t, blind, cell.Memory{}, c); err != nil {
				borrowers++
				if fault, ok := errors.AsType[*worker.Fault](err); !ok || !slices.Contains(inOrder, fault.Key) {
					t.Errorf("%s, cell %s, run first without the notebook: %v", lesson, c.ID, err)
				}
			}
			if memory, err = try(t, blind, memory, c); err != nil {
				t.Errorf("%s, cell %s, run in order: %v", lesson, c.ID, err)
			}
		}
	}
	t.Logf("of %d cells, %d borrow and %d need a file", cells, borrowers, advised)
}

func TestTheCellsIDIsReadAsJupyterLabSendsIt(t *testing.T) {
	for metadata, want := range map[string]string{`{"deletedCells": [], "cellId": "a1"}`: "a1", `{"cellId": 1}`: "", `null`: "", ``: ""} {
		if got := CellID([]byte(metadata)); got != want {
			t.Errorf("%s gave %q", metadata, got)
		}
	}
}

// What every cell pays, once those above it have run.
func BenchmarkACellThatLacksNothing(b *testing.B) {
	h := host.Desktop("../../../../notebooks/es", host.Settings{Notebook: "08-minimax.ipynb"})
	var r Request
	for _, saved := range read(h.Files, h.Notebook).Cells {
		r.Cell, _ = cell.Parse(1, string(saved.Source))
		r.Memory = r.Memory.With(r.Cell.Declared())
	}
	for b.Loop() {
		if _, err := Cell(h, r); err != nil {
			b.Fatal(err)
		}
	}
}
