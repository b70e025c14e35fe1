package match

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// NewModel returns a referee that follows package battle, and so needs no Showdown.
// It calls each Pokémon by its species, and takes the teams as they are.
func NewModel() Referee { return model{} }

type model struct {
	// bare leaves the JSON out of "|request|" lines, for a [Game], which takes the request itself.
	// Writing and reading the JSON would cost several times as much as the rest of the battle.
	bare bool
}

type modelBattle struct {
	model
	state battle.State
	sim   battle.Simulator
	seats [2]modelSeat
	// heard is what the seats have yet to be told.
	heard Channels
	// secret counts the lines still due after a "|split|", the first of which is for the seat owner.
	secret, owner int
}

// A modelSeat is what the referee keeps about one trainer.
type modelSeat struct {
	id, name string
	// listed is how the last request gave each member, which was then as in seen.
	listed   [6]protocol.Pokemon
	seen     [6]battle.Pokemon
	request  *protocol.Request
	action   battle.Action
	answered bool
}

func (m model) Start(setup Setup) (Battle, Channels, error) {
	rng := rand.New(rand.NewPCG(setup.Seed, 0))
	b := &modelBattle{model: m}
	b.sim = battle.Simulator{Dice: battle.Fair(rng), Log: b.deal}
	for n, team := range setup.Teams {
		if len(team) == 0 || len(team) > len(b.seats[n].listed) {
			return nil, Channels{}, fmt.Errorf("match: seat %d has a team of %d", n, len(team))
		}
		setup.Teams[n] = withGenders(team, rng)
		b.seats[n] = modelSeat{id: fmt.Sprint("p", n+1), name: setup.Names[n]}
	}
	b.state = battle.New(setup.Teams)
	b.introduce()
	return b, b.report(), nil
}

// withGenders tosses a coin for each gender that a team leaves open.
func withGenders(team dex.Team, rng *rand.Rand) dex.Team {
	team = slices.Clone(team)
	for i := range team {
		if set := &team[i]; set.Gender == "" && set.Species.Gender == "" {
			set.Gender = [...]string{"M", "F"}[rng.IntN(2)]
		}
	}
	return team
}

// introduce is the log up to team preview.
func (b *modelBattle) introduce() {
	b.tell("|gametype|singles")
	for n := range b.seats {
		b.tell("|player|" + b.seats[n].id + "|" + b.seats[n].name + "||")
	}
	b.tell("|gen|9")
	b.tell("|tier|[Gen 9] OU")
	b.tell("|clearpoke")
	for n := range b.seats {
		for slot := range b.state.Sides[n].Size {
			b.tell("|poke|" + b.seats[n].id + "|" + previewed(&b.state.Sides[n].Team[slot]) + "|")
		}
	}
	b.tell("|teampreview")
}

// previewed is what team preview shows of a Pokémon, which for a few species is not the forme.
func previewed(p *battle.Pokemon) string {
	switch p.Species.Base {
	case "Greninja", "Urshifu", "Dudunsparce", "Zacian", "Zamazenta":
		return p.Species.Base + "-*" + strings.TrimPrefix(p.Details(), p.Species.Name)
	}
	return p.Details()
}

func (b *modelBattle) tell(line string) {
	b.heard[0], b.heard[1] = append(b.heard[0], line), append(b.heard[1], line)
}

// deal passes a line of the simulator's log to those who may read it.
func (b *modelBattle) deal(line string) {
	switch {
	case b.secret > 0:
		b.secret--
		seat := b.owner ^ (1 - b.secret)
		b.heard[seat] = append(b.heard[seat], line)
	case strings.HasPrefix(line, "|split|"):
		b.secret, b.owner = 2, int(line[len(line)-1]-'1')
	case strings.HasPrefix(line, "|-side"):
		line = strings.Replace(line, "|p1: Player 1|", "|p1: "+b.seats[0].name+"|", 1)
		b.tell(strings.Replace(line, "|p2: Player 2|", "|p2: "+b.seats[1].name+"|", 1))
	default:
		b.tell(line)
	}
}

// report ends the lines so far with the winner or with new requests, and hands them over.
func (b *modelBattle) report() Channels {
	if b.state.Phase == battle.Over {
		b.tell("|win|" + b.seats[b.state.Winner].name)
	} else {
		for n := range b.seats {
			b.seats[n].answered = b.state.Legal(n) == 0
			b.heard[n] = append(b.heard[n], b.ask(n, false))
		}
	}
	lines := b.heard
	const usualLines = 24
	b.heard = Channels{make([]string, 0, usualLines), make([]string, 0, usualLines)}
	return lines
}

// ask makes a seat's next request, and returns its line. An update tells of a trap that was hidden.
func (b *modelBattle) ask(n int, update bool) string {
	seat := &b.seats[n]
	if seat.request = seat.describe(&b.state, n, update); b.bare {
		return "|request|"
	}
	text, _ := json.Marshal(seat.request) // a Request holds nothing that JSON cannot
	return "|request|" + string(text)
}

func (b *modelBattle) Choose(c Choice) (lines Channels, err error) {
	if c.Seat != 0 && c.Seat != 1 {
		return lines, fmt.Errorf("match: there is no seat %d", c.Seat)
	}
	seat, side := &b.seats[c.Seat], &b.state.Sides[c.Seat]
	if !b.state.Legal(c.Seat).Has(c.Action) {
		lines[c.Seat] = []string{"|error|[Invalid choice] That action is not open to you now"}
		benched := c.Action.Switches() && c.Action < battle.ActionCount && c.Action.Place() != int(side.Active.Slot)
		if active := seat.request.Active; benched && side.Team[c.Action.Place()].HP > 0 && len(active) > 0 && active[0].MaybeTrapped {
			lines[c.Seat] = []string{"|error|[Unavailable choice] Can't switch: The active Pokémon is trapped", b.ask(c.Seat, true)}
		}
		return lines, nil
	}
	if seat.action, seat.answered = c.Action, true; !b.seats[1-c.Seat].answered {
		return lines, nil
	}
	if b.state.Phase == battle.Preview {
		b.tell(fmt.Sprint("|teamsize|p1|", b.state.Sides[0].Size))
		b.tell(fmt.Sprint("|teamsize|p2|", b.state.Sides[1].Size))
		b.tell("|start")
	}
	b.sim.Play(&b.state, [2]battle.Action{b.seats[0].action, b.seats[1].action})
	return b.report(), nil
}

func (*modelBattle) Close() {}
