package lab

import (
	"errors"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// must stops the cell if err is not nil. Inside a student's function that lab
// has called, it stops only that function.
func must(err error) {
	if err == nil {
		return
	}
	if inGame() {
		panic(bridge.Mistake{Err: err})
	}
	if e, ok := errors.AsType[*faultAt](err); ok {
		show(painter().Board(e.state))
	}
	host.Current().Stop(lang().Explain(err))
}

func refuse(key message.Key, args ...any) { must(message.Refusal(key, args...)) }

// attempt runs a student's code, and returns what went wrong in it.
func attempt(d game.Dice, code func()) error {
	switch cause := bridge.Call(d, code).(type) {
	case nil:
		return nil
	case bridge.Mistake:
		return cause.Err
	default:
		return message.Panic(cause)
	}
}

// A faultAt is an error that one position caused.
type faultAt struct {
	state game.State
	error
}

func (f *faultAt) Unwrap() error { return f.error }

// within refuses a number outside its range, with a sentence that takes all three.
func within(n, low, high int, key message.Key) {
	if n < low || n > high {
		refuse(key, n, low, high)
	}
}
