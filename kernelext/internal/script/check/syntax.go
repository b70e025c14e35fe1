package check

import (
	"go/scanner"
	"go/token"
	"regexp"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type word struct {
	kind   token.Token
	offset int
}

// scan returns up to limit of the tokens in source.
func scan(source string, limit int) []word {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, 0)
	var words []word
	for len(words) < limit {
		pos, kind, _ := s.Scan()
		if kind == token.EOF {
			break
		}
		words = append(words, word{kind, file.Offset(pos)})
	}
	return words
}

// A rule explains the messages that match its pattern. The pattern's groups fill in the sentence.
type rule struct {
	pattern string
	key     message.Key
}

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
// They match as parserRules do.
var tokenRules = []rule{
	{`curly quotation mark|illegal character U\+(?:201[89CD]|00[AB]B|00B4)`, "script.syntax.curly"},
	{`illegal character U\+(?:00A0|200B|202F|FEFF)|illegal byte order mark`, "script.syntax.invisible"},
	{`illegal character U\+0023`, "script.syntax.hash"},
	{`illegal character U\+(?:00D7|00F7|00B7|2212|2013) '(.)'`, "script.syntax.sign"},
	{`illegal character U\+\w+ '(.)'`, "script.syntax.character"},
	{`string literal not terminated`, "script.syntax.string"},
	{`rune literal.*\n.*\d'\d`, "script.type.decimal"},
	{`rune literal`, "script.syntax.rune"},
	{`comment not terminated`, "script.syntax.comment"},
}

// parserRules match the complaint, followed by a new line and the line that it is about.
var parserRules = []rule{
	{`found assignment|expected '==', found '='|cannot use .* as value`, "script.syntax.equals"},
	{`newline,? (?:before|expect\w+) \{|expected '\{', found newline|expected declaration, found '\{'`, "script.syntax.brace-line"},
	{`(?:missing ',' in argument list|found '(?:\+\+|--)').*\n.*(?:[(,=]|return ) *(\pL+)([-+])[-+] *(?:[,)]|$)`, "script.syntax.step"},
	{`missing ',' before newline`, "script.syntax.comma-line"},
	{`missing ','`, "script.syntax.comma"},
	{`expected declaration`, "script.syntax.outside"},
	{`expected '\(', found \w`, "script.syntax.nested"},
	{`expected (?:'\{'|';'|if statement or block), found '?(?:return|if|for)\b`, "script.syntax.braces"},
	{`expected if statement or block`, "script.syntax.elif"},
	{`(?:found ','|expected 1 expression)\n.*\d,\d`, "script.type.decimal"},
	{`expected 1 expression\n\s*(\w+),(\w+)\(`, "script.syntax.dot"},
	{`found [xX]\w*\n.*[\d)] *[xX] *[\d(]|found [xX]\n.*[\w)] +[xX] +[\pL\d(]`, "script.type.times"},
	{`found \pL.*\n[^"]*(?:return |[-+*/=]) *[\d.]*\d[^\PLeExX]`, "script.type.times"},
	{`found ':'\n[^"\[]*[\w)] *: *[\d(]`, "script.syntax.divide"},
	{`expected operand, found '\{'\n[^"]*:= *\{`, "script.syntax.list"},
	{`found (y|o)\n\s*(?:if|for|return|\})`, "script.syntax.logic"},
	{`found [\pL\d]+\n\s*(\pL+) ([\pL\d]+)\s*:?=`, "script.syntax.space"},
	{`expected ';', found .*\n.*?(\w+\.[A-Z]\w*) +(\w+|"[^"]*")`, "script.syntax.call"},
	{`(.+)`, "script.syntax.other"},
}

// explainSyntax finds the cause of the parser's first complaint, and where that cause is.
func explainSyntax(source string, offset int, complaint string) (int, error) {
	if at, err := unquoted(source, offset); err != nil { // before its ¿ or ? is taken for a stray sign
		return at, err
	}
	if err := explainBy(tokenRules, complaint+"\n"+codeAt(source, offset)); err != nil {
		return offset, err
	}
	if at, err := Habit(source, offset); err != nil {
		return at, err
	}
	if at, err := Unbalanced(source); err != nil {
		return at, err
	}
	return offset, explainBy(parserRules, complaint+"\n"+codeAt(source, offset))
}
