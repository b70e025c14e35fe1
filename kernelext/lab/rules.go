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

// Rules describe a game of your own for two players. A position is a list of numbers;
// each function gets a copy of it, and the player to move, 1 or 2. Only Moves and Play are needed.
type Rules struct {
	// Name is what the game is called.
	Name string
	// Start is the position in which every game begins.
	Start []int
	// Moves lists the legal moves, as numbers from 1 up. With none, the game is over.
	Moves func(position []int, player int) []int
	// Play returns the position after a move. It may call [Roll] and [ExtraTurn].
	Play func(position []int, player, move int) []int
	// Winner says who has won a finished game: 1, 2, or 0 for a draw. Without it, the player who cannot move loses.
	Winner func(position []int, player int) int
	// Draw pictures a position as text, under the board if there is one. With neither, the numbers are shown.
	Draw func(position []int) string

	// Dice must be true if Play calls [Roll].
	Dice bool
	// Passes makes a player with no move pass. The game is then over when neither can move.
	Passes bool
	// MoveName gives a move the name that people see and type. Without it, that is its number.
	MoveName func(position []int, player, move int) string
	// Evaluate guesses how good a position is for the player, for a [Search] that is given no other guess.
	Evaluate func(position []int, player int) float64

	// Columns and Rows give the game a board, whose squares count from 1, row by row from the top left.
	Columns, Rows int
	// Grid lists a short text for each square. Without it, the position's first numbers are the squares: 0 is empty, 1 is X and 2 is O.
	Grid func(position []int) []string
	// Owner says whose a square is, which gives it its colour: 1, 2, or 0 for nobody's. Without it, "X" is 1's and "O" is 2's.
	Owner func(position []int, square int) int
	// Click is the square to click for a move, or 0 for a button under the board. Without it, move 5 is square 5.
	Click func(position []int, player, move int) int
}

// NewGame makes a game from your rules. They must give the same answers every time, but for what [Roll] gives them.
func NewGame(r Rules) Game {
	read := rulesReader()
	return Game{sync.OnceValues(func() (game.Game, error) {
		if err := r.check(); err != nil {
			return nil, err
		}
		form := own.Form{Columns: r.Columns, Rows: r.Rows, Dice: r.Dice, Passes: r.Passes, Judged: r.Evaluate != nil}
		return own.New(cmp.Or(r.Name, "game"), slices.Clone(r.Start), form, r.referee, must).ReadBy(read), nil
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

// check finds the mistakes that would otherwise show late, or never.
func (r Rules) check() error {
	const maxSide = 20
	board := r.Columns != 0 || r.Rows != 0 || r.Grid != nil || r.Owner != nil || r.Click != nil
	switch {
	case r.Moves == nil || r.Play == nil:
		return message.Refusal("lab.rules.missing")
	case board && (min(r.Columns, r.Rows) < 1 || max(r.Columns, r.Rows) > maxSide):
		return message.Refusal("own.size", r.Columns, r.Rows, maxSide)
	}
	first, err := r.referee(own.Question{Position: r.Start})
	if err == nil {
		_, err = r.referee(own.Question{Position: r.Start, Topic: own.AboutLook, Moves: first.Moves})
	}
	if err == nil && r.endless() {
		return message.Refusal("own.endless", trialGames, own.MoveLimit)
	}
	return err
}

const trialGames = 12

// endless reports whether no trial game ends. Aimless play can wander for long in a game that
// is easy to finish, so in most trials each side has a favourite place in the list of moves.
func (r Rules) endless() bool {
	dice := game.NewDice(0, 0)
	for trial := range trialGames {
		position, turn, ended := r.Start, game.First, false
		favourite := [2]float64{dice.Float64(), dice.Float64()}
		// A fault is left for the game that meets it, which can say where.
		fault := attempt(noDice("Play"), func() {
			for range own.MoveLimit {
				ruling := r.aboutMoves(position, playerOf(turn))
				if ended = ruling.Outcome != game.Ongoing; ended {
					return
				}
				next := own.Result{Position: position}
				if moves := ruling.Moves; !ruling.Pass {
					m := game.Pick(moves, dice)
					if trial%3 > 0 && dice.IntN(4) > 0 {
						m = moves[int(favourite[turn]*float64(len(moves)))]
					}
					next = r.play(position, playerOf(turn), m, &throw{fair: dice})
				}
				if position = next.Position; !next.Again {
					turn = turn.Other()
				}
			}
		})
		if ended || fault != nil {
			return false
		}
	}
	return true
}

// Numbers returns the list of numbers that a board is made of, in a game from [NewGame].
func (b Board) Numbers() []int { return as[own.Position](b, "lab.not-here", "Numbers").Numbers() }
