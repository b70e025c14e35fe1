package observe_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// These are the faults that the users of other bots report.

const foeLeads = "|switch|p2a: Gold|Gholdengo|100/100\n|turn|1\n"

func TestSwitchesGoByNumberWhateverAPokemonIsCalled(t *testing.T) {
	fin := member("2", "Palafin, M", "341/341", "zerotohero", "flipturn")
	ditto := member("Palafin", "Ditto", "300/300", "imposter", "transform")
	tusk := member("Ditto, the: great", "Great Tusk", "371/371", "protosynthesis", "rapidspin")
	tr := observe.NewTracker()
	first := request(fin, ditto, tusk)
	first.Active, first.TeamPreview = nil, true
	tr.Request(first)
	expect(t, "the choice of a lead", tr.Command(battle.SwitchTo(2)), "team 3")

	hear(tr, "|switch|p1a: 2|Palafin, M|341/341\n"+foeLeads+`
		|detailschange|p1a: 2|Palafin-Hero, M
		|switch|p1a: Palafin|Ditto|300/300
		|-transform|p1a: Palafin|p2a: Gold|[from] ability: Imposter
		|upkeep
		|turn|2`)
	fin.Details, fin.Stats.Atk, ditto.Moves = "Palafin-Hero, M", 460, []string{"shadowball", "recover"}
	tr.Request(request(ditto, fin, tusk))
	v := tr.View()
	me := &v.Sides[observe.Me]
	expect(t, "the legal actions", v.Legal, mask(0, 1, battle.SwitchTo(0), battle.SwitchTo(2)))
	expect(t, "the switch to Palafin", tr.Command(battle.SwitchTo(0)), "switch 2")
	expect(t, "the switch to Great Tusk", tr.Command(battle.SwitchTo(2)), "switch 3")
	expect(t, "a Tera move", tr.Command(battle.UseMove(1, true)), "move 2 terastallize")
	expect(t, "Palafin", []any{me.Team[0].Species.Name, me.Team[0].Built.Name, me.Team[0].Stats[dex.Atk]}, "[Palafin-Hero Palafin 460]")
	expect(t, "Ditto's moves", []any{me.Moves()[1].ID, me.Out().Moves[0].ID}, "[Recover Transform]")
	expect(t, "Ditto's types", me.Active.Types, "[Steel Ghost]")
}

func TestUnknownFormesAndSpeciesGetAStandIn(t *testing.T) {
	v := watch(`
		|poke|p1|Fakemon, L50|
		|poke|p2|Gholdengo-Platinum|
		|switch|p1a: F|Fakemon, L50|100/100
		|switch|p2a: G|Gholdengo-Platinum|100/100
		|turn|1
		|detailschange|p2a: G|Gholdengo-Mega-Z
		|move|p1a: F|Fake Move|p2a: G
		|-damage|p2a: G|60/100`)
	me, foe := v.Sides[observe.Me], v.Sides[observe.Foe]
	expect(t, "mine", []any{me.Size, me.Out().Species.Name, me.Out().Level}, "[1 Fakemon 50]")
	expect(t, "the foe's", []any{foe.Size, foe.Out().Species.Name, foe.Out().HP}, "[1 Gholdengo 60]")
}

const disguised = `
	|poke|p1|Great Tusk|
	|poke|p2|Gholdengo|
	|poke|p2|Zoroark-Hisui, F|
	|poke|p2|Clefable, F|
	|switch|p1a: Tusk|Great Tusk|100/100
	|switch|p2a: Gold|Gholdengo|100/100
	|turn|1
	|move|p2a: Gold|Nasty Plot|p2a: Gold
	|-boost|p2a: Gold|spa|2
`

func TestWhatAnIllusionDidGoesToItsUser(t *testing.T) {
	const gholdengoIsBack = "|switch|p2a: Clef|Clefable, F|100/100\n|turn|2\n|switch|p2a: Gold|Gholdengo|100/100"
	for name, c := range map[string]struct {
		log string
		hp  int
	}{
		"when it breaks":      {"|-damage|p2a: Gold|40/100\n|replace|p2a: Zoe|Zoroark-Hisui, F", 40},
		"when it has fainted": {"|-damage|p2a: Gold|0 fnt|[from] psn\n|faint|p2a: Gold\n|upkeep\n" + gholdengoIsBack, 0},
	} {
		t.Run(name, func(t *testing.T) {
			tr := observe.Spectate(0)
			before := hear(tr, disguised)
			v := hear(tr, c.log)
			gholdengo, zoroark := v.Sides[observe.Foe].Team[0], v.Sides[observe.Foe].Team[1]
			expect(t, "Gholdengo", []any{gholdengo.HP, gholdengo.Moves[0].ID == 0}, "[100 true]")
			expect(t, "Zoroark", []any{zoroark.HP, zoroark.Moves[0].ID}, []any{c.hp, "Nasty Plot"})
			expect(t, "the revision", v.Revision, 1)
			at := slices.IndexFunc(v.Clues, func(c observe.Clue) bool { return c.Kind == observe.ShowedMove })
			expect(t, "the clue's place", v.Clues[at].Slot, 1)
			expect(t, "the clue's place in the earlier view", before.Clues[len(before.Clues)-1].Slot, 0)
		})
	}
}

