package audit

import "github.com/samuel/samuel/engine/game"

// loadedDice repeat a list of rolls, and extend it with zeros.
type loadedDice struct {
	rolls   []roll
	used    int
	erratic bool
	// fair takes over after maxRolls, so that a player who rolls until it likes the result still returns.
	fair game.Dice
}

type roll struct{ face, faces int }

func (d *loadedDice) IntN(n int) int {
	if d.used == maxRolls {
		if d.fair == nil {
			d.fair = game.NewDice(0, 0)
		}
		return d.fair.IntN(n)
	}
	if d.used == len(d.rolls) {
		d.rolls = append(d.rolls, roll{0, n})
	}
	r := d.rolls[d.used]
	d.used++
	d.erratic = d.erratic || r.faces != n
	return r.face % n
}

// chance is that of the rolls falling as they did.
func (d *loadedDice) chance() float64 {
	chance := 1.0
	for _, r := range d.rolls {
		chance /= float64(r.faces)
	}
	return chance
}

// advance turns the rolls to their next combination, like an odometer, and reports whether there was one.
func (d *loadedDice) advance() bool {
	for len(d.rolls) > 0 {
		last := &d.rolls[len(d.rolls)-1]
		if last.face++; last.face < last.faces {
			return true
		}
		d.rolls = d.rolls[:len(d.rolls)-1]
	}
	return false
}
