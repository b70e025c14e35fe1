package marking

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/locker"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A batch is work that is marked together: what the class has handed in of one Lesson, or an Upload from Moodle.
type batch struct {
	Lesson, Upload string
	dir            string
	record
}

// A record is what the teacher has said of a batch.
type record struct {
	// Released is when a lesson's marks were given to the students, or zero.
	Released time.Time `json:"released,omitzero"`
	// An upload is called Name, and is made of so many Zips, the later ones with late work. Only names the lessons that were set.
	Name string    `json:"name,omitempty"`
	Time time.Time `json:"time,omitzero"`
	Zips int       `json:"zips,omitempty"`
	Only []string  `json:"only,omitempty"`
}

func (b *batch) path(name string) string   { return filepath.Join(b.dir, name) }
func (b *batch) graded(key string) string  { return filepath.Join(b.dir, gradedFolder, key+".json") }
func (b *batch) decided(key string) string { return filepath.Join(b.dir, decidedFolder, key+".json") }
func (b *batch) zip(n int) string          { return b.path(strconv.Itoa(n) + ".zip") }

// Address returns a route's address for the batch, with more names and values in its query.
func (b *batch) Address(route string, lang message.Lang, more ...string) string {
	query := url.Values{"lang": {string(lang)}}
	if b.Upload != "" {
		query.Set("upload", b.Upload)
	} else {
		query.Set("lesson", b.Lesson)
	}
	for pair := range slices.Chunk(more, 2) {
		query.Set(pair[0], pair[1])
	}
	return route + "?" + query.Encode()
}

func (m *Marks) source(lesson string) (grade.Source, bool) {
	all := m.sources()
	if i := slices.IndexFunc(all, func(s grade.Source) bool { return s.Name == lesson }); i >= 0 {
		return all[i], true
	}
	return grade.Source{}, false
}

// lessonBatch returns nil for a lesson that the class never had. One whose master is gone keeps its marks.
func (m *Marks) lessonBatch(lesson string) (_ *batch, err error) {
	b := &batch{Lesson: lesson, dir: filepath.Join(m.dir, "lessons", hash(lesson))}
	if _, known := m.source(lesson); !known {
		if info, _ := os.Stat(b.dir); info == nil {
			return nil, nil
		}
	}
	b.record, err = read[record](b.path(recordFile))
	return b, err
}

var uploadID = regexp.MustCompile(`^[0-9a-f]{24}$`)

// uploadBatch returns nil if there is no such upload.
func (m *Marks) uploadBatch(id string) (_ *batch, err error) {
	if !uploadID.MatchString(id) {
		return nil, nil
	}
	b := &batch{Upload: id, dir: filepath.Join(m.dir, "uploads", id)}
	if b.record, err = read[record](b.path(recordFile)); err == nil && b.Zips == 0 {
		return nil, nil
	}
	return b, err
}

// batches lists the lessons that someone has handed in, and then the uploads. One whose record cannot be read says so when it is opened.
func (m *Marks) batches() (all []*batch) {
	lessons := map[string]bool{}
	for _, s := range m.portal.Students() {
		handed, _ := m.handIns.HandIns(s.ID) // each batch reports it
		for lesson := range handed {
			lessons[lesson] = true
		}
	}
	for _, lesson := range slices.Sorted(maps.Keys(lessons)) {
		if b, _ := m.lessonBatch(lesson); b != nil {
			all = append(all, b)
		}
	}
	uploads, _ := os.ReadDir(filepath.Join(m.dir, "uploads")) // there may be none yet
	for _, entry := range uploads {
		if b, _ := m.uploadBatch(entry.Name()); b != nil {
			all = append(all, b)
		}
	}
	slices.SortStableFunc(all, func(a, b *batch) int { return a.Time.Compare(b.Time) })
	return all
}

func errNoBatch() error { return portal.Refusal(http.StatusNotFound, "marking.no-batch") }

func (m *Marks) batchOf(r *http.Request) (b *batch, err error) {
	if query := r.URL.Query(); query.Has("upload") {
		b, err = m.uploadBatch(query.Get("upload"))
	} else {
		b, err = m.lessonBatch(query.Get("lesson"))
	}
	if b == nil {
		return nil, errNoBatch()
	}
	return b, err
}

