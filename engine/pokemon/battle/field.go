package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// lasting is how long a weather, a terrain or a screen lasts when it sets one.
func (f *fighter) lasting(name string) uint8 {
	return uint8(5 + 3*count(slices.Contains(f.item.lengthens, name)))
}

// lay puts a condition, or another layer of it, on its side.
func (f *fighter) lay(c Condition) bool {
	now, most := &f.side.Conditions[c], uint8(1)
	switch c {
	case Spikes:
		most = 3
	case ToxicSpikes:
		most = 2
	default:
	}
	if *now >= most {
		return false
	}
	switch c {
	case Reflect, LightScreen, AuroraVeil, Safeguard, Mist:
		*now = f.lasting(c.String())
	case Tailwind:
		*now = 4
	case Wish:
		*now, f.side.WishHP = 2, f.Stats[dex.HP]/2
	default:
		*now++
	}
	if c < Wish {
		f.saySide("-sidestart", c, cause{})
	}
	if c == Tailwind && f.ability.repels.Has(dex.Wind) {
		f.run(f.ability.enter)
	}
	if c == Tailwind && f.ability.has(windPower) {
		f.start(Charge, f, f.byAbility())
	}
	return true
}

// clear takes a condition off its side.
func (f *fighter) clear(c Condition, why cause) bool {
	if f.side.Conditions[c] == 0 {
		return false
	}
	f.side.Conditions[c] = 0
	f.saySide("-sideend", c, why)
	return true
}

// clearAll takes the conditions from first to last off its side.
func (f *fighter) clearAll(first, last Condition, why cause) (cleared bool) {
	for c := first; c <= last; c++ {
		cleared = f.clear(c, why) || cleared
	}
	return cleared
}

func (f *fighter) setWeather(w Weather, why cause) bool {
	s := f.b.s
	if s.Weather == w {
		return false
	}
	s.Weather, s.WeatherTurns = w, f.lasting(w.String())*uint8(count(w != Clear))
	f.b.sayField(why, "-weather", "", w.String())
	for _, each := range [...]*fighter{f, f.foe} {
		each.meetField()
		each.run(each.ability.skyChanges)
	}
	return true
}

func (f *fighter) setTerrain(t Terrain, why cause) bool {
	s := f.b.s
	switch t {
	case s.Terrain:
		return false
	case Bare:
		f.b.sayField(why, "-fieldend", "move: ", s.Terrain.String())
	default:
		f.b.sayField(why, "-fieldstart", "move: ", t.String())
	}
	s.Terrain, s.TerrainTurns = t, f.lasting(t.String())*uint8(count(t != Bare))
	f.meetField()
	f.foe.meetField()
	return true
}

// sky is the weather, unless an ability cancels its effects.
func (b *Simulator) sky() Weather {
	if b.s.Weather == Clear || b.fighters[0].ability.is(becalms) || b.fighters[1].ability.is(becalms) {
		return Clear
	}
	return b.s.Weather
}

// sky is the weather as it bears on this Pokémon.
func (f *fighter) sky() Weather {
	if weather := f.b.sky(); weather > Rain || !f.item.has(umbrella) {
		return weather
	}
	return Clear
}
