package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// An effect is a [dex.Effect] with its names looked up.
type effect struct {
	chance    int
	boosts    dex.Boosts
	status    dex.Status
	volatile  Volatile  // VolatileCount for none
	condition Condition // ConditionCount for none
	weather   Weather
	terrain   Terrain
	self      *effect
	// acts says that it does something to its target, and understood that the model knows all of it.
	acts, understood bool
	// attacksOnly marks a protection that lets status moves through.
	attacksOnly bool
}

func compile(from *dex.Effect) effect {
	e := effect{chance: from.Chance, boosts: from.Boosts, status: from.Status, volatile: VolatileCount, condition: ConditionCount, understood: true}
	if e.chance == 0 {
		e.chance = 100
	}
	switch name := from.Volatile; name {
	case "", "sparklingaria":
	case "banefulbunker", "spikyshield", "silktrap", "burningbulwark":
		e.volatile, e.attacksOnly = Protect, name == "silktrap" || name == "burningbulwark"
	default:
		if v, ok := VolatileNamed(name); ok {
			e.volatile = v
		} else {
			e.understood = false
		}
	}
	if c, ok := ConditionNamed(from.Side); ok {
		e.condition = c
	} else if from.Side != "" {
		e.understood = false
	}
	e.weather, _ = WeatherNamed(from.Field)
	e.terrain, _ = TerrainNamed(from.Field)
	if from.Field != "" && from.Field != "trickroom" && e.weather == Clear && e.terrain == Bare {
		e.understood = false
	}
	e.acts = e.boosts != dex.Boosts{} || e.status != dex.Healthy || e.volatile != VolatileCount ||
		e.condition != ConditionCount || e.weather != Clear || e.terrain != Bare
	if from.Self != nil {
		self := compile(from.Self)
		e.self, e.understood = &self, e.understood && self.understood
	}
	return e
}

// apply gives a move's effect to a Pokémon or its side, and says whether anything changed.
func (u *use) apply(e *effect, t *fighter) (changed bool) {
	f := u.user
	if e.volatile == Curse && u.aim == dex.Self {
		return false
	}
	if e.boosts != (dex.Boosts{}) {
		changed = t.boost(e.boosts, f, cause{quiet: u.attacks()})
	}
	if e.status != dex.Healthy && u.afflict(e.status, t) {
		changed = true
	}
	if e.volatile != VolatileCount && t.start(e.volatile, f, cause{kind: "move: ", name: u.move.Name}) {
		changed = true
	}
	if e.condition != ConditionCount && t.lay(e.condition) {
		changed = true
	}
	return e.weather != Clear && f.setWeather(e.weather, cause{}) || e.terrain != Bare && f.setTerrain(e.terrain, cause{}) || changed
}

// afflict gives a status by a move.
func (u *use) afflict(status dex.Status, t *fighter) bool {
	if !t.afflict(status, u.user, cause{}) {
		return false
	}
	if u.user.ability.is(puppeteer) && (status == dex.Poison || status == dex.Toxic) {
		t.start(Confusion, u.user, u.user.byAbility())
	}
	return true
}

// boost changes its stages, and says whether any moved.
func (f *fighter) boost(by dex.Boosts, source *fighter, why cause) (moved bool) {
	if f.HP == 0 || f.b.s.Phase == Over {
		return false
	}
	ability := f.shield()
	for i, change := range by {
		if change == 0 {
			continue
		}
		stat := dex.Stat(i)
		if ability.is(contrary) {
			change = -change
		} else if ability.is(simple) {
			change *= 2
		}
		change = min(max(f.Boosts[stat]+change, -6), 6) - f.Boosts[stat]
		hostile := change < 0 && source != f
		if change == 0 || hostile && f.keepsStage(stat, change, why) {
			continue
		}
		f.Boosts[stat] += change
		moved, f.raised, f.dropped = true, f.raised || change > 0, f.dropped || change < 0
		f.shaken = f.shaken || change < 0 && f.item.restaged != nil
		if change > 0 && why.name != "Mirror Herb" && why.name != "Opportunist" {
			f.foe.envied[stat] += change * int8(count(f.foe.ability.restaged != nil || f.foe.item.restaged != nil))
		}
		f.sayBoost(stat, change, why)
		if hostile {
			f.run(f.ability.lowered)
		}
	}
	return moved
}

