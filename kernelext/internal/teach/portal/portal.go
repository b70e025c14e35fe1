// Package portal is what the parts of a class share: the routes and who may use them,
// the wording of replies, and the frame of the teacher's pages.
//
// A part gets a [Portal] when the class opens, and adds its routes then:
//
//	p.Student("PUT /work/note", saveNote, portal.Limit(4<<20))
//	p.Teacher("GET /marks", showMarks)
//	p.Files(web, "web/marks.css", "web/marks.js")
//
// A class may be served under a sub-path, so every address in a page is relative.
// Package portaltest gives a part's tests a portal with no class behind it.
package portal

import (
	"context"
	"io"
	"net/http"
	"slices"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Student is a member of the class.
type Student struct {
	// ID is 32 hexadecimal digits that never change. It is no secret.
	ID string
	// Name is the nickname, and Tag what the projector shows in its place.
	Name, Tag string
	// MoodleID and FullName are set for a student who was loaded from a worksheet, and FullName alone for one from a list.
	MoodleID, FullName string
}

// A Roll knows who is in the class, and who sent a request.
type Roll interface {
	// Students lists the class by nickname.
	Students() []Student
	// Find returns the student with an id.
	Find(id string) (Student, bool)
	StudentOf(*http.Request) (Student, bool)
	FromTeacher(*http.Request) bool
}

// WorksheetFile is where, in the class's folder, the Moodle worksheet that the class was loaded from is kept.
const WorksheetFile = "worksheet.csv"

// A Portal is a class as its parts see it. Routes and hooks are added before it serves.
type Portal struct {
	Roll
	// Data is the class's folder.
	Data string

	lang   message.Lang
	ctx    context.Context
	mux    *http.ServeMux
	routes []Route

	erasers   []func(studentID string) error
	closers   []func() error
	snapshots map[string]func(io.Writer) error
	// visits has a *sync.RWMutex for each student's id, which their requests share and erasing takes whole.
	visits sync.Map
	// changing is shared by the requests with which the teacher changes something.
	changing sync.RWMutex
}

// New returns a portal with no routes. Lang is for a browser that asks for neither language, and ctx ends when the class stops.
func New(ctx context.Context, data string, lang message.Lang, roll Roll) *Portal {
	return &Portal{Roll: roll, Data: data, lang: lang, ctx: ctx, mux: http.NewServeMux(), snapshots: map[string]func(io.Writer) error{}}
}

// Context ends when the class stops. Work that outlasts a request runs under it.
func (p *Portal) Context() context.Context { return p.ctx }

// OnErase adds a function that takes all of a student's off the disk. None of their requests is under way while it runs.
func (p *Portal) OnErase(erase func(studentID string) error) { p.erasers = append(p.erasers, erase) }

// Erase waits for a student's requests and calls each function of [Portal.OnErase]. If all succeed it calls last, which takes them off the roll.
func (p *Portal) Erase(studentID string, last func() error) error {
	visit := p.visit(studentID)
	visit.Lock()
	defer visit.Unlock()
	for _, erase := range p.erasers {
		if err := erase(studentID); err != nil {
			return err
		}
	}
	return last()
}

func (p *Portal) visit(studentID string) *sync.RWMutex {
	lock, _ := p.visits.LoadOrStore(studentID, new(sync.RWMutex))
	return lock.(*sync.RWMutex)
}

// OnClose adds a function to call once the last request has ended. The last one added is called first.
func (p *Portal) OnClose(closer func() error) { p.closers = append(p.closers, closer) }

// Close calls the functions of [Portal.OnClose], and returns the first error.
func (p *Portal) Close() (err error) {
	for _, closer := range slices.Backward(p.closers) {
		if e := closer(); err == nil {
			err = e
		}
	}
	return err
}

// OnBackup says how to copy a file that changes in place, such as a database. Its name is from Data, with slashes.
// A backup copies every other file as it finds it, so those are only appended to or replaced by renaming.
func (p *Portal) OnBackup(name string, snapshot func(io.Writer) error) { p.snapshots[name] = snapshot }

// HoldChanges waits for the teacher's changes that are under way, and makes further ones wait until release. Students go on.
func (p *Portal) HoldChanges() (release func()) {
	p.changing.Lock()
	return p.changing.Unlock
}

// Snapshot returns what [Portal.OnBackup] was given for a file, or nil.
func (p *Portal) Snapshot(name string) func(io.Writer) error { return p.snapshots[name] }
