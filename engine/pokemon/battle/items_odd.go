package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// oddItems holds the lasting items that few teams use.
func oddItems() map[string]trait {
	// heirloom strengthens the Dragon moves of some species, and those of one type more.
	heirloom := func(t dex.Type, bases ...string) trait {
		return trait{power: scaling(plusFifth, func(u *use) bool {
			return (u.typ == t || u.typ == dex.Dragon) && slices.Contains(bases, u.user.Species.Base)
		})}
	}
	slowed := func(*fighter) factor { return halved }
	weight, startling := trait{oddities: handy, speed: slowed}, trait{prepare: startle}
	return map[string]trait{
		"Soul Dew":    heirloom(dex.Psychic, "Latios", "Latias"),
		"Adamant Orb": heirloom(dex.Steel, "Dialga"), "Adamant Crystal": heirloom(dex.Steel, "Dialga"),
		"Lustrous Orb": heirloom(dex.Water, "Palkia"), "Lustrous Globe": heirloom(dex.Water, "Palkia"),
		"Griseous Orb": heirloom(dex.Ghost, "Giratina"), "Griseous Core": heirloom(dex.Ghost, "Giratina"),
		"Rusted Sword": {}, "Rusted Shield": {},
		"Power Anklet": weight, "Power Band": weight, "Power Belt": weight, "Power Bracer": weight, "Power Lens": weight, "Power Weight": weight,
		"King's Rock": startling, "Razor Fang": startling, "Bright Powder": {foeAccuracy: scaling(3686, always)},
		"Ability Shield": {oddities: keepsAbility | handy}, "Utility Umbrella": {oddities: umbrella},
		"Iron Ball": {oddities: ironBall, speed: slowed}, "Ring Target": {oddities: ringTarget}, "Float Stone": {oddities: floatStone},
		"Big Root": {oddities: bigRoot}, "Grip Claw": {oddities: gripClaw}, "Binding Band": {oddities: bindingBand},
		"Focus Band": {oddities: focusBand}, "Destiny Knot": {oddities: destinyKnot},
		"Metronome": {oddities: metronome, damage: func(u *use) factor { return [...]factor{4096, 4915, 5734, 6553, 7372, 8192}[u.user.streak] }},
	}
}

// startle gives an attack a chance of making its target flinch, unless it has one.
func startle(u *use) {
	u.startles = u.attacks() && !slices.ContainsFunc(u.rule.secondaries, func(e effect) bool { return e.volatile == Flinch })
}
