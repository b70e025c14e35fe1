package belief

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// Sample deals a state that agrees with a view, in which I am side 0. Each hidden Pokémon
// gets a set by its probability, with the moves that it has shown first and in that order,
// and what chance keeps hidden, such as the length of a sleep, is drawn too.
// It allocates nothing once the Belief is updated.
//
// With a nil rng, each Pokémon gets the likeliest set of its likeliest recipe, and each
// hidden count its middle value.
func (b *Belief) Sample(v *observe.View, rng *rand.Rand) battle.State {
	b.Update(v)
	state := b.known
	b.deal(&state, rng)
	return state
}

func buildOf(p *observe.Pokemon) battle.Build {
	return battle.Build{
		Species: p.Species, Stats: p.Stats, Moves: moveIDs(&p.Moves), Ability: p.Ability,
		Tera: p.Tera, Level: uint8(p.Level), Gender: p.Gender,
	}
}

func pokemonOf(p *observe.Pokemon, build *battle.Build) battle.Pokemon {
	return battle.Pokemon{
		Build: build, HP: int16(p.HP), Item: p.Holds(), PP: ppOf(&p.Moves), Status: p.Status,
		Hits: uint8(min(p.Hits, 255)), Terastallized: p.Terastallized, Spent: p.Spent,
	}
}

func ppOf(moves *[4]observe.Move) (pp [4]uint8) {
	for i, move := range moves {
		pp[i] = uint8(move.PP())
	}
	return pp
}

func (b *Belief) fillKnown() {
	v, old := b.view, b.known
	b.known = battle.State{Field: v.Field, Turn: int16(v.Turn), Phase: v.Phase}
	if v.Phase == battle.Over {
		b.known.Winner = int8(v.Winner)
	}
	for i := range v.Sides {
		seen, side := &v.Sides[i], &b.known.Sides[i]
		*side = battle.Side{
			Active: seen.Active, Conditions: seen.Conditions, Delayed: seen.Delayed, DelayedBy: seen.Origins[battle.FutureMove].Slot,
			Size: uint8(seen.Size), Faints: uint8(min(seen.Faints, 255)), UsedTera: seen.UsedTera, MustSwitch: seen.MustSwitch,
		}
		for slot := range seen.Size {
			// Earlier samples point to the old build, so a change needs a new one.
			p, build := &seen.Team[slot], old.Sides[i].Team[slot].Build
			if s := b.suspects[i][slot]; s != nil {
				build = &s.likeliest.Build
			} else if now := buildOf(p); build == nil || *build != now {
				build = new(now)
			}
			side.Team[slot] = pokemonOf(p, build)
		}
	}
	for i := range v.Sides {
		if seen := &v.Sides[i]; seen.Transformed && seen.Copied < v.Sides[1-i].Size {
			imitate(b.known.Sides[i].Out(), b.known.Sides[1-i].Team[seen.Copied].Build, &seen.CopiedMoves)
		}
	}
}

// imitate follows Transform, which copies all but HP.
func imitate(p *battle.Pokemon, model *battle.Build, known *[4]observe.Move) {
	const copiedPP = 5
	build := *p.Build
	build.Species, build.Moves, p.PP = model.Species, moveIDs(known), ppOf(known)
	copy(build.Stats[dex.Atk:], model.Stats[dex.Atk:])
	for _, move := range model.Moves {
		if free := slices.Index(build.Moves[:], 0); free >= 0 && !slices.Contains(build.Moves[:], move) {
			build.Moves[free], p.PP[free] = move, copiedPP
		}
	}
	p.Build = &build
}

