package machine

import (
	"math"
	"reflect"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The limits that hold for every program.
const (
	MaxDepth  = worker.MaxDepth
	MaxMemory = worker.MaxMemory
)

// Unlimited is the budget of a program that only a person may stop.
const Unlimited = math.MaxInt64

// BytesPerStep is how much copying costs as much as one step of the core.
const BytesPerStep = 16

// Refuel gives the program a fresh budget of steps.
func (m *Machine) Refuel(steps int64) {
	m.budget = steps
	m.Fuel.Value.SetInt(steps)
}

// charge spends steps on work done in compiled code. The core looks at the fuel.
func (m *Machine) charge(steps int) { m.Fuel.Value.SetInt(m.Fuel.Value.Int() - int64(steps)) }

func (m *Machine) exceed(limit error) { m.world.Abort(m.world.Place(m.Site(), limit), true) }

// OutOfSteps ends a program that has spent its budget.
func (m *Machine) OutOfSteps(_, _ []reflect.Value) {
	m.exceed(message.Failure("script.limit.steps", m.budget))
}

// TooDeep ends a program whose calls nest too deeply.
func (m *Machine) TooDeep(_, _ []reflect.Value) {
	m.exceed(message.Failure("script.limit.depth", MaxDepth))
}

// OutOfMemory ends a program that holds too much. Another goroutine may call it.
func (m *Machine) OutOfMemory() { m.exceed(message.Failure("script.limit.memory", MaxMemory>>20)) }

// reserve comes before an allocation, because one that the system refuses cannot be recovered from.
func (m *Machine) reserve(count int, size uintptr) {
	if size > 0 && count > int(MaxMemory/size) {
		m.OutOfMemory()
	}
	m.charge(max(count, 0) * int(size) / BytesPerStep)
}
