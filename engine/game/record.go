package game

// A Record is a game as it was played: Moves[i] led from States[i] to States[i+1].
type Record struct {
	States []State
	Moves  []Move
}

// NewRecord returns the record of a game that is about to begin in start.
func NewRecord(start State) Record { return Record{States: []State{start}} }

// Add notes that m was played and led to next.
func (r *Record) Add(m Move, next State) {
	r.Moves = append(r.Moves, m)
	r.States = append(r.States, next)
}

// Last returns the position that the game has reached.
func (r Record) Last() State { return r.States[len(r.States)-1] }

// A Step is one move as its mover lived it.
type Step struct {
	Before State
	Move   Move
	// After is the mover's next turn, or the end of the game.
	After State
	// Reward is what the rules paid for the move, in a [Branching] game.
	Reward float64
}

// Result is +1 if the step ended in the mover's win, -1 in their loss, and 0 otherwise.
func (s Step) Result() int { return s.After.Outcome().For(s.Before.Turn()) }
