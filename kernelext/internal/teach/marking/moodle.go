package marking

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// upload takes a zip from Moodle. It is a new batch, or late work for the one that the query names.
func (m *Marks) upload(_ http.ResponseWriter, r *http.Request) (_ any, err error) {
	query, lang := r.URL.Query(), m.portal.Lang(r)
	name, id := cmp.Or(query.Get("name"), "moodle.zip"), cmp.Or(query.Get("upload"), hash(rand.Text()))
	for _, lesson := range query["only"] {
		if _, known := m.source(lesson); !known {
			return nil, errNoBatch()
		}
	}
	arrived, err := m.receive(r.Body)
	defer func() { _ = os.Remove(arrived) }() // it is gone if it was taken
	if err != nil {
		return nil, err
	}
	if _, err := handin.Read(arrived, ".ipynb"); err != nil {
		return nil, message.Refusal("marking.upload.refused", strings.ReplaceAll(lang.Explain(err), arrived, name))
	}
	m.writing.Lock()
	defer m.writing.Unlock()
	b, err := m.uploadBatch(id)
	switch {
	case err != nil:
		return nil, err
	case b == nil && query.Get("upload") != "":
		return nil, errNoBatch()
	case b == nil:
		b = &batch{Upload: id, dir: filepath.Join(m.dir, "uploads", id), record: record{Name: name, Time: time.Now(), Only: query["only"]}}
	}
	b.Zips++
	if err := cmp.Or(os.MkdirAll(b.dir, 0o700), os.Rename(arrived, b.zip(b.Zips))); err != nil {
		return nil, err
	}
	defer m.hurry()
	return map[string]string{"upload": id}, write(b.path(recordFile), b.record)
}

// arriving matches a zip that is on its way in. A backup leaves out such a name.
const arriving = ".samuel-*.zip"

func (m *Marks) receive(body io.Reader) (path string, err error) {
	if err := os.MkdirAll(m.dir, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(m.dir, arriving)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, body)
	return file.Name(), cmp.Or(err, file.Sync(), file.Close())
}

func (m *Marks) discard(_ http.ResponseWriter, _ *http.Request, b *batch) (any, error) {
	if b.Upload == "" {
		return nil, errNoBatch()
	}
	m.mu.Lock()
	for n := range b.Zips {
		delete(m.zips, b.zip(n+1))
	}
	m.mu.Unlock()
	return struct{}{}, m.change(b, func() error { return os.RemoveAll(b.dir) })
}

func (m *Marks) putWorksheet(_ http.ResponseWriter, r *http.Request, b *batch) (any, error) {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	if _, err := worksheet.Decode(cmp.Or(r.URL.Query().Get("name"), worksheetFile), data); err != nil {
		return nil, err
	}
	return struct{}{}, m.change(b, func() error { return stored.WriteBytes(b.path(worksheetFile), data) })
}

// worksheet returns a batch's own, or for a lesson with none the one that the class was loaded from, or nil.
func (m *Marks) worksheet(b *batch) (sheet *worksheet.Sheet, own bool, err error) {
	data, err := os.ReadFile(b.path(worksheetFile))
	if own = err == nil; errors.Is(err, fs.ErrNotExist) && b.Upload == "" {
		data, err = os.ReadFile(filepath.Join(m.portal.Data, portal.WorksheetFile))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	if sheet, err = worksheet.Decode(worksheetFile, data); !own {
		return sheet, false, nil // a list of names need not be fit for grades
	}
	return sheet, true, err
}

// placeOf looks for a student's row. Moodle numbers the participants of each assignment afresh, so a number counts only beside its name.
func placeOf(sheet *worksheet.Sheet, s portal.Student) worksheet.Place {
	if own := (worksheet.Member{Student: s.FullName, ID: s.MoodleID}); s.MoodleID != "" && slices.Contains(sheet.Members(), own) {
		return worksheet.Place{Members: []worksheet.Member{own}}
	}
	return sheet.Place([]handin.File{{Student: cmp.Or(s.FullName, s.Name)}})[0]
}

// rowsOf returns the row of each student who surely has one, by their id. Of two who
// answer to one row it goes to the one whom the teacher loaded, since anyone can choose a nickname.
func rowsOf(sheet *worksheet.Sheet, students []portal.Student) map[string]worksheet.Member {
	claims := map[worksheet.Member][]portal.Student{}
	for _, s := range students {
		if place := placeOf(sheet, s); len(place.Members) == 1 {
			claims[place.Members[0]] = append(claims[place.Members[0]], s)
		}
	}
	rows := map[string]worksheet.Member{}
	for row, claimants := range claims {
		if len(claimants) > 1 {
			claimants = slices.DeleteFunc(claimants, func(s portal.Student) bool { return s.FullName == "" })
		}
		if len(claimants) == 1 {
			rows[claimants[0].ID] = row
		}
	}
	return rows
}

// rowFinder returns a function from a student, as the report has them, to their row in the worksheet.
func (m *Marks) rowFinder(all whole) func(worksheet.Member) (worksheet.Member, bool) {
	if all.sheet == nil || all.Upload != "" {
		return func(s worksheet.Member) (worksheet.Member, bool) { return s, all.sheet != nil }
	}
	rows := rowsOf(all.sheet, m.portal.Students())
	return func(s worksheet.Member) (worksheet.Member, bool) {
		row, ok := rows[s.ID]
		return row, ok
	}
}

// fill fills in a batch's worksheet, and names the students whose marks have no row.
func (m *Marks) fill(all whole) (filled *worksheet.Filled, rowless []string, err error) {
	history, err := read[worksheet.History](all.path(historyFile))
	if err != nil {
		return nil, nil, err
	}
	var grades []worksheet.Grade
	rowOf := m.rowFinder(all)
	for _, g := range all.Grades() {
		if row, ok := rowOf(worksheet.Member{Student: g.Student, ID: g.ID}); ok {
			if all.Upload == "" {
				g.From = worksheet.Member{ID: g.ID} // by which erasing finds it
			}
			g.Student, g.ID = row.Student, row.ID
			grades = append(grades, g)
		} else {
			rowless = append(rowless, g.Student)
		}
	}
	filled, err = all.grader.FillIn(all.sheet, history, grades)
	return filled, rowless, err
}
