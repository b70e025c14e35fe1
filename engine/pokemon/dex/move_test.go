package dex_test

import (
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

func TestMovesHaveTheirKnownNumbers(t *testing.T) {
	type numbers struct {
		Type                          dex.Type
		Category                      dex.Category
		Target                        dex.Target
		Power, Accuracy, PP, Priority int
	}
	for name, want := range map[string]numbers{
		"Earthquake":       {dex.Ground, dex.Physical, dex.Foe, 100, 100, 16, 0},
		"Focus Blast":      {dex.Fighting, dex.Special, dex.Foe, 120, 70, 8, 0},
		"Extreme Speed":    {dex.Normal, dex.Physical, dex.Foe, 80, 100, 8, 2},
		"Low Kick":         {dex.Fighting, dex.Physical, dex.Foe, 0, 100, 32, 0},
		"Toxic":            {dex.Poisonous, dex.NoDamage, dex.Foe, 0, 90, 16, 0},
		"Protect":          {dex.Normal, dex.NoDamage, dex.Self, 0, 0, 16, 4},
		"Stealth Rock":     {dex.Rock, dex.NoDamage, dex.FoeSide, 0, 0, 32, 0},
		"Reflect":          {dex.Psychic, dex.NoDamage, dex.OwnSide, 0, 0, 32, 0},
		"Trick Room":       {dex.Psychic, dex.NoDamage, dex.WholeField, 0, 0, 8, -7},
		"Helping Hand":     {dex.Normal, dex.NoDamage, dex.Ally, 0, 0, 32, 5},
		"Revival Blessing": {dex.Normal, dex.NoDamage, dex.Self, 0, 0, 1, 0},
	} {
		m := dex.MoveNamed(name).Data()
		if got := (numbers{m.Type, m.Category, m.Target, m.Power, m.Accuracy, m.PP, m.Priority}); got != want {
			t.Errorf("%s is %+v, want %+v", name, got, want)
		}
	}
}

func TestMovesHaveTheirKnownEffects(t *testing.T) {
	type move = *dex.Move
	for name, holds := range map[string]func(move) bool{
		"Stone Edge":      func(m move) bool { return m.CritRatio == 1 && !m.Coded },
		"Bullet Seed":     func(m move) bool { return m.Hits == [2]int{2, 5} },
		"Dragon Darts":    func(m move) bool { return m.Hits == [2]int{2, 2} },
		"Draining Kiss":   func(m move) bool { return m.Drain == [2]int{3, 4} },
		"Brave Bird":      func(m move) bool { return m.Recoil == [2]int{33, 100} },
		"Recover":         func(m move) bool { return m.Heal == [2]int{1, 2} },
		"Will-O-Wisp":     func(m move) bool { return m.Effect.Status == dex.Burn },
		"Dragon Dance":    func(m move) bool { return m.Effect.Boosts == dex.Boosts{dex.Atk: 1, dex.Spe: 1} },
		"Close Combat":    func(m move) bool { return m.Effect.Self.Boosts == dex.Boosts{dex.Def: -1, dex.SpD: -1} },
		"Scale Shot":      func(m move) bool { return m.Afterwards == dex.Boosts{dex.Def: -1, dex.Spe: 1} },
		"Spikes":          func(m move) bool { return m.Effect.Side == "spikes" },
		"Rain Dance":      func(m move) bool { return m.Effect.Field == "raindance" },
		"Knock Off":       func(m move) bool { return m.Coded },
		"Scald":           func(m move) bool { return m.Secondaries[0] == dex.Effect{Chance: 30, Status: dex.Burn} },
		"Ice Fang":        func(m move) bool { return m.Secondaries[1] == dex.Effect{Chance: 10, Volatile: "flinch"} },
		"Population Bomb": func(m move) bool { return m.Hits == [2]int{10, 10} },
	} {
		if m := dex.MoveNamed(name).Data(); !holds(m) {
			t.Errorf("%s is %+v", name, *m)
		}
	}
}

// The traits and their names are two lists, which a move for each trait holds in step.
func TestEachTraitBelongsToAMoveKnownForIt(t *testing.T) {
	var seen dex.Flags
	for name, trait := range map[string]dex.Flags{
		"Tackle": dex.Contact, "Surf": dex.Blockable, "Spikes": dex.Reflectable, "Encore": dex.BypassesSubstitute,
		"Boomburst": dex.Sound, "Ice Punch": dex.Punch, "Crunch": dex.Bite, "Shadow Ball": dex.Bullet,
		"Dark Pulse": dex.Pulse, "Leaf Blade": dex.Slicing, "Hurricane": dex.Wind, "Spore": dex.Powder,
		"Quiver Dance": dex.Dance, "Roost": dex.Heals, "Flare Blitz": dex.Defrosts, "Scald": dex.ThawsTarget,
		"Solar Beam": dex.Charges, "Future Sight": dex.Delayed, "Gigaton Hammer": dex.NotTwice, "Struggle": dex.NoEncore,
		"Focus Punch": dex.NoSleepTalk, "Snore": dex.UsableAsleep, "Stealth Rock": dex.Pressured, "Flower Trick": dex.AlwaysCritical,
		"U-turn": dex.Pivots, "Whirlwind": dex.Phazes, "Feint": dex.BreaksProtect, "Protect": dex.Stalls,
		"Triple Axel": dex.EachHitMayMiss, "Fissure": dex.OneHitKO, "Sacred Sword": dex.IgnoresDefenseStages, "Darkest Lariat": dex.IgnoresEvasion,
		"Sunsteel Strike": dex.IgnoresAbility, "Growl": dex.IgnoresImmunity, "High Jump Kick": dex.Crashes, "Steel Beam": dex.CostsHalf,
		"Explosion": dex.Explodes, "Memento": dex.Sacrifices, "Seismic Toss": dex.LevelDamage, "Foul Play": dex.UsesFoeAttack,
		"Body Press": dex.UsesOwnDefense, "Psyshock": dex.HitsDefense, "Earthquake": dex.Spread, "Fly": dex.Airborne,
		"Stomp": dex.Tramples, "Hyper Beam": dex.Recharges, "Pound": dex.ByMetronome, "Roar": dex.NoCopycat,
		"Mimic": dex.NoMimic, "Sketch": dex.NoSketch, "Outrage": dex.NoInstruct,
	} {
		if seen |= trait; !dex.MoveNamed(name).Data().Flags.Has(trait) {
			t.Errorf("%s lacks the trait %#x", name, trait)
		}
	}
	if all := dex.NoInstruct<<1 - 1; seen != all {
		t.Errorf("no move was tried for the traits %#x", all&^seen)
	}
	if got := dex.MoveNamed("Tackle").Data().Flags; got != dex.Contact|dex.Blockable|dex.ByMetronome {
		t.Errorf("Tackle has the traits %#x", got)
	}
}
