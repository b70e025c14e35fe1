// Package agentfile is the format of .agent files: JSON that names its format,
// version, game and kind of learner, around a body with a checksum. The body is a
// [qlearn.Agent], an [ntuple.Network] or the weights of a learner of checkers. It deals in
// bytes, and leaves the disk to its caller. Every later version must open what an earlier one wrote.
package agentfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"github.com/samuel/samuel/engine/game"
)

const (
	format   = "samuel-agent"
	version  = 1
	qTable   = "q-table"
	linear   = "linear"
	patterns = "patterns"
)

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Game    string `json:"game"`
	Kind    string `json:"kind"`
	// Checksum is the CRC-32 of Body without its white space, so an editor may lay the file out afresh.
	Checksum string          `json:"checksum"`
	Body     json.RawMessage `json:"body"`
}

// A Problem is the reason why a file is refused.
type Problem string

// The problems.
const (
	Foreign      Problem = "foreign"       // it is no agent file
	Damaged      Problem = "damaged"       // it was cut short or altered
	Newer        Problem = "newer"         // a later version of the product wrote it
	OtherGame    Problem = "other-game"    // its agent plays the game in Error.Game
	OtherKind    Problem = "other-kind"    // it holds another kind of learner than the one wanted
	NoEvaluation Problem = "no-evaluation" // it holds a table, where a search wants an evaluation
)

// An Error reports a file that cannot be loaded.
type Error struct {
	File    string
	Problem Problem
	Game    string
}

func (e *Error) Error() string { return fmt.Sprintf("agent file %s: %s", e.File, e.Problem) }

// seal returns the file around a body of compact JSON.
func seal(g game.Game, kind string, body []byte) ([]byte, error) {
	head, err := json.Marshal(envelope{format, version, g.Name(), kind, checksum(body), []byte("0")})
	// The body takes the place of the 0 by hand, which saves scanning it again.
	return fmt.Appendf(nil, "%s%s}\n", bytes.TrimSuffix(head, []byte("0}")), body), err
}

func checksum(compact []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(compact)) }

// unseal returns the body of a file of the given game and kind.
func unseal(name string, data []byte, g game.Game, kind string) ([]byte, error) {
	var e envelope
	err := json.Unmarshal(data, &e)
	refuse := func(p Problem) ([]byte, error) { return nil, &Error{File: name, Problem: p, Game: e.Game} }
	switch {
	case e.Format != format && len(data) > 0 && !bytes.Contains(data, []byte(format)):
		return refuse(Foreign)
	case e.Version > version:
		return refuse(Newer)
	case err != nil || e.Format != format || e.Version < 1 || !intact(e):
		return refuse(Damaged)
	case e.Game != g.Name():
		return refuse(OtherGame)
	case e.Kind != qTable && e.Kind != linear && e.Kind != patterns:
		return refuse(Newer)
	case e.Kind != kind:
		return refuse(OtherKind)
	}
	return e.Body, nil
}

func intact(e envelope) bool {
	if checksum(e.Body) == e.Checksum {
		return true
	}
	var compact bytes.Buffer
	return json.Compact(&compact, e.Body) == nil && checksum(compact.Bytes()) == e.Checksum
}
