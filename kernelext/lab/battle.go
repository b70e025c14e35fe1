package lab

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
)

// A Battle is what a Pokémon player knows when it must choose. A player is a plain function:
//
//	func Choose(b lab.Battle) int { return b.Random() }
//
// It returns an action: 1 to 4 use a move, 5 to 8 Terastallize and use moves 1 to 4,
// and 9 to 14 send in a member of the team.
type Battle bridge.Battle

func battleOf(s *scripted.Sight) Battle { return Battle(bridge.BattleOf(s)) }

func (b Battle) open() *scripted.Sight {
	s := bridge.Battle(b).Sight()
	if s == nil {
		refuse("stadium.no-battle")
	}
	return s
}

func (b Battle) view() *observe.View {
	if b.open().View == nil {
		refuse("stadium.imagined")
	}
	return b.open().View
}

// Turn counts the turns from 1. It is 0 while both sides choose who goes in first.
func (b Battle) Turn() int { return b.open().Turn }

// Actions lists all that you may choose now.
func (b Battle) Actions() []int { return b.open().Numbers(b.open().Legal) }

// Moves lists the actions from 1 to 4 that you may choose. It is empty when you must send someone in.
func (b Battle) Moves() []int { return b.open().Numbers(battle.PlainMoves) }

// Switches lists the actions from 9 to 14 that you may choose.
func (b Battle) Switches() []int { return b.open().Numbers(battle.Switches) }

// Random picks any action that you may choose.
func (b Battle) Random() int {
	actions := b.Actions()
	if len(actions) == 0 {
		refuse("stadium.imagined")
	}
	return actions[dice().IntN(len(actions))]
}

func (b Battle) action(number int) battle.Action {
	a, err := b.open().Action(number)
	must(err)
	return a
}

// move returns an action's move, which for a switch is blank.
func (b Battle) move(action int) *dex.Move {
	if a := b.action(action); !a.Switches() {
		return b.open().Moves[a.Place()].Data()
	}
	return &dex.Move{}
}

// Name is the English name of an action's move or Pokémon.
func (b Battle) Name(action int) string {
	if b.action(action).Switches() {
		return b.Fighter(action).Name
	}
	return b.move(action).Name
}

// Power is the power of an action's move. It is 0 for a switch, and for a move that has no fixed power.
func (b Battle) Power(action int) float64 { return float64(b.move(action).Power) }

// Effect says how well a move works against the types of the foe in battle. Its damage is multiplied by this
// number: 0, 0.25, 0.5, 1, 2 or 4. An ability or an item that you have not seen may change that.
func (b Battle) Effect(action int) float64 { return b.move(action).Type.Against(b.Foe().types) }

// Bonus is 1.5 if a move has one of its user's types, and otherwise 1.
func (b Battle) Bonus(action int) float64 {
	if t := b.move(action).Type; t != dex.Typeless && b.Me().types.Has(t) {
		return 1.5
	}
	return 1
}

// Accuracy is the chance that a move hits, from 0 to 1.
func (b Battle) Accuracy(action int) float64 {
	if percent := b.move(action).Accuracy; percent > 0 {
		return float64(percent) / 100
	}
	return 1
}

// A Fighter is one Pokémon in a [Battle].
type Fighter struct {
	// Name is its species, such as "Moltres".
	Name string
	// Types are in English, such as "Fire" and "Flying".
	Types []string
	// HP is the percentage of its health that is left. At 0 it has fainted.
	HP float64
	// Speed is its species' speed. Training and items change the real one.
	Speed int
	// Stages adds up how far its stats have been raised and lowered.
	Stages int
	// Status is "", or "brn" (burned), "par" (paralysed), "psn" or "tox" (poisoned), "slp" (asleep) or "frz" (frozen).
	Status string

	types dex.Types
}

func fighterOf(m scripted.Member) Fighter {
	f := Fighter{Name: m.Species, HP: float64(m.HP), Speed: m.Speed, Stages: m.Stages, Status: m.Status.String(), types: m.Types}
	for _, t := range m.Types {
		if t != dex.Typeless {
			f.Types = append(f.Types, t.String())
		}
	}
	return f
}

// Against says how well this Pokémon's types work against another's: 2 is double damage, and 0.5 is half. If it
// has two types, the better one counts.
func (f Fighter) Against(other Fighter) float64 { return f.types.Against(other.types) }

func (b Battle) out(side int) Fighter {
	s := &b.open().Sides[side]
	return fighterOf(s.Team[s.Out])
}

func (b Battle) team(side int) []Fighter {
	members := b.open().Sides[side].Team
	team := make([]Fighter, len(members))
	for i, m := range members {
		team[i] = fighterOf(m)
	}
	return team
}

// Me is your Pokémon in battle. In turn 0 it is the first of your team.
func (b Battle) Me() Fighter { return b.out(observe.Me) }

// Foe is the opponent's Pokémon in battle. In turn 0 it is the first of its team.
func (b Battle) Foe() Fighter { return b.out(observe.Foe) }

// Fighter is the Pokémon that an action sends in, or for a move the one that uses it.
func (b Battle) Fighter(action int) Fighter {
	if a := b.action(action); a.Switches() {
		return fighterOf(b.open().Sides[observe.Me].Team[a.Place()])
	}
	return b.Me()
}

// MyTeam lists your whole team, those that have fainted too.
func (b Battle) MyTeam() []Fighter { return b.team(observe.Me) }

// FoeTeam lists the opponent's whole team, those that have fainted too.
func (b Battle) FoeTeam() []Fighter { return b.team(observe.Foe) }

// MyTraps counts the layers of Stealth Rock, Spikes and their like that wait for your Pokémon to come in.
func (b Battle) MyTraps() int { return b.open().Sides[observe.Me].Hazards }

// FoeTraps counts the layers of Stealth Rock, Spikes and their like that wait for the opponent's Pokémon to come
// in.
func (b Battle) FoeTraps() int { return b.open().Sides[observe.Foe].Hazards }
