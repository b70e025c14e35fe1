package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// faint takes all its HP. The rest waits for [Simulator.settle].
func (f *fighter) faint() {
	if f.HP > 0 {
		f.HP, f.side.MustSwitch = 0, false
		f.b.falling[f.b.fallen] = f
		f.b.fallen++
	}
}

// settle deals with those that have fainted, and ends the battle if a side has nobody left.
func (b *Simulator) settle() {
	if b.fallen > 0 {
		b.bury()
	}
}

func (b *Simulator) bury() {
	var last *fighter
	for i := 0; i < b.fallen; i++ { //nolint:intrange // Destiny Bond lengthens the list
		last = b.falling[i]
		last.say("faint")
		if last.slain && last.has(DestinyBond) && last.foe.HP > 0 {
			last.say("-activate", "move: Destiny Bond")
			last.foe.faint()
		}
		last.depart()
		last.side.Faints, last.side.grief = last.side.Faints+1, last.side.grief|2
		masked := last.Terastallized && last.Species.Base == "Ogerpon"
		last.side.Queued, last.pending, last.Status, last.Sleep, last.Terastallized = 0, 0, dex.Healthy, 0, false
		if masked && b.Log != nil {
			last.sayOfMember(last.Pokemon, "detailschange", last.Details()+"|[silent]")
		}
	}
	b.fallen = 0
	switch {
	case b.s.Phase == Over: // recoil from the winning blow changes nothing
	case last.foe.side.Left() == 0: // when both sides run out, the last to fall wins
		b.s.Phase, b.s.Winner = Over, int8(last.n)
	case last.side.Left() == 0:
		b.s.Phase, b.s.Winner = Over, int8(last.foe.n)
	case last.foe.HP > 0 && (last.slain || last.foe.ability.is(mourns)):
		last.foe.run(last.foe.ability.knocksOut)
	}
}
