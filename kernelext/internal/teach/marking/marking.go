package marking

import (
	"embed"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/locker"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
)

//go:embed web
var web embed.FS

// HandIns is where the students' work is kept.
type HandIns interface {
	HandIns(student string) (map[string][]locker.HandIn, error)
	ReadHandIn(student string, h locker.HandIn) ([]byte, error)
}

// Marks are the marks of one class. The disk has them all, and memory only what saves grading twice.
type Marks struct {
	portal   *portal.Portal
	dir      string
	handIns  HandIns
	sources  func() []grade.Source
	examples fs.FS
	pages    *template.Template
	wake     chan struct{}
	// titles has each master's heading, by its digest and language.
	titles sync.Map

	// writing is held to change anything on the disk, and guards erased.
	writing sync.Mutex
	erased  map[string]bool

	mu sync.Mutex
	// stamps says, by a result's path, what it was graded from. again counts the times that the teacher has asked for it afresh.
	stamps map[string]string
	again  map[string]int
	zips   map[string][]handin.File
	// trouble is what last kept a batch from being graded, by its folder.
	trouble map[string]error
}

const (
	maxZip       = 200 << 20
	maxWorksheet = 5 << 20
)

// Mount adds the routes of the Marks page, and starts grading. The examples are the course's scripts.
func Mount(p *portal.Portal, handIns HandIns, sources func() []grade.Source, examples fs.FS) error {
	drawn := func(html string) template.HTML { return template.HTML(html) } // a view has escaped all its text
	pages, err := template.New("").Funcs(template.FuncMap{"drawn": drawn}).ParseFS(web, "web/*.html")
	if err != nil {
		return err
	}
	m := &Marks{
		portal: p, dir: filepath.Join(p.Data, "marks"), handIns: handIns, sources: sources, examples: examples, pages: pages,
		wake: make(chan struct{}, 1), erased: map[string]bool{},
		stamps: map[string]string{}, again: map[string]int{}, zips: map[string][]handin.File{}, trouble: map[string]error{},
	}
	cutShort, _ := fs.Glob(os.DirFS(m.dir), arriving) // the pattern is good
	for _, name := range cutShort {
		_ = os.Remove(filepath.Join(m.dir, name)) // it only takes up room
	}
	p.Files(web, "web/marks.css", "web/marks.js")
	p.Student("GET /work/marks", m.released)
	p.Teacher("GET /marks", m.show)
	p.Teacher("GET /marks/gradebook.csv", m.gradebook)
	p.Teacher("POST /marks/uploads", m.upload, maxZip)
	p.Teacher("DELETE /marks/uploads", m.on(m.discard))
	p.Teacher("GET /marks/waiting", m.on(m.waiting))
	p.Teacher("POST /marks/decision", m.on(m.decide))
	p.Teacher("POST /marks/again", m.on(m.gradeAgain))
	p.Teacher("POST /marks/release", m.on(m.release))
	p.Teacher("DELETE /marks/release", m.on(m.release))
	p.Teacher("PUT /marks/worksheet.csv", m.on(m.putWorksheet), maxWorksheet)
	p.Teacher("GET /marks/worksheet.csv", m.on(m.getWorksheet))
	p.Teacher("GET /marks/notebook", m.on(m.notebook))
	p.Teacher("GET /marks/grades.csv", m.on(m.grades))
	p.Teacher("GET /marks/feedback.zip", m.on(m.feedback))
	p.OnErase(m.erase)
	p.OnClose(m.start())
	return nil
}
