package judge

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A threat is the most that one Pokémon's moves take from another in a turn, as a share of its full HP.
type threat struct {
	// These are kept apart because different stages scale them.
	physical, special, pressing, fixed float32
	// quick is for moves with priority.
	quick float32
	// moves has each move's own share, however seldom it can be used.
	moves [4]float32
	known bool
}

// A nature is what a Pokémon brings to any duel.
type nature struct {
	// inverse is 1 over its full HP.
	inverse float32
	// rocks is what Stealth Rock takes, before and after Tera, and grounded says the same of Spikes.
	rocks    [2]float32
	grounded [2]bool
	// recovers says that it has a healing move.
	recovers bool
	// These are abilities.
	guarded, regenerates, poisonHeals, gutsy, unaware bool
}

// names holds the ids that the rules ask about.
type names struct {
	boots, leftovers, sludge, scarf dex.ItemID
}

// A Judge evaluates the positions of one world. It works out each threat once, as things stood at the
// root, and each duel again only when one of its two Pokémon has changed.
type Judge struct {
	names   names
	members [2][8]member
	alive   [2]uint8
	duels   [8][8]float32
	// scratch is the root, with any two Pokémon sent out.
	scratch   *battle.State
	trickRoom bool
}

// A member is what a judge knows of one Pokémon.
type member struct {
	nature
	shape
	// worth is its own, and weight is how much its duels count.
	worth, weight float32
	// These are what all that was last worked out from.
	was     battle.Pokemon
	hazards [4]uint8
	out     bool
	// threats is indexed by defender, and by which of the two have Terastallized.
	threats [6][4]threat
}

// Reset makes a position the root.
func (j *Judge) Reset(root *battle.State) {
	*j = Judge{}
	j.trickRoom, j.scratch = root.TrickRoom > 1, new(battle.State)
	j.names = names{dex.ItemNamed("Heavy-Duty Boots"), dex.ItemNamed("Leftovers"), dex.ItemNamed("Black Sludge"), dex.ItemNamed("Choice Scarf")}
	*j.scratch = *root
	for n := range root.Sides {
		side := &j.scratch.Sides[n]
		side.Conditions = [battle.ConditionCount]uint8{}
		for i := range int(side.Size) {
			p := &side.Team[i]
			j.members[n][i].nature = natureOf(p)
			p.HP = max(p.HP, 1)
			if p.Status == dex.Burn && !j.members[n][i].gutsy {
				p.Status = dex.Healthy // a burn is counted with the stages
			}
		}
	}
}

func natureOf(p *battle.Pokemon) nature {
	ability := p.Ability.String()
	n := nature{
		inverse: 1 / float32(p.Stats[dex.HP]),
		guarded: ability == "Magic Guard", regenerates: ability == "Regenerator", poisonHeals: ability == "Poison Heal",
		gutsy: ability == "Guts", unaware: ability == "Unaware",
	}
	for tera, types := range [...]dex.Types{p.Species.Types, {p.Tera}} {
		n.rocks[tera] = float32(dex.Rock.Against(types)) / 8
		n.grounded[tera] = !types.Has(dex.Flying) && ability != "Levitate"
	}
	for i, id := range p.Moves {
		if move := id.Data(); p.PP[i] > 0 {
			n.recovers = n.recovers || move.Category == dex.NoDamage && move.Flags.Has(dex.Heals) && !move.Flags.Has(dex.Sacrifices|dex.Pivots)
		}
	}
	return n
}

// threat works one out the first time that it is wanted. Tera has a bit for each of the two, the attacker's being the higher.
func (j *Judge) threat(side, attacker, defender, tera int) *threat {
	t := &j.members[side][attacker].threats[defender][tera&3]
	if t.known {
		return t
	}
	mine, theirs := &j.scratch.Sides[side], &j.scratch.Sides[1-side]
	mine.Team[attacker].Terastallized = tera&2 != 0
	theirs.Team[defender].Terastallized = tera&1 != 0
	mine.SendOut(attacker)
	theirs.SendOut(defender)
	*t = threatOf(j.scratch, side)
	return t
}

