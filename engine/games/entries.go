package games

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// entries has every built-in game. It calls no function, because every notebook cell would pay for that.
var entries = []Entry{
	{
		Name: "tictactoe", rules: tictactoe.Game{}, Solver: squareSolver, SolveMoves: solveSquares,
		Players: []Player{{"rules", func(int) game.Player { return game.Policy(tictactoe.FiveSteps) }}},
	},
	{Name: "mnk:4,4,3", variant: openMNK, sizes: []string{"mnk:5,5,4", "mnk:7,7,5"}, Solver: squareSolver, SolveMoves: solveSquares},
	{Name: "connect4", rules: connect4.Game{}, Look: Discs, Solver: columnSolver, SolveMoves: solveColumns},
	{Name: "checkers", rules: checkers.Game{}, Look: Checkerboard, Weighted: true},
	{
		Name: "chess", rules: chess.Game{}, Look: Chessboard, Undo: true, UCI: true, FirstFoe: "random",
		Players: []Player{{"best", func(nodes int) game.Player { return &chess.Engine{Limits: chess.Limits{Nodes: nodes}} }}},
	},
	{
		Name: "maze", variant: openMaze, Look: FloorPlan,
		build: func() (game.Game, error) { return maze.New("S..#.../.#.#.#./.#$..#./...P..G", 0) },
	},
	{Name: "cliff", build: maze.CliffWalk, Look: FloorPlan},
}
