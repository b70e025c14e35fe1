package classroom

import (
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// kitRest is how long a failure to get the kit stands before a student's visit tries again.
const kitRest = time.Minute

// A kitKeeper gets JupyterLite and the kernel when they are first wanted, so that the class page never waits for them.
type kitKeeper struct {
	mu  sync.Mutex
	try *kitTry
}

// A kitTry is one attempt. Its other fields are set once done is closed.
type kitTry struct {
	done  chan struct{}
	kit   lite.Files
	err   error
	ended time.Time
}

func (t *kitTry) over() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// result returns the kit, or an error that says what it is waiting for.
func (t *kitTry) result() (lite.Files, error) {
	if !t.over() {
		return nil, message.Failure("classroom.lab.preparing")
	} else if t.err != nil {
		return nil, message.Failure("classroom.lab.failed", t.err)
	}
	return t.kit, nil
}

// latest returns the last attempt, or nil.
func (k *kitKeeper) latest() *kitTry {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.try
}

// fetch returns the attempt that stands, and starts one if none does.
func (k *kitKeeper) fetch(c *Class, insist bool) *kitTry {
	k.mu.Lock()
	defer k.mu.Unlock()
	if t := k.try; t != nil && (!t.over() || t.err == nil || !insist && time.Since(t.ended) < kitRest) {
		return t
	}
	t := &kitTry{done: make(chan struct{}), err: message.Failure("classroom.lab.none")}
	k.try = t
	c.work.Go(func() {
		defer close(t.done)
		if c.options.Kit != nil {
			t.kit, t.err = c.options.Kit(c.closing)
		}
		t.ended = time.Now()
	})
	return t
}
