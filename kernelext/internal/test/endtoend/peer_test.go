//go:build unix

package endtoend

import (
	"encoding/gob"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// GoNB's end of the pipes, declared here as GoNB declares it.
type (
	displayData struct {
		Data, Metadata map[string]any
		DisplayID      string
	}
	commValue struct {
		Address string
		Request bool
		Value   any
	}
)

// A result is the text of what one cell showed and printed. GoNB keeps no order between the two.
type result struct {
	Views   []string
	Printed string
	Failed  bool
	// Pages has the HTML of each of the Views.
	Pages []string
}

// runWithPeer runs a compiled cell as GoNB does.
func runWithPeer(t *testing.T, cmd *exec.Cmd) (r result) {
	gob.RegisterName("github.com/janpfeifer/gonb/gonbui/protocol.CommValue", commValue{})
	from, to := pipe(t), pipe(t)
	defer func() { _, _ = from.Close(), to.Close() }()
	var printed strings.Builder
	cmd.Env = append(cmd.Env, "GONB_PIPE="+from.Name(), "GONB_PIPE_BACK="+to.Name())
	cmd.Stdout, cmd.Stderr = &printed, t.Output()
	shown := make(chan result)
	go func() { shown <- attend(t, from, to) }()
	err := cmd.Run()
	must(from.WriteString("\x00")) // not a gob, so it ends attend
	r = <-shown
	r.Printed, r.Failed = printed.String(), err != nil
	return r
}

func attend(t *testing.T, from io.Reader, to io.Writer) (r result) {
	decoder, encoder, places := gob.NewDecoder(from), gob.NewEncoder(to), map[string]int{}
	for {
		var d displayData
		if decoder.Decode(&d) != nil {
			return r
		}
		text, _ := d.Data["text/plain"].(string)
		page, _ := d.Data["text/html"].(string)
		if value, ok := d.Data["gonb/comm_value"].(commValue); ok && value.Address == "#gonbui/sync" {
			if err := encoder.Encode(commValue{Address: "#gonbui/sync_ack", Value: value.Value}); err != nil {
				t.Error(err)
			}
		} else if place, shown := places[d.DisplayID]; shown && d.DisplayID != "" {
			r.Views[place], r.Pages[place] = text, page
		} else {
			places[d.DisplayID], r.Views, r.Pages = len(r.Views), append(r.Views, text), append(r.Pages, page)
		}
	}
}

// pipe is open both ways, so that opening it does not wait for the cell.
func pipe(t *testing.T) *os.File {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return must(os.OpenFile(path, os.O_RDWR, 0))
}
