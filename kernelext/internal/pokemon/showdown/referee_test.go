package showdown_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestASeedAndTheChoicesFixTheGame(t *testing.T) {
	referee, rng := showdowntest.Referee(t), rand.New(rand.NewPCG(1, 1))
	setup := match.Setup{Seed: 1 << 63, Teams: [2]dex.Team{team.Compose(rng), team.Compose(rng)}}
	play := func() *match.Game {
		g := must(match.NewGame(referee, setup))
		must(g.Play([2]match.Player{control.Random(1), control.Simple(2)}))
		return g
	}
	first, again := play(), play()
	if !slices.Equal(first.Log(0), again.Log(0)) || !slices.Equal(first.Log(1), again.Log(1)) {
		t.Error("the same seed gave another game")
	}
	if setup.Seed++; slices.Equal(first.Log(0), play().Log(0)) {
		t.Error("another seed gave the same game")
	}
}

func TestASeatHearsNothingOfTheOthersSecrets(t *testing.T) {
	g := must(match.NewGame(showdowntest.Referee(t), match.Setup{MaxTurns: 2, Teams: [2]dex.Team{
		must(team.Parse("Mew\n- Swift")),
		must(team.Parse("Blissey @ Shed Shell\nAbility: Serene Grace\nTera Type: Dark\n- Growl\n- Flamethrower")),
	}}))
	first := match.PlayerFunc(func(v *observe.View) battle.Action { return v.Legal.Nth(0) })
	must(g.Play([2]match.Player{first, first}))
	for _, secret := range []string{"shedshell", "serenegrace", "dark", "flamethrower", "651"} { // the last is its HP
		heard := func(seat int) bool { return strings.Contains(dex.ID(strings.Join(g.Log(seat), "")), secret) }
		if heard(0) || !heard(1) {
			t.Errorf("%s: the foe heard it, %t; its owner, %t", secret, heard(0), heard(1))
		}
	}
}

func TestASwitchThatAHiddenTrapBarsIsNotInvalid(t *testing.T) {
	g := must(match.NewGame(showdowntest.Referee(t), match.Setup{MaxTurns: 1, Teams: [2]dex.Team{
		must(team.Parse("Corviknight\nAbility: Pressure\n- Roost\nMew\n- Swift")),
		must(team.Parse("Magnezone\nAbility: Magnet Pull\n- Iron Defense")),
	}}))
	var tried, accepted []battle.Action
	g.OnDecision = func(seat int, v *observe.View, a battle.Action) {
		if seat == 0 && v.Turn == 1 {
			accepted = append(accepted, a)
		}
	}
	leaver := match.PlayerFunc(func(v *observe.View) battle.Action {
		a := v.Legal.Nth(0)
		if v.Turn == 1 && v.Legal.Has(battle.SwitchTo(1)) {
			a = battle.SwitchTo(1)
		}
		tried = append(tried, a)
		return a
	})
	r := must(g.Play([2]match.Player{leaver, control.Simple(1)}))
	if r.Invalid != [2]int{} || !slices.Equal(tried, []battle.Action{8, 9, 0}) || !slices.Equal(accepted, []battle.Action{0}) {
		t.Errorf("tried %v, of which %v stood: %+v", tried, accepted, r)
	}
}

func TestSimpleBeatsTheWeakerControlsAndNobodyBreaksARule(t *testing.T) {
	referee := showdowntest.Referee(t)
	for opponent, least := range map[string]int{"random": 36, "max-power": 26, "simple-repaired": 10} {
		s := match.Series{Referee: referee, Games: 40, Jobs: 3, Seed: 1}
		s.Entrants = [2]match.Entrant{must(roster.Open("simple", roster.Options{})), must(roster.Open(opponent, roster.Options{}))}
		var records []match.Record
		if err := s.Play(t.Context(), func(r match.Record, _ *match.Game) error { records = append(records, r); return nil }); err != nil {
			t.Fatal(err)
		}
		if got := match.Summarize(records); got.Score.Wins < least || got.Conduct[match.Bot].Invalid+got.Conduct[match.Opponent].Invalid > 0 {
			t.Errorf("against %s: %+v", opponent, got)
		}
	}
}

