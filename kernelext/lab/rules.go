package lab

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Rules describe a game of your own for two players who take turns. A position is
// a list of numbers; each function gets a copy of it, and the player to move, 1 or 2.
type Rules struct {
	// Name is what the game is called.
	Name string
	// Start is the position in which every game begins.
	Start []int
	// Moves lists the legal moves, as numbers from 1 up. With none, the game is over.
	Moves func(position []int, player int) []int
	// Play returns the position after a move.
	Play func(position []int, player, move int) []int
	// Winner says who has won a finished game: 1, 2, or 0 for a draw. Without it, the player who cannot move loses.
	Winner func(position []int, player int) int
	// Draw pictures a position as text. Without it, the numbers are shown.
	Draw func(position []int) string
}

// NewGame makes a game from your rules. They must give the same answers every time.
func NewGame(r Rules) Game {
	read := rulesReader()
	return Game{sync.OnceValues(func() (game.Game, error) {
		if r.Moves == nil || r.Play == nil {
			return nil, message.Refusal("lab.rules.missing")
		}
		return own.New(cmp.Or(r.Name, "game"), slices.Clone(r.Start), r.referee, must).ReadBy(read), nil
	})}
}

// rulesReader returns the way to read the code of the rules that NewGame's caller has given.
func rulesReader() func() own.Reading {
	if interpreter := host.Current().Interpreter; interpreter != nil {
		return interpreter.RulesHere()
	}
	_, file, line, _ := runtime.Caller(2)
	return func() own.Reading { return worker.ReadRules(host.Current().Host, file, line) }
}

// noDice are for the rules, whose answers are remembered and so cannot depend on chance.
type noDice struct{}

func (noDice) IntN(int) int {
	refuse("lab.rules.chance")
	return 0
}

func (r Rules) referee(position []int, turn game.Side) (ruling own.Ruling, err error) {
	const maxMoves = 1000
	player := int(turn) + 1
	err = attempt(noDice{}, func() {
		moves := r.Moves(slices.Clone(position), player)
		if len(moves) > maxMoves {
			refuse("lab.rules.many", maxMoves)
		}
		for _, m := range moves {
			if m < 1 || slices.Contains(ruling.Moves, game.Move(m)) {
				refuse("lab.rules.move", m)
			}
			ruling.Moves = append(ruling.Moves, game.Move(m))
			ruling.Next = append(ruling.Next, slices.Clone(r.Play(slices.Clone(position), player, m)))
		}
		if len(moves) == 0 {
			ruling.Outcome = r.outcome(position, player)
		}
		if r.Draw != nil {
			ruling.Picture = r.Draw(slices.Clone(position))
		}
	})
	if err != nil {
		return ruling, message.Refusal("lab.rules.failed", position, player, err)
	}
	return ruling, nil
}

func (r Rules) outcome(position []int, player int) game.Outcome {
	winner := 3 - player
	if r.Winner != nil {
		winner = r.Winner(slices.Clone(position), player)
	}
	if winner < 0 || winner > 2 {
		refuse("lab.rules.winner", winner)
	}
	return []game.Outcome{game.Drawn, game.FirstWins, game.SecondWins}[winner]
}

// Numbers returns the list of numbers that a board is made of, in a game from [NewGame].
func (b Board) Numbers() []int { return as[own.State](b, "lab.not-here", "Numbers").Numbers() }
