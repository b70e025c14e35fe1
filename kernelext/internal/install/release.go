package install

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
)

// The module that cells import lab from. It needs nothing but the standard library.
const (
	module    = "github.com/samuel/samuel"
	goVersion = "1.26.0"
)

// versions is the folder of the home that holds the releases.
const versions = "versions"

// A release is one build of the product, kept where it outlives "go run".
type release struct{ folder, program, sources string }

func releaseIn(folder string) release {
	return release{folder, filepath.Join(folder, exe("samuel")), filepath.Join(folder, "src")}
}

// unpack copies the program and lab's sources into a folder named after the
// program's contents, so that a kernel never mixes two builds. It mends a copy
// that has lost files.
func (l *Launcher) unpack() (release, error) {
	binary, err := os.ReadFile(l.Program)
	if err != nil {
		return release{}, err
	}
	sum := sha256.Sum256(binary)
	r := releaseIn(l.path(versions, fmt.Sprintf("%x", sum[:6])))
	renew(r.folder)
	if err := keep(r.program, binary, 0o755); err != nil {
		return r, err
	}
	if err := keep(filepath.Join(r.sources, "go.mod"), []byte("module "+module+"\n\ngo "+goVersion+"\n"), 0o644); err != nil {
		return r, err
	}
	return r, fs.WalkDir(l.Shipped, ".", func(name string, entry fs.DirEntry, err error) error {
		if top, _, _ := strings.Cut(name, "/"); err != nil || entry.IsDir() || top != "engine" && top != "kernelext" || forTests(name) {
			return err
		}
		data, err := fs.ReadFile(l.Shipped, name)
		if err != nil {
			return err
		}
		return keep(filepath.Join(r.sources, name), data, 0o644)
	})
}

// forTests tells the tests, their data and their helper packages, which have dependencies.
func forTests(name string) bool {
	folder := path.Dir(name) + "/"
	return strings.HasSuffix(name, "_test.go") || strings.Contains(folder, "test/") || strings.Contains(folder, "/test")
}

// keep writes one of the product's own files, unless it is there already.
func keep(file string, data []byte, perm fs.FileMode) error {
	if info, err := os.Stat(file); err == nil && info.Size() == int64(len(data)) {
		return nil
	}
	return replace(file, data, perm)
}

func replace(file string, data []byte, perm fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(file, data, perm)
}
