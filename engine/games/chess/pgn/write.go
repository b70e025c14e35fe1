package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

// String writes the game. Its Result and Start take the place of any tags that say otherwise.
func (g *Game) String() string {
	var out strings.Builder
	escaper := strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", " ", "\r", " ")
	tag := func(name, value string) { fmt.Fprintf(&out, "[%s \"%s\"]\n", name, escaper.Replace(value)) }
	result := cmp.Or(g.Result, "*")
	// The standard's order is these seven, and then the rest.
	roster := []string{"Event", "Site", "Date", "Round", "White", "Black"}
	for _, name := range roster {
		tag(name, cmp.Or(g.Tag(name), unknown(name)))
	}
	tag("Result", result)
	written := append(roster, "Result", "SetUp", "FEN")
	for _, t := range g.Tags {
		if !slices.ContainsFunc(written, func(name string) bool { return strings.EqualFold(name, t[0]) }) {
			tag(t[0], t[1])
		}
	}
	if g.Start != chess.Start() {
		tag("SetUp", "1")
		tag("FEN", g.Start.FEN())
	}
	const width = 79
	line := ""
	for _, word := range append(g.scoresheet(), result) {
		if len(line)+1+len(word) > width {
			out.WriteString("\n" + line)
			line = ""
		}
		line = strings.TrimSpace(line + " " + word)
	}
	return out.String() + "\n" + line + "\n"
}

// unknown is the value of a required tag that a game lacks.
func unknown(name string) string {
	if name == "Date" {
		return "????.??.??"
	}
	return "?"
}

func (g *Game) scoresheet() (words []string) {
	p := g.Start
	for i, m := range g.Moves {
		name := p.SAN(m)
		if p.Turn() == game.First || i == 0 {
			name = moveNumber(&p) + " " + name
		}
		words, p = append(words, name), p.Play(m)
	}
	return words
}

// moveNumber is "12." before a move of White's, and "12..." before one of Black's.
func moveNumber(p *chess.Position) string {
	if p.Turn() == game.First {
		return strconv.Itoa(p.Number()) + "."
	}
	return strconv.Itoa(p.Number()) + "..."
}
