package launch

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// The module that cells import lab from. It needs nothing but the standard library.
const (
	module    = "github.com/samuel/samuel"
	goVersion = "1.26.0"
)

// A release is one build of the product, kept where it outlives "go run".
type release struct{ program, sources string }

// unpack copies the program and lab's sources into a folder named after the
// program's contents, so that a kernel never mixes two builds. It mends a copy
// that has lost files.
func (l *Launcher) unpack() (release, error) {
	binary, err := os.ReadFile(l.Program)
	if err != nil {
		return release{}, err
	}
	sum := sha256.Sum256(binary)
	folder := l.path("versions", fmt.Sprintf("%x", sum[:6]))
	r := release{filepath.Join(folder, exe("samuel")), filepath.Join(folder, "src")}
	if err := keep(r.program, binary, 0o755); err != nil {
		return r, err
	}
	if err := keep(filepath.Join(r.sources, "go.mod"), []byte("module "+module+"\n\ngo "+goVersion+"\n"), 0o644); err != nil {
		return r, err
	}
	return r, l.eachShipped([]string{"engine", "kernelext"}, func(name string, data []byte) error {
		if forTests(name) {
			return nil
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

func (l *Launcher) eachShipped(folders []string, visit func(name string, data []byte) error) error {
	return fs.WalkDir(l.Shipped, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		for _, folder := range folders {
			if strings.HasPrefix(name, folder+"/") {
				data, err := fs.ReadFile(l.Shipped, name)
				if err != nil {
					return err
				}
				return visit(name, data)
			}
		}
		return nil
	})
}

// handOut copies into dir the lessons and examples that it lacks, and returns how many.
func (l *Launcher) handOut(dir string) (added int, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return 0, message.Refusal("launch.dir.file", dir)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	err = l.eachShipped([]string{"notebooks/es", "notebooks/en", "scripts"}, func(name string, data []byte) error {
		if forTests(name) {
			return nil
		}
		err := create(filepath.Join(dir, strings.TrimPrefix(name, "notebooks/")), data)
		if errors.Is(err, fs.ErrExist) {
			return nil
		}
		added++
		return err
	})
	return added, err
}

// create never replaces a file, and leaves no half-written one to pass for a student's.
func create(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		_ = os.Remove(file)
	}
	return err
}
