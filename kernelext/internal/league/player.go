package league

import (
	"errors"
	"runtime"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// resident returns how many entries may keep their workers between pairings. The rest
// start one when they need it, which bounds the memory of a large league.
func resident() int {
	if runtime.GOARCH == "wasm" {
		return 4 // they all count against one tab
	}
	return 32
}

// A player is an entry during the league. It is in one pairing at a time.
type player struct {
	Standing
	options worker.Options
	script  *worker.Script
	mover   game.Player // the script's Move, or a search by its Evaluate
	// steady is true if Move depends on nothing but the board and its dice. Any other
	// script starts each pairing afresh, so that no opponent inherits what another left.
	checked, steady, resident bool
	memo                      memo
}

func newPlayer(o worker.Options, e Entry, resident bool, room int) *player {
	return &player{
		Standing: Standing{Entry: e, Results: view.Results{Against: map[string]arena.Score{}}},
		options:  o, resident: resident, memo: newMemo(room),
	}
}

// ownFault tells what a script did from what befell it, such as a worker that cannot start.
func ownFault(err error) bool {
	_, inCode := errors.AsType[*worker.Fault](err)
	_, illegal := errors.AsType[*game.MoveError](err)
	return inCode || illegal
}

// arrive readies the player for a pairing. The first time, it finds out whether the script can play.
func (p *player) arrive(seed uint64) error {
	if !p.steady {
		p.options.Seed = seed
	}
	if p.checked || p.Out() {
		return nil
	}
	p.checked = true
	err := p.wake()
	if err == nil {
		p.steady = audit.Suspicion(p.mover) == nil
	}
	if ownFault(err) || worker.CheckSize(p.Script) != nil {
		p.Problem = err
		return p.options.Context.Err()
	}
	return err
}

func (p *player) leave() {
	if !p.steady || !p.resident || p.Out() {
		p.rest()
	}
}

func (p *player) wake() (err error) {
	if p.script != nil {
		return nil
	}
	if p.script, err = worker.LoadSource(p.Script, p.options); err == nil {
		p.mover, err = p.script.Player()
	}
	return err
}

func (p *player) rest() {
	if p.script != nil {
		_ = p.script.Close() // it only ends a process
		p.script = nil
	}
}

// Move makes the player a [game.Player].
func (p *player) Move(s game.State, dice game.Dice) (game.Move, error) {
	if err := p.options.Context.Err(); err != nil {
		return 0, err
	}
	if p.steady {
		return p.memo.move(s, dice, p.ask)
	}
	return p.ask(s, dice)
}

// Traits tells a series that an unsteady script is one that no audit proves.
func (p *player) Traits() (random, memory bool) { return !p.steady, false }

func (p *player) ask(s game.State, dice game.Dice) (game.Move, error) {
	if err := p.wake(); err != nil {
		return 0, err
	}
	return p.mover.Move(s, dice)
}
