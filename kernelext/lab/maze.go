package lab

import (
	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
)

// The moves in a maze.
const (
	Up    = 1
	Right = 2
	Down  = 3
	Left  = 4
)

// Cliff is a maze whose shortest way runs along the edge of a cliff.
var Cliff = Game{maze.CliffWalk}

// Maze is a game for one, drawn as rows of text: S start, G goal, # wall, . floor,
// $ coin, P pit, C cliff. A move costs 1 point and a coin pays 10. A pit ends the
// walk and the cliff sends the walker back to the start; each costs 100.
func Maze(drawing string) Game {
	return Game{func() (game.Game, error) { return maze.New(drawing, 0) }}
}

// Slippery returns a maze in which a move has that chance, from 0 to 1, of going to one side instead.
func (g Game) Slippery(chance float64) Game {
	return Game{func() (game.Game, error) {
		return maze.New(g.Start().walker("Slippery").Game().(maze.Maze).Map(), chance)
	}}
}

func (b Board) walker(asker string) maze.Walker { return as[maze.Walker](b, "lab.only-maze", asker) }

// Row returns the walker's row in a maze, from 1 at the top.
func (b Board) Row() int { return (b.walker("Row").Square()-1)/b.Columns() + 1 }

// Column returns the walker's column in a maze, from 1 at the left.
func (b Board) Column() int { return (b.walker("Column").Square()-1)%b.Columns() + 1 }

// Distance counts the moves of the shortest safe way to a maze's goal.
func (b Board) Distance() int { return b.walker("Distance").Distance() }

// Coins counts the coins that the walker has taken in a maze.
func (b Board) Coins() int { return b.walker("Coins").Coins() }

// A Trip is one walk through a maze.
type Trip struct {
	// Arrived is true if the walker reached the goal.
	Arrived bool
	// Moves and Coins count the moves made and the coins taken.
	Moves, Coins int
	// Points are the maze's own, whatever reward the walker learned from.
	Points float64
}

// Walk shows a player, such as an agent's Move, walking a maze.
func Walk(g Game, player func(Board) int) Trip {
	g.Start().walker("lab.Walk")
	c := contenderOf(g.open(), player)
	r := arena.Play(g.open(), c.Player, nil, game.First, dice())
	show(painter().Walk(c.name, r))
	return Trip{r.Points() > 0, len(r.Moves), boardOf(r.Last()).Coins(), r.Paid}
}

// Wander lets you walk a maze yourself, by clicking the arrows.
func Wander(g Game) {
	g.Start().walker("lab.Wander")
	sit(g.open().Start(), contender{}, game.First)
}
