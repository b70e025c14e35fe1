package battle_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// begin starts a battle with the first of each team out. A team is sets of the form
// "Species/Ability/Item/Move,Move" between semicolons, at level 100 with perfect IVs and no EVs.
func begin(t testing.TB, teams ...string) battle.State {
	t.Helper()
	var built [2]dex.Team
	for n, text := range teams {
		for text := range strings.SplitSeq(text, ";") {
			parts := append(strings.Split(text, "/"), "", "", "Splash")
			set := dex.Set{
				Species: dex.SpeciesNamed(parts[0]), Ability: dex.AbilityNamed(parts[1]), Item: dex.ItemNamed(parts[2]),
				Level: 100, IVs: dex.Stats{31, 31, 31, 31, 31, 31},
			}
			for i, name := range strings.Split(parts[3], ",") {
				set.Moves[i] = dex.MoveNamed(name)
			}
			if set.Species == nil || set.Moves[0] == 0 {
				t.Fatalf("%q is not a set", text)
			}
			built[n] = append(built[n], set)
		}
	}
	s := battle.New(built)
	play(&s, battle.SwitchTo(0), battle.SwitchTo(0))
	return s
}

// luckless dice make every move hit for its highest roll, and let nothing else happen.
type luckless struct{}

func (luckless) Chance(about battle.Luck, _, _, _ int) bool { return about == battle.Hit }
func (luckless) Pick(battle.Luck, int, int) int             { return 0 }

func play(s *battle.State, first, second battle.Action) (log []string) {
	sim := battle.Simulator{Dice: luckless{}, Log: func(line string) { log = append(log, line) }}
	sim.Play(s, [2]battle.Action{first, second})
	return log
}

func lost(s *battle.State, side int) int {
	p := s.Sides[side].Out()
	return int(p.Stats[dex.HP] - p.HP)
}

// The numbers are those of Showdown 0.11.11 at its lowest and its highest roll.
func TestDamageIsShowdowns(t *testing.T) {
	for _, c := range []struct {
		attacker, defender string
		critical           bool
		low, high          int
	}{
		{"Garchomp///Earthquake", "Blissey", false, 568, 669},
		{"Garchomp///Earthquake", "Heatran", false, 516, 612},
		{"Garchomp///Earthquake", "Dondozo", true, 180, 213},
		{"Garchomp///Earthquake", "Rotom-Wash/Levitate//Splash", false, 0, 0},
		{"Kingambit//Choice Band/Iron Head", "Corviknight", false, 80, 95},
		{"Scizor/Technician/Life Orb/Bullet Punch", "Clefable", false, 273, 322},
		{"Pelipper/Drizzle//Surf", "Blissey//Assault Vest/Tackle", false, 73, 87},
		{"Dragapult///Draco Meteor", "Dragonite/Multiscale//Splash", false, 141, 166},
		{"Corviknight///Body Press", "Kingambit", false, 204, 244},
		{"Kyurem///Freeze-Dry", "Dondozo", false, 270, 318},
		{"Great Tusk///Knock Off", "Gholdengo//Shed Shell/Splash", false, 184, 218},
		{"Weavile///Ice Shard", "Landorus-Therian/Intimidate//Splash", false, 148, 180},
		{"Blissey///Seismic Toss", "Toxapex", false, 100, 100},
	} {
		s := begin(t, c.attacker, c.defender)
		if low, high := s.Damage(0, s.Sides[0].Out().Moves[0], c.critical); low != c.low || high != c.high {
			t.Errorf("%s deals %s %d to %d, want %d to %d", c.attacker, c.defender, low, high, c.low, c.high)
		}
		if play(&s, 0, 0); !c.critical && lost(&s, 1) != min(c.high, int(s.Sides[1].Out().Stats[dex.HP])) {
			t.Errorf("in play, %s took %d from %s, want %d", c.attacker, lost(&s, 1), c.defender, c.high)
		}
	}
}

func TestChanceHasItsRates(t *testing.T) {
	const trials = 20_000
	for _, c := range []struct {
		attacker, defender, line string
		rate                     float64
	}{
		{"Tyranitar///Stone Edge", "Skarmory", "|-miss|", 0.2},
		{"Tyranitar///Stone Edge", "Skarmory", "|-crit|", 0.8 / 8},
		{"Garchomp///Earthquake", "Dondozo", "|-crit|", 1.0 / 24},
		{"Toxapex///Scald", "Blissey", "|-status|", 0.3},
		{"Mew///Final Gambit", "Mew///Final Gambit", "|move|p1a", 0.5}, // a speed tie, which only the winner lives to use
	} {
		start, times := begin(t, c.attacker, c.defender), 0
		sim := battle.Simulator{Dice: battle.Fair(rand.New(rand.NewPCG(1, 2))), Log: func(line string) {
			if strings.HasPrefix(line, c.line) {
				times++
			}
		}}
		for range trials {
			s := start
			sim.Play(&s, [2]battle.Action{})
		}
		// A binomial count strays four deviations from its mean about once in 16,000 seeds.
		if mean := trials * c.rate; math.Abs(float64(times)-mean) > 4*math.Sqrt(mean*(1-c.rate)) {
			t.Errorf("%s: %q came %d times in %d, want about %.0f", c.attacker, c.line, times, trials, mean)
		}
	}
}

