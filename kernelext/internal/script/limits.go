package script

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A budget is what one call may spend. Steps are the same on every machine; the
// clock only catches time spent in compiled code, where steps are a rough measure.
type budget struct {
	steps int64
	clock time.Duration
}

var (
	forMove    = budget{500_000_000, 2 * time.Minute}
	forReward  = budget{20_000_000, 30 * time.Second}
	forProgram = budget{500_000_000, 10 * time.Minute}
	unlimited  = budget{steps: machine.Unlimited}
)

// watch ends the worker when it holds too much memory, outlasts its clock, or learns from a pulse that its parent has gone.
func (s *server) watch(ctx context.Context, pulse func()) {
	const interval, ticksPerPulse = 20 * time.Millisecond, 10
	debug.SetMemoryLimit(machine.MaxMemory)
	debug.SetGCPercent(400)
	debug.SetMaxStack(machine.MaxMemory)
	tooFull := func() bool {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(heap)
		return heap[0].Value.Uint64() > machine.MaxMemory
	}
	for tick := 1; ctx.Err() == nil; tick++ {
		time.Sleep(interval)
		t := s.task.Load()
		if t == nil {
			continue
		}
		if tooFull() {
			if runtime.GC(); tooFull() {
				t.code.machine.OutOfMemory()
			}
		}
		if t.clock > 0 && time.Now().After(t.deadline) {
			s.abort(t.place(message.Failure("script.limit.clock", int(t.clock.Seconds()))), true)
		}
		// A page ends a worker along with its parent, and a busy one could not hear that its pulses had been read.
		if tick%ticksPerPulse == 0 && !machine.OneThread {
			pulse()
		}
	}
}