func bit(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func threatOf(s *battle.State, side int) threat {
	t, p := threat{known: true}, s.Sides[side].Out()
	for i, id := range p.Moves {
		move := id.Data()
		if move.Category == dex.NoDamage || p.PP[i] == 0 {
			continue
		}
		damage, chance := s.Expected(side, id)
		t.moves[i] = float32(damage*chance) / float32(s.Sides[1-side].Out().Stats[dex.HP])
		share := t.moves[i] * repeatable(move)
		kind := &t.special
		switch {
		case move.Flags.Has(dex.LevelDamage|dex.UsesFoeAttack) || move.Name == "Ruination" || move.Name == "Super Fang":
			kind = &t.fixed
		case move.Flags.Has(dex.UsesOwnDefense):
			kind = &t.pressing
		case move.Category == dex.Physical:
			kind = &t.physical
		}
		*kind = max(*kind, share)
		if move.Priority > 0 {
			t.quick = max(t.quick, share)
		}
	}
	return t
}

// repeatable discounts a move that cannot be used at full strength turn after turn.
func repeatable(move *dex.Move) float32 {
	switch {
	case move.Flags.Has(dex.Explodes | dex.Sacrifices | dex.Delayed | dex.Charges | dex.CostsHalf | dex.OneHitKO), move.Priority > 1 && move.Name != "Extreme Speed":
		return 0.4
	case move.Flags.Has(dex.NotTwice), move.Power == 0 && move.Category == dex.Special, move.Effect.Self != nil && move.Effect.Self.Boosts[dex.SpA] < 0:
		return 0.8
	}
	return 1
}

// A shape is how fit a Pokémon is now.
type shape struct {
	// hp is what it would have after coming in, and mends what it gains or loses each turn.
	hp, mends, speed float32
	// These multiply what it deals, and what it takes.
	physical, special, pressing, frail, frailSpecial float32
	// awake is the share of its turns in which it moves.
	awake float32
	tera  int
}

// blows is how many turns one Pokémon needs to knock another out, and whether priority would do it at once.
func (j *Judge) blows(side, attacker, defender int) (turns float32, first bool) {
	const forever = 8
	a, d := &j.members[side][attacker], &j.members[1-side][defender]
	t := j.threat(side, attacker, defender, a.tera<<1|d.tera)
	physical, special, pressing, frail, frailSpecial := a.physical, a.special, a.pressing, d.frail, d.frailSpecial
	if d.unaware {
		physical, special, pressing = least(physical, 1), least(special, 1), least(pressing, 1)
	}
	if a.unaware {
		frail, frailSpecial = most(frail, 1), most(frailSpecial, 1)
	}
	harm := a.awake * most(most(t.physical*physical, t.pressing*pressing)*frail, most(t.special*special*frailSpecial, t.fixed))
	if harm >= d.hp {
		return 1, a.awake*t.quick*physical*frail >= d.hp
	}
	if harm -= d.mends; d.recovers && harm < 0.45 {
		harm *= 0.4 + harm
	}
	if harm*forever <= d.hp {
		return forever, false
	}
	// Halfway between whole turns and a smooth count, since the rolls vary.
	exact := d.hp / harm
	return least((float32(int(exact))+exact+1.5)/2, forever), false
}

// duel says how a Pokémon of side 0 fares alone against one of side 1, from -1 to 1.
func (j *Judge) duel(mine, theirs int) float32 {
	need, quick := j.blows(0, mine, theirs)
	last, foeQuick := j.blows(1, theirs, mine)
	lead := j.members[0][mine].speed - j.members[1][theirs].speed
	switch {
	case quick != foeQuick:
		lead = float32(bit(quick) - bit(foeQuick))
	case j.trickRoom:
		lead = -lead
	}
	if lead > 0 {
		need -= 0.6
	} else if lead < 0 {
		last -= 0.6
	}
	return (last - need) / (last + need + 0.5)
}

// least and most are quicker than min and max, which look out for NaN.
func least(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func most(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}
