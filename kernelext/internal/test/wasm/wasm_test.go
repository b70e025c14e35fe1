// Package wasm tests the interpreter as a browser runs it: compiled to WebAssembly, with no disk and no processes.
package wasm

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	_ "github.com/samuel/samuel/kernelext/internal/kernel" // a browser needs it too, so it must build
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/script"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// TestMain makes this binary, when it is WebAssembly, print what the cells did.
func TestMain(m *testing.M) {
	if runtime.GOOS == "js" {
		fmt.Print(transcript())
		return
	}
	m.Run()
}

// cells each come with something that they must say.
var cells = []struct{ text, says string }{
	{`var ada = lab.Agent("ada", lab.TicTacToe)
func First(b lab.Board) int { return b.Moves()[0] }
%%
ada.Train(2000)`, "2,000"},
	{"%%\nlab.Duel(lab.TicTacToe, ada.Move, lab.Search(1), 20)\nada.Save(\"ada\")", "ada against Search"},
	{"%%\nlab.Duel(lab.TicTacToe, First, func(b lab.Board) int { return b.Random() }, 10)", "First against"},
	{"%%\nlab.Setup(\"es\", 2)", ""},
	{"%%\nlab.Agent(\"eva\", lab.TicTacToe).Load(\"ada\")", "Partidas: 2000"},
	{"%%\nada.Load(\"nadie\")", "nadie.agent"},
	{"%%\nfmt.Println(\"still here:\", First(lab.TicTacToe.Start()))", "still here: 1"},
}

// A shelf is files in memory.
type shelf map[string][]byte

func (s shelf) Read(path string, _ int64) ([]byte, error) {
	if s[path] == nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return s[path], nil
}

func (shelf) List(string) (files.Listing, error) { return files.Listing{}, errors.ErrUnsupported }

func (s shelf) Write(path string, data []byte) error {
	s[path] = data
	return nil
}

func (s shelf) Remove(path string) error {
	delete(s, path)
	return nil
}

const betweenCells = "\n-- next cell --\n"

// transcript runs the cells, and returns all that they showed and a digest of the saved agent.
func transcript() string {
	var out strings.Builder
	saved := shelf{}
	h := host.Host{
		Screen: display.Terminal(strings.NewReader(""), &out), Stdout: &out, Files: saved, Notes: &host.Memory{}, Clock: host.SystemClock{},
		Start:    func() (host.Conn, error) { return nil, errors.ErrUnsupported },
		Settings: host.Settings{Lang: message.English, Seed: 1, Seeded: true},
	}
	var memory cell.Memory
	for i, c := range cells {
		var source string
		parsed, err := cell.Parse(i+1, c.text)
		if err == nil {
			source, memory, err = memory.Compose(parsed)
		}
		if err == nil {
			err = script.Run(context.Background(), host.Program{Source: source, Cell: true}, h)
		}
		if err != nil {
			out.WriteString(h.Language().Explain(err))
		}
		out.WriteString(betweenCells)
	}
	return fmt.Sprintf("%s%x\n", &out, sha256.Sum256(saved["ada.agent"]))
}

func TestCellsTrainAnAgentUnderNodeAsTheyDoHere(t *testing.T) {
	here := transcript()
	for i, said := range strings.Split(here, betweenCells)[:len(cells)] {
		if !strings.Contains(said, cells[i].says) {
			t.Errorf("cell %d does not say %q:\n%s", i+1, cells[i].says, said)
		}
	}

	node, dir := testtool.Find(t, "node"), t.TempDir()
	output := func(env []string, name string, args ...string) string {
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Env, cmd.Stderr = env, &stderr
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, &stderr)
		}
		return string(out)
	}
	module := filepath.Join(dir, "cells.wasm")
	output(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "test", "-c", "-vet=off", "-o", module)
	runner := filepath.Join(strings.TrimSpace(output(nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	// The host's language must win over the environment's.
	if there := output([]string{"SAMUEL_LANG=es"}, node, runner, module); there != here {
		t.Errorf("under Node:\n%s\nhere:\n%s", there, here)
	}
}
