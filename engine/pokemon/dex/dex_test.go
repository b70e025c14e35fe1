package dex_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

func TestNamesAreFoundAsPeopleTypeThem(t *testing.T) {
	species := func(name string) string {
		if s := dex.SpeciesNamed(name); s != nil {
			return s.Name
		}
		return ""
	}
	move := func(name string) string { return dex.MoveNamed(name).String() }
	item := func(name string) string { return dex.ItemNamed(name).String() }
	ability := func(name string) string { return dex.AbilityNamed(name).String() }
	nature := func(name string) string { n, _ := dex.NatureNamed(name); return n.Name }
	for _, c := range []struct {
		find  func(string) string
		want  string
		typed []string
	}{
		{species, "Great Tusk", []string{"great tusk", "GREATTUSK", " Great\u00a0Tusk\r\n", "\ufeffGreat Tusk"}},
		{species, "Flabe\u0301be\u0301", []string{"flabebe", "FLABÉBÉ", "Flabébé", "Flabébé-Blue"}},
		{species, "Oricorio-Pa'u", []string{"Oricorio-Pa’u", "oricorio pau"}},
		{species, "Gastrodon", []string{"Gastrodon-East", "gastrodon east"}},
		{species, "Porygon2", []string{"porygon 2"}},
		{species, "", []string{"", "-", "Great Tusks", "Earthquake", "Charizard-Mega-X", "ピカチュウ"}},
		{move, "U-turn", []string{"U-Turn", "u turn", "uturn", "U–turn"}},
		{move, "", []string{"", "Terremoto", "Hidden Power", "Leftovers"}},
		{item, "Heavy-Duty Boots", []string{"heavy duty boots"}},
		{item, "King's Rock", []string{"King’s Rock", "kings rock"}},
		{item, "", []string{"", "Leftover", "Charizardite X"}},
		{ability, "Embody Aspect (Wellspring)", []string{"embody aspect wellspring"}},
		{ability, "", []string{"", "Levitation"}},
		{nature, "Jolly", []string{"jolly", " JOLLY "}},
		{nature, "", []string{"", "Jolly Nature"}},
	} {
		for _, typed := range append(c.typed, c.want) {
			if got := c.find(typed); got != c.want {
				t.Errorf("%q finds %q, want %q", typed, got, c.want)
			}
		}
	}
}

func TestAnIDFindsWhatItsNameFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		noise := rapid.OneOf(rapid.StringMatching(`[ .'_-]{0,2}`), rapid.String())
		name := noise.Draw(t, "before") + rapid.SampledFrom(dex.AllSpecies()).Draw(t, "species").Name + noise.Draw(t, "after")
		id := dex.ID(name)
		if strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789") != "" || dex.ID(id) != id || dex.SpeciesNamed(id) != dex.SpeciesNamed(name) {
			t.Fatalf("%q has the id %q", name, id)
		}
	})
}

func TestAnUnknownFormeFallsBackToTheOneItExtends(t *testing.T) {
	for name, want := range map[string]string{
		"Urshifu-*":                 "Urshifu",
		"Urshifu-Rapid-Strike-Gmax": "Urshifu-Rapid-Strike",
		"Charizard-Mega-X":          "Charizard",
		"Kommo-o-Totem":             "Kommo-o",
		"Landorus-Therian":          "Landorus-Therian",
	} {
		if got := dex.NearestSpecies(name); got == nil || got.Name != want {
			t.Errorf("%s gives %+v, want %s", name, got, want)
		}
	}
	for _, name := range []string{"", "---", "Nobody-Alola", "Ting"} {
		if got := dex.NearestSpecies(name); got != nil {
			t.Errorf("%q gives %s", name, got.Name)
		}
	}
}

// numbered counts the records of one kind, each of which must be found by its own name.
func numbered[N interface {
	~uint16
	String() string
}](t *testing.T, limit N, find func(string) N) (count int) {
	t.Helper()
	if find("") != 0 {
		t.Error("the empty name finds a record")
	}
	for id := N(1); id < limit && id.String() != ""; id++ {
		if count++; find(id.String()) != id || find(dex.ID(id.String())) != id {
			t.Errorf("%s is not found by its name", id)
		}
	}
	return count
}

