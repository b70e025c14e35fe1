package maze

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// The moves, clockwise.
const (
	Up game.Move = iota + 1
	Right
	Down
	Left
)

// What the rules pay.
const (
	stepPoints = -1
	coinPoints = 10
	fallPoints = -100
)

// A Walker is a position: a square of a maze, and the coins taken so far. It is
// [game.Branching], a [game.Grid], a [game.Notation] and a [game.MoveReader].
type Walker struct {
	maze  Maze
	at    int
	taken uint8
}

// Game returns the maze.
func (w Walker) Game() game.Game { return w.maze }

// Turn is always the walker's.
func (Walker) Turn() game.Side { return game.First }

// Moves are all four until the walk ends: a move into a wall goes nowhere, and still costs.
func (w Walker) Moves() []game.Move {
	if game.Over(w) {
		return nil
	}
	return []game.Move{Up, Right, Down, Left}
}

// Outcome is a win on a goal and a loss in a pit.
func (w Walker) Outcome() game.Outcome {
	switch w.Tile(w.Square()) {
	case Goal:
		return game.FirstWins
	case Pit:
		return game.SecondWins
	}
	return game.Ongoing
}

// Play returns the position after a move that does not slip.
func (w Walker) Play(m game.Move) game.State { return w.step(m).To }

// Branches lists the move as it was meant, and a slip to each side.
func (w Walker) Branches(m game.Move) []game.Branch {
	slip := w.maze.layout.Value().slip
	var branches []game.Branch
	for i, way := range []game.Move{m, m%4 + 1, (m+2)%4 + 1} {
		if weight := []int{max(1, 2*(1000-slip)), slip, slip}[i]; weight > 0 {
			branches = append(branches, w.step(way))
			branches[i].Weight = weight
		}
	}
	return branches
}

func (w Walker) step(m game.Move) game.Branch {
	square, points := w.neighbour(w.Square(), m), float64(stepPoints)
	switch w.Tile(square) {
	case Coin:
		points += coinPoints
	case Pit:
		points = fallPoints
	case Cliff:
		square, points = w.maze.start().Square(), fallPoints
	}
	to, _ := w.On(square)
	return game.Branch{To: to, Reward: points}
}

// neighbour returns the square that a move enters, which is the same one at a wall or an edge.
func (w Walker) neighbour(square int, m game.Move) int {
	columns, rows := w.Size()
	row, column := (square-1)/columns+[]int{-1, 0, 1, 0}[m-1], (square-1)%columns+[]int{0, 1, 0, -1}[m-1]
	if row < 0 || row == rows || column < 0 || column == columns || w.Tile(row*columns+column+1) == Wall {
		return square
	}
	return row*columns + column + 1
}

func (w Walker) coinOn(square int) uint8 {
	return 1 << strings.Count(w.maze.layout.Value().tiles[:square-1], "$")
}

// On returns the walker moved to a square, with any coin there taken, and whether it can stand there.
func (w Walker) On(square int) (Walker, bool) {
	tile := w.Tile(square)
	if w.at = square - 1; tile == Coin {
		w.taken |= w.coinOn(square)
	}
	return w, tile != Wall && tile != Cliff
}

// Tile returns what a square is. A coin that has been taken leaves floor, and beyond the map is wall.
func (w Walker) Tile(square int) rune {
	if square < 1 || square > len(w.maze.layout.Value().tiles) {
		return Wall
	}
	tile := rune(w.maze.layout.Value().tiles[square-1])
	if tile == Coin && w.taken&w.coinOn(square) != 0 {
		return Floor
	}
	return tile
}

// Square is where the walker stands, counted from 1.
func (w Walker) Square() int { return w.at + 1 }

// Coins counts those taken.
func (w Walker) Coins() int { return bits.OnesCount8(w.taken) }

// Distance counts the moves of the shortest safe way to a goal, or is -1 if there is none.
func (w Walker) Distance() int {
	distances := make([]int, len(w.maze.layout.Value().tiles)+1) // each plus one, so that 0 is unseen
	distances[w.Square()] = 1
	for queue := []int{w.Square()}; len(queue) > 0; queue = queue[1:] {
		if w.Tile(queue[0]) == Goal {
			return distances[queue[0]] - 1
		}
		for m := Up; m <= Left; m++ {
			if next := w.neighbour(queue[0], m); distances[next] == 0 && w.Tile(next) != Pit && w.Tile(next) != Cliff {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}

// Size returns that of the maze.
func (w Walker) Size() (columns, rows int) {
	l := w.maze.layout.Value()
	return l.columns, len(l.tiles) / l.columns
}

// At shows the walker as '@', and every other square as its tile.
func (w Walker) At(square int) game.Piece {
	if square == w.Square() {
		return game.Piece{Symbol: '@'}
	} else if tile := w.Tile(square); tile != Floor {
		return game.Piece{Side: game.Second, Symbol: tile}
	}
	return game.Piece{}
}

// MoveName is an arrow.
func (Walker) MoveName(m game.Move) string { return []string{"↑", "→", "↓", "←"}[m-1] }

// ReadMove takes the keys w, d, s and a, since arrows cannot be typed.
func (Walker) ReadMove(text string) (game.Move, bool) {
	i := strings.Index("wdsa", strings.ToLower(text))
	return game.Move(i + 1), i >= 0 && len(text) == 1
}

func (w Walker) String() string {
	columns, _ := w.Size()
	text := fmt.Sprintf("%d,%d", w.at/columns+1, w.at%columns+1)
	for n := range maxCoins {
		if w.taken>>n&1 == 1 {
			text += fmt.Sprintf(" $%d", n+1)
		}
	}
	return text
}
