package machine

import (
	oldrand "math/rand"
	"math/rand/v2"
	"reflect"
	"runtime"
	"sort"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/portable"
)

// chance is all the randomness that a program has besides the board's dice.
type chance struct {
	order, current *rand.Rand
	old            func() *oldrand.Rand
}

func newChance(seed uint64) chance {
	var old *oldrand.Rand
	return chance{game.NewDice(seed, 1), game.NewDice(seed, 2), func() *oldrand.Rand {
		if old == nil { // slow to seed, and seldom used
			old = oldrand.New(oldrand.NewSource(game.NewDice(seed, 3).Int64()))
		}
		return old
	}}
}

// Host returns what a program gets in place of a compiled function: the function
// itself, unless it must see inside boxes, follow the seed or keep to a limit.
func (m *Machine) Host(path, name string, compiled reflect.Value) reflect.Value {
	var own map[string]any
	var seeded reflect.Value
	switch path {
	case "fmt":
		own = m.fmtFunctions()
	case "math":
		if runtime.GOARCH == "wasm" { // elsewhere, they must give what the compiled cell would
			own = map[string]any{"Exp": portable.Exp, "Pow": portable.Pow, "Tanh": portable.Tanh}
		}
	case "math/rand":
		seeded = reflect.ValueOf(m.chance.old())
		own = map[string]any{"Seed": func(int64) {}} // as in Go since 1.24
	case "math/rand/v2":
		seeded = reflect.ValueOf(m.chance.current)
	case "errors":
		own = map[string]any{"As": m.errorAs, "Is": m.errorIs}
	case "sort":
		own = map[string]any{
			"Slice":         func(s any, less func(i, j int) bool) { sort.Slice(plain(s), less) },
			"SliceStable":   func(s any, less func(i, j int) bool) { sort.SliceStable(plain(s), less) },
			"SliceIsSorted": func(s any, less func(i, j int) bool) bool { return sort.SliceIsSorted(plain(s), less) },
		}
	case "strings":
		own = map[string]any{"Repeat": func(s string, n int) string {
			m.reserve(n, uintptr(len(s)))
			return strings.Repeat(s, n)
		}}
	case "time":
		own = map[string]any{"Sleep": m.sleep}
	}
	if f, ok := own[name]; ok {
		return reflect.ValueOf(f)
	}
	if seeded.IsValid() && seeded.MethodByName(name).IsValid() {
		return seeded.MethodByName(name)
	}
	return compiled
}

// sleep spends steps at about the pace at which running would.
func (m *Machine) sleep(d time.Duration) {
	const stepTime = 10 * time.Nanosecond
	if m.charge(int(max(d, 0) / stepTime)); *m.fuel < 0 {
		m.outOfSteps()
	}
	time.Sleep(d)
}

// CallHost calls a compiled function. Variadic arguments come as one slice. The
// call costs steps by the size of what goes in and comes out.
func (m *Machine) CallHost(f reflect.Value) Op {
	const stepsPerCall, stepsPerItem = 20, 3
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	return func(in, out []reflect.Value) {
		steps := stepsPerCall
		for _, v := range in {
			steps += stepsPerItem * weight(v)
		}
		site := m.Site()
		setAll(out, call(in))
		m.reach(site)
		for _, v := range out {
			steps += stepsPerItem * weight(v)
		}
		m.charge(steps)
	}
}
