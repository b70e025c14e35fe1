package team

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

const sample = `Señor (Ñu) (Great Tusk) @ Booster Energy
Ability: Protosynthesis
Level: 99
Tera Type: Ice
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Headlong Rush
- Rapid Spin

Slowking-Galar (F) @ Heavy-Duty Boots
Ability: Regenerator
EVs: 252 HP
IVs: 0 Atk / 0 Spe
- Future Sight
`

func parse(t *testing.T, text string) dex.Team {
	t.Helper()
	team, err := Parse(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return team
}

func TestEveryPartOfASetIsReadAndWritten(t *testing.T) {
	team := parse(t, sample)
	jolly, _ := dex.NatureNamed("Jolly")
	want := dex.Set{
		Nickname: "Señor (Ñu)", Species: dex.SpeciesNamed("Great Tusk"), Level: 99, Item: dex.ItemNamed("Booster Energy"),
		Ability: dex.AbilityNamed("Protosynthesis"), Moves: [4]dex.MoveID{dex.MoveNamed("Headlong Rush"), dex.MoveNamed("Rapid Spin")},
		Nature: jolly, EVs: dex.Stats{0, 252, 0, 0, 4, 252}, IVs: everyStat(31), Tera: dex.Ice,
	}
	if team[0] != want {
		t.Errorf("read %+v, want %+v", team[0], want)
	}
	if got := Export(team); got != sample {
		t.Errorf("exported\n%s", got)
	}
	const packed = "Señor (Ñu)|greattusk|boosterenergy|protosynthesis|headlongrush,rapidspin|Jolly|,252,,,4,252||,,,,,||99|,,,,,Ice]" +
		"Slowking-Galar|slowkinggalar|heavydutyboots|regenerator|futuresight||252,,,,,|F|,0,,,,0|||,,,,,"
	if got := Pack(team); got != packed {
		t.Errorf("packed %s", got)
	}
}

func TestATeamReadsTheSameHoweverItWasSaved(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	for name, text := range map[string]string{
		"CRLF and trailing spaces": "\ufeff" + swap("\n", "  \r\n"),
		"a header":                 "=== [gen9ou] Sand ===\n\n" + sample,
		"no blank lines":           swap("\n\n", "\n"),
		"double spacing":           swap("\n", "\n\n"),
		"lower case":               strings.Replace(strings.ToLower(sample), "señor (ñu)", "Señor (Ñu)", 1),
		"from a web page":          "```\n" + swap(" ", "\u00a0", "\n-", "\n\t•") + "```",
		"tight":                    swap(" @ ", "@", ": ", ":", " / ", "/", "- ", "-", "252 ", "252"),
		"long stat names":          swap("Atk", "Attack", "SpD", "Sp. Def", "Spe", "Speed"),
		"looks only":               swap("Level:", "Shiny: Yes\nHappiness: 0\nPokeball: Love Ball\nLevel:"),
		"its only ability unsaid":  swap("Ability: Protosynthesis\n", ""),
	} {
		if got := parse(t, text); !reflect.DeepEqual(got, parse(t, sample)) {
			t.Errorf("%s: read as\n%s", name, Export(got))
		}
	}
}

func TestANicknameCanLookLikeAnything(t *testing.T) {
	for _, nickname := range []string{"- Tackle", "Level: 5", "a @ b", "(M)", "[x]|y,", ":)", "Bold Nature", "皮卡丘"} {
		for _, item := range []string{"", " @ Leftovers"} {
			team := parse(t, nickname+" (Pikachu)"+item+"\nAbility: Static\n- Surf")
			if team[0].Nickname != nickname || strings.Count(Pack(team), "|") != 11 || strings.Contains(Pack(team), "]") {
				t.Errorf("%q was read as %q and packed as %s", nickname, team[0].Nickname, Pack(team))
			}
		}
	}
}

func TestABackupHoldsSeveralTeams(t *testing.T) {
	teams, err := ParseAll("=== [gen9ou] Sand ===\n" + sample + "=== Empty ===\n=== Rain [old] ===\n" + sample)
	if err != nil || len(teams) != 2 || teams[0].Name != "Sand" || teams[1].Name != "Rain [old]" || len(teams[1].Team) != 2 {
		t.Errorf("got %v, %v", teams, err)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	swap := func(old, typed string) string { return strings.Replace(sample, old, typed, 1) }
	for text, want := range map[string]Error{
		swap("Great Tusk", "Graet Tusk"):        {1, UnknownSpecies, "Graet Tusk", "Great Tusk", ""},
		swap("Slowking-Galar", "Slowking-G"):    {10, UnknownSpecies, "Slowking-G", "Slowking-Galar", ""},
		swap("Booster Energy", "Restos"):        {1, UnknownItem, "Restos", "", "Great Tusk"},
		swap("Booster Energy", "Leftover"):      {1, UnknownItem, "Leftover", "Leftovers", "Great Tusk"},
		swap("Regenerator", "Regenerater"):      {11, UnknownAbility, "Regenerater", "Regenerator", "Slowking-Galar"},
		swap("Rapid Spin", "Rapid Spinn"):       {8, UnknownMove, "Rapid Spinn", "Rapid Spin", "Great Tusk"},
		swap("Jolly", "Joly"):                   {6, UnknownNature, "Joly", "Jolly", "Great Tusk"},
		swap("Ice", "Fary"):                     {4, UnknownType, "Fary", "Fairy", "Great Tusk"},
		swap("Ability", "Abilty"):               {2, UnknownLabel, "abilty", "Ability", "Great Tusk"},
		swap("Jolly Nature", "my best lead"):    {6, UnknownLine, "my best lead", "", ""},
		swap("99", "101"):                       {3, BadLevel, "101", "", "Great Tusk"},
		swap("4 SpD", "4 Atk"):                  {5, BadEVs, "4 Atk", "", "Great Tusk"},
		swap("4 SpD", "400 SpD"):                {5, BadEVs, "400 SpD", "", "Great Tusk"},
		swap("0 Atk", "32 Atk"):                 {13, BadIVs, "32 Atk", "", "Slowking-Galar"},
		swap("Rapid Spin", "Headlong Rush"):     {8, Repeated, "Headlong Rush", "", "Great Tusk"},
		swap("Slowking-Galar (F) @ ", "- "):     {10, UnknownMove, "Heavy-Duty Boots", "", "Great Tusk"},
		swap("Level: 99", "Ability: Static"):    {3, Repeated, "Static", "", "Great Tusk"},
		swap("Ability: Regenerator", ""):        {10, NoAbility, "Slowking-Galar", "", ""},
		swap("- Future Sight", ""):              {10, NoMoves, "Slowking-Galar", "", ""},
		sample + "-Surf\n-Rest\n-Toxic\n-Dig":   {18, TooManyMoves, "Dig", "", "Slowking-Galar"},
		strings.Repeat(sample, 4):               {43, TooManyPokemon, "Great Tusk", "", ""},
		"- Surf":                                {1, NoSpecies, "- Surf", "", ""},
		sample + "=== Another ===\n" + sample:   {0, SeveralTeams, "", "", ""},
		"\n=== [gen9ou] Nothing here yet ===\n": {0, Empty, "", "", ""},
	} {
		_, err := Parse(text)
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("got %#v, want %#v", err, want)
		}
	}
}

func TestComposedTeamsKeepTheClausesAndSurviveExport(t *testing.T) {
	species := map[*dex.Species]bool{}
	for seed := range uint64(300) {
		team := Compose(rand.New(rand.NewPCG(seed, 1)))
		if again := Compose(rand.New(rand.NewPCG(seed, 1))); !slices.Equal(team, again) {
			t.Fatalf("seed %d gave two teams", seed)
		}
		bases := map[string]bool{}
		for _, set := range team {
			bases[set.Species.Base], species[set.Species] = true, true
		}
		if read := parse(t, Export(team)); len(bases) != Size || !slices.Equal(read, team) {
			t.Fatalf("composed\n%s\nand read\n%s", Export(team), Export(read))
		}
	}
	for _, recipe := range dex.FactorySets() {
		if recipe.Tier == "OU" && !species[recipe.Species] {
			t.Errorf("%s was never dealt", recipe.Species.Name)
		}
	}
}

func TestDamagedTextIsRefusedOrReadAsATeamThatSurvivesExport(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 2000 {
		text := []rune(sample)
		for range 1 + rng.IntN(3) {
			text[rng.IntN(len(text))] = pick(rng, []rune("()@:/-=\n 0é"))
		}
		team, err := Parse(string(text))
		if _, typed := errors.AsType[*Error](err); !typed && !slices.Equal(parse(t, Export(team)), team) {
			t.Fatalf("%q was read as\n%s", string(text), Export(team))
		}
	}
}

func TestVariedTeamsAreWholeAndGoBeyondTheFactorySets(t *testing.T) {
	kinds := func(deal func(*rand.Rand) dex.Team) int {
		seen := map[dex.Set]bool{}
		for seed := range uint64(300) {
			team, bases := deal(rand.New(rand.NewPCG(seed, 1))), map[string]bool{}
			for _, set := range team {
				bases[set.Species.Base], seen[set] = true, true
			}
			if len(bases) != Size || !slices.Equal(parse(t, Export(team)), team) || !slices.Equal(deal(rand.New(rand.NewPCG(seed, 1))), team) {
				t.Fatalf("seed %d dealt\n%s", seed, Export(team))
			}
		}
		return len(seen)
	}
	if varied, composed := kinds(Vary), kinds(func(rng *rand.Rand) dex.Team { return Compose(rng) }); varied < composed*3/2 {
		t.Errorf("varied teams had %d different sets, and composed ones %d", varied, composed)
	}
}
