package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// An effect is a [dex.Effect] with its names looked up.
type effect struct {
	chance    int
	boosts    dex.Boosts
	status    dex.Status
	volatile  Volatile  // noVolatile for none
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
	e := effect{chance: from.Chance, boosts: from.Boosts, status: from.Status, volatile: noVolatile, condition: ConditionCount, understood: true}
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
	e.acts = e.boosts != dex.Boosts{} || e.status != dex.Healthy || e.volatile != noVolatile ||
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
	if e.volatile != noVolatile && t.start(e.volatile, f, cause{kind: "move: ", name: u.move.Name}) {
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
