package script

import (
	"cmp"
	"errors"
	"math"
	"reflect"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/lab"
)

// load takes in a script: a player, a reward or an evaluator, or several at once.
func (s *server) load(m wire.Load) (wire.Loaded, error) {
	p, err := check.Source(m.Script, false)
	if err != nil {
		return nil, err
	}
	var roles []string
	for _, name := range []string{"Move", "Reward", "Evaluate", "Decide", "Choose", "Judge"} {
		if p.Require(name) == nil {
			roles = append(roles, name)
		}
	}
	// What a script may use of lab needs no screen, files or workers.
	h := host.Host{Stdout: printer{s}, Notes: &host.Memory{}}
	if err := s.compile(p, h, m.Seed, roles...); err != nil {
		return nil, err
	}
	host.Current().Script = m.Script.Files
	s.code.forMove = budget{cmp.Or(int64(m.MoveSteps), forMove.steps), cmp.Or(m.MoveClock, forMove.clock)}
	bridge.Call(s.code.dice, func() { _, err = s.call(s.code.Init, s.code.forMove, nil) })
	answer := wire.Loaded{}
	for _, name := range roles {
		random, memory := p.Traits(name)
		answer[name] = wire.Traits{Random: random, Memory: memory}
	}
	return answer, err
}

// consult calls one of the script's functions about a position, with dice for the board.
func (s *server) consult(role string, b budget, state game.State, arg any, dice game.Dice) (result reflect.Value, err error) {
	bridge.Call(dice, func() {
		var results []reflect.Value
		if results, err = s.call(s.code.Entries[role], b, state, reflect.ValueOf(arg)); err == nil {
			result = results[0]
		}
	})
	return result, err
}

func boardOf(state game.State) lab.Board { return lab.Board(bridge.BoardOf(state)) }

func (s *server) parse(p wire.Position) (game.State, error) {
	g, err := s.open(p.Game)
	if err != nil {
		return nil, err
	}
	return g.Parse(p.State)
}

// Move makes the script a [game.Player] inside the worker.
func (s *server) Move(state game.State, dice game.Dice) (game.Move, error) {
	result, err := s.consult("Move", s.code.forMove, state, boardOf(state), dice)
	if err != nil {
		return 0, err
	}
	return game.Move(result.Int()), s.blame(game.Check(state, game.Move(result.Int())))
}

// blame places what is wrong with an answer, if anything, at the return that gave it.
func (s *server) blame(err error) error {
	if err == nil {
		return nil
	}
	return s.code.Place(s.code.machine.Site(), err)
}

// IntN rolls the parent's dice.
func (s *server) IntN(n int) int { return request[int](s, wire.Roll{N: n}) }

func (s *server) move(m wire.Move) (int, error) {
	state, err := s.parse(wire.Position(m))
	if err != nil {
		return 0, err
	}
	move, err := s.Move(state, s)
	return int(move), err
}

func (s *server) choices(m wire.Choices) (wire.Chosen, error) {
	state, err := s.parse(wire.Position(m))
	if err != nil {
		return wire.Chosen{}, err
	}
	moves, err := audit.Choices(s, state)
	answer := wire.Chosen{Moves: moves, TooMany: errors.Is(err, audit.ErrTooManyChoices), Erratic: errors.Is(err, audit.ErrErratic)}
	if answer.TooMany || answer.Erratic {
		err = nil
	}
	return answer, err
}

type countedDice struct {
	game.Dice
	rolls int
}

func (d *countedDice) IntN(n int) int {
	d.rolls++
	return d.Dice.IntN(n)
}

func (s *server) rewards(m wire.Rewards) (wire.Rewarded, error) {
	answer := wire.Rewarded{Rewards: make([]float64, len(m.Moves)), Quiet: make([]bool, len(m.Moves))}
	g, err := s.open(m.Game)
	if err != nil {
		return answer, err
	}
	for i, move := range m.Moves {
		before, errBefore := g.Parse(m.Before[i])
		after, errAfter := g.Parse(m.After[i])
		if err := errors.Join(errBefore, errAfter); err != nil {
			return answer, err
		}
		step := game.Step{Before: before, Move: game.Move(move), After: after, Reward: m.Paid[i]}
		dice := countedDice{Dice: s.code.dice}
		reward, err := s.consult("Reward", forReward, before, lab.Step(bridge.StepOf[lab.Board](step)), &dice)
		if err == nil {
			err = s.blame(qlearn.CheckReward(step, reward.Float()))
		}
		if err != nil {
			return answer, err
		}
		answer.Rewards[i], answer.Quiet[i] = reward.Float(), dice.rolls == 0 && s.printed == 0
	}
	return answer, nil
}

func (s *server) evaluate(m wire.Evaluate) (float64, error) {
	state, err := s.parse(wire.Position(m))
	if err != nil {
		return 0, err
	}
	return s.Evaluate(state)
}

func (s *server) search(m wire.Search) (wire.Chosen, error) {
	state, err := s.parse(m.From)
	if err != nil {
		return wire.Chosen{}, err
	}
	moves, err := search.Player{Depth: m.Depth, Nodes: m.Nodes, Time: m.Time, Evaluate: s.Evaluate}.Choices(state)
	return wire.Chosen{Moves: moves}, err
}

// Evaluate returns the script's opinion of a position.
func (s *server) Evaluate(state game.State) (float64, error) {
	score, err := s.consult("Evaluate", forReward, state, boardOf(state), s.code.dice)
	if err != nil {
		return 0, err
	}
	if math.IsNaN(score.Float()) {
		return 0, s.blame(message.Failure("script.evaluate.nan", state.String()))
	}
	return score.Float(), nil
}