func (f *fighter) keepsStage(stat dex.Stat, change int8, why cause) bool {
	ability := f.shield()
	switch {
	case f.item.keeps != nil && f.item.keeps(f, stat):
		if !why.quiet {
			f.sayWhy(f.byItem(), "-fail", "unboost")
		}
	case ability.keeps != nil && ability.keeps(f, stat):
		if !why.quiet {
			f.sayWhy(f.byAbility(), "-fail", "unboost")
		}
	case ability.is(mirrorArmor) && why.name != "Mirror Armor":
		var back dex.Boosts
		back[stat] = change
		f.foe.boost(back, f, f.byAbility())
	default:
		return false
	}
	return true
}

// raise changes one of its own stages by its ability.
func (f *fighter) raise(stat dex.Stat, stages int8) bool {
	var by dex.Boosts
	by[stat] = stages
	return f.boost(by, f, f.byAbility())
}

// afflict gives it a status, if it can take one. The source may be nil.
func (f *fighter) afflict(status dex.Status, source *fighter, why cause) bool {
	if f.HP == 0 || f.Status != dex.Healthy || f.resists(status, source) {
		return false
	}
	f.Status, f.Active.Toxic = status, 0
	if status == dex.Sleep {
		f.Sleep = uint8(2 + f.pick(Duration, 3))
	}
	f.sayWhy(why, "-status", status.String())
	if source == f.foe {
		f.run(f.ability.afflicted)
	}
	return true
}

func (f *fighter) resists(status dex.Status, source *fighter) bool {
	return f.on(MistyTerrain) || f.proofAgainst(status, source)
}

// proofAgainst is all that keeps off a status but Misty Terrain, which does not stop a Yawn from starting.
func (f *fighter) proofAgainst(status dex.Status, source *fighter) bool {
	ability := f.shield()
	return f.immuneByType(status, source) || source != f && f.side.Conditions[Safeguard] > 0 ||
		status == dex.Freeze && f.b.sky() == Sun || status == dex.Sleep && f.on(ElectricTerrain) ||
		ability.refuses != nil && ability.refuses(f, status) && (source != f || !ability.is(willing))
}

func (f *fighter) immuneByType(status dex.Status, source *fighter) bool {
	switch types := f.side.Types(); status {
	case dex.Burn:
		return types.Has(dex.Fire)
	case dex.Paralysis:
		return types.Has(dex.Electric)
	case dex.Poison, dex.Toxic:
		return (types.Has(dex.Poisonous) || types.Has(dex.Steel)) && (source == nil || !source.ability.is(corrosive))
	default:
		return status == dex.Freeze && types.Has(dex.Ice)
	}
}

func (f *fighter) cure(why cause) bool {
	if f.Status == dex.Healthy || f.HP == 0 {
		return false
	}
	f.sayWhy(why, "-curestatus", f.Status.String())
	f.Status, f.Sleep, f.Active.Toxic = dex.Healthy, 0, 0
	return true
}

func (f *fighter) becomeType(t dex.Type) {
	if t != dex.Typeless && !f.has(Protean) && !f.Terastallized && f.Active.Types != (dex.Types{t}) {
		f.Active.Types = dex.Types{t}
		f.Volatiles.Add(Protean)
		f.sayWhy(f.byOwnAbility(), "-start", "typechange", t.String())
	}
}

// lasting is how long a weather, a terrain or a screen lasts when it sets one.
func (f *fighter) lasting(name string) uint8 {
	return uint8(5 + 3*count(slices.Contains(f.item.lengthens, name)))
}

// lay puts a condition, or another layer of it, on its side.
func (f *fighter) lay(c Condition) bool {
	now, most := &f.side.Conditions[c], uint8(1)
	if c == Spikes {
		most = 3
	} else if c == ToxicSpikes {
		most = 2
	}
	if *now >= most {
		return false
	}
	switch c {
	case Reflect, LightScreen, AuroraVeil, Safeguard:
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
	f.meetField()
	f.foe.meetField()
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
