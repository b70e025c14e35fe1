package arena

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

const (
	// An opening has as few moves as give enoughOpenings, and never more than longestOpening.
	enoughOpenings = 100
	longestOpening = 4
	// A game with up to smallGame positions is solved before its openings are chosen.
	smallGame = 20_000
)

// Openings lists beginnings for games of g, each of which ends in a different position. They are
// the game's own if it is [game.Booked]. Otherwise they are its first few moves, short of a
// position that is won in one, and in a small game that is a draw they keep it one.
// A game that is too short to have any gets its start. So does one with dice: they vary its games, and
// an opening would have to choose how they fall.
func Openings(g game.Game) []game.Record {
	if booked, ok := g.(game.Booked); ok {
		return booked.Openings()
	}
	level := []game.Record{game.NewRecord(g.Start())}
	if game.HasDice(g.Start()) {
		return level
	}
	sound, widest := soundMoves(g), level
	for moves := 0; moves < longestOpening && len(widest) < enoughOpenings; moves++ {
		if level = extend(level, sound); len(level) > len(widest) {
			widest = level
		}
	}
	return widest
}

// soundMoves returns the moves that an opening may have.
func soundMoves(g game.Game) game.Policy {
	if _, err := game.Positions(g, smallGame); err != nil {
		return game.Random()
	}
	var perfect search.Minimax
	if scores, _ := perfect.Scores(g.Start()); len(scores) == 0 || slices.Max(scores) != 0 {
		return game.Random()
	}
	return func(s game.State) []game.Move {
		moves, _ := perfect.Choices(s) // the whole game has fitted
		return moves
	}
}

// extend makes each opening one move longer, in every sound way.
func extend(openings []game.Record, sound game.Policy) (longer []game.Record) {
	seen := map[game.State]bool{}
	for _, opening := range openings {
		for _, m := range sound(opening.Last()) {
			next := opening.Last().Play(m)
			if !seen[next] && undecided(next) {
				record := clone(opening)
				record.Add(m, next)
				longer = append(longer, record)
			}
			seen[next] = true
		}
	}
	return longer
}

func undecided(s game.State) bool {
	return !game.Over(s) && !slices.ContainsFunc(s.Moves(), func(m game.Move) bool { return game.Wins(s, m) })
}

// clone copies r, with room for a short game to go on.
func clone(r game.Record) game.Record {
	const room = 12
	return game.Record{
		States: append(make([]game.State, 0, len(r.States)+room), r.States...),
		Moves:  append(make([]game.Move, 0, len(r.Moves)+room), r.Moves...),
	}
}

func shuffled(openings []game.Record, dice game.Dice) []game.Record {
	list := slices.Clone(openings)
	for i := len(list) - 1; i > 0; i-- {
		j := dice.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
