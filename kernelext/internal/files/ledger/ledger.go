// Package ledger writes many files in a folder that other people use too. A list there
// says what was written. Only a file that is listed, and has not been changed since,
// is ever replaced or removed.
package ledger

import (
	"bytes"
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

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
)

const format = 1

// A Batch is what one command writes in a folder.
type Batch struct {
	Dir string
	// Ledger is the name, in Dir, of the list.
	Ledger string
	// Files gives the contents of each path inside Dir, which is written with slashes.
	Files map[string][]byte
	// Users names the files that each of the batch's parts needs. A file of an
	// earlier batch is removed unless a part that this one leaves out needs it.
	Users map[string][]string
}

type ledger struct {
	Format int `json:"format"`
	// Files gives the SHA-256 of each. While a batch is being written, it has the old one and the new.
	Files map[string][]string `json:"files"`
	Users map[string][]string `json:"users,omitempty"`
}

func sum(data []byte) string {
	digest := sha256.Sum256(data)
	return hex.EncodeToString(digest[:])
}

func (b Batch) read() (ledger, error) {
	l, file := ledger{Files: map[string][]string{}}, filepath.Join(b.Dir, b.Ledger)
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err != nil {
		return l, err
	}
	err = json.Unmarshal(data, &l)
	if l.Format > format {
		return l, files.Refuse(file, files.NewerLedger)
	}
	outside := func(name string) bool { return !filepath.IsLocal(name) }
	if err != nil || l.Format < 1 || l.Files == nil || slices.ContainsFunc(slices.Collect(maps.Keys(l.Files)), outside) {
		return l, files.Refuse(file, files.DamagedLedger)
	}
	return l, nil
}

func (b Batch) record(l ledger) error {
	l.Format = format
	data, err := json.MarshalIndent(l, "", " ")
	if err != nil {
		return err
	}
	return put(b.Dir, b.Ledger, append(data, '\n'))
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

// Check refuses a folder in which the batch would replace someone else's file.
func (b Batch) Check() error {
	_, _, err := b.survey()
	return err
}

// survey returns the folder's ledger and the files to write. Those leave out
// a person's own copy of one, which must not become ours to remove.
func (b Batch) survey() (l ledger, pending map[string][]byte, err error) {
	if info, err := os.Stat(b.Dir); err == nil && !info.IsDir() {
		return l, nil, files.Refuse(b.Dir, files.NotFolder)
	}
	if l, err = b.read(); err != nil {
		return l, nil, err
	}
	pending = map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(b.Files)) {
		other := obstacle(b.Dir, name)
		if other == "" || holds(b.Dir, name, l.Files[name]) {
			pending[name] = b.Files[name]
		} else if data, err := os.ReadFile(other); err != nil || !bytes.Equal(data, b.Files[name]) {
			return l, nil, files.Refuse(other, files.InTheWay)
		}
	}
	return l, pending, nil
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

// Write writes the files, and removes the rest of the earlier batch: a solution must not outlive its edition.
func (b Batch) Write() error {
	both, pending, err := b.survey()
	if err != nil || len(pending) == 0 && len(both.Files) == 0 {
		return err
	}
	now := b.remainder(both)
	for name, data := range pending {
		now.Files[name] = []string{sum(data)}
		both.Files[name] = append(both.Files[name], now.Files[name]...)
	}
	if err := b.record(both); err != nil {
		return err
	}
	// Removing comes first, as a name may have changed only in its case.
	for name, sums := range both.Files {
		if now.Files[name] == nil && holds(b.Dir, name, sums) {
			if err := remove(b.Dir, name); err != nil {
				return err
			}
		}
	}
	for name, data := range pending {
		if holds(b.Dir, name, now.Files[name]) {
			continue // its date stays, and so do the copies that browsers have of it
		}
		if err := put(b.Dir, name, data); err != nil {
			return err
		}
	}
	return b.record(now)
}

// remainder is what stays of an earlier ledger: the files that some part still needs.
func (b Batch) remainder(old ledger) ledger {
	l := ledger{Files: map[string][]string{}, Users: map[string][]string{}}
	maps.Copy(l.Users, old.Users)
	maps.Copy(l.Users, b.Users)
	for _, names := range l.Users {
		for _, name := range names {
			if sums := old.Files[name]; sums != nil {
				l.Files[name] = sums
			}
		}
	}
	return l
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
