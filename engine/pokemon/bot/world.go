package bot

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/internal/judge"
)

// A world is one guess at all that is hidden, with its matrix.
type world struct {
	state battle.State
	judge *judge.Judge
	// number spreads the damage rolls and the ties over the worlds.
	number  int
	columns []battle.Action
	// usual is what the rules make of each turn's usual course, and luck what its upsets add.
	// searched is their sum at first, and then what the deeper searches find.
	usual, luck, searched table
	// advice is how much more a net makes of the usual course than the rules do.
	advice table
	// payoffs is the matrix that is solved.
	payoffs table
	// ends marks the turns that usually end the battle, and reviewed those that a net has seen.
	ends, reviewed [battle.ActionCount][battle.ActionCount]bool
	// policies holds each side's chances of each action, according to a net.
	policies [2][battle.ActionCount]float32
	encoder  *input.Encoder
	// habit is the mix that the foe's habits suggest, and reply its best mix against the bot's.
	habit, reply [battle.ActionCount]float64
	kinds        [battle.ActionCount]choiceKind
}

type table [battle.ActionCount][battle.ActionCount]float64

func (w *world) enter(s *search) {
	// These orders keep any first few worlds near the average roll.
	mine := [...]int{7, 4, 11, 1, 14, 9, 6, 12, 2, 13, 8, 3, 15, 0, 10, 5}
	theirs := [...]int{8, 11, 4, 13, 2, 6, 9, 3, 15, 0, 7, 12, 5, 10, 1, 14}
	s.judge, s.dice.quirk = w.judge, w.number
	s.dice.rolls = [2]int{mine[w.number%16], theirs[w.number%16]}
}

// outcome is the position after a cell's turn, with one upset or with none (-1).
func (w *world) outcome(s *search, row battle.Action, j, upset int) *battle.State {
	s.dice.reset(true, upset)
	return s.play(&w.state, [2]battle.Action{row, w.columns[j]}, 0)
}

// weigh fills a cell with the average over the turn's usual course and its upsets.
func (w *world) weigh(s *search, row battle.Action, i, j int) {
	var odds [6]float64
	child := w.outcome(s, row, j, -1)
	upsets := copy(odds[:], s.dice.odds)
	w.ends[i][j] = child.Phase == battle.Over
	usual, luck, reached := s.value(child, 0, 1), 0.0, 1.0
	for k, chance := range odds[:upsets] {
		luck += reached * chance * (s.value(w.outcome(s, row, j, k), 0, 1) - usual)
		reached *= 1 - chance
	}
	w.usual[i][j], w.luck[i][j], w.searched[i][j] = usual, luck, usual+luck
}

// contenders picks the foe's n actions that are likeliest or that hurt the most.
func (w *world) contenders(r *root, rows []int, n int) []int {
	harm := make([]float64, len(w.columns))
	for j := range harm {
		for _, i := range rows {
			harm[j] -= (r.mix[i] + 0.5/float64(len(rows))) * w.payoffs[i][j]
		}
	}
	likely := make([]float64, len(w.columns))
	for j := range likely {
		likely[j] = r.foeMix(w, j)
	}
	columns := best(nil, likely, n)
	columns = slices.DeleteFunc(columns, func(j int) bool { return r.foeMix(w, j) < 0.12 })
	return best(columns, harm, n)
}

// deepen searches some cells anew. The others move by as much as their neighbours did, so that
// the two depths can be compared. If the budget runs out first, nothing changes.
func (w *world) deepen(s *search, r *root, rows, columns []int) bool {
	deeper, overall := w.searched, 0.0
	w.enter(s)
	for _, i := range rows {
		shift := 0.0
		for _, j := range columns {
			deeper[i][j] = sooner(w.searched[i][j], s.value(w.outcome(s, r.rows[i], j, -1), r.depth, 1)+w.luck[i][j])
			shift += (deeper[i][j] - w.searched[i][j]) / float64(len(columns))
		}
		if s.spent {
			return false
		}
		for j := range w.columns {
			if !slices.Contains(columns, j) {
				deeper[i][j] += shift
			}
		}
		overall += shift / float64(len(rows))
	}
	for i := range r.rows {
		for j := 0; j < len(w.columns) && !slices.Contains(rows, i); j++ {
			deeper[i][j] += overall
		}
	}
	w.searched = deeper
	return true
}
