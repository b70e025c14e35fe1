package cell

import (
	"cmp"
	"errors"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Parses reports whether the cell's Go is free of syntax errors.
func (c *Cell) Parses() bool {
	_, err := c.declarations()
	return err == nil
}

// Unclosed returns the brackets that would close those still open at the end of the cell.
func (c *Cell) Unclosed() string {
	var closers string
	for _, open := range c.scan().open {
		closers = partners[open.token].String() + closers
	}
	return closers
}

var partners = map[token.Token]token.Token{
	token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK, token.LBRACE: token.RBRACE,
}

type mark struct {
	token token.Token
	line  int
}

// An outline is what the tokens tell of a cell that does not parse.
type outline struct {
	open []mark
	// misplaced is the line of the first function or import below %%, or 0.
	misplaced int
	// garbled is set by a bad token, such as an unfinished string, which may hide brackets.
	garbled bool
}

// scan stops at a stray bracket, and at %% if a bracket above it is still open.
func (c *Cell) scan() outline {
	var o outline
	text := []byte(strings.Join(c.code, "\n"))
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, text, func(token.Position, string) { o.garbled = true }, 0)
	var previous token.Token
	for {
		pos, tok, _ := s.Scan()
		here := mark{tok, file.PositionFor(pos, false).Line}
		inMain := c.mainLine > 0 && here.line > c.mainLine
		if tok == token.EOF || inMain && len(o.open) > 0 && o.open[0].line < c.mainLine {
			return o
		}
		switch tok {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			o.open = append(o.open, here)
		case token.RPAREN, token.RBRACK, token.RBRACE:
			if len(o.open) == 0 || partners[o.open[len(o.open)-1].token] != tok {
				return o
			}
			o.open = o.open[:len(o.open)-1]
		}
		if inMain && o.misplaced == 0 && (tok == token.IMPORT || tok == token.IDENT && previous == token.FUNC) {
			o.misplaced = here.line
		}
		previous = tok
	}
}

// diagnose explains a parser's error in terms of the cell, or returns nil if the
// compiler's words will do.
func (c *Cell) diagnose(parseErr error) error {
	at := func(line int, cause error) error { return c.errorAt(line, c.code[line-1], cause) }
	if i := slices.IndexFunc(c.code, isIndentedCommand); i >= 0 {
		return at(i+1, message.Refusal("cell.indented"))
	}
	list, _ := errors.AsType[scanner.ErrorList](parseErr)
	text, o := header+c.goText(), c.scan()
	if len(list) == 0 || o.garbled {
		return nil
	}
	if _, habit := check.Habit(text, list[0].Pos.Offset); habit != nil {
		return nil
	}
	// The two parts are balanced apart, or the braces that %% stands for would take the blame.
	for _, part := range [][2]int{{0, c.mainLine}, {c.mainLine, len(c.code)}} {
		code := strings.Join(c.code[part[0]:part[1]], "\n")
		if offset, cause := check.Unbalanced(code); cause != nil {
			return at(part[0]+1+strings.Count(code[:offset], "\n"), cause)
		}
	}
	line := strings.Count(text[:list[0].Pos.Offset], "\n")
	switch {
	case o.misplaced > 0:
		return at(o.misplaced, message.Refusal("cell.main.declaration"))
	case line > len(c.code) || !strings.HasPrefix(list[0].Msg, "expected declaration"):
		return nil
	}
	return at(line, message.Refusal(c.whyOutside(line)))
}

// whyOutside is the key for a statement that stands where only declarations may.
func (c *Cell) whyOutside(line int) message.Key {
	rest := strings.Join(c.code[line-1:max(line, cmp.Or(c.mainLine, len(c.code)))], "\n")
	rest, _, _ = strings.Cut(rest, "func")
	switch {
	case strings.TrimSpace(c.code[line-1]) == "%":
		return "cell.main.half"
	case line > 1 && slices.Contains(strings.Fields(rest), "return"):
		return "cell.main.return"
	case c.mainLine > 0:
		return "cell.main.above"
	}
	return "cell.main.missing"
}

// Loop returns the line of the cell's first loop that does not go over a range, and so may never end, or 0.
func (c *Cell) Loop() int {
	return 1 + slices.IndexFunc(c.code, func(line string) bool {
		words := strings.Fields(line)
		return len(words) > 0 && strings.TrimSuffix(words[0], "{") == "for" && !slices.Contains(words, "range")
	})
}

func isIndentedCommand(line string) bool {
	words := strings.Fields(line)
	if len(words) == 0 {
		return false
	}
	_, bare := withoutArgs[words[0]]
	return bare || words[0] == "%rm" || strings.HasPrefix(words[0], "%%")
}