func TestHPThatCannotHaveComeBackBetraysAnIllusion(t *testing.T) {
	v := watch(disguised + `
		|-damage|p2a: Gold|70/100|[from] Spikes
		|switch|p2a: Clef|Clefable, F|100/100
		|switch|p2a: Gold|Gholdengo|70/100
		|-damage|p2a: Gold|58/100|[from] Spikes
		|switch|p2a: Clef|Clefable, F|100/100
		|switch|p2a: Gold|Gholdengo|70/100`)
	expect(t, "Zoroark's HP", v.Sides[observe.Foe].Team[1].HP, 58)
}

func TestMyOwnIllusionDoesNotFoolMe(t *testing.T) {
	for _, hp := range []string{"251/251", "371/371"} {
		tr := observe.NewTracker()
		tr.Request(request(member("Zoe", "Zoroark, F", hp, "illusion", "uturn"), member("Tusk", "Great Tusk", "371/371", "protosynthesis", "rapidspin")))
		v := hear(tr, "|switch|p1a: Tusk|Great Tusk|"+hp+"\n"+foeLeads)
		expect(t, "my Pokémon in battle", v.Sides[observe.Me].Out().Name, "Zoe")
		expect(t, "the legal actions", v.Legal, mask(0, battle.SwitchTo(1)))
	}
}

func TestRevivalBlessingChoosesAmongTheFainted(t *testing.T) {
	paw := member("Paw", "Pawmot, F", "281/281", "ironfist", "revivalblessing")
	tusk := member("Tusk", "Great Tusk", "370/370", "protosynthesis", "rapidspin")
	clef := member("Clef", "Clefable, F", "394/394", "unaware", "moonblast")
	tr := observe.NewTracker()
	tr.Request(request(tusk, clef, paw))
	hear(tr, "|switch|p1a: Tusk|Great Tusk|370/370\n"+foeLeads+`
		|faint|p1a: Tusk
		|upkeep
		|switch|p1a: Paw|Pawmot, F|281/281
		|turn|2
		|move|p1a: Paw|Revival Blessing|p1a: Paw`)
	paw.Reviving, tusk.Condition = true, "0 fnt"
	r := request(paw, clef, tusk)
	r.Active, r.ForceSwitch = nil, []bool{true}
	tr.Request(r)
	v := tr.View()
	expect(t, "the choice", []any{v.Phase, v.Legal, v.Sides[observe.Foe].StillToMove}, []any{battle.Pivot, mask(battle.SwitchTo(0)), true})
	expect(t, "the command", tr.Command(battle.SwitchTo(0)), "switch 3")

	paw.Reviving, tusk.Condition = false, "185/370"
	tr.Request(request(paw, clef, tusk))
	me := hear(tr, "|-heal|p1: Tusk|185/370|[from] move: Revival Blessing\n|upkeep\n|turn|3").Sides[observe.Me]
	expect(t, "afterwards", []any{me.Team[0].HP, me.Out().Name, me.Conditions[battle.RevivalBlessing]}, "[185 Paw 0]")
}

func TestAHiddenTrapBringsANewRequest(t *testing.T) {
	members := []protocol.Pokemon{member("Bird", "Corviknight, F", "399/399", "pressure", "uturn"), member("Tusk", "Great Tusk", "371/371", "protosynthesis", "rapidspin")}
	tr := observe.NewTracker()
	r := request(members...)
	r.Active[0].MaybeTrapped = true
	tr.Request(r)
	v := hear(tr, "|switch|p1a: Bird|Corviknight, F|399/399\n|switch|p2a: Zone|Magnezone|100/100\n|turn|1")
	expect(t, "what may be tried", v.Legal, mask(0, battle.SwitchTo(1)))

	r = request(members...)
	r.Active[0].Trapped, r.Update = true, true
	text, _ := json.Marshal(r)
	v = hear(tr, "|error|[Unavailable choice] Can't switch: The active Pokémon is trapped\n|request|"+string(text))
	expect(t, "what is left", []any{v.Legal, v.Turn}, []any{mask(0), 1})
}

func TestRequestsAndLinesMayComeInEitherOrder(t *testing.T) {
	for seed := range uint64(5) {
		early, late, heard := observe.NewTracker(), observe.NewTracker(), 0
		playBattle(t, seed, 1, func(lines []string) {
			at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "|request|") })
			if at < 0 {
				return
			}
			log := strings.Join(slices.Delete(slices.Clone(lines), at, at+1), "\n")
			a, b := hear(early, lines[at]+"\n"+log), hear(late, log+"\n"+lines[at])
			if heard++; !reflect.DeepEqual(a, b) || a.Seat != 1 {
				t.Fatalf("seed %d: the views differ in turn %d", seed, a.Turn)
			}
		})
		if heard < 10 {
			t.Errorf("seed %d: only %d requests came", seed, heard)
		}
	}
}
