package replay

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A scanner checks a log and reduces it to a spectator's. A tracker passes over what it cannot read,
// which is right in a live battle, but here would turn a damaged file into false examples.
type scanner struct {
	lines   []string
	format  string
	players [2]string
	ratings [2]int
	// teams holds the base species of those in team preview.
	teams [2][]string
	turn  int
	over  bool
}

// ladderNews is what the ladder says of each player after a rated battle.
var ladderNews = regexp.MustCompile(`^\|raw\|.*'s rating: (\d+) &rarr;`)

func ratingIn(text string) int {
	rating, _ := strconv.ParseUint(text, 10, 16) // what is no number is no rating
	return int(rating)
}

func (s *scanner) scan(log string) error {
	var announced []int
	secret := false
	for text := range strings.Lines(log) {
		text = strings.TrimSpace(text)
		l := protocol.Parse(text)
		// In a server's records a split is followed by what one player is told, and then by what all are.
		skip := secret || l.Kind == "" || l.Kind == "split" || l.Kind == "request"
		if secret = l.Kind == "split"; skip {
			continue
		}
		if news := ladderNews.FindStringSubmatch(text); news != nil {
			announced = append(announced, ratingIn(news[1]))
		} else if err := s.take(text, l); err != nil {
			return err
		}
	}
	if len(announced) == 2 && slices.Contains(s.ratings[:], 0) {
		s.ratings = [2]int(announced)
	}
	switch {
	case len(s.lines) == 0:
		return &Error{Flaw: NoLog}
	case s.turn == 0:
		return cmp.Or(s.checkOpening(), error(&Error{Flaw: NoTurns}))
	}
	return nil
}

func (s *scanner) checkOpening() error {
	if s.format == "" || slices.Contains(s.players[:], "") || len(s.teams[0]) == 0 || len(s.teams[1]) == 0 {
		return &Error{Flaw: NoOpening}
	}
	return nil
}

func (s *scanner) take(text string, l protocol.Line) (err error) {
	switch {
	case l.Kind == "tier" && s.turn > 0:
		return &Error{Flaw: Several}
	case s.over:
		return nil
	}
	switch l.Kind {
	case "tier":
		if s.format = l.Arg(0); s.format != "[Gen 9] OU" {
			err = &Error{OtherFormat, s.format}
		}
	case "player":
		if id, ok := protocol.ParseIdent(l.Arg(0)); ok && l.Arg(1) != "" { // one who leaves has no name
			s.players[id.Seat], s.ratings[id.Seat] = l.Arg(1), cmp.Or(s.ratings[id.Seat], ratingIn(l.Arg(3)))
		}
	case "turn":
		if s.turn++; l.Arg(0) != strconv.Itoa(s.turn) {
			err = &Error{MissingTurn, strconv.Itoa(s.turn)}
		}
		err = cmp.Or(s.checkOpening(), err)
	case "win", "tie":
		if s.over = true; l.Kind == "win" && !slices.Contains(s.players[:], l.Rest()) {
			err = &Error{Stranger, l.Rest()}
		}
	case "poke", "switch", "drag", "move", "faint", "-damage", "-heal", "-sethp":
		text, err = s.takeAbout(text, l)
	}
	s.lines = append(s.lines, text)
	return err
}

// takeAbout checks a line about a Pokémon, and returns it as a spectator would have it.
func (s *scanner) takeAbout(text string, l protocol.Line) (string, error) {
	id, ok := protocol.ParseIdent(l.Arg(0))
	if err := s.checkOpening(); err != nil && l.Kind != "poke" {
		return "", err
	} else if !ok {
		return "", &Error{BrokenLine, text}
	}
	switch l.Kind {
	case "poke":
		if s.teams[id.Seat] = append(s.teams[id.Seat], baseOf(l.Arg(1))); baseOf(l.Arg(1)) == "" {
			return "", &Error{UnknownName, l.Arg(1)}
		} else if len(s.teams[id.Seat]) > 6 {
			return "", &Error{BrokenLine, text}
		}
	case "move":
		if dex.MoveNamed(l.Arg(1)) == 0 {
			return "", &Error{UnknownName, l.Arg(1)}
		}
	case "switch", "drag":
		if !slices.Contains(s.teams[id.Seat], baseOf(l.Arg(1))) || !id.Active {
			return "", &Error{BrokenLine, text}
		}
		return inPercent(text, 2)
	case "-damage", "-heal", "-sethp":
		return inPercent(text, 1)
	}
	return text, nil
}

// baseOf returns the base species in a Pokémon's details, or "" if there is no such species.
func baseOf(details string) string {
	if species := dex.NearestSpecies(protocol.ParseDetails(details).Species); species != nil {
		return species.Base
	}
	return ""
}

// inPercent rewrites the HP in one of a line's arguments. A player's own copy has the exact figure, which the foe never saw.
func inPercent(text string, arg int) (string, error) {
	c, ok := protocol.ParseCondition(protocol.Parse(text).Arg(arg))
	if !ok {
		return "", &Error{BrokenLine, text}
	}
	fields := strings.Split(text, "|")
	if c.HP > 0 {
		fields[2+arg] = strings.TrimSpace(fmt.Sprintf("%d/100 %s", protocol.Percent(c.HP, c.MaxHP), c.Status))
	}
	return strings.Join(fields, "|"), nil
}
