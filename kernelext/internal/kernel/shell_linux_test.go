package kernel

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestABackgroundJobOutlivesItsCellButNotTheSession(t *testing.T) {
	dir := t.TempDir()
	if err := syscall.Mkfifo(filepath.Join(dir, "held"), 0o600); err != nil {
		t.Fatal(err)
	}
	held := must(os.OpenFile(filepath.Join(dir, "held"), os.O_RDONLY|syscall.O_NONBLOCK, 0))
	defer func() { _ = held.Close() }()

	s, out := sessionIn(dir, message.English), new(strings.Builder)
	for _, cell := range []string{"!exec 3>held; sleep 99 & echo $! >job", "!kill -0 $(cat job) && echo alive"} {
		if err := s.Execute(t.Context(), cell, display.Terminal(strings.NewReader(""), out), out); err != nil {
			t.Error(err)
		}
	}
	if err := s.Close(); err != nil || out.String() != "alive\n" {
		t.Errorf("the second cell printed %q, and closing gave %v", out, err)
	}
	_ = held.SetReadDeadline(time.Now().Add(30 * time.Second))
	if _, err := io.ReadAll(held); err != nil {
		t.Errorf("the job still holds its file: %v", err)
	}
}
