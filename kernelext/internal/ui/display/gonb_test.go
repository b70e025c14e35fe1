//go:build unix

package display

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// cells are the programs that the test binary becomes when it is started as a cell.
var cells = map[string]func(Console){
	"frames": func(s Console) {
		for i := range 200 {
			_ = s.Show(Frame{ID: "curve", HTML: fmt.Sprintf("<b>%d ñ</b>", i), Text: fmt.Sprint(i), Interim: i < 199})
		}
		_ = s.Show(Frame{Text: "<only text>"})
	},
	"ask": func(s Console) {
		answer, err := s.Ask("Your move: ")
		_ = s.Show(Frame{Text: fmt.Sprintf("%q %v %v", answer, errors.Is(err, ErrNobody), s.Watched())})
	},
	"stop": func(s Console) {
		s.Stop("Square 5 is taken.")
		_ = s.Show(Frame{Text: "still running"})
	},
}

func TestMain(m *testing.M) {
	if cell := cells[os.Getenv("DISPLAY_TEST_CELL")]; cell != nil {
		cell(Open(os.Getenv("GONB_PIPE"), os.Getenv("GONB_PIPE_BACK"), os.Getenv("SAMUEL_UNATTENDED") == "1"))
		return
	}
	os.Exit(m.Run())
}

// An outcome is what GoNB would have got from a cell.
type outcome struct {
	shown          []envelope
	prompts        []string
	wire           bytes.Buffer
	stdout, stderr bytes.Buffer
	status         int
}

// runCell plays GoNB's part for one cell, in a process of its own. Like GoNB,
// it drops what it has not read by the time the cell exits.
func runCell(t *testing.T, name string, env ...string) *outcome {
	t.Helper()
	out, back := fifo(t), fifo(t)
	var got outcome
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "DISPLAY_TEST_CELL="+name, "GONB_PIPE="+out, "GONB_PIPE_BACK="+back, "SAMUEL_UNATTENDED=")
	cmd.Env = append(cmd.Env, env...)
	cmd.Stdout, cmd.Stderr = &got.stdout, &got.stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	from, to := openBothWays(t, out), openBothWays(t, back)
	registerTypes()
	served := make(chan struct{})
	go func() {
		defer close(served)
		serve(gob.NewDecoder(io.TeeReader(from, &got.wire)), gob.NewEncoder(to), stdin, &got)
	}()
	_ = cmd.Run()
	_, _ = from.WriteString("\x00\x00\x00") // ends serve where closing a pipe would not wake its reader
	_ = from.Close()
	<-served
	got.status = cmd.ProcessState.ExitCode()
	return &got
}

func serve(from *gob.Decoder, to *gob.Encoder, stdin io.Writer, got *outcome) {
	for {
		var e envelope
		if from.Decode(&e) != nil {
			return
		}
		if request, ok := e.Data["gonb/jupyter_input"].(inputRequest); ok {
			got.prompts = append(got.prompts, request.Prompt)
			fmt.Fprint(stdin, " 5 \r\n")
		} else if value, ok := e.Data["gonb/comm_value"].(commValue); ok && value.Address == "#gonbui/sync" {
			_ = to.Encode(commValue{"a widget", "is none of our business"})
			_ = to.Encode(commValue{"#gonbui/sync_ack", value.Value})
		} else {
			got.shown = append(got.shown, e)
		}
	}
}