// deal fills in what is hidden: at random or, with no rng, as is likeliest.
func (b *Belief) deal(state *battle.State, rng *rand.Rand) {
	v := b.view
	var brought [2][6]dex.ItemID
	for i := range state.Sides {
		side, seen := &state.Sides[i], &v.Sides[i]
		for slot := range seen.Size {
			p, shown := &side.Team[slot], &seen.Team[slot]
			if s := b.suspects[i][slot]; s != nil {
				g := s.likeliest
				if rng != nil {
					g = &s.pool[rng.IntN(len(s.pool))]
				}
				brought[i][slot] = g.item
				dress(p, shown, g, seen.Transformed && slot == int(seen.Active.Slot), rng)
			}
			if p.Status == dex.Sleep {
				p.Sleep = sleepLeft(shown, rng)
			}
		}
		if seen.Out().Seen {
			dealActive(side, seen, rng)
		}
	}

	extend := func(turns *uint8, o observe.Origin) {
		if *turns > 0 && o.Extender != 0 && brought[o.Side][o.Slot] == o.Extender {
			*turns += 3
		}
	}
	extend(&state.WeatherTurns, v.WeatherOrigin)
	extend(&state.TerrainTurns, v.TerrainOrigin)
	for i := range state.Sides {
		side := &state.Sides[i]
		for c := battle.Reflect; c <= battle.AuroraVeil; c++ {
			extend(&side.Conditions[c], v.Sides[i].Origins[c])
		}
		if side.Conditions[battle.Wish] > 0 {
			side.WishHP = side.Team[v.Sides[i].Origins[battle.Wish].Slot].Stats[dex.HP] / 2
		}
	}
}

// dress gives a Pokémon a set.
func dress(p *battle.Pokemon, shown *observe.Pokemon, g *guess, transformed bool, rng *rand.Rand) {
	if !transformed {
		p.Build = &g.Build
		for i, move := range shown.Moves {
			if move.ID == 0 {
				p.PP[i] = g.pp[i]
			}
		}
	}
	least, most := hpRange(shown.HP, shown.MaxHP, int(p.Stats[dex.HP]))
	p.HP, p.Item = int16(between(least, most, rng)), holding(shown, g.item)
}

// sleepLeft draws the tries left of a sleep, which takes two to four in all, or three after Rest.
func sleepLeft(p *observe.Pokemon, rng *rand.Rand) uint8 {
	if p.Rested {
		return uint8(max(3-p.Slept, 1))
	}
	return uint8(between(max(2-p.Slept, 1), 4-p.Slept, rng))
}

func dealActive(side *battle.Side, seen *observe.Side, rng *rand.Rand) {
	a, p := &side.Active, side.Out()
	a.Ability = cmp.Or(a.Ability, p.Ability)
	if seen.LostItem && a.Ability.String() == "Unburden" {
		a.Volatiles.Add(battle.Unburden)
	}
	if isChoice(p.Item.String()) && p.HP > 0 {
		a.Choice = seen.Committed
	}
	if a.SubstituteHP > 0 {
		a.SubstituteHP = int16(max(int(a.SubstituteHP)*int(p.Stats[dex.HP])/max(seen.Out().MaxHP, 1), 1))
	}
	// The view holds the most that may be left of these, and the least is so much shorter.
	for _, timer := range [...]struct {
		battle.Volatile
		shorter int
	}{{battle.Confusion, 3}, {battle.Bound, 1}, {battle.Rampage, 1}} {
		if most := int(a.Timers[timer.Volatile]); most > 0 {
			a.Timers[timer.Volatile] = uint8(between(max(most-timer.shorter, 1), most, rng))
		}
	}
	if seen.StillToMove {
		side.Queued = queued(side, rng)
	}
}

// queued guesses the move that a side has chosen and not yet used.
func queued(side *battle.Side, rng *rand.Rand) dex.MoveID {
	a, p := &side.Active, side.Out()
	if a.Volatiles.Has(battle.Recharge) {
		return dex.MoveNamed("Struggle") // as the model queues a turn spent recharging
	}
	if forced := cmp.Or(a.Locked, a.Encored, a.Choice); forced != 0 {
		return forced
	}
	var weights [4]float64
	for i, id := range p.Moves {
		switch move := id.Data(); {
		case p.PP[i] == 0 || id == a.Disabled:
		case move.Priority > 0: // it would most likely have gone first
			weights[i] = 0.05
		case move.Category == dex.NoDamage:
			weights[i] = 0.6
		default:
			weights[i] = 1
		}
	}
	if weights == [4]float64{} {
		return dex.MoveNamed("Struggle")
	}
	return p.Moves[choose(weights[:], rng)]
}

// between draws a number from least to most or, with no rng, takes the middle one.
func between(least, most int, rng *rand.Rand) int {
	switch {
	case most <= least:
		return least
	case rng == nil:
		return (least + most) / 2
	}
	return least + rng.IntN(most-least+1)
}
