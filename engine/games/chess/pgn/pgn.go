// Package pgn reads and writes chess games in Portable Game Notation. It keeps a
// game's tags and its main line, and drops comments and variations. A null move
// ends the main line: commentators add one to show what was threatened.
package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

// A Game is one game of a file.
type Game struct {
	// Tags holds each tag's name and value, in order.
	Tags  [][2]string
	Start chess.Position
	Moves []chess.Move
	// Result is "1-0", "0-1", "1/2-1/2" or "*".
	Result string
}

// Tag returns the value of a tag, or "".
func (g *Game) Tag(name string) string {
	for _, tag := range g.Tags {
		if strings.EqualFold(tag[0], name) {
			return tag[1]
		}
	}
	return ""
}

// Causes of an [Error], besides those of [chess.ParseFEN] and [chess.Position.ReadMove].
var (
	ErrVariant  = errors.New("it is a variant of chess")
	ErrBrackets = errors.New("a bracket lacks its partner")
)

// An Error reports a game that cannot be read.
type Error struct {
	// Game and Ply count from 1. Ply is 0 for a fault in the tags.
	Game, Ply int
	// Text is the move, the variant or the FEN at fault.
	Text  string
	Cause error
}

func (e *Error) Error() string {
	return fmt.Sprintf("game %d, ply %d, %q: %v", e.Game, e.Ply, e.Text, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

var results = map[string]string{"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2", "½-½": "1/2-1/2", "1/2": "1/2-1/2", "*": "*"}

// Read yields each game of a text. A bad game comes with an [*Error] and
// the moves before its fault, and the games after it are read as usual.
func Read(text string) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		r := reader{number: 1}
		flush := func() bool {
			g, err := r.finish()
			r = reader{number: r.number + 1}
			return yield(g, err)
		}
		for t := range tokens(text) {
			if t.name != "" && r.moreThanTags(t.name) && !flush() {
				return
			}
			if r.take(t); r.Result != "" && !flush() {
				return
			}
		}
		if r.begun || r.Tags != nil {
			flush()
		}
	}
}

// A reader gathers one game.
type reader struct {
	Game
	number, depth int
	begun, passed bool
	now           chess.Position
	fault         error
}

// moreThanTags reports whether a tag of this name must open the next game.
func (r *reader) moreThanTags(name string) bool {
	return r.begun || name == "Event" && r.Tag(name) != ""
}

func (r *reader) fail(ply int, text string, cause error) {
	if r.fault == nil {
		r.fault = &Error{r.number, ply, text, cause}
	}
}

func (r *reader) begin() {
	if r.begun {
		return
	}
	r.begun, r.Start = true, chess.Start()
	variant, fen := r.Tag("Variant"), r.Tag("FEN")
	if !slices.Contains([]string{"", "standard", "chess", "normal", "from position"}, strings.ToLower(variant)) {
		r.fail(0, variant, ErrVariant)
	} else if start, err := chess.ParseFEN(fen); err == nil {
		r.Start = start
	} else if fen != "" {
		r.fail(0, fen, err)
	}
	r.now = r.Start
}

func (r *reader) take(t token) {
	if t.name != "" {
		r.Tags = append(r.Tags, [2]string{t.name, t.text})
		return
	}
	switch r.begin(); {
	case t.text == "(":
		r.depth++
	case t.text == ")" && r.depth > 0:
		r.depth--
	case r.depth > 0:
	case results[t.text] != "":
		r.Result = results[t.text]
	case strings.ContainsAny(t.text, "){}"):
		r.fail(len(r.Moves)+1, t.text, ErrBrackets)
	case t.text == "--" || t.text == "Z0":
		r.passed = true
	case r.fault == nil && !r.passed:
		m, err := r.now.ReadMove(t.text)
		if err != nil {
			r.fail(len(r.Moves)+1, t.text, err)
			return
		}
		r.Moves, r.now = append(r.Moves, m), r.now.Play(m)
	}
}

func (r *reader) finish() (Game, error) {
	if r.begin(); r.depth > 0 {
		r.fail(len(r.Moves), "(", ErrBrackets)
	}
	r.Result = cmp.Or(r.Result, results[r.Tag("Result")], "*")
	return r.Game, r.fault
}

var escaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", " ", "\r", " ")

// String writes the game. Its Result and Start take the place of any tags that say otherwise.
func (g *Game) String() string {
	var out strings.Builder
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
		word := p.SAN(m)
		if p.Turn() == game.First {
			word = strconv.Itoa(p.Number()) + ". " + word
		} else if i == 0 {
			word = strconv.Itoa(p.Number()) + "... " + word
		}
		words, p = append(words, word), p.Play(m)
	}
	return words
}
