package bot

import "github.com/samuel/samuel/engine/pokemon/battle"

// usualDice give the likelier answer to every question. They list the questions whose other
// answer is worth a look, and can be told to give that answer to one of them.
type usualDice struct {
	// rolls holds each side's damage roll, and quirk decides what has no likelier answer.
	rolls [2]int
	quirk int
	// odds holds the chance of each other answer so far, and upset is the one to give, or -1.
	odds  []float64
	upset int
	// shaky is how inaccurate each side's move was. Past the root that takes a little off its damage.
	shaky [2]int
	root  bool
}

const (
	middleRoll = 7
	// notable is the least chance for which the root plays out an upset.
	notable = 0.095
)

func (d *usualDice) reset(root bool, upset int) {
	d.odds, d.upset, d.root, d.shaky = d.odds[:0], upset, root, [2]int{}
}

func (d *usualDice) upsets(chance float64) bool {
	if !d.root || chance < notable {
		return false
	}
	d.odds = append(d.odds, chance)
	return len(d.odds)-1 == d.upset
}

func (d *usualDice) Chance(about battle.Luck, side, num, den int) bool {
	if about == battle.Hit {
		d.shaky[side] = den - num
	}
	return (2*num >= den) != (d.root && d.upsets(float64(min(num, den-num))/float64(den)))
}

func (d *usualDice) Pick(about battle.Luck, side, n int) int {
	switch {
	case about == battle.DamageRoll && d.root:
		return d.rolls[side]
	case about == battle.DamageRoll:
		return min(middleRoll+d.shaky[side]/2, n-1)
	case about == battle.SpeedTie && d.upsets(0.5):
		return 1 - d.quirk%2
	case about == battle.HitCount, about == battle.Duration:
		return n / 2
	}
	return d.quirk % n
}
