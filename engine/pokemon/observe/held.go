package observe

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// credit reveals the item or ability that a line gives as its cause.
func (r *reader) credit(l protocol.Line) {
	from := l.From()
	if from.Kind != "item" && from.Kind != "ability" {
		return
	}
	// The tag [of] names the owner, except where it names the other party.
	owner, ok := l.Of()
	if !ok || l.Kind == "-heal" || l.Kind == "-item" && from.Name != "Frisk" {
		owner, ok = protocol.ParseIdent(l.Arg(0))
	}
	switch side := r.side(owner); {
	case !ok || !owner.Active || l.Kind == "-ability" || l.Kind == "-enditem":
	case from.Kind == "item":
		r.showItem(side, dex.ItemNamed(from.Name))
	case l.Kind != "-transform" || !r.Sides[side].Transformed:
		r.showAbility(side, dex.AbilityNamed(from.Name))
	}
}

// hold sets a Pokémon's item, or with zero takes it away.
func (p *Pokemon) hold(item dex.ItemID) {
	if p.ItemState = Gone; item != 0 {
		p.Item, p.ItemState = item, Held
	}
}

// trace records the item that a Pokémon came with. Only the first word on it counts,
// since every change of item shows the one before.
func (r *reader) trace(side, slot int, item dex.ItemID) {
	if p := &r.Sides[side].Team[slot]; !p.BroughtKnown {
		p.Brought, p.BroughtKnown = item, true
		r.noteAt(side, slot, Clue{Kind: ShowedItem, Item: item})
	}
}

func (r *reader) showItem(side int, item dex.ItemID) {
	r.showItemAt(side, int(r.Sides[side].Active.Slot), item)
}

// showItemAt reveals an item unless more is known: a berry is named after it has been eaten.
func (r *reader) showItemAt(side, slot int, item dex.ItemID) {
	s := &r.Sides[side]
	if p := &s.Team[slot]; p.ItemState == Unknown && item != 0 {
		r.trace(side, slot, item)
		p.hold(item)
		s.lock()
	}
}

func (r *reader) item(side int, l protocol.Line) {
	s, other := &r.Sides[side], &r.Sides[1-side]
	item := dex.ItemNamed(l.Arg(1))
	switch l.From().Name {
	case "Thief", "Covet", "Magician", "Pickpocket", "Bestow":
		r.trace(side, int(s.Active.Slot), 0)
		r.lose(1-side, item)
		s.Committed = 0
	case "Trick", "Switcheroo":
		r.trace(1-side, int(other.Active.Slot), item)
		s.Committed = 0
	default:
		r.trace(side, int(s.Active.Slot), item)
	}
	s.Out().hold(item)
	s.LostItem = false
	s.end(battle.Unburden)
	s.lock()
}

func (r *reader) endItem(side int, l protocol.Line) {
	item, from := dex.ItemNamed(l.Arg(1)), l.From().Name
	r.lose(side, item)
	switch {
	case from == "Trick" || from == "Switcheroo": // it was given nothing
		r.trace(1-side, int(r.Sides[1-side].Active.Slot), 0)
	case l.Has("weaken") || from == "gem":
		r.attack.odd = true
	case from != "":
	case item.String() == "Eject Button":
		r.stints[side].leaving, r.stints[1-side].leaving = true, false
	case item.String() == "Eject Pack":
		r.stints[side].leaving = true
	}
}

func (r *reader) lose(side int, item dex.ItemID) {
	s := &r.Sides[side]
	r.trace(side, int(s.Active.Slot), item)
	s.Out().Item, s.Out().ItemState, s.LostItem = item, Gone, true
	if s.Active.Ability.String() == "Unburden" {
		s.begin(battle.Unburden, 0)
	}
	s.lock()
}

// showAbility reveals the ability that the Pokémon in battle has now.
func (r *reader) showAbility(side int, ability dex.AbilityID) {
	s := &r.Sides[side]
	p := s.Out()
	possible := len(p.Species.Abilities) == 0 || slices.Contains(p.Species.Abilities, ability)
	switch {
	case ability == 0:
	case r.stints[side].borrowed:
		s.Active.Ability = ability
	case p.Ability == 0 && possible:
		p.Ability, s.Active.Ability = ability, ability
		r.note(side, Clue{Kind: ShowedAbility, Ability: ability})
	}
}

// lend gives the Pokémon in battle an ability until it switches out. Zero is none, or unknown.
func (r *reader) lend(side int, ability dex.AbilityID) {
	r.Sides[side].Active.Ability, r.stints[side].borrowed = ability, true
}

func (r *reader) ability(side int, l protocol.Line) {
	ability, from := dex.AbilityNamed(l.Arg(1)), l.From()
	if from.Kind == "" {
		r.showAbility(side, ability)
		r.spend(side, l.Arg(1))
		return
	}
	if from.Name == "Trace" {
		r.showAbility(side, dex.AbilityNamed(from.Name))
	}
	if from.Name == "Trace" || from.Name == "Role Play" {
		r.showAbility(1-side, ability)
	}
	r.showAbility(side, dex.AbilityNamed(l.Arg(2)))
	r.lend(side, ability)
}

func (r *reader) spend(side int, ability string) {
	switch ability {
	case "Dauntless Shield", "Intrepid Sword", "Supersweet Syrup", "Battle Bond", "Disguise":
		r.Sides[side].Out().Spent = true
	}
}

func (r *reader) activateAbility(side int, name string, l protocol.Line) {
	ability := dex.AbilityNamed(name)
	r.showAbility(side, ability)
	r.spend(side, name)
	switch name {
	case "Protosynthesis", "Quark Drive":
		if l.Has("fromitem") {
			r.Sides[side].begin(battle.Booster, 0)
		}
	case "Emergency Exit", "Wimp Out":
		r.stints[side].leaving = true
	case "Mummy", "Lingering Aroma":
		old, _ := l.Tag("ability")
		r.showAbility(1-side, dex.AbilityNamed(old))
		r.lend(1-side, ability)
	}
}

func (r *reader) swapAbilities(side int, l protocol.Line) {
	gained, given := dex.AbilityNamed(l.Arg(2)), dex.AbilityNamed(l.Arg(3))
	r.showAbility(side, given)
	r.showAbility(1-side, gained)
	r.lend(side, gained)
	r.lend(1-side, given)
}
