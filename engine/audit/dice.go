package audit

import "github.com/samuel/samuel/engine/game"

// loadedDice repeat a list of rolls, and extend it with zeros.
type loadedDice struct {
	rolls   game.Odometer
	used    int
	erratic bool
	// fair takes over after maxRolls, so that a player who rolls until it likes the result still returns.
	fair game.Dice
}

func (d *loadedDice) IntN(n int) int {
	if d.used == maxRolls {
		if d.fair == nil {
			d.fair = game.NewDice(0, 0)
		}
		return d.fair.IntN(n)
	}
	r := d.rolls.Roll(d.used, n)
	d.used++
	d.erratic = d.erratic || r.Faces != n
	return r.Face % n
}

// chance is that of the rolls falling as they did.
func (d *loadedDice) chance() float64 {
	chance := 1.0
	for _, r := range d.rolls {
		chance /= float64(r.Faces)
	}
	return chance
}
