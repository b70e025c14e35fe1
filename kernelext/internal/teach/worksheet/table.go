package worksheet

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A table is a CSV file left in its own bytes. encoding/csv would forget how
// each cell was quoted and how each line ended.
type table struct {
	data      []byte
	start     int              // past the byte-order mark
	order     binary.ByteOrder // nil unless UTF-16
	width     int              // bytes in a code unit
	windows   bool             // Windows-1252
	separator rune
}

// A cell is a range of bytes, its quotes included.
type cell struct{ from, to int }

func newTable(data []byte) table {
	t := table{data: data, width: 2}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		t.order, t.start = binary.LittleEndian, 2
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		t.order, t.start = binary.BigEndian, 2
	case len(data) > 1 && data[1] == 0:
		t.order = binary.LittleEndian
	case len(data) > 1 && data[0] == 0:
		t.order = binary.BigEndian
	default:
		t.start = len(data) - len(bytes.TrimLeft(data, "\ufeff"))
		t.width, t.windows = 1, t.start == 0 && !utf8.Valid(data)
	}
	return t
}

// at returns the code unit at a byte, or -1 past the end.
func (t *table) at(i int) rune {
	switch {
	case i+t.width > len(t.data):
		return -1
	case t.order != nil:
		return rune(t.order.Uint16(t.data[i:]))
	}
	return rune(t.data[i])
}

func (t *table) separators() []rune {
	if bytes.HasPrefix(t.data[t.start:], t.encode("sep=")) {
		return []rune{t.at(t.start + 4*t.width), ',', ';', '\t'}
	}
	return []rune(",;\t|:")
}

// rows splits up to limit rows, and reports whether their quotes are all closed.
func (t *table) rows(limit int) (rows [][]cell, closed bool) {
	var cells []cell
	from, quoted, fresh := t.start, false, true
	for i := t.start; len(rows) < limit; i += t.width {
		c := t.at(i)
		switch {
		case c == '"' && (quoted || fresh):
			quoted, fresh = !quoted, true // so a doubled quote closes and reopens
		case quoted && c >= 0:
		case c == t.separator && c >= 0:
			cells, from, fresh = append(cells, cell{from, i}), i+t.width, true
		case c == '\r' || c == '\n' || c < 0:
			if rows = append(rows, append(cells, cell{from, i})); c < 0 {
				return rows, !quoted
			}
			if c == '\r' && t.at(i+t.width) == '\n' {
				i += t.width
			}
			cells, from, fresh = nil, i+t.width, true
		case c != ' ':
			fresh = false
		}
	}
	return rows, true
}

// text returns what a row says in a column, which it may not have.
func (t *table) text(cells []cell, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	text := strings.TrimSpace(t.decode(cells[column]))
	if inner, ok := strings.CutPrefix(text, `"`); ok {
		text = strings.ReplaceAll(strings.TrimSuffix(inner, `"`), `""`, `"`)
	}
	return strings.TrimSpace(text)
}

func (t *table) decode(c cell) string {
	raw := string(t.data[c.from:c.to])
	if t.windows {
		raw, _ = charmap.Windows1252.NewDecoder().String(raw) // it cannot fail
	} else if t.order != nil {
		var units []uint16
		for i := c.from; i < c.to; i += 2 {
			units = append(units, t.order.Uint16(t.data[i:]))
		}
		return string(utf16.Decode(units))
	}
	return raw
}

func (t *table) encode(text string) (data []byte) {
	switch {
	case t.order != nil:
		data, _ = binary.Append(nil, t.order, utf16.Encode([]rune(text))) // it cannot fail
	case t.windows:
		for _, c := range text {
			if b, ok := charmap.Windows1252.EncodeRune(c); ok {
				data = append(data, b)
			} else {
				data = fmt.Appendf(data, "&#%d;", c) // Moodle shows a comment as HTML
			}
		}
	default:
		data = []byte(text)
	}
	return data
}

// write appends a row to out with new texts in some of its columns.
func (t *table) write(out []byte, cells []cell, texts map[int]string) []byte {
	for column := 0; column < len(cells) || len(texts) > 0; column++ {
		if column > 0 {
			out = append(out, t.encode(string(t.separator))...)
		}
		var old cell // a short row grows empty cells
		if column < len(cells) {
			old = cells[column]
		}
		text, changed := texts[column]
		if !changed {
			out = append(out, t.data[old.from:old.to]...)
			continue
		}
		delete(texts, column)
		// A comment's other separators are quoted too, lest a spreadsheet split on them.
		if strings.HasPrefix(t.decode(old), `"`) || strings.ContainsAny(text, `" ;`+string(t.separator)) {
			text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		out = append(out, t.encode(text)...)
	}
	return out
}
