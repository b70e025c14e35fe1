// Package replay turns the replays of people's battles on Pokémon Showdown into examples for a net.
//
// A replay shows a battle as a spectator saw it. Each player knew more than that about their own
// team, so [Replay.Examples] reads it twice: once to the end, to work out that player's sets, and
// again to stop at each decision with no more of the foe's than had been shown by then.
package replay

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A Replay is a battle of Gen 9 OU.
type Replay struct {
	// ID is the same for every copy of a battle, whoever saved it and in whichever form.
	ID [sha256.Size]byte
	// Rating is that of the lower-rated player, or zero if the replay gives none.
	Rating int
	// game depends on the opening alone, so a copy saved in mid-battle is held out with the whole one.
	game uint32
	// lines are what a spectator hears of the battle.
	lines []string
}

// A Flaw is a reason to refuse a replay.
type Flaw string

// The flaws. An [Error] gives the Detail that each names.
const (
	NoLog       Flaw = "no-log"
	BrokenJSON  Flaw = "json"
	OtherFormat Flaw = "format" // the format's name
	NoOpening   Flaw = "opening"
	NoTurns     Flaw = "no-turns"
	Several     Flaw = "several"
	BrokenLine  Flaw = "line"    // the line
	MissingTurn Flaw = "turn"    // its number
	UnknownName Flaw = "unknown" // the name of a Pokémon or a move
	Stranger    Flaw = "winner"  // the name of a winner who did not play
)

// An Error says why a text is no replay of Gen 9 OU.
type Error struct {
	Flaw   Flaw
	Detail string
}

func (e *Error) Error() string { return fmt.Sprintf("replay: %s %q", e.Flaw, e.Detail) }

// Parse reads a bare log, the JSON of the replay site or of a server's own records, or
// a web page that holds a replay. The battle need not be over. It fails with an [*Error].
func Parse(text string) (*Replay, error) {
	log, rating, err := unwrap(text)
	if err != nil {
		return nil, err
	}
	var s scanner
	if err := s.scan(log); err != nil {
		return nil, err
	}
	if lower := min(s.ratings[0], s.ratings[1]); lower > 0 {
		rating = lower
	}
	opening := s.lines
	if at := slices.Index(s.lines, "|turn|2"); at >= 0 {
		opening = s.lines[:at]
	}
	game := fingerprint(opening)
	return &Replay{fingerprint(s.lines), rating, binary.LittleEndian.Uint32(game[:]), s.lines}, nil
}

// fingerprint leaves out all that may differ between copies, such as who was watching.
func fingerprint(lines []string) [sha256.Size]byte {
	var story strings.Builder
	for _, line := range lines {
		switch protocol.Parse(line).Kind {
		case "poke", "turn", "switch", "drag", "move", "-damage", "faint":
			story.WriteString(line)
		}
	}
	return sha256.Sum256([]byte(story.String()))
}
