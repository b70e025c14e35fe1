package classroom

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"strconv"

	"go.etcd.io/bbolt"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// contents is what a database holds besides the agents. An empty one has version 0.
type contents struct {
	version        int
	secret         string
	closed, erased bool
	records        map[string]record
}

func (c contents) students() int {
	if _, shared := c.records[sharedID]; shared {
		return len(c.records) - 1
	}
	return len(c.records)
}

// load reads the class, and writes nothing.
func (s *store) load() (contents, error) {
	c, damaged := contents{records: map[string]record{}}, message.Refusal("classroom.store.damaged", s.path)
	err := s.view(func(tx *bbolt.Tx) error {
		first, _ := tx.Cursor().First()
		class := tx.Bucket(classBucket)
		switch info, err := os.Stat(s.path); {
		case first == nil:
			return nil
		case err != nil || info.Size() < tx.Size() || class == nil:
			return damaged
		}
		get := func(key string) string { return string(class.Get([]byte(key))) }
		if c.version, _ = strconv.Atoi(get("version")); c.version > storeVersion {
			return message.Refusal("classroom.store.newer", s.path)
		}
		c.secret, c.closed, c.erased = get("secret"), get(closedKey) == "true", get(erasedKey) == "true"
		if c.version < 1 || c.secret == "" || tx.Bucket(agentBucket) == nil {
			return damaged
		}
		return tx.Bucket(studentBucket).ForEach(func(id, data []byte) error {
			var r record
			if json.Unmarshal(data, &r) != nil {
				return damaged
			}
			c.records[string(id)] = r
			return nil
		})
	})
	return c, err
}

// upgrade sets up an empty database or brings an old one up to date, in one step, and finishes any erasing that was cut short.
func (s *store) upgrade(c *contents) error {
	if c.version < storeVersion {
		if c.version == 0 {
			c.secret = rand.Text()
		}
		// In version 1 a student had no code and one browser, whose cookie's hash was their id. Removing left their bytes.
		for id, r := range c.records {
			if id != sharedID {
				r.Code, r.Browsers = newCode(), []string{id}
				c.records[id] = r
			}
		}
		c.erased = c.version == 1
		if err := s.db.Update(c.write); err != nil {
			return err
		}
	}
	if c.erased {
		_ = s.scrub() // if the disk is too full for it, the class opens and the flag stays
	}
	return nil
}

func (c *contents) write(tx *bbolt.Tx) error {
	for _, name := range [][]byte{classBucket, studentBucket, agentBucket} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	for id, r := range c.records {
		data, err := json.Marshal(r)
		if err := errors.Join(err, tx.Bucket(studentBucket).Put([]byte(id), data)); err != nil {
			return err
		}
	}
	class := tx.Bucket(classBucket)
	return errors.Join(class.Put([]byte("version"), []byte(strconv.Itoa(storeVersion))), class.Put([]byte("secret"), []byte(c.secret)), putFlag(tx, erasedKey, c.erased))
}
