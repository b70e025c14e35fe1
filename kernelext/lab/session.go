package lab

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// session is what this process has read from the kernel's folder, or keeps for want of one.
var session struct {
	lang   message.Lang
	dice   game.Dice
	notes  map[string][]byte
	agents map[string]*mind
	// apprentices are the checkers learners, by name.
	apprentices map[string]*checkers.Learner
	brains      map[string]*brain
	showdown    *worker.Referee
}

// Setup chooses the language, "en" or "es", and the seed: the number from which all random choices are worked
// out. After a restart, the same cells with the same seed give the same results.
func Setup(language string, seed int) {
	lang, err := message.Parse(language)
	must(err)
	remember("language", []byte(lang))
	remember("dice", fmt.Append(nil, uint64(seed), 0))
	session.lang, session.dice = lang, nil
}

func folder() string { return cmp.Or(os.Getenv("SAMUEL_SESSION"), os.Getenv("GONB_TMP_DIR")) }

// remember keeps data for later cells.
func remember(name string, data []byte) {
	if folder() != "" {
		must(atomicfile.WriteScratch(filepath.Join(folder(), name), data))
		return
	}
	put(&session.notes, name, data)
}

// recall returns what was remembered, or nothing.
func recall(name string) []byte {
	if folder() == "" {
		return session.notes[name]
	}
	data, _ := os.ReadFile(filepath.Join(folder(), name)) // not there until it is remembered
	return data
}

// noteName makes a file's name from a name that a student chose.
func noteName(kind, name string) string {
	hash := fnv.New128a()
	hash.Write([]byte(name))
	return kind + "-" + hex.EncodeToString(hash.Sum(nil))
}

func lang() message.Lang {
	if session.lang == "" {
		session.lang = cmp.Or(message.Lang(recall("language")), message.Detect())
	}
	return session.lang
}

// put stores a value in a map that is made on first use, since lab does no work at start-up.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
