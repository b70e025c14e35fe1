package inbrowser

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

const (
	repository = "../../../.."
	subPath    = "/2b/course/"
)

// scratch lasts as long as the package's tests.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "inbrowser"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	m.Run()
}

var program = sync.OnceValues(func() (string, error) {
	file := filepath.Join(scratch, "samuel")
	cmd := exec.Command("go", "build", "-o", file, ".")
	cmd.Dir = repository
	if said, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, said)
	}
	return file, nil
})

// command is a call of the program. Its home is among the tests' tools, where JupyterLite and the module outlast a run.
func command(args ...string) (*exec.Cmd, error) {
	file, err := program()
	if err != nil {
		return nil, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(file, args...)
	cmd.Env = append(os.Environ(), "SAMUEL_HOME="+cmp.Or(os.Getenv("SAMUEL_TOOLS"), filepath.Join(cache, "samuel-tools")))
	return cmd, nil
}

func run(args ...string) (string, error) {
	cmd, err := command(args...)
	if err != nil {
		return "", err
	}
	var said strings.Builder
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, out, &said)
	}
	return string(out), nil
}

// samuel runs a command, which must succeed, and returns its standard output.
func samuel(t *testing.T, args ...string) string {
	t.Helper()
	testtool.Long(t)
	out, err := run(args...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

var export = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("SAMUEL_SITE"); dir != "" {
		return dir, nil
	}
	dir := filepath.Join(scratch, "site")
	_, err := run("lesson", "export", "--runnable", "--out", dir)
	return dir, err
})

// exported returns the folder of the whole course's site, which tests share and must not change.
func exported(t *testing.T) string {
	t.Helper()
	testtool.Long(t)
	dir, err := export()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// A server is a plain static host.
type server struct {
	*httptest.Server
	// Root is the site's address, which ends in a slash. Secure is the same on
	// localhost, which a browser trusts as it does HTTPS.
	Root, Secure string
	// Sent counts the bytes of the answers' bodies.
	Sent atomic.Int64
}

// serve serves a folder until the test ends. The test fails if anything outside the sub-path is asked for.
func serve(t *testing.T, dir string) *server {
	s := &server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, subPath)
		if !inside && r.URL.Path != "/favicon.ico" { // a browser asks for that by itself
			t.Errorf("%s is outside the site", r.URL)
		}
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		// http.FileServer would redirect index.html to its folder, which few hosts do.
		file, err := http.Dir(dir).Open(name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = file.Close() }()
		var modified time.Time
		if info, err := file.Stat(); err == nil {
			modified = info.ModTime()
		}
		http.ServeContent(counting{w, &s.Sent}, r, name, modified, file)
	}))
	t.Cleanup(s.Close)
	s.Root = strings.Replace(s.URL, "127.0.0.1", browsertest.School, 1) + subPath
	s.Secure = strings.Replace(s.URL, "127.0.0.1", "localhost", 1) + subPath
	return s
}

// Lesson returns the address that opens a notebook, such as "en/03-samuel.ipynb".
func (s *server) Lesson(path string) string { return s.Root + "lab/index.html?path=" + path }

type counting struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (c counting) Write(data []byte) (int, error) {
	c.sent.Add(int64(len(data)))
	return c.ResponseWriter.Write(data)
}
