// Package worksheet fills in Moodle's grading worksheet. Only the cells that it
// fills change, so Moodle takes the file back as it gave it out.
//
// [Sheet.Place] says whose each hand-in is, [Sheet.Recall] which cells a person
// wrote, and [Form.Fill] puts the marks in the others.
package worksheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const maxBytes = 50 << 20

// A Sheet is a teacher's worksheet.
type Sheet struct {
	columns
	path      string
	header    record
	rows      []record
	students  []student
	separator rune
	decimal   string
}

// A record is the cells of one row.
type record []string

// text returns what the row says in a column, which the worksheet may not have.
func (r record) text(column int) string {
	if column < 0 {
		return ""
	}
	return strings.TrimSpace(r[column])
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
	cells record
	index int // in the sheet's rows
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
	text, err := textfile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	return parse(path, text)
}

// Decode is [Open] for a file that has been read already. Errors call it by name.
func Decode(name string, data []byte) (*Sheet, error) { return parse(name, textfile.Decode(data)) }

// workbooks are how an .xlsx or .ods file starts, and an .xls file once it is read as text.
var workbooks = regexp.MustCompile("^(PK\x03\x04|ÐÏ\x11à)")

func parse(path, text string) (*Sheet, error) {
	if workbooks.MatchString(text) {
		return nil, message.Refusal("handin.sheet.workbook", path)
	}
	s := &Sheet{path: path}
	reader, err := s.findHeader(text)
	for err == nil {
		var cells record
		if cells, err = reader.Read(); err == nil {
			line, _ := reader.FieldPos(0)
			err = s.add(cells, strconv.Itoa(line))
		}
	}
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, message.Refusal("handin.sheet.quote", path, strconv.Itoa(bad.StartLine))
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	// With no number to copy, a point will do, except in a Spanish spreadsheet.
	if s.decimal == "" {
		if s.decimal = "."; s.separator == ';' && !strings.EqualFold(s.header.text(s.grade), "grade") {
			s.decimal = ","
		}
	}
	return s, nil
}

// add takes in a row, made as wide as the header.
func (s *Sheet) add(cells record, line string) error {
	width := len(s.header)
	if cells = append(cells, make(record, width)...); strings.TrimSpace(strings.Join(cells[width:], "")) != "" {
		return message.Refusal("handin.sheet.ragged", s.path, line)
	}
	s.rows = append(s.rows, cells[:width])
	row := student{
		Member: Member{cmp.Or(cells.text(s.name), cells.text(s.id)), participant.FindString(cells.text(s.id))},
		cells:  cells[:width],
		index:  len(s.rows) - 1,
		name:   nameKey(cells.text(s.name)),
		group:  cells.text(s.group),
	}
	if row.ID == "" && row.name == "" || cells.text(s.grade) == s.header.text(s.grade) {
		return nil // an empty row, or the header again
	}
	maximum := cells.text(s.maximum)
	if row.maximum = parseMaximum(maximum); row.maximum <= 0 {
		return message.Refusal("handin.sheet.maximum", s.path, line, maximum)
	}
	for _, text := range []string{maximum, cells.text(s.grade)} {
		if m := decimalMark.FindStringSubmatch(text); m != nil && s.decimal == "" {
			s.decimal = m[1]
		}
	}
	for row.key = row.Member.key(); slices.ContainsFunc(s.students, func(other student) bool { return other.key == row.key }); {
		row.key += "+"
	}
	s.students = append(s.students, row)
	return nil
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
