package script_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/lab"
)

func battleScript(t *testing.T, source string) *worker.Script {
	s, err := worker.Load("mine.go", source, worker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// fought plays p against chance, with teams that depend on the seed.
func fought(t *testing.T, referee match.Referee, seed uint64, p match.Player) *match.Game {
	rng := rand.New(rand.NewPCG(seed, 0))
	g, err := match.NewGame(referee, match.Setup{Seed: seed, Teams: [2]dex.Team{team.Compose(rng), team.Compose(rng)}})
	if err == nil {
		_, err = g.Play([2]match.Player{p, control.Random(seed)})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAScriptSeesTheBattleThatCompiledCodeDoes(t *testing.T) {
	var printed strings.Builder
	const describe = "fmt.Println(b.Turn(), b.MyTeam(), b.FoeTeam(), b.Me().Against(b.Foe()), b.MyTraps(), b.FoeTraps(), b.Actions(), b.Name(a), b.Effect(a))"
	s, err := worker.Load("mine.go", "func Choose(b lab.Battle) int {\na := b.Random()\n"+describe+"\nreturn a\n}", worker.Options{Output: &printed})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	var want strings.Builder
	compiled := scripted.Choose(func(sight *scripted.Sight, dice game.Dice) (a int, _ error) {
		b := lab.Battle(bridge.BattleOf(sight))
		bridge.Call(dice, func() { a = b.Random() })
		fmt.Fprintln(&want, b.Turn(), b.MyTeam(), b.FoeTeam(), b.Me().Against(b.Foe()), b.MyTraps(), b.FoeTraps(), b.Actions(), b.Name(a), b.Effect(a))
		return a, nil
	})
	for seed := range uint64(5) {
		got, wanted := fought(t, match.NewModel(), seed, scripted.Choose(s.Choose).Player(seed)), fought(t, match.NewModel(), seed, compiled.Player(seed))
		if !reflect.DeepEqual(got.Log(0), wanted.Log(0)) || printed.String() != want.String() {
			t.Fatalf("with seed %d the script (%v) saw:\n%s\nand compiled code:\n%s", seed, got.Result().Fault, &printed, &want)
		}
	}
}

func TestAFaultInChooseOrJudgeNamesItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"func Choose(b lab.Battle) int {\nreturn 1\n}":                "one of b.Switches(): 9, 10",
		"func Choose(b lab.Battle) int {\nfor {}\n}":                  "steps",
		"func Judge(b lab.Battle) float64 {\nreturn b.Me().HP + 9\n}": "from -1 to 1",
	} {
		s := battleScript(t, source)
		var p match.Player = scripted.Choose(s.Choose).Player(1)
		if s.Has("Judge") {
			p, _ = scripted.Judge(s.Judge).Player("heuristic", roster.Options{Nodes: 100}, 1)
		}
		if r := fought(t, match.NewModel(), 1, p).Result(); r.Winner != 1 || r.Fault == nil || !strings.Contains(r.Fault.Error(), want) || !strings.Contains(r.Fault.Error(), "line 2") {
			t.Errorf("%s: got %v, want %q on line 2", source, r.Fault, want)
		}
	}
}

func TestShowdownRefereesThroughAWorkerAsItDoesDirectly(t *testing.T) {
	t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	referee, err := worker.OpenReferee(nil, func() { t.Error("Showdown is being installed again") })
	if err != nil {
		t.Fatal(err)
	}
	var logs [2][]string
	for i, r := range []match.Referee{referee, showdowntest.Referee(t)} {
		logs[i] = slices.DeleteFunc(fought(t, r, 3, control.Simple(3)).Log(1), func(line string) bool { return strings.HasPrefix(line, "|t:|") })
	}
	if !slices.Equal(logs[0], logs[1]) {
		t.Errorf("through a worker:\n%q\ndirectly:\n%q", logs[0], logs[1])
	}
	for _, name := range scripted.TeamNames() {
		teams, err := scripted.Teams(name, textfile.Local())
		if err == nil {
			_, err = referee.Validate(teams[0])
		}
		if err != nil {
			t.Error(err)
		}
	}
	banned, _ := team.Parse("Mewtwo\nAbility: Pressure\nEVs: 4 HP\n- Recover")
	if _, err := referee.Validate(team.Named{Name: "mine.txt", Team: banned}); err == nil || !strings.Contains(err.Error(), "mine.txt: this team is not legal") {
		t.Errorf("a banned Pokémon gets %v", err)
	}
}
