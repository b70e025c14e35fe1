package observe_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

func TestPublicReplaysAreFollowedToTheEnd(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/data/pokemon/replays/*.log")
	if len(paths) == 0 {
		t.Skip("../shared/data is not beside the repository")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		log := string(data)
		for seat := range 2 {
			name := fmt.Sprintf("%s from seat %d: ", filepath.Base(path), seat)
			tr := observe.Spectate(seat)
			for line := range strings.Lines(log) {
				before := tr.View()
				if tr.Hear(line); strings.HasPrefix(line, fmt.Sprintf("|switch|p%d", seat+1)) {
					v := tr.View()
					deed := v.History[len(v.History)-1]
					if deed.Kind == observe.Replaced && !before.Legal.Has(battle.SwitchTo(deed.Slot)) && v.Revision == before.Revision {
						t.Errorf("%sthe replacement in turn %d was not foreseen", name, v.Turn)
					}
				}
			}
			v := tr.View()
			expect(t, name+"the turn", v.Turn, strings.Count(log, "|turn|"))
			expect(t, name+"the count of faints", v.Sides[observe.Me].Faints, strings.Count(log, fmt.Sprintf("|faint|p%d", seat+1)))
			if v.Winner == observe.Nobody || !strings.Contains(log, "|win|"+v.Sides[v.Winner].Trainer) {
				t.Errorf("%sthe winner is %d", name, v.Winner)
			}
			for _, p := range v.Sides[observe.Foe].Team {
				expect(t, name+p.Name+" in the dex", dex.SpeciesNamed(p.Species.Name) != nil, true)
			}
		}
	}
}

func TestAViewIsNotChangedByLaterLines(t *testing.T) {
	log := battleLog(t, 1)
	half := strings.Join(log[:len(log)/2], "\n")
	tr := observe.NewTracker()
	v := hear(tr, half)
	hear(tr, strings.Join(log[len(log)/2:], "\n"))
	if !reflect.DeepEqual(v, hear(observe.NewTracker(), half)) {
		t.Error("the view has changed")
	}
}

func TestMangledLinesNeverPanic(t *testing.T) {
	lines := slices.Concat(battleLog(t, 2), battleLog(t, 3), strings.Split(disguised+leads, "\n"))
	kinds := strings.Fields("replace detailschange -transform -swapboost -setboost -sethp drag poke teamsize -item -enditem -ability -activate -start -end cant faint -sidestart -weather request")
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 2))
		field := func() string {
			fields := strings.Split(lines[rng.IntN(len(lines))], "|")
			return fields[rng.IntN(len(fields))]
		}
		tr := observe.Spectate(int(seed))
		for _, line := range lines[rng.IntN(2)*rng.IntN(len(lines)):] {
			fields := strings.Split(strings.TrimSpace(line), "|")
			switch at := rng.IntN(len(fields)); rng.IntN(12) {
			case 0:
				continue
			case 1:
				fields[at] = field()
			case 2:
				fields[at] = fields[at][:rng.IntN(len(fields[at])+1)]
			case 3:
				fields[at] = []string{"", "-1", "99999999999", "0/0", "p3a: X", "[of]", "\xff", "{}", "Zoroark"}[rng.IntN(9)]
			case 4:
				fields[min(1, at)] = kinds[rng.IntN(len(kinds))]
			}
			if line = strings.Join(fields, "|"); strings.HasPrefix(line, "|win") {
				continue
			}
			tr.Hear(line)
			v := tr.View()
			for a := range v.Legal.All() {
				tr.Command(a)
			}
			for _, s := range v.Sides {
				if p := s.Out(); p.Species == nil || p.HP < 0 || p.HP > p.MaxHP || s.Size > len(s.Team) {
					t.Fatalf("seed %d: after %q a team of %d has %+v", seed, line, s.Size, p)
				}
			}
		}
	}
}

func BenchmarkHear(b *testing.B) {
	log := battleLog(b, 1)
	first := log[slices.IndexFunc(log, func(line string) bool { return strings.HasPrefix(line, "|request|") })]
	r, _ := protocol.ParseRequest(strings.TrimPrefix(first, "|request|"))
	log = slices.DeleteFunc(log, func(line string) bool { return strings.HasPrefix(line, "|request|") })
	for b.Loop() {
		tr := observe.NewTracker()
		tr.Request(r)
		for _, line := range log {
			tr.Hear(line)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(log)), "ns/line")
}
