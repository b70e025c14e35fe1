package machine

import (
	"go/token"
	"math"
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
	m.budget, *m.fuel = steps, steps
	m.beginTurn()
}

// OneThread is true in WebAssembly, where nothing interrupts a goroutine, so a program must take turns.
const OneThread = runtime.GOARCH == "wasm"

// turnSteps is too few for calls to nest more than some hundreds deep in one turn.
const turnSteps = 4000

func (m *Machine) beginTurn() {
	if OneThread {
		m.turnEnd = max(*m.fuel-turnSteps, 0)
	}
}

// PayAndCheck spends steps. It ends a program that has spent its budget, or else its turn if that is over.
// Giving way lets the watchdog run. It also empties the browser's stack, which is too small for [MaxDepth]
// calls: Go keeps a goroutine's frames in its own memory, and resumes only the innermost.
func (m *Machine) PayAndCheck(at token.Pos, steps int) Action {
	return ready(func() {
		if m.charge(steps); *m.fuel >= m.turnEnd {
			return
		}
		if *m.fuel < 0 {
			m.reach(at)
			m.outOfSteps()
		}
		runtime.Gosched()
		m.beginTurn()
	})
}

// Pay spends steps.
func (m *Machine) Pay(steps int) Action { return ready(func() { m.charge(steps) }) }

// charge spends steps on work done in compiled code. The core looks at the fuel.
func (m *Machine) charge(steps int) { *m.fuel -= int64(steps) }

// Nest counts a call on the way in, and ends a program whose calls nest too deeply.
func (m *Machine) Nest(at token.Pos) Action {
	return ready(func() {
		if m.depth--; m.depth < 0 {
			m.reach(at)
			m.tooDeep()
		}
	})
}

// Unnest counts a call on the way out.
func (m *Machine) Unnest() Action { return ready(func() { m.depth++ }) }

func (m *Machine) exceed(limit error) { m.world.Abort(m.world.Place(m.Site(), limit), true) }

func (m *Machine) outOfSteps() { m.exceed(message.Failure("script.limit.steps", m.budget)) }
func (m *Machine) tooDeep()    { m.exceed(message.Failure("script.limit.depth", MaxDepth)) }

// OutOfMemory ends a program that holds too much. Another goroutine may call it.
func (m *Machine) OutOfMemory() { m.exceed(message.Failure("script.limit.memory", MaxMemory>>20)) }

// reserve comes before an allocation, because one that the system refuses cannot be recovered from.
func (m *Machine) reserve(count int, size uintptr) {
	if size > 0 && count > int(MaxMemory/size) {
		m.OutOfMemory()
	}
	m.charge(max(count, 0) * int(size) / BytesPerStep)
}