func TestComposedTeamsAreLegalAndComeBackTheSame(t *testing.T) {
	referee, rng := showdowntest.Referee(t), rand.New(rand.NewPCG(2, 2))
	for range 150 {
		composed := team.Compose(rng, "Uber", "OU", "UU", "RU", "NU", "PU")
		legal, err := referee.Validate("composed", composed)
		if err != nil {
			t.Fatal(err)
		}
		for i := range legal {
			legal[i].Nickname, legal[i].Gender = "", "" // Showdown fills these in
			if legal[i].Species.Base == "Keldeo" {      // and changes its look by its moves
				legal[i].Species = composed[i].Species
			}
		}
		if !reflect.DeepEqual(legal, composed) {
			t.Fatalf("%s\ncame back as\n%s", team.Pack(composed), team.Pack(legal))
		}
	}
}

func TestAnIllegalTeamIsRefusedByFileAndPokemon(t *testing.T) {
	referee := showdowntest.Referee(t)
	const mew = "Mew\nEVs: 252 HP\n- Surf\n"
	for text, want := range map[string]string{
		mew + "Flutter Mane\nEVs: 252 HP\n- Moonblast":                "Flutter Mane: ",
		mew + "Bob (Gholdengo)\nEVs: 252 HP\n- Spore":                 "Gholdengo: Bob (Gholdengo) can't learn Spore",
		mew + "Gholdengo\nEVs: 252 HP / 252 Def / 252 Spe\n- Recover": "510",
		mew + mew: "Species Clause",
	} {
		_, err := referee.Validate("mine.txt", must(team.Parse(text)))
		if !message.Refused(err) || !strings.HasPrefix(err.Error(), "mine.txt: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoTeamStartsInAFormeThatABattleMustEarn(t *testing.T) {
	legal, err := showdowntest.Referee(t).Validate("", must(team.Parse("Meloetta-Pirouette\nEVs: 252 Atk\n- Relic Song")))
	if err != nil || legal[0].Species.Name != "Meloetta" {
		t.Errorf("got %s, %v", team.Pack(legal), err)
	}
}

func TestAScriptOutlivesAnExceptionAndItsDeathIsExplained(t *testing.T) {
	const script = `module.exports = (folder) => (request) => {
		console.log("noise");
		if (request === "throw") throw new RangeError("too far");
		if (request === "die") process.exit(3);
		return require(folder + "/package.json").version;
	};`
	p := must(showdowntest.Need(t).Run(t.Context(), script))
	defer p.Close()
	if err := p.Ask("throw", nil); err == nil || !strings.Contains(err.Error(), "RangeError: too far") {
		t.Errorf("an exception gave %v", err)
	}
	var version string
	if err := p.Ask("version", &version); err != nil || version != "0.11.11" {
		t.Errorf("got %q, %v", version, err)
	}
	for _, request := range []string{"die", "version"} {
		if err := p.Ask(request, nil); message.KeyOf(err) != "showdown.died" || !strings.Contains(err.Error(), "exit status 3") {
			t.Errorf("%s gave %v", request, err)
		}
	}
}

func TestARefereeThatWasStoppedHasNotDied(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	referee := must(showdowntest.Need(t).Referee(ctx))
	cancel()
	referee.Close()
	if _, err := referee.PeakMemory(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedCopyIsNamed(t *testing.T) {
	damaged := showdowntest.Need(t)
	damaged.Folder = t.TempDir()
	if _, err := damaged.Referee(t.Context()); message.KeyOf(err) != "showdown.unloadable" || !strings.Contains(err.Error(), "Cannot find module") {
		t.Errorf("got %v", err)
	}
}
