package site

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/message"
)

const (
	ledgerFile   = ".samuel-export.json"
	ledgerFormat = 1
)

// A ledger lists what exports have written in a folder. Only a file that is listed,
// and has not been changed since, is ever replaced or removed.
type ledger struct {
	Format int `json:"format"`
	// Files gives the SHA-256 of each. While an export is writing, it has the old one and the new.
	Files map[string][]string `json:"files"`
}

func sum(data []byte) string {
	digest := sha256.Sum256(data)
	return hex.EncodeToString(digest[:])
}

func readLedger(dir string) (ledger, error) {
	l, file := ledger{Files: map[string][]string{}}, filepath.Join(dir, ledgerFile)
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err != nil {
		return l, err
	}
	err = json.Unmarshal(data, &l)
	if l.Format > ledgerFormat {
		return l, message.Refusal("site.ledger.newer", file)
	}
	outside := func(name string) bool { return !filepath.IsLocal(name) }
	if err != nil || l.Format < 1 || l.Files == nil || slices.ContainsFunc(slices.Collect(maps.Keys(l.Files)), outside) {
		return l, message.Refusal("site.ledger.damaged", file)
	}
	return l, nil
}

func (l ledger) write(dir string) error {
	l.Format = ledgerFormat
	data, err := json.MarshalIndent(l, "", " ")
	if err != nil {
		return err
	}
	return put(dir, ledgerFile, append(data, '\n'))
}

// holds reports whether dir has a plain file of that name with one of the sums.
func holds(dir, name string, sums []string) bool {
	file := filepath.Join(dir, name)
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(file)
	return err == nil && slices.Contains(sums, sum(data))
}

// survey returns the folder's ledger, and refuses a folder in which the files would replace someone else's.
func survey(dir string, files map[string][]byte) (ledger, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return ledger{}, message.Refusal("site.not-folder", dir)
	}
	l, err := readLedger(dir)
	if err != nil {
		return l, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if other := obstacle(dir, name); other != "" && !holds(dir, name, l.Files[name]) {
			return l, message.Refusal("site.foreign", other)
		}
	}
	return l, nil
}

// obstacle returns whatever has the file's place in dir, or the place of a folder above it.
func obstacle(dir, name string) string {
	if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
		return filepath.Join(dir, name)
	}
	for name = path.Dir(name); name != "."; name = path.Dir(name) {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// publish writes the files, and removes the rest of the earlier export: a solved page must not outlive its site.
func publish(dir string, files map[string][]byte) error {
	both, err := survey(dir, files)
	if err != nil {
		return err
	}
	now := ledger{Files: map[string][]string{}}
	for name, data := range files {
		now.Files[name] = []string{sum(data)}
		both.Files[name] = append(both.Files[name], now.Files[name]...)
	}
	if err := both.write(dir); err != nil {
		return err
	}
	// Removing comes first, as a name may have changed only in its case.
	for name, sums := range both.Files {
		if now.Files[name] == nil && holds(dir, name, sums) {
			if err := remove(dir, name); err != nil {
				return err
			}
		}
	}
	for name, data := range files {
		if err := put(dir, name, data); err != nil {
			return err
		}
	}
	return now.write(dir)
}

func put(dir, name string, data []byte) error {
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(file, data, 0o644)
}

// remove deletes a file, and the folders that this leaves empty.
func remove(dir, name string) error {
	if err := os.Remove(filepath.Join(dir, name)); err != nil {
		return err
	}
	for name = path.Dir(name); name != "."; name = path.Dir(name) {
		if info, err := os.Lstat(filepath.Join(dir, name)); err != nil || !info.IsDir() || os.Remove(filepath.Join(dir, name)) != nil {
			break
		}
	}
	return nil
}
