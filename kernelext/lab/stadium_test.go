package lab_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

var redAndBlue = Pokemon("red", "blue")

func hardestHit(b Battle) int {
	best, most := b.Random(), 0.0
	for _, m := range b.Moves() {
		if damage := b.Power(m) * b.Effect(m); damage > most {
			best, most = m, damage
		}
	}
	return best
}

func TestABattleTellsAPlayerWhatTheTypeChartDoes(t *testing.T) {
	var turns []Battle
	keldeo := func(b Battle) int {
		if turns = append(turns, b); b.Turn() == 0 {
			return 10
		}
		return b.Random()
	}
	open(t, "en").cell(func() { redAndBlue.Watch(keldeo, func(b Battle) int { return b.Actions()[0] }) })
	preview, b := turns[0], turns[1]
	if len(preview.Moves()) > 0 || !slices.Equal(preview.Switches(), []int{9, 10, 11}) || !slices.Equal(b.Actions(), []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 11}) {
		t.Errorf("the actions are %v and then %v", preview.Actions(), b.Actions())
	}
	me, foe := b.Me(), b.Foe()
	if me.Name != "Keldeo" || me.Speed != 108 || me.HP != 100 || !slices.Equal(foe.Types, []string{"Steel", "Ghost"}) || b.Fighter(9).Against(foe) != 2 || foe.Against(me) != 1 {
		t.Errorf("%+v faces %+v", me, foe)
	}
	if b.Name(1) != "Aura Sphere" || b.Effect(1) != 0 || b.Power(6) != 90 || b.Bonus(2) != 1.5 || b.Accuracy(1) != 1 || b.Name(11) != "Hydrapple" || b.Power(11) != 0 {
		t.Errorf("move 1 is %s, with effect %v", b.Name(1), b.Effect(1))
	}
}

func TestLaterCellsLookInsideABattleThatAPersonPlayed(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"1", "keldeo", "surf", "stop"}
	text, stopped := n.cell(func() { redAndBlue.Play(Bot(300)) })
	contains(t, text+stopped, `"1" is not one of your choices`, "Keldeo comes in", "Moves: ?, ?, ?, ?", "was stopped", "not Pokémon Showdown")
	text, stopped = n.cell(func() { redAndBlue.Inside(1); redAndBlue.Beliefs("Keldeo"); redAndBlue.Replay() })
	contains(t, text+stopped, "How Bot chose · Turn 1", "★ ", "of its mix", "to follow its habits 42%", "Before any clue", "Keldeo, as seen", "Your side against Bot")
	_, stopped = n.cell(func() { redAndBlue.Inside(9) })
	contains(t, stopped, "no choice to make in turn 9")
}

func TestAPersonIsToldWhyMovesHaveGone(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"Gholdengo", "Shadow Ball", "stop"}
	text, _ := n.cell(func() { Pokemon("blue", "red").Play(func(b Battle) int { return b.Switches()[0] }) })
	contains(t, text, "Its Choice Scarf holds it to the same move")
}

func TestDuelsRepeatAndRankThePlayers(t *testing.T) {
	lead := func(b Battle) (lead float64) {
		for i, p := range b.MyTeam() {
			lead += (p.HP - b.FoeTeam()[i].HP) / 300
		}
		return lead
	}
	duels := func() (s [5]Score) {
		_, stopped := open(t, "es").cell(func() {
			s = [5]Score{
				redAndBlue.Duel(hardestHit, Trainer("random"), 39),
				redAndBlue.Duel(Bot(300, lead), Trainer("random"), 20),
				redAndBlue.Duel(Bot(300, func(b Battle) float64 { return -lead(b) }), hardestHit, 20),
				redAndBlue.Duel(func(b Battle) int { return LikeliestBot(300)(b) }, Trainer("random"), 20),
				redAndBlue.Duel(hardestHit, hardestHit, 20),
			}
		})
		if stopped != "" {
			t.Fatal(stopped)
		}
		return s
	}
	s := duels()
	if s != duels() || s[0].Wins+s[0].Draws+s[0].Losses != 40 || s[0].Low < 0.5 || s[1].Low < 0.5 || s[2].High > 0.5 || s[3].Low < 0.5 || s[4].Share != 0.5 {
		t.Errorf("%+v", s)
	}
}

func TestTeamsComeByNameAsTextOrFromAFile(t *testing.T) {
	const zapdos = "<b>Zap</b> (Zapdos) @ Leftovers\r\nAbility: Static\r\n- Discharge\r\n"
	n := open(t, "es")
	if err := os.WriteFile("mío.txt", []byte("\uFEFF"+zapdos), 0o644); err != nil {
		t.Fatal(err)
	}
	text, stopped := n.cell(func() {
		Show(Pokemon("GOLD", zapdos, "mío.txt"))
		Pokemon(zapdos).Watch(hardestHit, hardestHit)
	})
	contains(t, text+stopped, "Dragapult [Dragón/Fantasma]", "mío.txt", "<b>Zap</b> (Zapdos) [", "rival usa Discharge", "Ha ganado")
	for _, f := range n.frames {
		if strings.Contains(f.HTML, "<b>Zap") {
			t.Error("a nickname has become markup")
		}
	}
}

func TestWithoutShowdownTheModelRefereesAndSaysWhy(t *testing.T) {
	t.Setenv("SAMUEL_SHOWDOWN", t.TempDir())
	n := open(t, "en")
	n.host.Showdown = true
	text, stopped := n.cell(func() { redAndBlue.Watch(hardestHit, hardestHit) })
	contains(t, text+stopped, "has won", "not Pokémon Showdown. ")
}

func TestAMistakeInAStadiumIsOneSentence(t *testing.T) {
	n, random := open(t, "en"), Trainer("random")
	judged := func(judge func(Battle) float64) func() { return func() { redAndBlue.Watch(random, Bot(100, judge)) } }
	n.cell(func() { Pokemon("green").Watch(random, random) })
	for want, code := range map[string]func(){
		"needs teams":                     func() { Stadium{}.Play(random) },
		"called \"rojo\". These":          func() { Show(Pokemon("rojo")) },
		"Zapdos":                          func() { Show(Pokemon("Zapdoss\n- Roost")) },
		"A player is missing":             func() { redAndBlue.Play(nil) },
		"simple-repaired":                 func() { redAndBlue.Play(Trainer("Ash")) },
		"positions cannot be 0":           func() { redAndBlue.Play(Bot(0)) },
		"battles cannot be 1":             func() { redAndBlue.Duel(random, random, 1) },
		"turn 0: Action 1 cannot be":      func() { redAndBlue.Duel(random, func(Battle) int { return 1 }, 4) },
		"Your player, in turn 0":          func() { redAndBlue.Watch(func(b Battle) int { return b.Moves()[0] }, random) },
		"is empty: use the one":           func() { Battle{}.Me() },
		"one evaluation":                  judged(nil),
		"gives 300, and it must":          judged(func(Battle) float64 { return 300 }),
		"not a number":                    judged(func(Battle) float64 { return math.NaN() }),
		"no actions to ask about":         judged(func(b Battle) float64 { return b.Power(1) }),
		"No battle has been played":       func() { Pokemon("gold").Replay() },
		"nothing to look inside":          func() { Pokemon("green").Inside(1) },
		"no Pikachu in the last battle. ": func() { Pokemon("green").Beliefs("Pikachu") },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, want)
	}
}
