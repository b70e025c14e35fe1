package locker

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	formatName    = "samuel-work"
	formatVersion = 1
	draftPrefix   = ".samuel-"
	maxTrailer    = 8 << 10
)

// A record describes one stored file. That file holds the contents and then, on a
// line of its own, the record, since only the last byte settles the contents' hash.
type record struct {
	File
	Lesson string `json:"lesson,omitempty"` // of a hand-in
	Break  bool   `json:"break,omitempty"`  // it did not grow out of the version before it
	number int    // its file's name, which counts up
}

type trailer struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Record  record `json:"record"`
}

var errDamaged = errors.New("damaged")

func readRecord(name string) (*record, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, diskError(err)
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, diskError(err)
	}
	start := max(0, info.Size()-maxTrailer)
	tail := make([]byte, info.Size()-start)
	if _, err := file.ReadAt(tail, start); err != nil {
		return nil, diskError(err)
	}
	cut := strings.LastIndexByte(string(tail), '\n')
	var t trailer
	err = json.Unmarshal(tail[cut+1:], &t)
	if t.Format == formatName && t.Version > formatVersion {
		return nil, message.Failure("locker.newer", shortName(name))
	}
	if err != nil || t.Format != formatName || t.Record.Size != start+int64(cut) {
		return nil, errDamaged
	}
	return &t.Record, nil
}

// shortName names a stored file for the teacher, without telling a student how the server is laid out.
func shortName(name string) string {
	return filepath.Base(filepath.Dir(name)) + "/" + filepath.Base(name)
}

func versionOf(h hash.Hash) string { return hex.EncodeToString(h.Sum(nil)[:16]) }

// A draft is contents on their way to the disk. Nothing reads it until it is committed.
type draft struct {
	file    *os.File
	hash    hash.Hash
	size    int64
	renamed bool
}

func newDraft(dir string) (*draft, error) {
	file, err := os.CreateTemp(dir, draftPrefix)
	if err != nil {
		return nil, diskError(err)
	}
	return &draft{file: file, hash: sha256.New()}, nil
}

func (d *draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	d.hash.Write(data[:n])
	d.size += int64(n)
	return n, diskError(err)
}

// commit returns once the contents, their record and their name would all outlast a power cut.
func (d *draft) commit(name string, r record) error {
	line, err := json.Marshal(trailer{formatName, formatVersion, r})
	if err != nil {
		return err
	}
	if _, err := d.file.Write(append([]byte{'\n'}, line...)); err != nil {
		return diskError(err)
	}
	if err := errors.Join(d.file.Sync(), d.file.Close()); err != nil {
		return diskError(err)
	}
	if err := os.Rename(d.file.Name(), name); err != nil {
		return diskError(err)
	}
	d.renamed = true
	if err := atomicfile.SyncFolder(filepath.Dir(name)); err != nil {
		_ = os.Remove(name)
		return diskError(err)
	}
	return nil
}

// discard removes a draft, unless it was committed.
func (d *draft) discard() {
	if !d.renamed {
		_ = d.file.Close()
		_ = os.Remove(d.file.Name()) // or else the next start does
	}
}

// contents reads a stored file, and fails at its end if it is not what was saved.
type contents struct {
	File
	file *os.File
	rest io.Reader
	hash hash.Hash
}

func (c *contents) Read(into []byte) (int, error) {
	n, err := c.rest.Read(into)
	c.hash.Write(into[:n])
	if errors.Is(err, io.EOF) && versionOf(c.hash) != c.Version {
		err = message.Failure("locker.damaged", c.Path, shortName(c.file.Name()))
	}
	return n, err
}

// check reads the contents through, and goes back to their start.
func (c *contents) check() error {
	_, err := io.Copy(io.Discard, c)
	c.rewind()
	return err
}

func (c *contents) rewind() { c.rest, c.hash = io.NewSectionReader(c.file, 0, c.Size), sha256.New() }
func (c *contents) close()  { _ = c.file.Close() }

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return atomicfile.SyncFolder(filepath.Dir(dir))
}
