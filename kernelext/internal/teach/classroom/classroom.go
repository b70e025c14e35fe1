// Package classroom serves the class page: an agent for each student, a view for
// the teacher, and the three routes of the original app.
//
// A move never waits for training. Training works on its own copy of an agent, in
// a [lane] at low priority, and publishes a [brain] that moves only read.
package classroom

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"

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
}

// A Class is a running classroom.
type Class struct {
	options Options
	store   *store
	secret  string
	portal  *portal.Portal
	// holdWork keeps every version of the students' files in place until release, as a backup needs.
	holdWork func() (release func())

	mu       sync.Mutex
	students map[string]*student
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
	c := &Class{
		options: o, store: db, students: map[string]*student{},
		training: newLane(max(1, runtime.NumCPU()-1), maxStudents+1), scripts: newLane(maxScripts, 60),
		reading: newLane(2, 2*maxStudents), thinking: newLane(2, maxStudents),
	}
	c.closing, c.stop = context.WithCancel(context.Background())
	var records map[string]record
	if c.secret, records, err = db.load(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	c.shared = newStudent(sharedID, newRecord(""))
	for id, r := range records {
		if id == sharedID {
			c.shared.record = r
		} else {
			c.students[id] = newStudent(id, r)
		}
	}
	c.portal = portal.New(c.closing, o.Data, o.Lang, members{c})
	c.routePages()
	c.routeStudents()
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

// handler returns all the routes.
func (c *Class) handler() http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		portal.Protect(w.Header())
		switch {
		case !c.answersTo(r.Host):
			c.portal.Fail(w, r, portal.Refusal(http.StatusForbidden, "classroom.host", r.Host))
		case origins.Check(r) != nil:
			c.portal.Fail(w, r, portal.Refusal(http.StatusForbidden, "classroom.origin"))
		default:
			c.portal.ServeHTTP(w, r)
		}
	})
}

// answersTo refuses a name from the internet, which another site could point at this machine to pass for the same origin.
func (c *Class) answersTo(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	host = strings.ToLower(strings.Trim(host, "[]"))
	return net.ParseIP(host) != nil || !strings.Contains(host, ".") || strings.HasSuffix(host, ".local") ||
		slices.ContainsFunc(c.options.Hosts, func(own string) bool { return strings.EqualFold(own, host) })
}
