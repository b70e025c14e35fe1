package classroom

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"sync/atomic"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A lane runs a few jobs at a time, first come first served. Each student has one job at most, so that is fair.
type lane struct {
	slots   chan struct{}
	waiting atomic.Int64
	room    int64
}

func newLane(slots, room int) *lane {
	return &lane{slots: make(chan struct{}, slots), room: int64(room)}
}

// enter waits for a slot, unless too many are waiting already. The caller must then leave.
func (l *lane) enter(ctx context.Context) error {
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) > l.room {
		return portal.Refusal(http.StatusTooManyRequests, "classroom.queue")
	}
	select {
	case l.slots <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *lane) leave() { <-l.slots }

// run does a job on a thread of low priority, which any worker that it starts inherits.
func (l *lane) run(ctx context.Context, job func() error) error {
	if err := l.enter(ctx); err != nil {
		return err
	}
	defer l.leave()
	done := make(chan error)
	go func() {
		runtime.LockOSThread() // never unlocked, so that the thread ends with the job
		lowerPriority()
		defer func() {
			if cause := recover(); cause != nil {
				done <- message.Failure("classroom.bug", fmt.Sprint(cause))
			}
		}()
		done <- job()
	}()
	return <-done
}
