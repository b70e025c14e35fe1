package showdown

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A snapshot is Showdown's state when it waits for a choice, as check.cjs writes it.
type snapshot struct {
	Turn                       int16
	Winner                     int8
	Over, Switching, UpkeepDue bool
	Field                      map[string]effectState
	Sides                      [2]sideState
}

type sideState struct {
	Team       []memberState
	Out        fighterState
	Conditions map[string]effectState
	Faints     uint8
	UsedTera   bool
	Legal      battle.Mask
}

type memberState struct {
	HP          int16
	Status      string
	Item        string
	PP          [4]uint8
	Sleep, Hits uint8
	Tera, Spent bool
}

type fighterState struct {
	Slot, Toxic, Fallen, Actions, Turns uint8
	Species, Ability, Last, Queued      string
	Boosts                              dex.Boosts
	Types                               [2]string
	Volatiles                           map[string]effectState
	Stats                               dex.Stats
	Protean, Failed, Wooded, Slow       bool
}

// An effectState is what Showdown keeps about a condition. Each kind uses a few of the fields.
type effectState struct {
	// Turns is layers for an entry hazard.
	Turns, By        uint8
	HP, Since, Until int16
	Counter          int
	Move, Stat       string
	Booster          bool
}

// translate gives the snapshot in the model's terms. What it does not hold, such as
// the Pokémon's builds, comes from the model's own state.
func (snap *snapshot) translate(model *battle.State) battle.State {
	s := *model
	s.Field, s.Turn, s.Phase, s.Winner = battle.Field{}, snap.Turn, battle.Moving, 0
	switch {
	case snap.Over:
		s.Phase, s.Winner = battle.Over, snap.Winner
	case snap.Switching && snap.UpkeepDue:
		s.Phase = battle.Pivot
	case snap.Switching:
		s.Phase = battle.Replace
	}
	for id, e := range snap.Field {
		if weather, ok := battle.WeatherNamed(id); ok {
			s.Weather, s.WeatherTurns = weather, e.Turns
		} else if terrain, _ := battle.TerrainNamed(id); terrain != battle.Bare {
			s.Terrain, s.TerrainTurns = terrain, e.Turns
		} else if turns := s.Lasting(id); turns != nil {
			*turns = e.Turns
		} else if id == "echoedvoice" {
			s.Echo, s.EchoTurns = uint8(e.Counter), e.Turns
		}
	}
	for n := range s.Sides {
		from, side := &snap.Sides[n], &s.Sides[n]
		if side.Active.Slot != from.Out.Slot {
			side.SendOut(int(from.Out.Slot))
		}
		side.Faints, side.UsedTera = from.Faints, from.UsedTera
		side.MustSwitch = snap.Switching && from.Legal != 0
		for i, m := range from.Team {
			p := &side.Team[i]
			p.HP, p.Item, p.PP, p.Status, p.Sleep = m.HP, dex.ItemNamed(m.Item), m.PP, dex.StatusNamed(m.Status), m.Sleep
			p.Hits, p.Terastallized, p.Spent = min(m.Hits, 6), m.Tera, m.Spent
		}
		from.Out.translate(side)
		snap.translateConditions(from.Conditions, side)
	}
	return s
}

func (snap *snapshot) translateConditions(conditions map[string]effectState, side *battle.Side) {
	// Showdown dates a Wish and a Future Sight by turns counted from 0, where the model counts them down.
	now := snap.Turn - 1
	if snap.Switching && !snap.UpkeepDue {
		now++
	}
	clear(side.Conditions[:])
	for id, e := range conditions {
		c, ok := battle.ConditionNamed(id)
		switch {
		case id == "lunardance":
			side.Conditions[battle.HealingWish] = 2
		case !ok:
		case c == battle.Wish:
			side.Conditions[c], side.WishHP = uint8(e.Since+2-now), e.HP
		case c == battle.FutureMove:
			side.Conditions[c], side.Delayed, side.DelayedBy = uint8(e.Until+1-now), dex.MoveNamed(e.Move), e.By
		default:
			side.Conditions[c] = max(e.Turns, 1)
		}
	}
}

func (f *fighterState) translate(side *battle.Side) {
	a := &side.Active
	*a = battle.Active{
		Tallies: a.Tallies, Slot: f.Slot, Boosts: f.Boosts, Ability: dex.AbilityNamed(f.Ability), Last: dex.MoveNamed(f.Last),
		Types: dex.Types{dex.TypeNamed(f.Types[0]), dex.TypeNamed(f.Types[1])},
		Toxic: f.Toxic, Fallen: f.Fallen, Actions: f.Actions, Turns: f.Turns, Failed: f.Failed,
	}
	if side.Queued = dex.MoveNamed(f.Queued); f.Queued == "recharge" {
		side.Queued = dex.MoveNamed("Struggle")
	}
	for v, has := range map[battle.Volatile]bool{battle.Protean: f.Protean, battle.Wooded: f.Wooded, battle.SlowStart: f.Slow} {
		if has {
			a.Volatiles.Add(v)
		}
	}
	if _, catch, ok := strings.Cut(f.Species, "Cramorant-"); ok {
		v, _ := battle.VolatileNamed(catch)
		a.Volatiles.Add(v)
	}
	for id, e := range f.Volatiles {
		// Showdown keeps a move that has been charged and used until the turn ends.
		if _, charging := f.Volatiles[e.Move]; charging || id != "twoturnmove" {
			e.translateVolatile(id, a)
		}
	}
}

func (e effectState) translateVolatile(id string, a *battle.Active) {
	switch move := dex.MoveNamed(e.Move); id {
	case "choicelock":
		a.Choice = move
	case "lockedmove", "twoturnmove":
		a.Locked = move
	case "uproar", "rollout":
		a.Locked = dex.MoveNamed(id)
	case "stockpile":
		a.Stock = e.Turns
	case "encore":
		a.Encored = move
	case "disable":
		a.Disabled = move
	case "substitute":
		a.SubstituteHP = e.HP
	case "stall":
		for odds := e.Counter; odds > 1; odds /= 3 {
			a.Protects++
		}
	case "banefulbunker", "burningbulwark", "silktrap", "spikyshield":
		id = battle.Protect.String()
	case "protosynthesis", "quarkdrive":
		id = battle.Paradox.String()
		if a.Boosted, _ = dex.StatNamed(e.Stat); e.Booster {
			a.Volatiles.Add(battle.Booster)
		}
	}
	if v, ok := battle.VolatileNamed(id); ok {
		if a.Volatiles.Add(v); int(v) < len(a.Timers) {
			a.Timers[v] = e.Turns
		}
	}
}
