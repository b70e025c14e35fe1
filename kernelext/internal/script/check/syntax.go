package check

import (
	"go/scanner"
	"go/token"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/message"
)

type word struct {
	kind   token.Token
	text   string
	offset int
}

// scan returns up to limit of the tokens in source.
func scan(source string, limit int) []word {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, 0)
	var words []word
	for len(words) < limit {
		pos, kind, text := s.Scan()
		if kind == token.EOF {
			break
		}
		words = append(words, word{kind, text, file.Offset(pos)})
	}
	return words
}

// A rule explains the messages that match its pattern. The pattern's groups fill in the sentence.
type rule struct{ pattern, key string }

func explainBy(rules []rule, text string) error {
	for _, r := range rules {
		if groups := regexp.MustCompile(r.pattern).FindStringSubmatch(text); groups != nil {
			args := make([]any, len(groups)-1)
			for i := range args {
				args[i] = groups[i+1]
			}
			return message.Refusal(r.key, args...)
		}
	}
	return nil
}

// tokenRules are for a token that is itself wrong, after which brackets cannot be counted.
var tokenRules = []rule{
	{`curly quotation mark|illegal character U\+(?:201[89CD]|00[AB]B|00B4)`, "script.syntax.curly"},
	{`illegal character U\+(?:00A0|200B|202F|FEFF)|illegal byte order mark`, "script.syntax.invisible"},
	{`illegal character U\+0023`, "script.syntax.hash"},
	{`illegal character U\+\w+ '(.)'`, "script.syntax.character"},
	{`string literal not terminated`, "script.syntax.string"},
	{`rune literal`, "script.syntax.rune"},
	{`comment not terminated`, "script.syntax.comment"},
}

// habitRules are for a line that is written in another language's way.
var habitRules = []rule{
	{`^\s*(?:\}\s*)?(Return|If|Else|For|Func|Var|Switch|Case|RETURN|IF|ELSE|FOR)\b`, "script.syntax.capital"},
	{`^\s*%%`, "script.syntax.cell"},
	{`^\s*(?:\}\s*)?while\b`, "script.syntax.while"},
	{`^\s*(?:\}\s*)?(?:elif|elseif|elsif)\b`, "script.syntax.elif"},
	{`^\s*(?:def|function|fun|fn|void)\s+\w+\s*\(`, "script.syntax.func"},
	{`^\s*for\s+\w+\s+in\s`, "script.syntax.for-in"},
	{`^\s*(?:let|int|float|double|bool|string)\s+(\w+)\s*=`, "script.syntax.declare"},
	{`^\s*(?:\}\s*else\s+)?(?:if|for|return)\b[^"]*\s(and|or|not)\s`, "script.syntax.logic"},
	{`^\s*(?:if|else|for|func)\b[^"]*:\s*$`, "script.syntax.colon"},
	{`^[^"]*(=>|=<|<>|=!)`, "script.syntax.comparison"},
	{`^\s*else\b`, "script.syntax.else"},
}

var parserRules = []rule{
	{`found assignment|expected '==', found '='|cannot use .* as value`, "script.syntax.equals"},
	{`newline,? (?:before|expect\w+) \{|expected '\{', found newline|expected declaration, found '\{'`, "script.syntax.brace-line"},
	{`missing ',' before newline`, "script.syntax.comma-line"},
	{`missing ','`, "script.syntax.comma"},
	{`expected declaration`, "script.syntax.outside"},
	{`expected '\(', found \w`, "script.syntax.nested"},
	{`expected (?:'\{'|';'), found '?(?:return|if|for)\b`, "script.syntax.braces"},
	{`(?s)(.+)`, "script.syntax.other"},
}

// explainSyntax finds the cause of the parser's first complaint, and where that cause is.
func explainSyntax(source string, offset int, complaint string) (int, error) {
	if err := explainBy(tokenRules, complaint); err != nil {
		return offset, err
	}
	if err := explainBy(habitRules, strings.TrimPrefix(lineAt(source, offset), packageClause)); err != nil {
		return offset, err
	}
	if at, err := unbalanced(source); err != nil {
		return at, err
	}
	return offset, explainBy(parserRules, complaint)
}

func lineAt(source string, offset int) string {
	line, _, _ := strings.Cut(source[strings.LastIndexByte(source[:offset], '\n')+1:], "\n")
	return line
}

var closers = map[token.Token]token.Token{token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK, token.LBRACE: token.RBRACE}

// unbalanced finds a bracket with no partner. The parser notices a missing brace
// only much later, but the indentation shows where it was meant to be.
func unbalanced(source string) (int, error) {
	indent := func(w word) int {
		line := strings.ReplaceAll(strings.TrimPrefix(lineAt(source, w.offset), packageClause), "\t", "    ")
		return utf8.RuneCountInString(line) - utf8.RuneCountInString(strings.TrimLeft(line, " "))
	}
	unclosed := func(w word) (int, error) {
		return w.offset, message.Refusal("script.syntax.unclosed", w.kind.String(), closers[w.kind].String())
	}
	var open, closedTooFarOut, closedTooFarIn []word
	for _, w := range scan(source, len(source)) {
		switch w.kind {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			open = append(open, w)
		case token.RPAREN, token.RBRACK, token.RBRACE:
			if len(open) == 0 || w.kind != token.RBRACE && open[len(open)-1].kind == token.LBRACE {
				stray := append(closedTooFarIn, w)[0]
				return stray.offset, message.Refusal("script.syntax.stray", stray.kind.String())
			}
			last := open[len(open)-1]
			if open = open[:len(open)-1]; closers[last.kind] != w.kind {
				return unclosed(last)
			} else if indent(w) < indent(last) {
				closedTooFarOut = append(closedTooFarOut, last)
			} else if indent(w) > indent(last) && w.kind == token.RBRACE {
				closedTooFarIn = append(closedTooFarIn, w)
			}
		}
	}
	if len(open) > 0 {
		return unclosed(append(closedTooFarOut, open[len(open)-1])[0])
	}
	return 0, nil
}
