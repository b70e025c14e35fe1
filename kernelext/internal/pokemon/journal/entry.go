package journal

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/pokemon/match"
)

// An entry is a game's line. Games count from 1, and each pair has the bot first.
type entry struct {
	Game     int                `json:"game"`
	Result   string             `json:"result"`
	Turns    int                `json:"turns"`
	Capped   bool               `json:"capped,omitempty"`
	Fault    string             `json:"fault,omitempty"`
	Invalid  [2]int             `json:"invalid"`
	Timeouts [2]int             `json:"timeouts"`
	Times    [2][]time.Duration `json:"decision_ns"`
}

// results are the bot's, from a winner of match.Draw on.
var results = []string{"draw", "win", "loss"}

func encode(r match.Record) entry {
	e := entry{
		Game: r.Game + 1, Result: results[r.Winner-match.Draw], Turns: r.Turns, Capped: r.Capped,
		Invalid: r.Invalid, Timeouts: r.Timeouts, Times: r.Times,
	}
	if r.Fault != nil {
		e.Fault = r.Fault.Error()
	}
	return e
}

func decode(line []byte) (r match.Record, ok bool) {
	var e entry
	if json.Unmarshal(line, &e) != nil || e.Game < 1 || !slices.Contains(results, e.Result) {
		return r, false
	}
	r = match.Record{Game: e.Game - 1, Result: match.Result{
		Winner: match.Draw + slices.Index(results, e.Result), Turns: e.Turns, Capped: e.Capped,
		Invalid: e.Invalid, Timeouts: e.Timeouts, Times: e.Times,
	}}
	if e.Fault != "" {
		r.Fault = errors.New(e.Fault)
	}
	return r, true
}
