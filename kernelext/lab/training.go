package lab

import (
	"time"

	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// A training keeps its agent every keepEvery, or less often if that would take more than a part in keepShare of the time.
const keepEvery, keepShare = 250 * time.Millisecond, 10

// train runs work, which calls pause wherever the agent is whole, as between two games. Keep stores the agent: from
// time to time, since a worker is stopped with no warning, and at the end. If work fails, the agent is stored as it was.
func train(id agents.ID, keep func(), work func(pause func()) error) error {
	run, before := host.Current(), session().stored[id]
	must(run.BeginTraining(id))
	brake, due, changed := run.Brake(), run.Clock.Now().Add(keepEvery), false
	defer brake.Release()
	alone := func(write func()) {
		brake.Lock()
		defer brake.Unlock()
		write()
	}
	err := work(func() {
		start := run.Clock.Now()
		if stopped := brake.Pulled(); stopped || start.After(due) {
			if alone(keep); stopped {
				brake.Halt()
			}
			end := run.Clock.Now()
			due, changed = end.Add(max(keepEvery, keepShare*end.Sub(start))), true
		}
	})
	if err == nil {
		alone(keep)
	} else if changed {
		alone(func() { store(id, before.data, before.count) })
	}
	return err
}
