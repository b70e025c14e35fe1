package game

// Branching is a [State] in which a move earns a reward of its own, or may turn
// out in several ways. Its Play returns the first branch, which in a maze is the one the mover meant.
// Whatever plays a game calls [Advance], and whatever looks ahead [Branches].
type Branching interface {
	// Branches lists every way in which the legal move m can turn out, in a slice that must not be changed.
	Branches(m Move) []Branch
}

// A Branch is one way in which a move can turn out.
type Branch struct {
	To State
	// Weight is this branch's share of the chances, at least 1.
	Weight int
	// Reward is what the rules pay the mover for this step.
	Reward float64
	// Rolls is what the dice show, as in "3+4", or "1/2" if either leads here. It may be empty.
	Rolls string
}

// HasDice reports whether s belongs to a game for two in which chance has a say.
func HasDice(s State) bool {
	_, branching := s.(Branching)
	return branching && s.Game().Players() == 2
}

// Rolls reports whether the legal move m can turn out in several ways, in a game for two.
func Rolls(s State, m Move) bool { return HasDice(s) && len(Branches(s, m)) > 1 }

// Average is the value of a move: that of each way in which it can turn out, weighed by its chance.
func Average(branches []Branch, value func(State) float64) float64 {
	if len(branches) == 1 {
		return value(branches[0].To)
	}
	sum := 0.0
	for _, b := range branches {
		sum += float64(float64(b.Weight) * value(b.To)) // not fused, so that every processor agrees
	}
	return sum / float64(TotalWeight(branches))
}

// TotalWeight is what a branch's weight is a share of.
func TotalWeight(branches []Branch) (total int) {
	for _, branch := range branches {
		total += branch.Weight
	}
	return total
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
	i := 0
	for roll := dice.IntN(TotalWeight(branches)); roll >= branches[i].Weight; i++ {
		roll -= branches[i].Weight
	}
	return branches[i].To, branches[i].Reward
}
