package tablefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
)

const (
	format  = "samuel-table"
	version = 1
)

// A Problem is the reason why data is refused.
type Problem string

// The problems.
const (
	Foreign Problem = "foreign" // it is no table
	Damaged Problem = "damaged" // it was cut short or altered
	Newer   Problem = "newer"   // a later version of the product wrote it
)

func (p Problem) Error() string { return "table file: " + string(p) }

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Checksum is the CRC-32 of Body without its white space, so an editor may lay the file out afresh.
	Checksum string          `json:"checksum"`
	Body     json.RawMessage `json:"body"`
}

type body struct {
	Game      string `json:"game"`
	Symmetric bool   `json:"symmetric"`
	Updates   int    `json:"updates"`
	Rows      []row  `json:"rows"`
}

type row struct {
	Board  string    `json:"board"`
	Moves  []int     `json:"moves"`
	Values []float64 `json:"values"`
}

func checksum(compact []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(compact)) }

// Encode returns the table's file. Every value comes back from it exactly.
func (t *Table) Encode() []byte {
	b := body{t.Game, t.Symmetric, t.Updates, make([]row, 0, len(t.rows))}
	for _, board := range slices.Sorted(maps.Keys(t.rows)) {
		r := row{Board: board}
		for _, c := range t.rows[board] {
			r.Moves, r.Values = append(r.Moves, c.move), append(r.Values, c.value)
		}
		b.Rows = append(b.Rows, r)
	}
	data, _ := json.Marshal(b) // its numbers are finite
	return fmt.Appendf(nil, `{"format":%q,"version":%d,"checksum":%q,"body":%s}`+"\n", format, version, checksum(data), data)
}

// Decode reads a table's file. Its error is a [Problem].
func Decode(data []byte) (*Table, error) {
	var (
		e       envelope
		compact bytes.Buffer
		b       body
	)
	err := json.Unmarshal(data, &e)
	switch {
	case e.Format != format && len(data) > 0 && !bytes.Contains(data, []byte(format)):
		return nil, Foreign
	case e.Version > version:
		return nil, Newer
	case err != nil || e.Format != format || e.Version < 1,
		json.Compact(&compact, e.Body) != nil || checksum(compact.Bytes()) != e.Checksum,
		json.Unmarshal(e.Body, &b) != nil:
		return nil, Damaged
	}
	t := &Table{Game: b.Game, Symmetric: b.Symmetric}
	for _, r := range b.Rows {
		if !t.add(r) {
			return nil, Damaged
		}
	}
	t.Updates = max(t.Updates, b.Updates)
	return t, nil
}

func (t *Table) add(r row) (whole bool) {
	if len(r.Moves) != len(r.Values) {
		return false
	}
	for i, move := range r.Moves {
		if t.Set(Place{r.Board, move}, r.Values[i]) != nil {
			return false
		}
	}
	return true
}

// Change returns the line of a journal that sets one value. A journal has the version of the file that it follows.
func Change(at Place, value float64) []byte {
	line, _ := json.Marshal(row{at.Board, []int{at.Move}, []float64{value}}) // the value is finite
	return append(line, '\n')
}

// Replay makes the changes in a journal, up to any that a crash has left unfinished.
func (t *Table) Replay(journal []byte) {
	for line := range bytes.Lines(journal) {
		var r row
		if json.Unmarshal(line, &r) != nil || !t.add(r) {
			return
		}
	}
}
