package classroom

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"go.etcd.io/bbolt"
	bbolterrors "go.etcd.io/bbolt/errors"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The database has three buckets. "class" holds the format's version, the
// teacher's secret and the flags below. Under each student's id, "students" holds a [record] as JSON
// and "agents" a gzipped .agent file, once there is one.
var (
	classBucket   = []byte("class")
	studentBucket = []byte("students")
	agentBucket   = []byte("agents")
)

const (
	storeFile    = "class.db"
	storeVersion = 2
	// The flags: the class is closed to newcomers, and the file may still hold bytes of someone who was erased.
	closedKey, erasedKey = "closed", "erased"
)

// A store is class.db. Its lock is taken whole only to put a new file in the old one's place.
type store struct {
	path string
	mu   sync.RWMutex
	db   *bbolt.DB
}

func openDB(path string) (*bbolt.DB, error) {
	return bbolt.Open(path, 0o600, &bbolt.Options{Timeout: 300 * time.Millisecond})
}

func (s *store) view(read func(*bbolt.Tx) error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return surviving(s.path, func() error { return s.db.View(read) })
}

func (s *store) batch(write func(*bbolt.Tx) error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.db.Batch(write)
}

// Close closes the file.
func (s *store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.db.Close()
}

func openStore(folder string) (s *store, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, storeFile)
	err = surviving(path, func() error {
		db, err := openDB(path)
		s = &store{path: path, db: db}
		return err
	})
	if _, ofFile := errors.AsType[*fs.PathError](err); errors.Is(err, bbolterrors.ErrTimeout) {
		return nil, message.Refusal("classroom.store.busy", folder)
	} else if err != nil && !ofFile {
		return nil, message.Refusal("classroom.store.damaged", path)
	}
	return s, err
}

// surviving turns bbolt's panics and bad reads on a damaged file into an error.
func surviving(path string, read func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = message.Refusal("classroom.store.damaged", path)
		}
	}()
	return read()
}

// save returns once the record, and the agent file unless that is nil, are on the disk.
func (s *store) save(id string, r record, packedAgent []byte) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return s.batch(func(tx *bbolt.Tx) error {
		if packedAgent != nil {
			if err := tx.Bucket(agentBucket).Put([]byte(id), packedAgent); err != nil {
				return err
			}
		}
		return tx.Bucket(studentBucket).Put([]byte(id), data)
	})
}

func (s *store) remove(id string) error {
	return s.batch(func(tx *bbolt.Tx) error {
		return errors.Join(tx.Bucket(agentBucket).Delete([]byte(id)), tx.Bucket(studentBucket).Delete([]byte(id)), putFlag(tx, erasedKey, true))
	})
}

func putFlag(tx *bbolt.Tx, key string, on bool) error {
	return tx.Bucket(classBucket).Put([]byte(key), []byte(strconv.FormatBool(on)))
}

func (s *store) setFlag(key string, on bool) error {
	return s.batch(func(tx *bbolt.Tx) error { return putFlag(tx, key, on) })
}

// scrub writes the database afresh, because bbolt leaves what is deleted in the file's free pages.
func (s *store) scrub() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	temp := filepath.Join(filepath.Dir(s.path), ".samuel-"+storeFile)
	_ = os.Remove(temp)                    // a crash may have left one
	defer func() { _ = os.Remove(temp) }() // it is gone if all went well
	fresh, err := openDB(temp)
	if err != nil {
		return err
	}
	if err = bbolt.Compact(fresh, s.db, 8<<20); err == nil {
		err = fresh.Update(func(tx *bbolt.Tx) error { return putFlag(tx, erasedKey, false) })
	}
	if err := cmp.Or(err, fresh.Close()); err != nil {
		return err
	}
	renamed := cmp.Or(s.db.Close(), os.Rename(temp, s.path)) // Windows replaces no file that is open
	_ = atomicfile.SyncFolder(filepath.Dir(s.path))          // so that a power cut cannot bring the old file back
	if fresh, err = openDB(s.path); err == nil {
		s.db = fresh
	}
	return cmp.Or(renamed, err)
}

// snapshot copies the database as it is at one moment. A slow reader holds no write up.
func (s *store) snapshot(w io.Writer) error {
	var whole bytes.Buffer
	err := s.view(func(tx *bbolt.Tx) error {
		whole.Grow(int(tx.Size()))
		_, err := tx.WriteTo(&whole)
		return err
	})
	if err == nil {
		_, err = whole.WriteTo(w)
	}
	return err
}

func pack(agentFile []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid, and a buffer cannot fail
	_, _ = w.Write(agentFile)
	_ = w.Close()
	return packed.Bytes()
}

// agentFile returns a student's .agent file, or nil if they have none yet.
func (s *store) agentFile(id string) ([]byte, error) {
	var packed []byte
	err := s.view(func(tx *bbolt.Tx) error {
		packed = bytes.Clone(tx.Bucket(agentBucket).Get([]byte(id)))
		return nil
	})
	if packed == nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		packed, err = io.ReadAll(r)
	}
	if err != nil {
		return nil, message.Refusal("classroom.store.agent")
	}
	return packed, nil
}
