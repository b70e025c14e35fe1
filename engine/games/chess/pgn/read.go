package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/games/chess"
)

// Causes of an [Error], besides those of [chess.ParseFEN] and [chess.Position.ReadMove].
var (
	ErrVariant  = errors.New("it is a variant of chess")
	ErrTag      = errors.New("it is not a tag")
	ErrBrackets = errors.New("a bracket lacks its partner")
	// ErrLetters is a [chess.ErrIllegal] for a move that seems to be written in Spanish.
	ErrLetters = fmt.Errorf("%w in English", chess.ErrIllegal)
)

// An Error reports a game that cannot be read.
type Error struct {
	// Game counts from 1.
	Game int
	// Move is the number of the move at fault, as in "12." or "12...", or "" for a fault in the tags.
	Move string
	// Text is the move, the bracket, the tag, the variant or the FEN at fault, made fit to print.
	Text  string
	Cause error
}

func (e *Error) Error() string {
	return fmt.Sprintf("game %d, %s%q: %v", e.Game, e.Move, e.Text, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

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
			if r.endsBefore(t) && !flush() {
				return
			}
			if r.take(t); r.Result != "" && !flush() {
				return
			}
		}
		if r.begun || r.Tags != nil || r.fault != nil {
			flush()
		}
	}
}

// A reader gathers one game.
type reader struct {
	Game
	// depth counts the variations that are open, and words the moves of the main line, be they legal or not.
	number, depth, words int
	begun                bool
	now                  chess.Position
	fault                error
}

// endsBefore reports whether t must open the next game, although this one has shown no result.
func (r *reader) endsBefore(t token) bool {
	switch t.kind {
	case tag:
		return r.begun || t.name == "Event" && r.Tag(t.name) != ""
	case brokenTag: // without a quote it is more likely a stray bracket among the moves
		return r.begun && strings.ContainsAny(t.text, quotes)
	}
	return t.kind == number && t.text == "1" && r.depth == 0 && r.words >= 2
}

func (r *reader) fail(move, text string, cause error) {
	if r.fault != nil {
		return
	}
	printable := strings.Map(func(c rune) rune {
		if unicode.IsPrint(c) {
			return c
		}
		return unicode.ReplacementChar
	}, fmt.Sprintf("%.100s", text))
	r.fault = &Error{r.number, move, printable, cause}
}

func (r *reader) begin() {
	if r.begun {
		return
	}
	r.begun, r.Start = true, chess.Start()
	variant, fen := strings.TrimSpace(r.Tag("Variant")), strings.TrimSpace(r.Tag("FEN"))
	if !slices.Contains([]string{"", "?", "standard", "chess", "classical", "normal", "from position"}, strings.ToLower(variant)) {
		r.fail("", variant, ErrVariant)
	} else if start, err := chess.ParseFEN(fen); err == nil {
		r.Start = start
	} else if fen != "" {
		r.fail("", fen, err)
	}
	r.now = r.Start
}

func (r *reader) take(t token) {
	switch t.kind {
	case tag:
		r.Tags = append(r.Tags, [2]string{t.name, t.text})
	case brokenTag:
		r.fail("", t.text, ErrTag)
	case word:
		r.begin()
		r.takeWord(t.text)
	}
}

func (r *reader) takeWord(text string) {
	switch {
	case text == "(":
		r.depth++
	case text == ")" && r.depth > 0:
		r.depth--
	case text == ")" || text == "{" || text == "}":
		r.fail(moveNumber(&r.now), text, ErrBrackets)
	case r.depth > 0:
	case result(text) != "":
		r.Result = result(text)
	default:
		r.takeMove(text)
	}
}

func (r *reader) takeMove(text string) {
	r.words++
	if r.Passed = r.Passed || text == "--" || text == "Z0"; r.Passed || r.fault != nil {
		return
	}
	m, err := readMove(&r.now, text)
	if err != nil {
		r.fail(moveNumber(&r.now), text, err)
		return
	}
	r.Moves, r.now = append(r.Moves, m), r.now.Play(m)
}

func (r *reader) finish() (Game, error) {
	if r.begin(); r.depth > 0 {
		r.fail(moveNumber(&r.now), "(", ErrBrackets)
	}
	r.Result = cmp.Or(r.Result, result(r.Tag("Result")), "*")
	return r.Game, r.fault
}

// result returns the standard spelling of a result, or "" for any other word.
func result(text string) string {
	for _, dash := range []string{"–", "—", "‑", ":"} {
		text = strings.ReplaceAll(text, dash, "-")
	}
	switch text {
	case "1-0", "0-1", "*":
		return text
	case "1/2-1/2", "½-½", "1/2":
		return "1/2-1/2"
	}
	return ""
}
