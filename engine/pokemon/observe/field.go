package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// Weather, terrain and screens last five turns, and three more with the right item.
const (
	usualTurns = 5
	extraTurns = 3
)

var weatherRocks = [...]string{battle.Sun: "Heat Rock", battle.Rain: "Damp Rock", battle.Sand: "Smooth Rock", battle.Snow: "Icy Rock"}

// origin says that the Pokémon in battle begins something now, which an item may lengthen.
func (r *reader) origin(side int, extender string) Origin {
	s := &r.Sides[side]
	o := Origin{Side: uint8(side), Slot: s.Active.Slot}
	if extender != "" && s.Out().ItemState == Unknown {
		o.Extender = dex.ItemNamed(extender)
	}
	return o
}

// lasting gives the turns and the origin of weather, terrain or a screen.
func (r *reader) lasting(side int, extender string) (uint8, Origin) {
	if r.Sides[side].Out().Holds().String() == extender {
		return usualTurns + extraTurns, r.origin(side, "")
	}
	return usualTurns, r.origin(side, extender)
}

// author is the side whose ability or move a line about the field is due to.
func (r *reader) author(l protocol.Line) int {
	if id, ok := l.Of(); ok {
		return r.side(id)
	}
	return r.attack.side
}

// expire ends something that lasts, and notes if it did so for want of an item.
func (r *reader) expire(turns *uint8, o *Origin) {
	if o.Extender != 0 && o.age == usualTurns-1 {
		r.noteAt(int(o.Side), int(o.Slot), Clue{Kind: RanOut, Item: o.Extender})
	}
	*turns, *o = 0, Origin{}
}

// age passes a turn. What outlives its count has shown the item that lengthened it.
func (r *reader) age(turns *uint8, o *Origin) {
	if *turns == 0 {
		return
	}
	count(&o.age)
	if *turns > 1 {
		*turns--
	} else if o.Extender != 0 {
		r.trace(int(o.Side), int(o.Slot), o.Extender)
		r.showItemAt(int(o.Side), int(o.Slot), o.Extender)
		*turns, o.Extender = extraTurns, 0
	}
}

func (r *reader) ageField() {
	r.age(&r.WeatherTurns, &r.WeatherOrigin)
	r.age(&r.TerrainTurns, &r.TerrainOrigin)
	for _, turns := range [...]*uint8{&r.TrickRoom, &r.Gravity, &r.MagicRoom, &r.WonderRoom} {
		r.age(turns, &Origin{})
	}
	for side := range r.Sides {
		s := &r.Sides[side]
		for c := battle.Reflect; c <= battle.FutureMove; c++ {
			if c >= battle.Wish && s.Conditions[c] == 1 { // these two may pass without a word
				s.Conditions[c], s.Origins[c] = 0, Origin{}
			}
			r.age(&s.Conditions[c], &s.Origins[c])
		}
		if s.Conditions[battle.FutureMove] == 0 {
			s.Delayed = 0
		}
	}
}

func (r *reader) weather(l protocol.Line) {
	if l.Has("upkeep") {
		return
	}
	name := l.Arg(0)
	if name == "Snow" { // as older logs have it
		name = battle.Snow.String()
	}
	if r.Weather, _ = battle.WeatherNamed(name); r.Weather == battle.Clear {
		r.expire(&r.WeatherTurns, &r.WeatherOrigin)
	} else {
		r.WeatherTurns, r.WeatherOrigin = r.lasting(r.author(l), weatherRocks[r.Weather])
	}
}

func (r *reader) field(l protocol.Line) {
	name, starts := protocol.ParseEffect(l.Arg(0)).Name, l.Kind == "-fieldstart"
	var turns uint8
	if starts {
		turns = usualTurns
	}
	switch terrain, _ := battle.TerrainNamed(name); {
	case r.Lasting(name) != nil:
		*r.Lasting(name) = turns
	case terrain == battle.Bare:
	case starts:
		r.Terrain = terrain
		r.TerrainTurns, r.TerrainOrigin = r.lasting(r.author(l), "Terrain Extender")
	default:
		if r.attack.move.String() == "Ice Spinner" || r.attack.move.String() == "Defog" {
			r.TerrainOrigin.Extender = 0
		}
		r.Terrain = battle.Bare
		r.expire(&r.TerrainTurns, &r.TerrainOrigin)
	}
}

func (r *reader) condition(side int, l protocol.Line) {
	c, ok := battle.ConditionNamed(protocol.ParseEffect(l.Arg(1)).Name)
	if !ok || c > battle.Mist {
		return
	}
	s := &r.Sides[side]
	n, o := &s.Conditions[c], &s.Origins[c]
	switch {
	case l.Kind == "-sideend":
		if move := r.attack.move.String(); move == "Defog" || move == "Brick Break" || move == "Psychic Fangs" || move == "Raging Bull" {
			o.Extender = 0
		}
		r.expire(n, o)
	case c <= battle.StickyWeb:
		mostLayers := [...]uint8{battle.StealthRock: 1, battle.Spikes: 3, battle.ToxicSpikes: 2, battle.StickyWeb: 1}
		*n, *o = min(*n+1, mostLayers[c]), r.origin(1-side, "")
	case c == battle.Tailwind:
		*n, *o = 4, r.origin(side, "")
	case c == battle.Safeguard, c == battle.Mist:
		*n, *o = usualTurns, r.origin(side, "")
	default:
		*n, *o = r.lasting(side, "Light Clay")
	}
}

// swapConditions follows Court Change.
func (r *reader) swapConditions() {
	a, b := &r.Sides[Me], &r.Sides[Foe]
	for c := range battle.Wish {
		a.Conditions[c], b.Conditions[c] = b.Conditions[c], a.Conditions[c]
		a.Origins[c], b.Origins[c] = b.Origins[c], a.Origins[c]
	}
}
