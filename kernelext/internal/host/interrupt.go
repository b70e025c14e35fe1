package host

import (
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"time"
)

// grace is how long a stopped training has to reach the end of a game.
const grace = time.Second

// A Brake lets a compiled cell keep its training before the interrupt signal ends it.
// Its lock is held while the training is being written or undone.
type Brake struct {
	sync.Mutex
	host    Host
	signals chan os.Signal
	pulled  atomic.Bool
}

// Brake holds the signal back until [Brake.Release]. It does nothing in a worker, which is killed with no warning.
func (r *Run) Brake() *Brake {
	b := &Brake{host: r.Host, signals: make(chan os.Signal, 1)}
	if r.signalled {
		signal.Notify(b.signals, os.Interrupt)
		go func() {
			if _, stopped := <-b.signals; stopped {
				b.pulled.Store(true)
				time.Sleep(grace) // the student's reward may never return
				b.Halt()
			}
		}()
	}
	return b
}

// Pulled reports whether the student has pressed Stop.
func (b *Brake) Pulled() bool { return b.pulled.Load() }

// Halt says what has been kept, and lets the signal end the process as it ends any other cell.
func (b *Brake) Halt() {
	b.Lock()
	b.host.EndTraining(true)
	signal.Stop(b.signals)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(os.Interrupt) == nil {
		time.Sleep(grace)
	}
	os.Exit(1) // the cell catches or ignores the signal
}

// Release ends the training, and the process too if Stop has been pressed.
func (b *Brake) Release() {
	if b.Pulled() {
		b.Halt()
	}
	signal.Stop(b.signals)
	close(b.signals)
	b.host.EndTraining(false)
}
