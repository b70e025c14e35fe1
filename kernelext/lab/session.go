package lab

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"hash/fnv"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A state is what lab holds during one run. Only what it remembers outlasts that.
type state struct {
	run    *host.Run
	lang   message.Lang
	dice   game.Dice
	agents map[string]*mind
	// held has what [held] has decoded.
	held     map[agents.ID]any
	brains   map[string]*brain
	scripts  map[string]loadedScript
	showdown *worker.Referee
	// stored has every agent that this cell has met. Warned says that it has told of trouble with their files.
	stored map[agents.ID]stored
	warned bool
	// changing are the student's own tables that this cell has changed, and tableWrites counts the changes to any.
	changing    []*openTable
	tableWrites int
	plot        plot
	// checking is the check under way, or nil.
	checking *checkLog
	// unfinished says that this cell has told of a function with [Todo] in it.
	unfinished bool
}

// latest is not kept in the run itself: behind an interface, it would have GoNB link all of Pokémon into every cell.
var latest *state

// session returns the state of the run under way, which starts empty.
func session() *state {
	if run := host.Current(); latest == nil || latest.run != run {
		latest = &state{run: run}
	}
	return latest
}

// Setup chooses the language, "en" or "es", and the seed: the number from which all random choices are worked
// out. It starts the notebook afresh, so the same cells with the same seed give the same results: what the agents
// have learned is set aside, and [Restore] brings it back. A cell that has already used an agent keeps them all.
func Setup(language string, seed int) {
	lang, err := message.Parse(language)
	must(err)
	remember(host.LanguageNote, []byte(lang))
	remember("dice", fmt.Append(nil, uint64(seed), 0))
	session().lang, session().dice = lang, nil
	if len(session().stored) == 0 {
		startAfresh()
	}
}

// remember keeps data for later cells.
func remember(name string, data []byte) { must(host.Current().Notes.Remember(name, data)) }

// recall returns what was remembered, or nothing.
func recall(name string) []byte { return host.Current().Notes.Recall(name) }

// noteName makes a file's name from a name that a student chose.
func noteName(kind, name string) string {
	hash := fnv.New128a()
	hash.Write([]byte(name))
	return kind + "-" + hex.EncodeToString(hash.Sum(nil))
}

func lang() message.Lang {
	if session().lang == "" {
		session().lang = cmp.Or(host.Current().Language(), message.English)
	}
	return session().lang
}

// put stores a value in a map that is made on first use, since lab does no work at start-up.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
