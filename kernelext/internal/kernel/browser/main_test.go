package browser_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/kernel/browser"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

const root = "../../../.."

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// module is the kernel as a site serves it.
var module = sync.OnceValue(func() []byte {
	dir := must(os.MkdirTemp("", "samuel-module-"))
	defer func() { _ = os.RemoveAll(dir) }()
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "kernel.wasm"), browser.Program)
	build.Dir, build.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		panic(string(out))
	}
	var packed bytes.Buffer
	zipper := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(zipper.Write(must(browser.Pack(must(os.ReadFile(filepath.Join(dir, "kernel.wasm"))), os.DirFS(root)))))
	must(0, zipper.Close())
	return packed.Bytes()
})

// A page is testdata/page.js in Chromium.
type page struct{ *browsertest.Page }

func open(t testing.TB) page {
	testtool.Long(t)
	goroot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	site := t.TempDir()
	must(0, os.CopyFS(site, browser.Scripts()))
	must(0, os.CopyFS(site, os.DirFS("testdata")))
	must(0, os.WriteFile(filepath.Join(site, "wasm_exec.js"), must(os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))), 0o644))
	must(0, os.WriteFile(filepath.Join(site, "kernel.wasm.gz"), module(), 0o644))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close() // a kernel that has loaded needs no network
	p := page{browsertest.Open(t, server.URL)}
	p.Wait("globalThis.start")
	return p
}

// call calls one of the page's functions.
func call[T any](p page, function string, args ...any) T {
	return browsertest.Eval[T](p.Page, fmt.Sprintf("%s(...%s)", function, must(json.Marshal(args))))
}

// start starts another kernel.
func (p page) start(notebook string, files map[string][]byte) {
	call[bool](p, "start", notebook, files)
}

// A result is what a cell leaves on the page.
type result struct {
	Text    string `json:"text"`
	HTML    string `json:"html"`
	Error   string `json:"error"`
	Updates int    `json:"updates"`
}

// run runs a cell. Somebody is there only if there are answers.
func (p page) run(code string, answers ...string) result {
	call[bool](p, "((...args) => Boolean(globalThis.running = run(...args)))", code, answers)
	for range 10 { // on a busy machine, a training outlasts the patience of one step
		if r := browsertest.Eval[result](p.Page, "Promise.race([running, new Promise(wake => setTimeout(wake, 60000, {updates: -1}))])"); r.Updates >= 0 {
			return r
		}
	}
	return result{Error: "the cell does not end"}
}
