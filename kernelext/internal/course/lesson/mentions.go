package lesson

import (
	"go/scanner"
	"go/token"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// mentions are the texts in an edition that may name files. Nothing runs while
// building, so a name that the code puts together is guessed from its pieces.
type mentions struct {
	// read are the texts in order, and made those that were first met where the lesson writes a file.
	read, made []string
	// endings are extensions that the code, or Load, may add to one of those texts.
	endings []string
	// league is set if any of them may be a folder of scripts.
	league bool
}

var (
	address = regexp.MustCompile(`\]\(\s*<([^>]+)>|\]\(\s*([^\s)]+)|(?m:^\s*\[[^\]]+\]:\s*(\S+))|(?i:\b(?:src|href)\s*=\s*(?:"([^"]+)"|'([^']+)'|([^\s>]+)))`)
	// quotedCall is a call in the text, a hint or a comment, for the student to copy.
	quotedCall = regexp.MustCompile(`\b(Script|Load|League)\((?:[^"()\n]*, *)?\\?"([^"\\\n]+)\\?"`)
	extension  = regexp.MustCompile(`^(%[sv])?(\.\w+)$`)
)

func mentionsIn(nb *Notebook) *mentions {
	var m mentions
	for _, c := range nb.Cells {
		if c.Kind == Code {
			m.inCode(c.Source)
		} else {
			m.inText(c.Source)
		}
		for _, call := range quotedCall.FindAllStringSubmatch(c.Source, -1) {
			m.passed(call[2], call[1])
		}
	}
	return &m
}

func (m *mentions) inText(text string) {
	for _, found := range address.FindAllStringSubmatch(text, -1) {
		if u, err := url.Parse(strings.Join(found[1:], "")); err == nil && u.Scheme == "" && u.Host == "" {
			m.read = append(m.read, u.Path)
		}
	}
}

func (m *mentions) inCode(code string) {
	var program strings.Builder
	for l := range strings.Lines(code) {
		switch words := strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(l)); {
		case strings.HasPrefix(l, "%%writefile") && len(words) > 1:
			m.writes(words[len(words)-1])
		case strings.HasPrefix(l, "!"):
			m.read = append(m.read, words[1:]...)
		default:
			program.WriteString(l)
		}
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, program.Len()), []byte(program.String()), nil, 0)
	var before, name, called string
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		switch literal, _ := strconv.Unquote(text); {
		case kind == token.STRING && (before != "Name" || name != ":"): // an exercise is often named like its solution
			m.passed(literal, called)
		case called == "Load":
			m.endings = append(m.endings, storedEndings...)
		case text == "League":
			m.league = true
		}
		if called = ""; kind == token.LPAREN {
			called = name
		}
		if before, name = name, text; text == "" {
			name = kind.String()
		}
	}
}

// storedEndings are what Save and Load add to a name that lacks one.
var storedEndings = []string{".agent", ".weights", ".table"}

// passed notes a text, which is the first argument of the named function, if of any.
func (m *mentions) passed(text, function string) {
	switch found := extension.FindStringSubmatch(text); {
	case function == "Save":
		m.writes(withEndings(text, storedEndings)...)
	case function == "Pack":
		m.writes(withEndings(text, []string{".go"})...)
	case function == "Export":
		m.writes(withEndings(text, []string{".csv"})...)
	case function == "Load":
		m.read = append(m.read, withEndings(text, storedEndings)...)
	case strings.Trim(text, "./") == "" && function != "League": // dots draw a board far more often than they name a folder
	case found != nil:
		m.endings = append(m.endings, found[2])
	case function != "Agent" && function != "Net" && function != "NewTable":
		m.read, m.league = append(m.read, text), m.league || function == "League"
	}
}

// writes notes files that the lesson makes. What lies under such a name is from the author's own run.
func (m *mentions) writes(names ...string) {
	for _, name := range names {
		if !slices.ContainsFunc(m.read, func(read string) bool { return path.Clean(read) == path.Clean(name) }) {
			m.made = append(m.made, path.Clean(name))
		}
	}
}

func withEndings(name string, endings []string) []string {
	names := []string{name}
	for _, ending := range endings {
		names = append(names, name+ending)
	}
	return names
}
