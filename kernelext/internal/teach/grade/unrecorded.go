package grade

import (
	"encoding/csv"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// adopt recognises a report's file by its contents, in a folder that has no record. That
// cannot rule out every edit, so [folder.replace] keeps a copy of whatever was adopted.
func (f *folder) adopt(name, text string) bool {
	if name != gradesFile {
		return strings.HasPrefix(text, "<!doctype html>") && strings.Contains(text, "div.samuel[data-view]") && strings.Contains(text, ".verdict pre")
	}
	summary, _ := f.read(summaryFile) // without it, no row is borne out
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		if r, ok := readGrades(text, summary, lang); ok {
			f.unrecorded, f.record.Lessons = r.Grades(), r.Lessons()
			return true
		}
	}
	return false
}

// holdsWorksheet reports whether the folder's worksheet.csv is one at all.
func (f *folder) holdsWorksheet() bool {
	_, err := worksheet.Open(f.path(WorksheetFile))
	return err == nil
}

// markup is what summary.html has around the words of a row.
var markup = regexp.MustCompile(`<small>.*?</small>|<td class="grade">.*?</td>|<[^>]*>|&nbsp;\+&nbsp;\?`)

// readGrades is the reverse of [Report.rows]. It fails on a row that the summary does not bear out, which a person has edited.
func readGrades(text, summary string, lang message.Lang) (r Report, ok bool) {
	reader := csv.NewReader(strings.NewReader(text))
	if lang == message.Spanish {
		reader.Comma = ';'
	}
	const fixed = 7 // the columns before the exercises'
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 || len(rows[0]) < fixed || rows[0][0] != lang.Text("grade.column.student") ||
		slices.ContainsFunc(rows[0][fixed:], func(column string) bool { return !strings.Contains(column, "/") }) {
		return r, false
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(strings.ReplaceAll(text, "'", "")), "") }
	shown := squeeze(html.UnescapeString(markup.ReplaceAllString(strings.ReplaceAll(summary, "</tr>", "¶"), "")))
	points := func(cell string) float64 {
		x, _ := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64) // a cell in words is worth none
		return x
	}
	for _, row := range rows[1:] {
		s := Submission{File: handin.File{Student: row[0], ID: row[1], Name: row[2]}, Lesson: row[3]}
		earned, lost := Mark{State: Done}, Mark{Exercise: lesson.Exercise{Points: points(row[5]) - points(row[4])}, State: NotYet}
		for _, cell := range row[fixed:] {
			if earned.Points += points(cell); cell == lang.Text("grade.state.look") {
				lost.State = Look
			}
		}
		line := s.Student + s.Lesson
		if s.Lesson != "" {
			line, s.Marks = line+lang.Number(earned.Points)+"/"+lang.Number(points(row[5])), []Mark{earned, lost}
		}
		if earned.Points != points(row[4]) || !strings.Contains(shown, squeeze(line+row[6])+"¶") {
			return r, false
		}
		r.Submissions = append(r.Submissions, s)
	}
	return r, true
}
