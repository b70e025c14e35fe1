// Package worksheet fills in Moodle's grading worksheet. Only the cells that it
// fills change, so Moodle takes the file back as it gave it out.
//
// [Sheet.Place] says whose each hand-in is, [Sheet.Recall] which cells a person
// wrote, and [Form.Fill] puts the marks in the others.
package worksheet

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const maxBytes = 50 << 20

// A Sheet is a teacher's worksheet.
type Sheet struct {
	table
	columns
	path     string
	students []student
	decimal  string
}

// A Member is a student as the worksheet names and numbers them.
type Member struct {
	Student string `json:"student"`
	ID      string `json:"id"`
}

// key outlasts a change in the name, as when blind marking ends.
func (m Member) key() string { return cmp.Or(m.ID, strings.Join(words(m.Student), " ")) }

// A student is one row.
type student struct {
	Member
	cells []cell
	// key finds the row again in another download. name is a key to match by, and
	// group is the group's name as it is written.
	key, name, group string
	maximum          float64
}

var (
	participant = regexp.MustCompile(`\d+`)
	decimalMark = regexp.MustCompile(`\d([.,])\d+$`)
)

// Open reads a worksheet, and refuses one that grades cannot safely be put in.
func Open(path string) (*Sheet, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, message.Refusal("common.folder", path)
	}
	data, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, message.Refusal("common.too-big", path, "50 MB")
	}
	return parse(path, data)
}

func parse(path string, data []byte) (*Sheet, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, message.Refusal("handin.sheet.workbook", path)
	}
	s := &Sheet{table: newTable(data), path: path}
	header, err := s.findHeader(path)
	if err != nil {
		return nil, err
	}
	rows, closed := s.rows(len(data))
	if !closed {
		return nil, message.Refusal("handin.sheet.quote", path, strconv.Itoa(len(rows)))
	}
	taken := map[string]bool{}
	for i := header + 1; i < len(rows); i++ {
		cells, number := rows[i], strconv.Itoa(i+1)
		row := student{
			Member: Member{cmp.Or(s.text(cells, s.name), s.text(cells, s.id)), participant.FindString(s.text(cells, s.id))},
			cells:  cells,
			name:   nameKey(s.text(cells, s.name)),
			group:  s.text(cells, s.group),
		}
		if row.ID == "" && row.name == "" || s.text(cells, s.grade) == s.text(rows[header], s.grade) {
			continue // an empty row, or the header again
		}
		for extra := len(rows[header]); extra < len(cells); extra++ {
			if s.text(cells, extra) != "" {
				return nil, message.Refusal("handin.sheet.ragged", path, number)
			}
		}
		maximum := s.text(cells, s.maximum)
		if row.maximum = parseMaximum(maximum); row.maximum <= 0 {
			return nil, message.Refusal("handin.sheet.maximum", path, number, maximum)
		}
		for _, text := range []string{maximum, s.text(cells, s.grade)} {
			if m := decimalMark.FindStringSubmatch(text); m != nil && s.decimal == "" {
				s.decimal = m[1]
			}
		}
		for row.key = row.Member.key(); taken[row.key]; {
			row.key += "+"
		}
		taken[row.key] = true
		s.students = append(s.students, row)
	}
	// With no number to copy, a point will do, except in a Spanish spreadsheet.
	if s.decimal == "" {
		if s.decimal = "."; s.separator == ';' && !strings.EqualFold(s.text(rows[header], s.grade), "grade") {
			s.decimal = ","
		}
	}
	return s, nil
}

// parseMaximum returns 0 for what is no number. The last mark is the decimal
// one, since Moodle does not group thousands.
func parseMaximum(text string) float64 {
	text = strings.Join(strings.Fields(text), "")
	if text == "" || text == "-" {
		return 100
	}
	if i := strings.LastIndexAny(text, ".,"); i >= 0 {
		text = strings.NewReplacer(".", "", ",", "").Replace(text[:i]) + "." + text[i+1:]
	}
	if x, err := strconv.ParseFloat(text, 64); err == nil && x < 1e9 {
		return x
	}
	return 0
}
