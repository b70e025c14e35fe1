package observe

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// begin starts a volatile. Turns is ignored for one that has no timer.
func (s *Side) begin(v battle.Volatile, turns uint8) {
	s.Active.Volatiles.Add(v)
	if int(v) < len(s.Active.Timers) {
		s.Active.Timers[v] = turns
	}
}

func (s *Side) end(v battle.Volatile) {
	a := &s.Active
	if !a.Volatiles.Has(v) {
		return
	}
	s.begin(v, 0)
	a.Volatiles.Remove(v)
	switch v {
	case battle.Rampage, battle.Charging, battle.Uproar, battle.Rollout:
		a.Locked = 0
	case battle.Stockpile:
		a.Stock = 0
	case battle.Encore:
		a.Encored = 0
	case battle.Disable:
		a.Disabled = 0
	case battle.Substitute:
		a.SubstituteHP = 0
	case battle.Paradox:
		a.Boosted = 0
		s.end(battle.Booster)
	}
}

func (s *Side) ageVolatiles() {
	a := &s.Active
	s.justEncored = false
	if a.Volatiles&battle.Guarding == 0 {
		a.Protects = 0
	}
	for v := battle.Confusion + 1; a.Volatiles>>v != 0; v++ {
		if !a.Volatiles.Has(v) {
			continue
		}
		switch {
		case battle.Passing.Has(v):
			s.end(v)
		case int(v) >= len(a.Timers):
		case a.Timers[v] > 1:
			a.Timers[v]--
		case battle.Unannounced.Has(v): // the log announces the end of the others
			s.end(v)
		}
	}
}

// durations holds the most turns that each volatile lasts. It has a place for each bit of a [battle.Volatiles].
var durations = [64]uint8{
	battle.Confusion: 5, battle.Taunt: 3, battle.Encore: 3, battle.Disable: 4, battle.Bound: 6,
	battle.Yawn: 2, battle.MagnetRise: 5, battle.HealBlock: 2, battle.ThroatChop: 2, battle.SyrupBomb: 4, battle.Uproar: 3,
}

func (r *reader) start(side int, l protocol.Line) {
	s, effect := &r.Sides[side], protocol.ParseEffect(l.Arg(1))
	if effect.Kind == "ability" {
		r.showAbility(side, dex.AbilityNamed(effect.Name))
	}
	if r.startCounted(side, effect.Name) {
		return
	}
	switch effect.Name {
	case "typechange":
		r.changeType(side, l)
	case "typeadd":
		s.begin(battle.Wooded, 0)
	case "Future Sight", "Doom Desire":
		target := &r.Sides[1-side]
		target.Conditions[battle.FutureMove], target.Origins[battle.FutureMove] = 3, r.origin(side, "")
		target.Delayed = dex.MoveNamed(effect.Name)
	default:
		if v, ok := battle.VolatileNamed(effect.Name); ok && !l.Has("upkeep") {
			r.startVolatile(side, v, l)
		}
	}
	if l.Has("fatigue") {
		s.end(battle.Rampage)
	}
}

func (r *reader) startVolatile(side int, v battle.Volatile, l protocol.Line) {
	s := &r.Sides[side]
	a, turns := &s.Active, durations[v]
	// These three last a turn longer on a Pokémon that has already had its move.
	late := r.stints[side].acted
	switch v {
	case battle.Taunt:
		late = late && a.Turns > 0
	case battle.Encore:
		a.Encored, s.justEncored = a.Last, true
	case battle.Disable:
		a.Disabled, late = dex.MoveNamed(l.Arg(2)), late && l.From().Kind != "ability"
	case battle.Substitute:
		a.SubstituteHP = int16(max(s.Out().MaxHP/4, 1))
	case battle.Uproar:
		a.Locked = dex.MoveNamed("Uproar")
	case battle.Protect, battle.Endure, battle.QuickGuard, battle.WideGuard:
		count(&a.Protects)
	}
	if late && (v == battle.Taunt || v == battle.Encore || v == battle.Disable) {
		turns++
	}
	s.begin(v, turns)
}

