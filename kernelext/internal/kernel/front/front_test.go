//go:build unix

package front

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestFailuresThatOnlyGoNBCanHaveGetALineAndASentence(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.Spanish, frontCommand(0))
	for _, c := range []struct{ code, sentence, details string }{
		{"%%\ngo func() {}()\nvar s string = 1\nfmt.Println(s, \"<b>\")", "Celda [1], línea 3: Go no acepta esta línea", "Cell[1]:3: cannot use 1"},
		{"%%\nos.Getpid()\nfmt.Println(nada)", "Celda [2], línea 3: Aquí no hay nada que se llame nada", "undefined: nada"},
		{"// uno\nimport \"nope/x\"\n%%\nx.F()", "Celda [3], línea 2: Go no encuentra el paquete nope/x", "not in std"},
		{"func at(a []int, i int) {\n\ta[i]++\n\ti++\n\ta[i]++\n}\n%%\nos.Exit(3)", "El programa de la celda ha terminado con el código 3", ""},
		{"%%\ngo at([]int{1}, 0)\ntime.Sleep(time.Minute)", "Celda [4], línea 4: La lista no tiene puesto 1", "Cell[5]:2"},
		{"%% -- arguments\n%env A b\npanic(\"<b>\")", "Celda [6], línea 3: El código se ha detenido con un panic: <b>\n", "panic: &lt;b&gt;"},
		{"% ", "Celda [7], línea 1: después de % tiene que ir una orden", ""},
		{"%%writefile no/such.txt\nx", "No se ha podido guardar no/such.txt", "no such file"},
		{"var c chan int\nconst k = 0,5", "Celda [9], línea 2: Aquí hay más valores que nombres", ""},
	} {
		o := n.run(c.code)
		if o.status != "error" || !strings.HasPrefix(o.sentence, c.sentence) || !strings.Contains(o.details, c.details) ||
			o.stderr != "" || strings.Contains(o.sentence+o.details, "gonb_") {
			t.Errorf("%q: got %+v", c.code, o)
		}
	}
}

func TestWhatIsNoFailurePassesThrough(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.English, frontCommand(0))
	for code, want := range map[string]outcome{
		"%%writefile a.txt\n% ":   {status: "ok", stdout: "Saved a.txt.\n"},
		"!exit 3\n!echo more >&2": {status: "ok", stderr: "The command ended with status 3.\nmore\n"},
		"%%\nc := make(chan int)\ngo func() { c <- 1 }()\nfmt.Fprintln(os.Stderr, \"no panic: just\", <-c)": {status: "ok", stderr: "no panic: just 1\n"},
	} {
		if got := n.run(code); got != want {
			t.Errorf("%q: got %+v, want %+v", code, got, want)
		}
	}
}

func TestWidgetsAndCompletionReachGoNB(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.English, frontCommand(0))
	// GoNB answers only if the id is that in its connection file's name.
	id := n.send(kernel.Shell, "comm_open", object{"comm_id": "1", "target_name": "gonb_comm", "kernel_id": "abc"})
	for p, timeout := (packet{}), time.After(time.Minute); p.kind != "comm_msg" || p.parent != id; {
		select {
		case m := <-n.Arrived:
			p = open(m)
		case <-timeout:
			t.Fatal("the comm was not opened")
		}
	}
	if o := n.await(n.send(kernel.Shell, "complete_request", object{"code": "% \n%l", "cursor_pos": 5})); o.status != "ok" {
		t.Errorf("completion got %+v", o)
	}
}

func TestAGameIsPlayedThroughTheInputBox(t *testing.T) {
	testtool.Long(t)
	t.Parallel()
	n, typed := openNotebook(t, message.English, frontCommand(0)), 0
	n.each = func(p packet) {
		if p.kind == "input_request" {
			typed++
			n.Send(compose(kernel.Stdin, p, "input_reply", object{"value": strconv.Itoa(typed%9 + 1)}).Message)
		}
	}
	if o := n.run("%%\nlab.Play(lab.TicTacToe, lab.Random)"); o.status != "ok" || typed < 3 {
		t.Errorf("after %d moves, got %+v", typed, o)
	}
}

func TestStopSaysWhatTheBuiltInKernelSays(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.English, frontCommand(0))
	n.each = func(p packet) {
		if p.kind == "stream" {
			n.send(kernel.Control, "interrupt_request", object{})
		}
	}
	for _, code := range []string{"%%\nfmt.Println(\"go\")\nfor {\n}", "!echo go; sleep 600; true", "!sleep 600 & echo go"} {
		want := outcome{status: "error", stdout: "go\n", sentence: kernel.Interruption(message.English, code)}
		if got := n.run(code); got != want {
			t.Errorf("%q: got %+v", code, got)
		}
	}
}

func TestAFailureAbortsTheCellsBehindIt(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.English, frontCommand(0))
	n.submit("%%\nnothing()")
	if o := n.run("!echo ran"); o != (outcome{status: "aborted"}) {
		t.Errorf("got %+v", o)
	}
}

func TestTheStudentIsToldWhenGoNBDies(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.English, frontCommand(0))
	n.run("!printf es > $SAMUEL_FRONT/language")
	if o := n.run("!kill -9 $PPID"); o.sentence != message.Spanish.Text("front.died") {
		t.Errorf("got %+v", o)
	}
	if o := n.run("!cat $SAMUEL_FRONT/language"); o != (outcome{status: "ok", stdout: "es"}) {
		t.Errorf("the next cell got %+v", o)
	}
}

func TestNothingOutlastsAKilledFront(t *testing.T) {
	t.Parallel()
	n := openNotebook(t, message.English, frontCommand(0))
	var gonb, job, dir string
	if _, err := fmt.Sscan(n.run("!sleep 999 >/dev/null 2>&1 & echo $PPID $! $SAMUEL_FRONT").stdout, &gonb, &job, &dir); err != nil {
		t.Fatal(err)
	}
	left := func() (names []string) {
		for _, pid := range []string{gonb, job} {
			if state, _ := exec.Command("ps", "-o", "stat=", "-p", pid).Output(); len(state) > 0 && state[0] != 'Z' {
				names = append(names, pid)
			}
		}
		if _, err := os.Stat(dir); err == nil {
			names = append(names, dir)
		}
		return names
	}
	testtool.Find(t, "ps")
	if len(left()) != 3 {
		t.Fatalf("before the kill there are only %q", left())
	}
	_ = n.kernel.Process.Kill()
	for deadline := time.Now().Add(time.Minute); len(left()) > 0; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%q are left", left())
		}
	}
}

// The client is Jupyter's own, so that the front is not judged by its own reading of the protocol.
func TestProtocol(t *testing.T) {
	testtool.Long(t)
	t.Parallel()
	python, data := testtool.Python(t), t.TempDir()
	spec := must(json.Marshal(object{"argv": frontCommand(0), "display_name": "Go", "language": "go", "interrupt_mode": "message"}))
	file := filepath.Join(data, "kernels", "gonb", "kernel.json")
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, spec, 0o644)); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), python, must(filepath.Abs("testdata/protocol.py")), "-v")
	cmd.Dir, cmd.Env = t.TempDir(), append(environment(message.English), "JUPYTER_DATA_DIR="+data, "JUPYTER_PATH="+data)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
