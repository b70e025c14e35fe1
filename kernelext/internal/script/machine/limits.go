package machine

import (
	"go/token"
	"math"
	"reflect"
	"runtime"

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
	m.beginTurn()
}

// OneThread is true in WebAssembly, where nothing interrupts a goroutine, so a program must take turns.
const OneThread = runtime.GOARCH == "wasm"

// turnSteps is too few for calls to nest more than some hundreds deep in one turn.
const turnSteps = 4000

func (m *Machine) beginTurn() { m.TurnEnd.Value.SetInt(max(m.Fuel.Value.Int()-turnSteps, 0)) }

// GiveWay returns the operation that ends a turn at some place, or the program if it has spent its budget.
// It lets the watchdog run. It also empties the browser's stack, which is too small for [MaxDepth] calls:
// Go keeps a goroutine's frames in its own memory, and resumes only the innermost.
func (m *Machine) GiveWay(at token.Pos) Op {
	return func(_, _ []reflect.Value) {
		if m.Fuel.Value.Int() < 0 {
			m.site.Store(int64(at))
			m.OutOfSteps(nil, nil)
		}
		runtime.Gosched()
		m.beginTurn()
	}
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
