package server

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Battle is one that a [Client] has begun.
type Battle struct {
	// Foe is the other user's name.
	Foe string
	// Invalid counts the choices that the server refused although the player could have known.
	Invalid int
	// Longest is the most time that the player has taken over a choice.
	Longest time.Duration

	client  *Client
	room    string
	first   []string
	tracker *observe.Tracker
	log     []string

	// A request and the lines that lead up to it come in either order, so each waits for the other.
	arrived, request *protocol.Request
	advanced         bool
	// asked says that request is unanswered, and refused holds the answers to it that were invalid.
	asked, over bool
	last        battle.Action
	refused     battle.Mask
}

func (c *Client) battleIn(first frame) *Battle {
	b := &Battle{client: c, room: first.room, first: first.lines, tracker: observe.NewTracker()}
	for _, line := range first.lines {
		if title, ok := strings.CutPrefix(line, "|title|"); ok {
			b.Foe = strings.TrimSuffix(strings.TrimPrefix(title, c.name+" vs. "), " vs. "+c.name)
		}
	}
	return b
}

// Log returns the battle's lines so far, with the requests.
func (b *Battle) Log() []string { return slices.Clip(b.log) }

// View returns what the client's player knows now.
func (b *Battle) View() *observe.View { return b.tracker.View() }

// Play asks a player until the battle is over. If the player fails or ctx ends, it forfeits and returns why.
func (b *Battle) Play(ctx context.Context, p match.Player) error {
	err := b.play(ctx, p)
	if !b.over {
		b.client.send(b.room, "/forfeit")
	}
	b.client.send("", "/leave "+b.room)
	return err
}

func (b *Battle) play(ctx context.Context, p match.Player) error {
	for f := (frame{b.room, b.first}); ; {
		for i := 0; f.room == b.room && i < len(f.lines); i++ {
			if err := b.hear(f.lines[i]); err != nil {
				return err
			}
		}
		if b.over {
			return nil
		}
		err := b.answer(p)
		if err == nil {
			f, err = b.client.next(ctx)
		}
		if err != nil {
			return err
		}
	}
}

func (b *Battle) hear(text string) error {
	switch line := protocol.Parse(text); line.Kind {
	case "request":
		return b.hearRequest(line.Rest())
	case "error":
		if strings.HasPrefix(line.Rest(), "[Invalid choice]") && !strings.Contains(line.Rest(), "too late") && b.request != nil {
			b.Invalid++
			b.asked, b.refused = true, b.refused.With(b.last)
		}
	case "teampreview", "turn", "upkeep", "move", "switch", "drag", "faint":
		b.advanced = true
	case "l", "L": // without the timer, a foe who has gone would keep everyone else waiting
		if dex.ID(line.Arg(0)) == dex.ID(b.Foe) && !b.over {
			b.client.send(b.room, "/timer on")
		}
	case "win", "tie":
		b.over = true
	case "deinit", "noinit":
		if !b.over {
			return message.Failure("server.closed", b.Foe)
		}
	}
	b.log = append(b.log, text)
	b.tracker.Hear(text)
	return nil
}

func (b *Battle) hearRequest(text string) (err error) {
	if text == "" || text == "null" {
		return nil
	}
	if b.arrived, err = protocol.ParseRequest(text); err != nil {
		return message.Failure("server.garbled", b.client.address, err.Error())
	}
	b.log = append(b.log, "|request|"+text)
	b.tracker.Request(b.arrived)
	return nil
}

// answer has the player choose, if it has been asked and has heard what led there.
func (b *Battle) answer(p match.Player) error {
	if b.arrived != nil && (b.advanced || b.arrived.Update) {
		b.request, b.arrived, b.advanced = b.arrived, nil, false
		b.asked, b.refused = !b.request.Wait, 0
	}
	if !b.asked {
		return nil
	}
	b.asked = false
	v, command := b.tracker.View(), "default" // the server's own choice, if it has refused every other
	if v.Legal &^= b.refused; v.Legal != 0 {
		start := time.Now()
		b.last = p.Choose(v)
		b.Longest = max(b.Longest, time.Since(start))
		if f, ok := p.(match.Fallible); ok && f.Err() != nil {
			return f.Err()
		}
		command = b.tracker.Command(b.last)
	}
	b.client.send(b.room, "/choose "+command+"|"+strconv.Itoa(b.request.ID))
	return nil
}
