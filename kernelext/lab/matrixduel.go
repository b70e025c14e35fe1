package lab

import (
	"slices"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/engine/stats"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

const (
	// gameRounds is the length of each game of a duel, and the most that a person is asked to play.
	gameRounds     = 100
	maxMatrixGames = 10_000
)

// A decider is a player of a Matrix as the engine sees it.
type decider struct {
	badge
	function func(Round) int
	// played counts its moves.
	played []float64
	// moves are those of the game under way.
	moves []game.Move
}

func deciderOf(player func(Round) int, moves int) *decider {
	if player == nil {
		refuse("matrix.no-player")
	}
	d := &decider{badge: yours(player), function: player, played: make([]float64, moves)}
	if isAmong(player, fixedMix{}.decide, Equilibrium, Detective, ScriptFile{}.Decide) {
		player(Round(bridge.NameProbe(&d.name)))
	}
	return d
}

// decide is a [matrix.Player] whose faults say who made them, and when.
func (d *decider) decide(r matrix.Round, dice game.Dice) (int, error) {
	move, err := r.Ask(func(r matrix.Round, dice game.Dice) (move int, err error) {
		err = attempt(dice, func() { move = d.function(Round(bridge.RoundOf(r))) })
		return move - 1, err
	}, dice)
	if err != nil {
		return 0, message.Failure("matrix.fault", d.name, len(r.Mine)+1, err)
	}
	d.played[move]++
	d.moves = append(d.moves, game.Move(move+1))
	return move, nil
}

func (d *decider) mix() []float64 {
	mix, err := matrix.NewMix(d.played, len(d.played))
	must(err)
	return mix
}

// Play lets you play the rows against a player for so many rounds, by clicking.
func (m Matrix) Play(foe func(Round) int, rounds int) {
	t := m.open()
	within(rounds, 1, gameRounds, "matrix.range.rounds")
	d := deciderOf(foe, t.Cols())
	must(play.MatrixTable{Game: t.Game, Foe: d.decide, Dice: dice(), Lang: lang(), Show: newPanel().show, Ask: asker()}.
		Play(view.Rounds{Payoffs: t.picture(), Foe: d.name, Planned: rounds, Kicks: t.kicks}))
}

// An Average is what the row player of a duel won in a round.
type Average struct {
	// Mean is the average payoff. With 95% confidence, the true one lies between Low and High.
	// If every game gave the same, there is nothing to measure, and they are the lowest and the highest payoff.
	Mean, Low, High float64
}

// Duel plays a, on the rows, against b for so many games of 100 rounds, and shows the result. Each game starts with no past.
func (m Matrix) Duel(a, b func(Round) int, games int) Average {
	t := m.open()
	within(games, 2, maxMatrixGames, "matrix.range.games")
	first, second := deciderOf(a, t.Rows()), deciderOf(b, t.Cols())
	tellApart(&first.badge, &second.badge)
	d := view.MatrixDuel{Payoffs: t.picture(), A: first.name, B: second.name, Planned: games, Rounds: gameRounds, Value: t.Solve().Value}
	results, panel := make([]float64, games), newPanel()
	var ledger arena.Ledger
	var evidence []float64
	for i := range results {
		first.moves, second.moves = nil, nil
		panel.progress(func() view.View { return painter().MatrixDuel(d) })
		result, err := t.Series(first.decide, second.decide, gameRounds, dice())
		must(err)
		results[i], d.Games = result, i+1
		if !ledger.Enter(arena.Result{Record: game.Record{Moves: slices.Concat(first.moves, second.moves)}}).Redundant {
			evidence = append(evidence, result)
		}
	}
	d.RowTitle, d.ColTitle, d.RowMix, d.ColMix = d.A, d.B, first.mix(), second.mix()
	d.Mean, _, _ = stats.Student(results)
	payoffs := slices.Concat(d.Cells...)
	d.Low, d.High = slices.Min(payoffs), slices.Max(payoffs)
	if d.Same = slices.Min(results) == slices.Max(results); !d.Same {
		_, low, high := stats.Student(evidence)
		d.Low, d.High = max(d.Low, d.Mean-(high-low)/2), min(d.High, d.Mean+(high-low)/2)
	}
	panel.show(painter().MatrixDuel(d), false)
	return Average{d.Mean, d.Low, d.High}
}