func fifo(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// openBothWays opens a named pipe without waiting for its other end.
func openBothWays(t *testing.T, path string) *os.File {
	t.Helper()
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func TestEveryFrameArrivesInOrderBeforeTheCellExits(t *testing.T) {
	var want []envelope
	for i := range 200 {
		want = append(want, envelope{map[string]any{"text/html": fmt.Sprintf("<b>%d ñ</b>", i), "text/plain": fmt.Sprint(i)}, "curve"})
	}
	want = append(want, envelope{Data: map[string]any{"text/plain": "<only text>"}})
	if got := runCell(t, "frames"); !reflect.DeepEqual(got.shown, want) {
		t.Errorf("%d frames arrived, want %d: %v", len(got.shown), len(want), got.shown)
	}
}

func TestAskOpensAnInputBoxAndReadsItsLine(t *testing.T) {
	got := runCell(t, "ask")
	if text := got.shown[0].Data["text/plain"]; text != `"5" false true` || !reflect.DeepEqual(got.prompts, []string{"Your move: "}) {
		t.Errorf("prompts %q, result %s", got.prompts, text)
	}
	for _, name := range []string{"CommValue", "InputRequest"} {
		if !strings.Contains(got.wire.String(), "github.com/janpfeifer/gonb/gonbui/protocol."+name) {
			t.Errorf("%s did not travel under GoNB's name for it", name)
		}
	}
}

func TestAnUnattendedCellAsksNobody(t *testing.T) {
	got := runCell(t, "ask", "SAMUEL_UNATTENDED=1")
	if text := got.shown[0].Data["text/plain"]; text != `"" true false` || len(got.prompts) > 0 {
		t.Errorf("prompts %q, result %s", got.prompts, text)
	}
	got = runCell(t, "ask", "SAMUEL_UNATTENDED=1", "GONB_PIPE=")
	if !strings.Contains(got.stdout.String(), `"" true false`) {
		t.Errorf("in a terminal: %q", &got.stdout)
	}
}

func TestStopFailsTheCellWithOneSentence(t *testing.T) {
	got := runCell(t, "stop")
	if got.status != 1 || got.stderr.Len() > 0 || len(got.shown) != 1 || got.shown[0].Data["text/plain"] != "Square 5 is taken." {
		t.Errorf("status %d, stderr %q, shown %v", got.status, &got.stderr, got.shown)
	}
}

func TestWithoutItsPipesACellPrintsText(t *testing.T) {
	got := runCell(t, "frames", "GONB_PIPE="+filepath.Join(t.TempDir(), "gone"))
	if want := "199\n\n<only text>\n\n"; got.stdout.String() != want {
		t.Errorf("printed %q, want %q", &got.stdout, want)
	}
}

func TestASilentGoNBIsWaitedForOnlyOnce(t *testing.T) {
	silent, hangUp := io.Pipe()
	defer func() { _ = hangUp.Close() }()
	screen := newGoNB(newPipes(io.Discard, silent, time.Millisecond), nobody{}, false)
	for range 2 {
		if err := screen.Show(Frame{Text: "hello"}); err == nil || !strings.Contains(message.Spanish.Explain(err), "reinicia el kernel") {
			t.Errorf("Show: %v", err)
		}
		screen.link.pause = time.Hour
	}
	if _, err := openPipes(fifo(t), fifo(t), time.Millisecond); err == nil {
		t.Error("opened a pipe that has no other end")
	}
}

// inTime runs a cell's link against a GoNB of the test's own, on a clock that only the test moves.
func inTime(t *testing.T, gonb func(from *gob.Decoder, to *gob.Encoder), cell func(Console)) {
	synctest.Test(t, func(t *testing.T) {
		from, out := io.Pipe()
		back, to := io.Pipe()
		link := newPipes(out, back, pause)
		go func() {
			gonb(gob.NewDecoder(from), gob.NewEncoder(to))
			_, _ = from.Close(), to.Close()
		}()
		cell(newGoNB(link, nobody{}, false))
		_, _ = from.Close(), to.Close()
		for synctest.Wait(); len(link.hungUp) < 2; synctest.Wait() {
			select { // let both streams find that they have ended
			case link.outbox <- envelope{}:
			case <-link.receipts:
			}
		}
	})
}

func TestACellOutlastsAStalledGoNBAndALostReceipt(t *testing.T) {
	var shown []any
	inTime(t, func(from *gob.Decoder, to *gob.Encoder) {
		for asked := 0; ; {
			var e envelope
			if from.Decode(&e) != nil {
				return
			}
			if request, ok := e.Data[commKey].(commValue); !ok {
				if shown = append(shown, e.Data["text/plain"]); len(shown) == 2 {
					time.Sleep(2 * time.Minute)
				}
			} else if asked++; asked > 1 {
				_ = to.Encode(commValue{ackAddress, request.Value})
			}
		}
	}, func(screen Console) {
		for _, text := range []string{"one", "two", "three"} {
			if err := screen.Show(Frame{Text: text}); err != nil {
				t.Errorf("%s: %v", text, err)
			}
		}
	})
	if fmt.Sprint(shown) != "[one two three]" {
		t.Errorf("GoNB was given %v", shown)
	}
}