func TestEveryRecordIsFoundByItsOwnName(t *testing.T) {
	got := [3]int{numbered(t, dex.MaxMoves, dex.MoveNamed), numbered(t, dex.MaxItems, dex.ItemNamed), numbered(t, dex.MaxAbilities, dex.AbilityNamed)}
	if want := [3]int{685, 249, 310}; got != want {
		t.Errorf("there are %v moves, items and abilities; Showdown has %v", got, want)
	}
	for _, s := range dex.AllSpecies() {
		if dex.SpeciesNamed(s.Name) != s || dex.SpeciesNamed(dex.ID(s.Name)) != s || dex.SpeciesNamed(s.Base) == nil {
			t.Errorf("%s, a forme of %s, is not found by its name", s.Name, s.Base)
		}
		if s.Types[0] == dex.Typeless || s.Types[0] == s.Types[1] || slices.Min(s.Stats[:]) < 1 || s.Weight < 1 || len(s.Abilities) == 0 || slices.Contains(s.Abilities, 0) {
			t.Errorf("a record is incomplete: %+v", s)
		}
	}
}

func TestStatsAndStatusesGoByTheProtocolsNames(t *testing.T) {
	for i, name := range strings.Fields("hp atk def spa spd spe accuracy evasion") {
		if stat, ok := dex.StatNamed(strings.ToUpper(name)); !ok || stat != dex.Stat(i) || stat.String() != name {
			t.Errorf("%s is read as %v", name, stat)
		}
	}
	for name, want := range map[string]dex.Status{"": dex.Healthy, "brn": dex.Burn, "par": dex.Paralysis, "psn": dex.Poison, "tox": dex.Toxic, "slp": dex.Sleep, "frz": dex.Freeze} {
		if got := dex.StatusNamed(name); got != want || got.String() != name {
			t.Errorf("%q is read as %q", name, got)
		}
	}
	if _, ok := dex.StatNamed("luck"); ok || dex.StatusNamed("fnt") != dex.Healthy {
		t.Error("an unknown name is taken for a stat or a status")
	}
}

func TestFormesItemsAndAbilitiesKeepTheirTraits(t *testing.T) {
	mask := dex.ItemNamed("Wellspring Mask")
	ogerpon := dex.SpeciesNamed("Ogerpon-Wellspring")
	for claim, holds := range map[string]bool{
		"Ogerpon-Wellspring needs its mask and its Tera type": ogerpon.Item == mask && ogerpon.Tera == dex.Water,
		"it is female and weighs 39.8 kg":                     ogerpon.Gender == "F" && ogerpon.Weight == 398,
		"its mask cannot be taken from it":                    mask.Data().BoundTo == ogerpon.Base && ogerpon.Base == "Ogerpon",
		"Chansey evolves and Blissey does not":                dex.SpeciesNamed("Chansey").Evolves && !dex.SpeciesNamed("Blissey").Evolves,
		"only a berry is a berry":                             dex.ItemNamed("Sitrus Berry").Data().Berry && !mask.Data().Berry,
		"a Flame Plate is of fire":                            dex.ItemNamed("Flame Plate").Data().Type == dex.Fire,
		"Weakness Policy raises both attacks":                 dex.ItemNamed("Weakness Policy").Data().Boosts == dex.Boosts{dex.Atk: 2, dex.SpA: 2},
		"Mold Breaker ignores Levitate but not Intimidate":    dex.AbilityNamed("Levitate").Data().Breakable && !dex.AbilityNamed("Intimidate").Data().Breakable,
		"nothing suppresses Zero to Hero":                     dex.AbilityNamed("Zero to Hero").Data().Permanent,
	} {
		if !holds {
			t.Errorf("the data denies that %s", claim)
		}
	}
}
