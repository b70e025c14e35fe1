//go:build unix

package process_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/process"
)

func talk(t *testing.T, script string) *process.Peer {
	p, err := process.Talk(process.Command(t.Context(), "sh", "-c", script), 100)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.End() })
	return p
}

func TestAPeerAnswersAndSaysHowItEnded(t *testing.T) {
	p := talk(t, `read -r name; printf 'hello %s\r\n' "$name"; printf '%070000d farewell' 0 >&2; exit 3`)
	fmt.Fprintln(p, "Ada")
	if line, err := p.Line(); line != "hello Ada" || err != nil {
		t.Errorf("got %q, %v", line, err)
	}
	if _, err := p.Line(); !errors.Is(err, io.EOF) {
		t.Errorf("after the last line: %v", err)
	}
	if status, words := p.End(); status != "exit status 3" || len(words) != 64<<10 || !strings.HasSuffix(words, "farewell") {
		t.Errorf("got %q and %d bytes", status, len(words))
	}
}

func TestAPeersLineHasABound(t *testing.T) {
	if _, err := talk(t, `printf '%0200d\n' 0`).Line(); !errors.Is(err, bufio.ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestKillingAPeerEndsTheWaitForItsLine(t *testing.T) {
	p := talk(t, "sleep 600")
	go p.Kill()
	if _, err := p.Line(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}
