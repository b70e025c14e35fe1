package jupyter

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// TestMain lets Jupyter start this binary as "kernel CONNECTION_FILE MODULE_FOLDER".
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "kernel" {
		if err := Serve(context.Background(), os.Args[2], os.DirFS(os.Args[3]), host.Settings{Notebook: host.Notebook()}); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	scripttest.Main(m)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The client is Jupyter's own, so that the kernel is not judged by its own reading of the protocol.
func TestProtocol(t *testing.T) {
	python, data := testtool.Python(t), t.TempDir()
	spec := must(json.Marshal(map[string]any{
		"argv":         []string{must(os.Executable()), "kernel", "{connection_file}", must(filepath.Abs("../../../.."))},
		"display_name": "Go", "language": "go", "interrupt_mode": "message",
	}))
	if err := writeIn(filepath.Join(data, "kernels", "samuel"), "kernel.json", string(spec)); err != nil {
		t.Fatal(err)
	}
	for _, suite := range []string{"Conformance", "Survival", "NextDay"} {
		t.Run(suite, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), python, must(filepath.Abs("testdata/protocol.py")), "-v", suite)
			cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "JUPYTER_DATA_DIR="+data, "JUPYTER_PATH="+data)
			out, err := cmd.CombinedOutput()
			if t.Logf("%s", out); err != nil {
				t.Error(err)
			}
		})
	}
}

func writeIn(dir, name, text string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
}

func TestABadConnectionFileIsRefused(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]string{
		`[`:                                "is not a Jupyter connection file",
		`{"ip": "0.0.0.0"}`:                `needs "ip"`,
		`{"signature_scheme": "hmac-md5"}`: `needs "signature_scheme"`,
		`{"shell_port": 70000}`:            `needs "shell_port"`,
	} {
		if err := writeIn(dir, "c.json", text); err != nil {
			t.Fatal(err)
		}
		if _, err := readConnection(filepath.Join(dir, "c.json")); !message.Refused(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
