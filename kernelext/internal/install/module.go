package install

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/kernel/browser"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// moduleFolders are the files and folders of the repository that the browser's kernel is built from.
var moduleFolders = []string{
	"go.mod", "go.sum", "LICENSE", "engine", "kernelext/lab",
	"kernelext/internal/files", "kernelext/internal/host", "kernelext/internal/kernel", "kernelext/internal/league",
	"kernelext/internal/pokemon/scripted", "kernelext/internal/pokemon/teamfile",
	"kernelext/internal/process", "kernelext/internal/script", "kernelext/internal/ui",
}

// moduleEnv keeps the user's own settings for Go out of a module that is to be published.
var moduleEnv = []string{
	"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GO111MODULE=on",
	"GOFLAGS=-mod=readonly -trimpath -buildvcs=false -gcflags=all=-dwarf=false",
}

// moduleSources has no tests, which may hold solutions that an embed pattern would sweep up.
func (l *Launcher) moduleSources() (lite.Files, error) {
	sources := lite.Files{}
	for _, name := range moduleFolders {
		if err := sources.Add(l.Shipped, name, name); err != nil {
			return nil, err
		}
	}
	maps.DeleteFunc(sources, func(name string, _ []byte) bool { return forTests(name) })
	return sources, nil
}

// moduleFile is where the module of some sources is kept. The scripts that run it are no part of it.
func (l *Launcher) moduleFile(sources lite.Files) string {
	compiled := maps.Clone(sources)
	maps.DeleteFunc(compiled, func(name string, _ []byte) bool {
		return strings.HasPrefix(name, "kernelext/internal/kernel/browser/web/")
	})
	return l.path(browserFolder, compiled.Hash(), "kernel.zip")
}

// needModule returns the kernel's part of a kit, from the home or else from the user's Go.
func (l *Launcher) needModule(ctx context.Context) (lite.Files, error) {
	sources, err := l.moduleSources()
	if err != nil {
		return nil, err
	}
	file := l.moduleFile(sources)
	renew(filepath.Dir(file))
	packed, _ := os.ReadFile(file) // one that is missing or damaged is built again
	if kernel, err := lite.Unzip(packed); err == nil {
		return kernel, nil
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, message.Failure("lite.no-go", goVersion)
	}
	log, err := l.openLog("build-browser")
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }()
	kernel, err := l.buildModule(ctx, sources, log)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), message.Failure("lite.no-build", err, log.Name(), goVersion))
	}
	for _, folder := range foldersIn(l.path(browserFolder)) {
		removeIfIdle(folder, releaseName)
	}
	if packed, err = kernel.Zip(); err != nil {
		return nil, err
	}
	return kernel, replace(file, packed, 0o644)
}

func (l *Launcher) buildModule(ctx context.Context, sources lite.Files, log io.Writer) (lite.Files, error) {
	defer l.begin("lite.building")()
	scratch, remove, err := l.scratch()
	if err != nil {
		return nil, err
	}
	defer remove()
	for name, data := range sources {
		file := filepath.Join(scratch, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return nil, err
		}
	}
	goCommand := func(args ...string) *exec.Cmd {
		cmd := command(ctx, moduleEnv, "go", args...)
		cmd.Dir = scratch
		return cmd
	}
	if err := logged(goCommand("build", "-ldflags=-s -w", "-o", "kernel.wasm", browser.Program), log); err != nil {
		return nil, err
	}
	goroot, err := answer(goCommand("env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	modules, err := answer(goCommand("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", browser.Program))
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"The Go standard library and runtime": goroot, "Data from Pokémon Showdown": filepath.Join(scratch, "engine/pokemon/dex/data")}
	for line := range strings.Lines(modules) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			folders[name] = folder
		}
	}
	kernel := lite.Files{"licences/samuel.txt": licences(folders)}
	if kernel[lite.Module], err = finish(os.DirFS(scratch), "kernel.wasm"); err != nil {
		return nil, err
	}
	return kernel, kernel.Add(os.DirFS(goroot), "lib/wasm/wasm_exec.js", "samuel/wasm_exec.js")
}

// finish readies the module that was compiled among the sources. It compresses it, since many hosts do not.
func finish(sources fs.FS, file string) ([]byte, error) {
	data, err := fs.ReadFile(sources, file)
	if err == nil {
		data, err = browser.Pack(data, sources)
	}
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = w.Write(data)
	err = cmp.Or(err, w.Close())
	return packed.Bytes(), err
}

// licences gathers the terms in each folder, under its title.
func licences(folders map[string]string) []byte {
	text := []byte("\ufeffThe kernel of this site is made from the following work, under the terms given with each.\n")
	for _, title := range slices.Sorted(maps.Keys(folders)) {
		folder := os.DirFS(folders[title])
		for _, name := range []string{"LICENSE", "NOTICE", "PATENTS"} {
			if terms, err := fs.ReadFile(folder, name); err == nil {
				text = fmt.Appendf(text, "\n======== %s: %s ========\n\n%s", title, name, terms)
			}
		}
	}
	return text
}