func TestWithNoUsableMoveAPokemonStruggles(t *testing.T) {
	s := begin(t, "Blissey//Assault Vest/Soft-Boiled,Toxic", "Gengar")
	if legal, move := s.Legal(0), s.MoveFor(0, 0); legal != 1 || move.String() != "Struggle" {
		t.Fatalf("the actions are %b, and the first is %v", legal, move)
	}
	pp := s.Sides[0].Out().PP
	play(&s, 0, 0)
	// Struggle hits a Ghost, and costs a quarter of Blissey's 651 HP.
	if lost(&s, 1) == 0 || lost(&s, 0) != 163 || s.Sides[0].Out().PP != pp {
		t.Errorf("Struggle dealt %d, cost %d and left %v PP", lost(&s, 1), lost(&s, 0), s.Sides[0].Out().PP)
	}
}

func wantChoice(t *testing.T, s *battle.State, phase battle.Phase, turn int16, first, second battle.Mask) {
	t.Helper()
	if s.Phase != phase || s.Turn != turn || s.Legal(0) != first || s.Legal(1) != second {
		t.Fatalf("phase %d of turn %d offers %b and %b, want phase %d of turn %d with %b and %b",
			s.Phase, s.Turn, s.Legal(0), s.Legal(1), phase, turn, first, second)
	}
}

// The actions of a side with one move, and of one with a Pokémon on the bench.
const oneMove, reserve battle.Mask = 1<<0 | 1<<4, 1 << 9

func TestAPivotInterruptsTheTurn(t *testing.T) {
	s := begin(t, "Dragapult///U-turn; Blissey", "Toxapex///Seismic Toss")
	play(&s, 0, 0)
	wantChoice(t, &s, battle.Pivot, 1, reserve, 0)
	play(&s, battle.SwitchTo(1), 0)
	wantChoice(t, &s, battle.Moving, 2, oneMove|1<<8, oneMove)
	if left := s.Sides[0].Team[0]; lost(&s, 0) != 100 || left.HP != left.Stats[dex.HP] {
		t.Errorf("the newcomer lost %d HP and the one that left has %d", lost(&s, 0), left.HP)
	}
}

func TestAnEjectPackInterruptsTheSwitches(t *testing.T) {
	s := begin(t, "Dragapult; Gyarados/Intimidate//Splash", "Toxapex//Eject Pack/Splash; Blissey; Chansey")
	play(&s, battle.SwitchTo(1), battle.SwitchTo(1))
	wantChoice(t, &s, battle.Pivot, 1, 0, reserve|reserve<<1)
	if play(&s, 0, battle.SwitchTo(2)); s.Turn != 2 || s.Sides[1].Active.Slot != 2 {
		t.Errorf("turn %d begins with slot %d out", s.Turn, s.Sides[1].Active.Slot)
	}
}

func TestReplacementsComeBetweenTurnsAndAgainAfterHazards(t *testing.T) {
	s := begin(t, "Electrode///Explosion; Charizard; Blissey", "Gengar")
	s.Sides[0].Conditions[battle.StealthRock], s.Sides[0].Team[1].HP = 1, 1
	play(&s, 0, 0)
	wantChoice(t, &s, battle.Replace, 1, reserve|reserve<<1, 0)
	play(&s, battle.SwitchTo(1), 0)
	wantChoice(t, &s, battle.Replace, 1, reserve<<1, 0)
	play(&s, battle.SwitchTo(2), 0)
	wantChoice(t, &s, battle.Moving, 2, oneMove, oneMove)
}

func TestATransformationEndsOnLeaving(t *testing.T) {
	s := begin(t, "Ditto/Imposter//Transform; Blissey", "Garchomp/Rough Skin//Swords Dance")
	ditto, foe := s.Sides[0].Out(), s.Sides[1].Out()
	if ditto.Moves != foe.Moves || ditto.PP != [4]uint8{5} || s.Speed(0) != s.Speed(1) || ditto.HP != 237 {
		t.Fatalf("the copy has %v with %v PP, %d Speed and %d HP", ditto.Moves, ditto.PP, s.Speed(0), ditto.HP)
	}
	if play(&s, battle.SwitchTo(1), 0); ditto.Moves[0].String() != "Transform" || ditto.PP != [4]uint8{16} {
		t.Errorf("on the bench it has %v with %v PP", ditto.Moves, ditto.PP)
	}
}

func TestAnIllusionLastsUntilItIsHit(t *testing.T) {
	s := begin(t, "Zoroark/Illusion//Splash; Blissey", "Toxapex///Scald")
	log := play(&s, 0, 0)
	if !strings.HasPrefix(log[0], "|move|p1a: Blissey|") || !slices.Contains(log, "|replace|p1a: Zoroark|Zoroark") {
		t.Errorf("the log is %q", log)
	}
}

func TestUnsupportedNamesOnlyWhatIsInPlay(t *testing.T) {
	s := begin(t, "Slaking/Wonder Guard//Metronome,Tackle; Eiscue/Zen Mode//Tackle", "Blissey///Tackle")
	for action, want := range map[battle.Action][]string{
		0: {"Wonder Guard"}, battle.SwitchTo(1): {"Wonder Guard", "Zen Mode"},
	} {
		if got := s.Unsupported([2]battle.Action{action}); !slices.Equal(got, want) {
			t.Errorf("action %d involves %q, want %q", action, got, want)
		}
	}
}
