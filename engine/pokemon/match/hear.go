package match

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// hear gives each seat its lines, and ends the game if they say so or if it has run too long.
func (g *Game) hear(lines Channels) error {
	for i := range g.seats {
		for _, line := range lines[i] {
			if err := g.hearLine(i, line); err != nil {
				return err
			}
		}
	}
	for _, text := range lines[0] {
		switch line := protocol.Parse(text); line.Kind {
		case "turn":
			if g.result.Turns == g.setup.MaxTurns {
				g.result.Capped = true
				return g.declare("|tie")
			}
			g.result.Turns++
		case "win":
			g.result.Winner = slices.Index(g.setup.Names[:], line.Rest())
			g.Close()
		case "tie":
			g.Close()
		}
	}
	return nil
}

// declare ends the game with a verdict that is not the referee's.
func (g *Game) declare(verdict string) error { return g.hear(Channels{{verdict}, {verdict}}) }

func (g *Game) hearLine(seat int, line string) error {
	s := &g.seats[seat]
	s.log = append(s.log, line)
	text, ok := strings.CutPrefix(line, "|request|")
	if !ok {
		s.tracker.Hear(line)
		return nil
	}
	request, err := g.request(seat, text)
	if err != nil {
		return err
	}
	s.tracker.Request(request)
	s.asked, s.refused = !request.Wait, 0
	return nil
}

// request reads a seat's request, or takes it from the model, whose lines leave it out.
func (g *Game) request(seat int, text string) (*protocol.Request, error) {
	if b, ok := g.battle.(*modelBattle); ok && b.bare {
		return b.seats[seat].request, nil
	}
	return protocol.ParseRequest(text)
}
