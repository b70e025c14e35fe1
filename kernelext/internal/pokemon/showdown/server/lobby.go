package server

import (
	"context"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// format is the only one that the players know.
const format = "gen9ou"

type challenge struct{ from, format string }

// cutMessage splits a private message. Its users come back as ids.
func cutMessage(rest string) (from, to, text string) {
	from, rest, _ = strings.Cut(rest, "|")
	to, text, _ = strings.Cut(rest, "|")
	return dex.ID(from), dex.ID(to), text
}

// noteChallenges follows the messages by which a challenge is made or, with no format, withdrawn.
func (c *Client) noteChallenges(lines []string) {
	for _, line := range lines {
		kind, rest := cutKind(line)
		from, to, text := cutMessage(rest)
		terms, ok := strings.CutPrefix(text+" ", "/challenge ")
		if kind != "pm" || !ok {
			continue
		}
		c.challenges = slices.DeleteFunc(c.challenges, func(old challenge) bool { return old.from == from || old.from == to })
		if wanted, _, _ := strings.Cut(strings.TrimSpace(terms), "|"); wanted != "" && from != dex.ID(c.name) {
			c.challenges = append(c.challenges, challenge{from, wanted})
		}
	}
}

// objection turns one of the server's pop-up notices into an error.
func objection(popup string, t team.Named) error {
	lines := slices.DeleteFunc(strings.Split(popup, "||"), func(line string) bool { return line == "" })
	if isThrottle(popup) {
		return errThrottled
	}
	if strings.Contains(popup, "team was rejected") {
		return message.Refusal("server.team", t.Name, strings.Join(lines[1:], "\n"))
	}
	return message.Failure("server.says", strings.Join(lines, " "))
}

// Validate asks the server whether it would take a team, so that nobody waits for a battle that cannot start.
func (c *Client) Validate(ctx context.Context, t team.Named) error {
	_, err := patiently(ctx, c, func() (struct{}, error) { return struct{}{}, c.validate(ctx, t) })
	return err
}

func (c *Client) validate(ctx context.Context, t team.Named) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	c.send("", "/utm "+team.Pack(t.Team))
	c.send("", "/vtm "+format)
	return c.await(ctx, func(kind, rest string) (bool, error) {
		if kind == "popup" && !strings.Contains(rest, "team is valid") {
			return false, objection(rest, t)
		}
		return kind == "popup", nil
	})
}

// Challenge asks a user for a battle, and waits for it to begin.
func (c *Client) Challenge(ctx context.Context, foe string, t team.Named) (*Battle, error) {
	if err := checkName(foe); err != nil {
		return nil, err
	} else if dex.ID(foe) == dex.ID(c.name) {
		return nil, message.Refusal("server.self", foe)
	}
	return patiently(ctx, c, func() (*Battle, error) { return c.challenge(ctx, foe, t) })
}

func (c *Client) challenge(ctx context.Context, foe string, t team.Named) (*Battle, error) {
	c.send("", "/utm "+team.Pack(t.Team))
	c.send("", "/challenge "+foe+", "+format)
	return c.begin(ctx, func(kind, rest string) error {
		from, to, text := cutMessage(rest)
		between := kind == "pm" && (from == dex.ID(foe) || to == dex.ID(foe))
		switch {
		case kind == "popup" && strings.Contains(rest, "was not found"), between && strings.HasSuffix(text, "is offline."):
			return message.Failure("server.absent", foe)
		case kind == "popup":
			return objection(rest, t)
		case between && strings.HasPrefix(text, "/error "):
			return message.Failure("server.says", strings.TrimPrefix(text, "/error "))
		case between && (strings.HasSuffix(text, "rejected the challenge.") || strings.HasPrefix(text, "/text Challenge cancelled")):
			return message.Failure("server.declined", foe)
		}
		return nil
	})
}

// Accept takes the oldest challenge, or waits for one.
func (c *Client) Accept(ctx context.Context, t team.Named) (*Battle, error) {
	return patiently(ctx, c, func() (*Battle, error) { return c.accept(ctx, t) })
}

func (c *Client) accept(ctx context.Context, t team.Named) (*Battle, error) {
	c.send("", "/utm "+team.Pack(t.Team))
	accepted := c.acceptOldest(ctx)
	return c.begin(ctx, func(kind, rest string) error {
		if kind == "popup" && isThrottle(rest) && accepted != nil { // the challenge still stands
			c.challenges = slices.Insert(c.challenges, 0, *accepted)
			return errThrottled
		}
		if kind == "popup" && strings.Contains(rest, "team was rejected") {
			return objection(rest, t)
		}
		_, _, text := cutMessage(rest)
		if gone := kind == "popup" || kind == "pm" && strings.HasPrefix(text, "/error "); gone || accepted == nil {
			accepted = c.acceptOldest(ctx)
		}
		return nil
	})
}

// acceptOldest turns down other formats until it has accepted a challenge, and returns that one or nil.
func (c *Client) acceptOldest(ctx context.Context) *challenge {
	for len(c.challenges) > 0 {
		oldest := c.challenges[0]
		if c.challenges = c.challenges[1:]; oldest.format == format {
			c.send("", "/accept "+oldest.from)
			return &oldest
		}
		c.send("", "/reject "+oldest.from)
		c.send("", "/pm "+oldest.from+", "+message.English.Text("server.format")+" "+message.Spanish.Text("server.format"))
		if len(c.challenges) > 0 && c.idle(ctx, 2*messageTime) != nil {
			break // the next read says why
		}
	}
	return nil
}

// begin hands the server's own lines to hear, until that fails or a battle's room opens.
func (c *Client) begin(ctx context.Context, hear func(kind, rest string) error) (*Battle, error) {
	for {
		f, err := c.next(ctx)
		if err != nil {
			return nil, err
		}
		if slices.Contains(f.lines, "|init|battle") {
			return c.battleIn(f), nil
		}
		for i := 0; f.room == "" && i < len(f.lines); i++ {
			if err := hear(cutKind(f.lines[i])); err != nil {
				return nil, err
			}
		}
	}
}
