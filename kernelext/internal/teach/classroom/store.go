package classroom

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
	bbolterrors "go.etcd.io/bbolt/errors"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The database has three buckets. "class" holds the format's version and the
// teacher's secret. Under each student's id, "students" holds a [record] as JSON
// and "agents" a gzipped .agent file, once there is one.
var (
	classBucket   = []byte("class")
	studentBucket = []byte("students")
	agentBucket   = []byte("agents")
)

const (
	storeFile    = "class.db"
	storeVersion = 1
)

type store struct{ *bbolt.DB }

func openStore(folder string) (s *store, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, storeFile)
	err = surviving(path, func() error {
		db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: 300 * time.Millisecond})
		s = &store{db}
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

// load reads the class, and sets up a new one in an empty database. It writes to no other.
func (s *store) load() (secret string, records map[string]record, err error) {
	records, empty := map[string]record{}, false
	damaged := message.Refusal("classroom.store.damaged", s.Path())
	err = surviving(s.Path(), func() error {
		return s.View(func(tx *bbolt.Tx) error {
			first, _ := tx.Cursor().First()
			class := tx.Bucket(classBucket)
			switch info, err := os.Stat(s.Path()); {
			case first == nil:
				empty = true
				return nil
			case err != nil || info.Size() < tx.Size() || class == nil:
				return damaged
			}
			if version, _ := strconv.Atoi(string(class.Get([]byte("version")))); version > storeVersion {
				return message.Refusal("classroom.store.newer", s.Path())
			} else if version < 1 {
				return damaged
			}
			if secret = string(class.Get([]byte("secret"))); secret == "" || tx.Bucket(agentBucket) == nil {
				return damaged
			}
			return tx.Bucket(studentBucket).ForEach(func(id, data []byte) error {
				var r record
				if json.Unmarshal(data, &r) != nil {
					return damaged
				}
				records[string(id)] = r
				return nil
			})
		})
	})
	if empty {
		secret = rand.Text()
		err = s.Update(func(tx *bbolt.Tx) error { return setUp(tx, secret) })
	}
	return secret, records, err
}

func setUp(tx *bbolt.Tx, secret string) error {
	for _, name := range [][]byte{classBucket, studentBucket, agentBucket} {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	class := tx.Bucket(classBucket)
	return errors.Join(class.Put([]byte("version"), []byte(strconv.Itoa(storeVersion))), class.Put([]byte("secret"), []byte(secret)))
}

// save returns once the record, and the agent file unless that is nil, are on the disk.
func (s *store) save(id string, r record, packedAgent []byte) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return s.Batch(func(tx *bbolt.Tx) error {
		if packedAgent != nil {
			if err := tx.Bucket(agentBucket).Put([]byte(id), packedAgent); err != nil {
				return err
			}
		}
		return tx.Bucket(studentBucket).Put([]byte(id), data)
	})
}

func (s *store) remove(id string) error {
	return s.Batch(func(tx *bbolt.Tx) error {
		return errors.Join(tx.Bucket(agentBucket).Delete([]byte(id)), tx.Bucket(studentBucket).Delete([]byte(id)))
	})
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
	err := surviving(s.Path(), func() error {
		return s.View(func(tx *bbolt.Tx) error {
			packed = bytes.Clone(tx.Bucket(agentBucket).Get([]byte(id)))
			return nil
		})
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
