// Package classroom serves a class: who is in it, the class page with an agent for each
// student, the course that runs in their browsers, and the three routes of the original app.
// The other parts of a class are packages of their own, which meet at a [portal.Portal].
//
// A move never waits for training. Training works on its own copy of an agent, in
// a [lane] at low priority, and publishes a [brain] that moves only read.
package classroom

import (
	"context"
	"crypto/tls"
	"embed"
	"errors"
	"io/fs"
	"net/url"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/teach/assign"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The limits of a class.
const (
	maxStudents = 400
	maxScripts  = 4
)

// Options say where a class is kept and how it is reached.
type Options struct {
	// Data is the folder of the class's database.
	Data string
	// Lang is for a browser that asks for neither language.
	Lang message.Lang
	// Address is what students open. The teacher's view shows it, with its QR code.
	Address string
	// Hosts are names to answer to, besides numeric addresses and local names.
	Hosts []string
	// URL is where a proxy offers the class, if one does, as [ParseURL] gives it.
	URL *url.URL
	// Certificate turns HTTPS on.
	Certificate *tls.Certificate
	// Shipped holds the repository's files, and so the course. Without it a class has only the teacher's lessons.
	Shipped fs.FS
	// Kit gets what the course needs to run in a browser. It is called when someone first wants a lesson.
	Kit func(context.Context) (lite.Files, error)
}

// A Class is a running classroom.
type Class struct {
	options Options
	store   *store
	secret  string
	portal  *portal.Portal
	// holdWork keeps every version of the students' files in place until release, as a backup needs.
	holdWork func() (release func())

	// public is options.URL, or empty.
	public  url.URL
	lessons *assign.Lessons
	kit     kitKeeper
	assets  assetCache

	// closed keeps newcomers out, and listing is held while the teacher changes who may come in.
	closed     atomic.Bool
	listing    sync.Mutex
	wrongCodes brake

	mu       sync.Mutex
	students map[string]*student
	// browsers finds a student by the hash of any of their cookies.
	browsers map[string]*student
	// shared is the agent of the original routes' clients that have no cookie.
	shared *student

	training, scripts, reading, thinking *lane
	// closing ends all work, and work counts what is under way.
	closing context.Context
	stop    func()
	work    sync.WaitGroup
}

// Open opens the class in o.Data, or starts one there. It stays open until [Class.Serve] returns.
func Open(o Options) (*Class, error) {
	db, err := openStore(o.Data)
	if err != nil {
		return nil, err
	}
	if o.Shipped == nil {
		o.Shipped = embed.FS{}
	}
	c := &Class{
		options: o, store: db, students: map[string]*student{}, browsers: map[string]*student{},
		training: newLane(max(1, runtime.NumCPU()-1), maxStudents+1), scripts: newLane(maxScripts, 60),
		reading: newLane(2, 2*maxStudents), thinking: newLane(2, maxStudents),
	}
	c.closing, c.stop = context.WithCancel(context.Background())
	held, err := db.load()
	if err == nil {
		err = db.upgrade(&held)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if c.secret = held.secret; o.URL != nil {
		c.public = *o.URL
	}
	c.closed.Store(held.closed)
	c.shared = newStudent(sharedID, newRecord(""))
	for id, r := range held.records {
		if id == sharedID {
			c.shared.record = r
		} else {
			c.students[id] = newStudent(id, r)
			c.recognise(c.students[id], nil, r.Browsers)
		}
	}
	c.portal = portal.New(c.closing, o.Data, o.Lang, members{c})
	c.routePages()
	c.portal.OnBackup(storeFile, db.snapshot)
	c.routeSigningIn()
	c.routeStudents()
	c.routeLab()
	c.routeSettings()
	c.routeTeacher()
	c.routeOriginal()
	if err := c.mountParts(); err != nil {
		return nil, errors.Join(err, c.close())
	}
	// With a thread to spare for each lane, the system decides who runs, and it prefers a move to a training.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 2*runtime.NumCPU()+maxScripts+4))
	return c, nil
}

// TeacherPath is the secret path that opens the teacher's view.
func (c *Class) TeacherPath() string { return "/teacher/" + c.secret }

// close closes the database. No request may be under way.
func (c *Class) close() error {
	c.stop()
	c.work.Wait()
	return errors.Join(c.portal.Close(), c.store.Close())
}
