package marking

import (
	"archive/zip"
	"bytes"
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const csvType = "text/csv; charset=utf-8"

// fileName starts with what the batch is called, so that the downloads of several can be told apart.
func (b *batch) fileName(ending string) string {
	return cmp.Or(b.Lesson, strings.TrimSuffix(b.Name, path.Ext(b.Name))) + "-" + ending
}

// finished is [Marks.markAll] for a file that leaves, which must lack nobody's work.
func (m *Marks) finished(b *batch) (whole, error) {
	all, err := m.markAll(b)
	if err != nil {
		return all, err
	}
	if n := m.count(b, all.items); n > 0 {
		err = portal.Refusal(http.StatusConflict, "marking.export.waiting", n)
	}
	return all, err
}

// notebook sends the file that was graded, for an answer that leans on other cells.
func (m *Marks) notebook(w http.ResponseWriter, r *http.Request, b *batch) (any, error) {
	items, err := m.items(b, m.portal.Students())
	if err != nil {
		return nil, err
	}
	for _, it := range slices.Backward(items) {
		if b.Upload == "" && it.key == r.URL.Query().Get("owner") || b.Upload != "" && it.files[0].Name == r.URL.Query().Get("file") {
			file := it.files[min(m.result(b.graded(it.key)).Back, len(it.files)-1)]
			text, err := file.Text(grade.MaxNotebook)
			if err == nil {
				portal.Attach(w, file.Student+".ipynb", "application/octet-stream", []byte(text))
			}
			return nil, err
		}
	}
	return nil, errNoBatch()
}

// grades sends one batch's marks, with a column for each exercise.
func (m *Marks) grades(w http.ResponseWriter, r *http.Request, b *batch) (any, error) {
	all, err := m.finished(b)
	if err != nil {
		return nil, err
	}
	if b.Upload == "" {
		for i, s := range all.Submissions {
			student, _ := m.portal.Find(s.ID)
			all.Submissions[i].Student, all.Submissions[i].ID = cmp.Or(student.FullName, s.Student), student.MoodleID
		}
	}
	portal.Attach(w, b.fileName("grades.csv"), csvType, all.Table(m.portal.Lang(r)))
	return nil, nil
}

// gradebook sends the term: a row for each student of the class, and a column for each lesson that anyone has handed in.
func (m *Marks) gradebook(w http.ResponseWriter, r *http.Request) (any, error) {
	lang, students := m.portal.Lang(r), m.portal.Students()
	rows := [][]any{{lang.Text("grade.column.student"), lang.Text("marking.column.name")}}
	for _, s := range students {
		rows = append(rows, []any{s.Name, s.FullName})
	}
	for _, b := range m.batches() {
		if b.Upload != "" {
			continue
		}
		all, err := m.finished(b)
		if err != nil {
			return nil, err
		}
		cells, worth := map[string][]any{}, 0.0
		for _, s := range all.Submissions {
			score, most := s.Score()
			if worth = max(worth, most); s.Pending() != nil {
				cells[s.ID] = []any{lang.Text("grade.state.look"), most}
			} else if s.Lesson != "" {
				cells[s.ID] = []any{score, most}
			}
		}
		if worth == 0 {
			continue
		}
		rows[0] = append(rows[0], b.Lesson, b.Lesson+"/"+lang.Text("grade.column.most"))
		for i, s := range students {
			if cells[s.ID] == nil {
				cells[s.ID] = []any{"", worth}
			}
			rows[i+1] = append(rows[i+1], cells[s.ID]...)
		}
	}
	portal.Attach(w, "gradebook.csv", csvType, lang.Sheet().Encode(rows))
	return nil, nil
}

// getWorksheet remembers the cells that it fills, to renew them should they come back in a download from Moodle.
func (m *Marks) getWorksheet(w http.ResponseWriter, _ *http.Request, b *batch) (any, error) {
	all, err := m.finished(b)
	if err != nil {
		return nil, err
	}
	if all.sheet == nil {
		return nil, message.Refusal("marking.worksheet.none")
	}
	var filled *worksheet.Filled
	err = m.change(b, func() (err error) {
		if filled, _, err = m.fill(all); err != nil {
			return err
		}
		return write(b.path(historyFile), filled.History)
	})
	if err == nil {
		portal.Attach(w, b.fileName(worksheetFile), csvType, filled.Data)
	}
	return nil, err
}

// feedback sends a page for each student. Moodle gives a file to whoever has the number in its name, and a
// team's number may be some participant's. So only a page whose row the worksheet confirms is named for Moodle.
func (m *Marks) feedback(w http.ResponseWriter, r *http.Request, b *batch) (any, error) {
	all, err := m.finished(b)
	if err != nil {
		return nil, err
	}
	pages, err := all.Feedback(m.portal.Lang(r))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive, rowOf := zip.NewWriter(&out), m.rowFinder(all)
	for _, page := range pages {
		if row, ok := rowOf(page.Member); ok && !page.Unowned && row.ID != "" {
			page.Name = moodleName(row)
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: page.Name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(page.HTML)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	portal.Attach(w, b.fileName("feedback.zip"), "application/zip", out.Bytes())
	return nil, nil
}

// moodleName is as Moodle names a submission. It cuts at underscores, so the student's name may have none.
func moodleName(row worksheet.Member) string {
	words := strings.FieldsFunc(row.Student, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '-' })
	return strings.Join(words, " ") + "_" + row.ID + "_assignsubmission_file_feedback.html"
}
