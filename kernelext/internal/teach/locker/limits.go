package locker

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
)

const (
	megabyte = 1 << 20
	maxPath  = 400 // bytes
	maxNote  = 200

	requestsPerSecond = 20
	bytesPerSecond    = 2 * megabyte
	burst             = 100 * time.Second // of either may be used at once, as when a machine catches up
)

// limits are for each student.
type limits struct {
	File    int64 `json:"file"`
	Storage int64 `json:"storage"` // for the present files, and as much again for hand-ins
	Files   int   `json:"files"`   // likewise
	history int64 // for earlier versions, which make way by themselves
}

func classLimits() limits {
	return limits{File: 32 * megabyte, Storage: 200 * megabyte, Files: 2000, history: 64 * megabyte}
}

func (l limits) tooBig(path string) error {
	return portal.Refusal(http.StatusRequestEntityTooLarge, "locker.too-big", path, l.File/megabyte)
}

// used measures the present files.
func (s *shelf) used() (size int64, count int) {
	for path := range s.files {
		if r := s.newest(path); !r.Deleted {
			size, count = size+r.Size, count+1
		}
	}
	return size, count
}

// room refuses a record that would take the student past a limit.
func (s *shelf) room(r record) error {
	limits := s.locker.limits
	if r.Lesson != "" {
		size := r.Size
		for _, h := range s.handIns {
			size += h.Size
		}
		if size > limits.Storage || len(s.handIns) >= limits.Files {
			return portal.Refusal(http.StatusRequestEntityTooLarge, "locker.hand-ins", limits.Storage/megabyte, limits.Files)
		}
		return nil
	}
	size, count := s.used()
	if replaced := s.find(r.Path, ""); replaced != nil {
		size, count = size-replaced.Size, count-1
	}
	if !r.Deleted && (size+r.Size > limits.Storage || count >= limits.Files) {
		return portal.Refusal(http.StatusRequestEntityTooLarge, "locker.no-room", r.Path, limits.Storage/megabyte, limits.Files)
	}
	return nil
}

// An allowance limits a student's rate. Each request is paid for with time, and a student may owe up to a burst of it.
type allowance struct {
	mu        sync.Mutex
	paidUntil time.Time
}

// spend returns how long to wait if a request that writes size bytes cannot be afforded, and otherwise 0.
func (a *allowance) spend(now time.Time, size int64) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	owed := min(max(a.paidUntil.Sub(now), 0), burst) + max(time.Second/requestsPerSecond, time.Duration(size)*time.Second/bytesPerSecond)
	if owed > burst {
		return owed - burst
	}
	a.paidUntil = now.Add(owed)
	return 0
}

type missing struct{ error }

func (m missing) Unwrap() []error { return []error{m.error, fs.ErrNotExist} }

func errMissing() error { return missing{portal.Refusal(http.StatusNotFound, "locker.missing")} }

// diskError words a failure of the server's disk, if there is one, without the server's paths.
func diskError(err error) error {
	if err == nil {
		return nil
	} else if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return portal.Refusal(http.StatusInsufficientStorage, "locker.disk", err.Error())
}
