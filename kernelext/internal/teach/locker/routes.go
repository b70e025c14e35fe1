package locker

import (
	"io"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strconv"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
)

// Folder is the locker's place in the class's folder.
const Folder = "work"

// Mount opens a class's locker and adds its routes.
func Mount(p *portal.Portal) (*Locker, error) {
	l, err := Open(filepath.Join(p.Data, Folder))
	if err != nil {
		return nil, err
	}
	p.OnErase(l.Erase)
	p.OnClose(l.Close)
	add := func(pattern string, serve func(request) (any, error), limit ...portal.Limit) {
		p.Student(pattern, func(w http.ResponseWriter, r *http.Request, s portal.Student) (any, error) {
			return serve(request{r, w, l, p, s.ID, r.URL.Query()})
		}, limit...)
	}
	add("GET /work/files", request.list)
	add("GET /work/file", request.read)
	add("PUT /work/file", request.save, portal.Limit(l.limits.File+1)) // Save words the refusal
	add("DELETE /work/file", request.delete)
	add("GET /work/versions", request.versions)
	add("POST /work/restore", request.restore)
	add("POST /work/hand-in", request.handIn)
	return l, nil
}

type request struct {
	*http.Request
	reply   http.ResponseWriter
	locker  *Locker
	portal  *portal.Portal
	student string
	query   url.Values
}

// pay counts a request that moves size bytes against the student's rate.
func (r request) pay(size int64) error {
	wait := r.locker.shelf(r.student).allowance.spend(r.locker.now(), size)
	if wait == 0 {
		return nil
	}
	seconds := int(wait/time.Second) + 1
	r.reply.Header().Set("Retry-After", strconv.Itoa(seconds))
	return portal.Refusal(http.StatusTooManyRequests, "locker.too-fast", seconds)
}

func (r request) named(s *shelf) *record { return s.find(r.query.Get("path"), r.query.Get("version")) }

// payForNamed pays for moving the version that the query names.
func (r request) payForNamed() error {
	_, err := with(r.locker, r.student, func(s *shelf) (any, error) {
		if named := r.named(s); named != nil {
			return nil, r.pay(named.Size)
		}
		return nil, r.pay(0)
	})
	return err
}

func (r request) list() (any, error) {
	if err := r.pay(0); err != nil {
		return nil, err
	}
	return with(r.locker, r.student, func(s *shelf) (any, error) {
		handIns := []HandIn{}
		for _, h := range s.handIns {
			handIns = append(handIns, HandIn{h.Lesson, h.File})
		}
		used, _ := s.used()
		return map[string]any{"files": s.list(), "handIns": handIns, "used": used, "limits": r.locker.limits}, nil
	})
}

func (r request) read() (any, error) {
	if err := r.payForNamed(); err != nil {
		return nil, err
	}
	c, err := r.locker.open(r.student, r.named)
	if err != nil {
		return nil, err
	}
	defer c.close()
	if err := c.check(); err != nil { // while there is still time to refuse
		return nil, err
	}
	portal.Attachment(r.reply, path.Base(c.Path), "application/octet-stream")
	r.reply.Header().Set("Content-Length", strconv.FormatInt(c.Size, 10))
	r.reply.Header().Set("Samuel-Version", c.Version)
	_, _ = io.Copy(r.reply, c) // the client may have gone
	return nil, nil
}

func (r request) save() (any, error) {
	name, size := r.query.Get("path"), r.ContentLength
	if size > r.locker.limits.File {
		return nil, r.locker.limits.tooBig(name)
	} else if size < 0 {
		size = r.locker.limits.File // it might be
	}
	if err := r.pay(size); err != nil {
		return nil, err
	}
	return r.locker.Save(r.student, Change{Path: name, Base: r.query.Get("base"), Note: r.query.Get("note"), Lang: r.portal.Lang(r.Request), Data: r.Body})
}

func (r request) delete() (any, error) {
	if err := r.pay(0); err != nil {
		return nil, err
	}
	file, err := r.locker.Delete(r.student, r.query.Get("path"), r.query.Get("base"))
	return Saved{File: file}, err
}

func (r request) versions() (any, error) {
	if err := r.pay(0); err != nil {
		return nil, err
	}
	versions, err := r.locker.Versions(r.student, r.query.Get("path"))
	return map[string]any{"versions": versions}, err
}

func (r request) restore() (any, error) {
	if err := r.payForNamed(); err != nil {
		return nil, err
	}
	file, err := r.locker.Restore(r.student, r.query.Get("path"), r.query.Get("version"))
	return Saved{File: file}, err
}

func (r request) handIn() (any, error) {
	if err := r.payForNamed(); err != nil {
		return nil, err
	}
	return r.locker.HandIn(r.student, r.query.Get("lesson"), r.query.Get("path"), r.query.Get("version"))
}
