package cell

import (
	"errors"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/message"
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
	// stray is the first closing bracket without a partner; its line is 0 if there is none.
	stray mark
	// misplaced is the first function or import below %%.
	misplaced mark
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
				o.stray = here
				return o
			}
			o.open = o.open[:len(o.open)-1]
		}
		if inMain && o.misplaced.line == 0 && (tok == token.IMPORT || tok == token.IDENT && previous == token.FUNC) {
			o.misplaced = here
		}
		previous = tok
	}
}

// diagnose explains a parser's error in terms of the cell, or returns nil if the
// compiler's words will do.
func (c *Cell) diagnose(parseErr error) error {
	at := func(line int, key string, args ...any) error {
		return c.errorAt(line, c.code[line-1], message.Refusal(key, args...))
	}
	if i := slices.IndexFunc(c.code, isIndentedCommand); i >= 0 {
		return at(i+1, "cell.indented")
	}
	switch o := c.scan(); {
	case o.garbled, o.stray.line > 0 && len(o.open) > 0:
	case o.stray.line > 0:
		return at(o.stray.line, "cell.stray", o.stray.token.String())
	case len(o.open) > 0:
		last := o.open[len(o.open)-1]
		return at(last.line, "cell.unclosed", last.token.String(), partners[last.token].String())
	case o.misplaced.line > 0:
		return at(o.misplaced.line, "cell.main.declaration")
	}
	list, _ := errors.AsType[scanner.ErrorList](parseErr)
	if len(list) == 0 || !strings.HasPrefix(list[0].Msg, "expected declaration") {
		return nil
	}
	line := strings.Count((header + c.goText())[:list[0].Pos.Offset], "\n")
	switch {
	case line > len(c.code):
		return nil
	case c.mainLine > 0:
		return at(line, "cell.main.above")
	}
	return at(line, "cell.main.missing")
}

func isIndentedCommand(line string) bool {
	words := strings.Fields(line)
	if len(words) == 0 {
		return false
	}
	_, bare := withoutArgs[words[0]]
	return bare || words[0] == "%rm" || strings.HasPrefix(words[0], "%%")
}
