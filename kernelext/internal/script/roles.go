package script

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"time"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/lab"
)

// load takes in a script: a player, a reward or an evaluator, or several at once.
func (s *server) load(m *wire.Message) (*wire.Message, error) {
	p, err := check.Check(m.Text(), m.Text(), false)
	if err != nil {
		return nil, err
	}
	var roles []string
	for _, name := range []string{"Move", "Reward", "Evaluate", "Decide", "Choose", "Judge"} {
		if p.Require(name) == nil {
			roles = append(roles, name)
		}
	}
	if err := s.compile(p, m.Uint(), roles...); err != nil {
		return nil, err
	}
	s.code.forMove = budget{cmp.Or(int64(m.Int()), forMove.steps), cmp.Or(time.Duration(m.Uint()), forMove.clock)}
	bridge.Call(s.code.dice, func() { _, err = s.call(s.code.Init, s.code.forMove, nil) })
	answer := wire.New(wire.Done)
	for _, name := range roles {
		random, memory := p.Traits(name)
		answer.PutText(name).PutBool(random).PutBool(memory)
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

func (s *server) positionIn(m *wire.Message) (game.State, error) {
	g, err := s.open(m.Text())
	if err != nil {
		return nil, err
	}
	return g.Parse(m.Text())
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
func (s *server) IntN(n int) int { return s.request(wire.New(wire.Roll).PutInt(n)).Int() }

func (s *server) move(m *wire.Message) (*wire.Message, error) {
	state, err := s.positionIn(m)
	if err != nil {
		return nil, err
	}
	move, err := s.Move(state, s)
	return wire.New(wire.Done).PutInt(int(move)), err
}

func (s *server) choices(m *wire.Message) (*wire.Message, error) {
	state, err := s.positionIn(m)
	if err != nil {
		return nil, err
	}
	moves, err := audit.Choices(s, state)
	verdict := wire.Followed
	if errors.Is(err, audit.ErrTooManyChoices) {
		verdict, err = wire.TooMany, nil
	} else if errors.Is(err, audit.ErrErratic) {
		verdict, err = wire.Erratic, nil
	}
	answer := wire.New(wire.Done).PutInt(verdict)
	for _, move := range moves {
		answer.PutInt(int(move))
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

func (s *server) rewards(m *wire.Message) (*wire.Message, error) {
	g, err := s.open(m.Text())
	answer := wire.New(wire.Done)
	for err == nil && m.More() {
		before, errBefore := g.Parse(m.Text())
		move := m.Int()
		after, errAfter := g.Parse(m.Text())
		if err := errors.Join(errBefore, errAfter); err != nil {
			return nil, err
		}
		step := game.Step{Before: before, Move: game.Move(move), After: after, Reward: m.Float()}
		var reward reflect.Value
		dice := countedDice{Dice: s.code.dice}
		if reward, err = s.consult("Reward", forReward, before, lab.Step(bridge.StepOf[lab.Board](step)), &dice); err == nil {
			err = s.blame(qlearn.CheckReward(step, reward.Float()))
			answer.PutFloat(reward.Float()).PutBool(dice.rolls == 0 && s.printed == 0)
		}
	}
	return answer, err
}

func (s *server) evaluate(m *wire.Message) (*wire.Message, error) {
	state, err := s.positionIn(m)
	if err != nil {
		return nil, err
	}
	score, err := s.Evaluate(state)
	return wire.New(wire.Done).PutFloat(score), err
}

func (s *server) search(m *wire.Message) (*wire.Message, error) {
	state, err := s.positionIn(m)
	if err != nil {
		return nil, err
	}
	moves, err := search.Player{Depth: m.Int(), Nodes: m.Int(), Time: time.Duration(m.Uint()), Evaluate: s.Evaluate}.Choices(state)
	answer := wire.New(wire.Done)
	for _, move := range moves {
		answer.PutInt(int(move))
	}
	return answer, err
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