// on gives a handler the batch that the request's query names.
func (m *Marks) on(serve func(http.ResponseWriter, *http.Request, *batch) (any, error)) portal.Handler {
	return func(w http.ResponseWriter, r *http.Request) (any, error) {
		b, err := m.batchOf(r)
		if err != nil {
			return nil, err
		}
		return serve(w, r, b)
	}
}

// change runs edit while nothing else writes, unless the batch has been discarded.
func (m *Marks) change(b *batch, edit func() error) error {
	m.writing.Lock()
	defer m.writing.Unlock()
	if _, gone := os.Stat(b.dir); b.Upload != "" && gone != nil {
		return errNoBatch()
	}
	return edit()
}

// sourcesOf returns the masters that a batch is graded from, and a text that changes when they do.
func (m *Marks) sourcesOf(b *batch) (sources []grade.Source, edition string) {
	var digests []string
	for _, s := range m.sources() {
		if b.Upload != "" || s.Name == b.Lesson {
			sources = append(sources, s)
		}
		if s.Name == b.Lesson || b.Upload != "" && (b.Only == nil || slices.Contains(b.Only, s.Name)) {
			digests = append(digests, s.Digest())
		}
	}
	return sources, hash(append(digests, b.Only...)...)
}

func (m *Marks) grader(b *batch) (*grade.Grader, error) {
	sources, _ := m.sourcesOf(b)
	g, err := grade.New(sources, m.examples)
	if err != nil {
		return nil, err
	}
	if set := slices.DeleteFunc(g.Gradable(), func(name string) bool { return name != b.Lesson && !slices.Contains(b.Only, name) }); len(set) > 0 {
		err = g.Only(set)
	}
	return g, err
}

// title is what people call a batch.
func (m *Marks) title(b *batch, lang message.Lang) string {
	s, known := m.source(b.Lesson)
	if !known {
		return cmp.Or(b.Name, b.Lesson, b.Upload)
	}
	key := s.Digest() + string(lang)
	if title, ok := m.titles.Load(key); ok {
		return title.(string)
	}
	if !slices.Contains(s.Langs, lang) {
		lang = s.Langs[0]
	}
	title := s.Name
	parts, _ := s.Parts(lang) // then its name will do
	for _, part := range parts {
		if heading, ok := strings.CutPrefix(part.Starter, "# "); ok {
			title, _, _ = strings.Cut(heading, "\n")
			break
		}
	}
	m.titles.Store(key, title)
	return title
}

// An item is a piece of work to grade.
type item struct {
	// key names its result, and stamp changes when that is out of date.
	key, stamp string
	// files are a student's hand-ins of a lesson, the newest first, or one file of a zip. age counts the zips since.
	files []handin.File
	age   int
}

// items lists a batch's work. Of a lesson, that is the work of the given students.
func (m *Marks) items(b *batch, students []portal.Student) (all []item, err error) {
	_, edition := m.sourcesOf(b)
	for n := 1; n <= b.Zips; n++ {
		files, err := m.filesIn(b.zip(n))
		if err != nil {
			return nil, err
		}
		for i, f := range files {
			all = append(all, item{strconv.Itoa(n) + "-" + strconv.Itoa(i), hash(edition, f.Name), []handin.File{f}, b.Zips - n})
		}
	}
	if b.Upload != "" {
		return all, nil
	}
	for _, s := range students {
		handed, err := m.handIns.HandIns(s.ID)
		if err != nil {
			return nil, err
		}
		if copies := handed[b.Lesson]; len(copies) > 0 {
			all = append(all, item{key: s.ID, stamp: hash(edition, copies[len(copies)-1].Version), files: m.filesOf(s, copies)})
		}
	}
	return all, nil
}

func (m *Marks) filesOf(s portal.Student, copies []locker.HandIn) (files []handin.File) {
	for _, h := range slices.Backward(copies) {
		f := handin.File{Student: s.Name, ID: s.ID, Name: h.Path, Modified: h.Time}
		files = append(files, f.From(func() ([]byte, error) { return m.handIns.ReadHandIn(s.ID, h) }))
	}
	return files
}

func (m *Marks) filesIn(zip string) (files []handin.File, err error) {
	m.mu.Lock()
	files = m.zips[zip]
	m.mu.Unlock()
	if files == nil {
		files, err = handin.Read(zip, ".ipynb")
		m.mu.Lock()
		defer m.mu.Unlock()
		m.zips[zip] = files
	}
	return files, err
}