// startCounted reads the effects whose names end in a number or a stat, such as "perish2".
func (r *reader) startCounted(side int, name string) bool {
	s := &r.Sides[side]
	for _, prefix := range [...]string{"perish", "fallen", "stockpile", "protosynthesis", "quarkdrive"} {
		rest, ok := strings.CutPrefix(name, prefix)
		if !ok {
			continue
		}
		n, _ := strconv.ParseUint(rest, 10, 3)
		if stat, ok := dex.StatNamed(rest); ok && stat >= dex.Atk && stat <= dex.Spe {
			s.begin(battle.Paradox, 0)
			if s.Active.Boosted = stat; !s.Transformed {
				r.noteScene(side, Clue{Kind: BestStat, Stat: stat})
			}
		} else if prefix == "perish" {
			s.begin(battle.Perish, uint8(n)+1)
		} else if prefix == "fallen" {
			s.Active.Fallen = uint8(n)
		} else if prefix == "stockpile" {
			s.begin(battle.Stockpile, 0)
			s.Active.Stock = uint8(min(n, 3))
		}
		return true
	}
	return false
}

func (r *reader) changeType(side int, l protocol.Line) {
	s := &r.Sides[side]
	if l.Has("silent") && s.Out().mayHave("Illusion") { // these are the disguise's types
		return
	}
	if s.Out().Terastallized { // Double Shock's line then gives the Tera type, and changes nothing
		return
	}
	s.end(battle.Wooded)
	first, second, _ := strings.Cut(l.Arg(2), "/")
	s.Active.Types = dex.Types{dex.TypeNamed(first), dex.TypeNamed(second)}
	switch l.From().Name {
	case "Reflect Type":
		other := &r.Sides[1-side]
		s.Active.Types = other.Typing(int(other.Active.Slot))
	case "Protean", "Libero":
		s.begin(battle.Protean, 0)
	}
}

func (r *reader) end(side int, l protocol.Line) {
	s, name := &r.Sides[side], protocol.ParseEffect(l.Arg(1)).Name
	switch {
	case l.Has("partiallytrapped"):
		s.end(battle.Bound)
	case name == "Protosynthesis" || name == "Quark Drive":
		s.end(battle.Paradox)
	case name == "Future Sight" || name == "Doom Desire":
		r.settle() // the damage that follows is not the last move's
		r.attack = attack{move: s.Delayed, side: 1 - side, odd: true}
		s.Conditions[battle.FutureMove], s.Delayed = 0, 0
	case name == "Heal Block":
		s.end(battle.HealBlock)
		r.stints[side].whole = true // it ends too late for this turn's healing
	default:
		if v, ok := battle.VolatileNamed(name); ok {
			if s.end(v); v == battle.Substitute && r.attack.side != side && r.attack.move.Data().Category != dex.NoDamage {
				r.hit()
			}
		}
	}
}

func (r *reader) activate(side int, l protocol.Line) {
	s, effect := &r.Sides[side], protocol.ParseEffect(l.Arg(1))
	switch effect.Kind {
	case "ability":
		r.activateAbility(side, effect.Name, l)
	case "item":
		r.showItem(side, dex.ItemNamed(effect.Name))
	}
	switch effect.Name {
	case "confusion":
		r.settle()
		s.Active.Timers[battle.Confusion] = max(s.Active.Timers[battle.Confusion], 2) - 1
	case "Protect", "Psychic Terrain", "Quick Guard", "Wide Guard":
		r.thwart()
	case "Substitute":
		s.Active.SubstituteHP = int16(max(s.Out().MaxHP/8, 1))
		r.hit()
	case "trapped":
		s.begin(battle.Trapped, 0)
	case "Quick Claw", "Quick Draw", "Custap Berry":
		r.opener = attack{odd: true}
	case "Fickle Beam", "Disguise", "Ice Face", "Endure", "Focus Band":
		r.attack.odd = true
	case "Forewarn":
		r.learn(1-side, dex.MoveNamed(l.Arg(2)))
	case "Lock-On":
		s.begin(battle.LockOn, 2)
	case "Poltergeist":
		r.showItem(side, dex.ItemNamed(l.Arg(2)))
	case "Skill Swap":
		r.swapAbilities(side, l)
	case "Spite", "Eerie Spell":
		lost, _ := strconv.ParseUint(l.Arg(3), 10, 3)
		if move := r.learn(side, dex.MoveNamed(l.Arg(2))); move != nil {
			move.Used = min(move.Used, 200) + uint8(lost)
		}
	case "Leppa Berry":
		if move := r.learn(side, dex.MoveNamed(l.Arg(2))); move != nil {
			move.Used -= min(move.Used, 10)
		}
	default:
		if effect.Kind == "move" && dex.MoveNamed(effect.Name).Data().Effect.Volatile == "partiallytrapped" {
			s.begin(battle.Bound, durations[battle.Bound])
		}
	}
}
