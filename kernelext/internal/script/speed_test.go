package script_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/traefik/yaegi/interp"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/script"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// interpreterVariable makes the tests' binary an interpreter of its standard input: "ours" or "yaegi".
const interpreterVariable = "SAMUEL_TEST_INTERPRETER"

func interpretInput(interpreter string) error {
	source, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	if interpreter == "ours" {
		return script.Run(context.Background(), host.Program{Name: "main.go", Source: string(source), Cell: true}, scripttest.Host("", os.Stdout))
	}
	bare := interp.New(interp.Options{})
	err = bare.Use(interp.Exports{"out/out": {"Println": reflect.ValueOf(fmt.Println)}})
	_, failure := bare.Eval(strings.Replace(string(source), `"fmt"`, `fmt "out"`, 1))
	return errors.Join(err, failure)
}

// A way is a command that does a program's work so many times, and prints the last answer.
type way func(rounds int) *exec.Cmd

// measure returns the answer, and the processor time of one round without the command's start.
func (w way) measure(rounds int) (answer string, seconds float64, err error) {
	idle, busy := w(0), w(rounds)
	out, err := busy.Output()
	if err = errors.Join(err, idle.Run()); err != nil {
		return "", 0, err
	}
	spent := func(c *exec.Cmd) float64 { return (c.ProcessState.UserTime() + c.ProcessState.SystemTime()).Seconds() }
	return strings.TrimSpace(string(out)), (spent(busy) - spent(idle)) / float64(rounds), nil
}

func usesLab(work string) bool { return strings.Contains(work, "lab.") }

func wholeProgram(work string, rounds int) string {
	if usesLab(work) {
		work = fmt.Sprintf("import %q\n%s", library.LabPath, work)
	}
	return fmt.Sprintf("package main\nimport \"fmt\"\n%s\nvar rounds = %d\n"+
		"func main() {\nanswer := 0\nfor i := 0; i < rounds; i++ {\nanswer = work()\n}\nfmt.Println(answer)\n}\n", work, rounds)
}

func interpreted(interpreter, work string) way {
	return func(rounds int) *exec.Cmd {
		cmd := exec.Command(os.Args[0])
		cmd.Env, cmd.Stdin = append(os.Environ(), interpreterVariable+"="+interpreter), strings.NewReader(wholeProgram(work, rounds))
		return cmd
	}
}

func compiledGo(b *testing.B, work string) way {
	dir := b.TempDir()
	return func(rounds int) *exec.Cmd {
		source, program := filepath.Join(dir, "main.go"), filepath.Join(dir, fmt.Sprint(rounds, ".exe"))
		if _, err := os.Stat(program); err != nil {
			write(b, source, wholeProgram(work, rounds))
			if out, err := exec.Command(testtool.Find(b, "go"), "build", "-o", program, source).CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, out)
			}
		}
		return exec.Command(program)
	}
}

func cpython(b *testing.B, work string) way {
	return func(rounds int) *exec.Cmd {
		return exec.Command(testtool.Find(b, "python3"), "-c", fmt.Sprintf("%s\nanswer = 0\nfor _ in range(%d):\n    answer = work()\nprint(answer)", work, rounds))
	}
}

// A runner is a way to run one program, and the least time that it has taken for a round.
type runner struct {
	name    string
	way     way
	rounds  int
	seconds float64
}

// Each program runs in several ways, by turns, and their answers must agree. The figures are our
// processor time over each of the others'. Python has no lab, and Yaegi alone fails on some programs.
func BenchmarkInterpreter(b *testing.B) {
	const turns = 5
	for _, p := range []struct {
		name, python string
		bare         bool
	}{
		{"minimax", "minimax", true}, {"table", "table", true}, {"bits", "bits", true},
		{"generic", "alphabeta", true}, {"interface", "alphabeta", true}, {"closures", "closures", false}, {"board", "", false},
	} {
		b.Run(p.name, func(b *testing.B) {
			work := read(b, "testdata/speed/"+p.name+".txt")
			runners := []*runner{{way: interpreted("ours", work), rounds: 4}, {name: "go", way: compiledGo(b, work), rounds: 40}}
			if p.python != "" {
				runners = append(runners, &runner{name: "python", way: cpython(b, read(b, "testdata/speed/"+p.python+".py")), rounds: 4})
			}
			if p.bare {
				runners = append(runners, &runner{name: "bare-yaegi", way: interpreted("yaegi", work), rounds: 1})
			}
			for b.Loop() {
				for range turns {
					takeTurns(b, runners)
				}
			}
			b.ReportMetric(runners[0].seconds*1e9, "ns/op")
			for _, r := range runners[1:] {
				b.ReportMetric(runners[0].seconds/r.seconds, "of-"+r.name+"'s-time")
			}
		})
	}
}

func takeTurns(b *testing.B, runners []*runner) {
	var want string
	for _, r := range runners {
		answer, seconds, err := r.way.measure(r.rounds)
		if want = cmp.Or(want, answer); err != nil || answer != want {
			b.Fatalf("%s: got %q, want %q: %v", cmp.Or(r.name, "ours"), answer, want, err)
		}
		r.seconds = min(seconds, cmp.Or(r.seconds, seconds))
	}
}
