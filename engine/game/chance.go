package game

// Branching is a [State] in which a move earns a reward of its own, or may turn
// out in several ways. Its Play returns the first branch, the one the mover meant.
type Branching interface {
	// Branches lists every way in which the legal move m can turn out.
	Branches(m Move) []Branch
}

// A Branch is one way in which a move can turn out.
type Branch struct {
	To State
	// Weight is this branch's share of the chances, at least 1.
	Weight int
	// Reward is what the rules pay the mover for this step.
	Reward float64
}

// Branches lists the ways in which the legal move m can turn out in any game.
func Branches(s State, m Move) []Branch {
	if b, ok := s.(Branching); ok {
		return b.Branches(m)
	}
	return []Branch{{To: s.Play(m), Weight: 1}}
}

// Advance plays the legal move m and returns the new position and the rules'
// reward. It rolls the dice only if the move can turn out in several ways.
func Advance(s State, m Move, dice Dice) (State, float64) {
	b, ok := s.(Branching)
	if !ok {
		return s.Play(m), 0
	}
	branches := b.Branches(m)
	if len(branches) == 1 {
		return branches[0].To, branches[0].Reward
	}
	total := 0
	for _, branch := range branches {
		total += branch.Weight
	}
	i := 0
	for roll := dice.IntN(total); roll >= branches[i].Weight; i++ {
		roll -= branches[i].Weight
	}
	return branches[i].To, branches[i].Reward
}
