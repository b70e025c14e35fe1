// Package message is the Spanish and English catalogue. It fills in sentences
// by key and turns the typed errors of the engine and of package files into sentences.
//
// The files in catalogue/ keep the two languages side by side. A key's first
// word is the name of its file:
//
//	[agent.trained]
//	en = {1} has played {2} {2|game|games}.
//	es = {1} ha jugado {2} {2|partida|partidas}.
//
// {1} is the first argument, and {2|one|many} chooses a word by the second. An
// indented line continues the text above it on a new line. A label that is
// listed in noun.txt takes the form that its place in the sentence calls for.
//
// Every use of the catalogue is checked without running it. Whatever holds a key
// has the type [Key], and a key is a constant or comes from [In] or [Find]: other
// packages never convert a string to one, nor join keys with +. A function that
// passes a sentence on ends in (key Key, args ...any). A test follows the keys
// through the module's Go and templates, and holds that each is in both languages,
// is given the arguments that its sentence needs, and is said somewhere.
package message

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
	"sync"
)

//go:embed catalogue/*.txt
var catalogue embed.FS

// An entry is one text in each language.
type entry map[Lang]string

// Files are parsed on first use, so that a cell pays only for what it says.
var loaded struct {
	sync.Mutex
	files map[string]map[string]entry
}

func (e entry) in(l Lang) string { return cmp.Or(e[l], e[English]) }

// file returns the entries of one of the catalogue's files, or none if there is no such file.
func file(name string) map[string]entry {
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.files[name] == nil {
		text, err := catalogue.ReadFile("catalogue/" + name + ".txt")
		if err != nil {
			return nil
		}
		if loaded.files == nil {
			loaded.files = map[string]map[string]entry{}
		}
		loaded.files[name] = parse(string(text))
	}
	return loaded.files[name]
}

func lookUp(key Key) (entry, bool) {
	name, _, _ := strings.Cut(string(key), ".")
	e, ok := file(name)[string(key)]
	return e, ok
}

func parse(text string) map[string]entry {
	entries := map[string]entry{}
	var current entry
	var lang Lang
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		switch {
		case strings.HasPrefix(line, "["):
			current = entry{}
			entries[strings.Trim(line, "[]")] = current
		case strings.HasPrefix(line, "en = "), strings.HasPrefix(line, "es = "):
			lang = Lang(line[:2])
			current[lang] = line[len("en = "):]
		case strings.HasPrefix(line, "\t"):
			current[lang] += "\n" + line[1:]
		}
	}
	return entries
}

// Text returns the sentence under key with its arguments filled in. Whole
// numbers are grouped in thousands (pass a string for a port or a line number),
// errors are explained, and a []string is listed with commas. An unknown key
// comes back as it is.
func (l Lang) Text(key Key, args ...any) string {
	e, ok := lookUp(key)
	if !ok {
		return string(key)
	}
	sentence, rest := "", e.in(l)
	for {
		before, n, forms, after, found := cutPlaceholder(rest)
		sentence += before
		switch {
		case !found:
			return sentence
		case n > len(args):
			sentence += "?"
		case forms == "":
			sentence = l.withName(sentence, l.format(args[n-1]), after)
		default:
			one, many, _ := strings.Cut(forms[1:], "|")
			if l.format(args[n-1]) != "1" {
				one = many
			}
			sentence += one
		}
		rest = after
	}
}

// cutPlaceholder cuts text around its first {n} or {n|one|many}. Other braces,
// as in a sample of Go, are plain text.
func cutPlaceholder(text string) (before string, n int, forms, after string, found bool) {
	for i := 0; i+2 < len(text); i++ {
		if text[i] != '{' || text[i+1] < '1' || text[i+1] > '9' || text[i+2] != '}' && text[i+2] != '|' {
			continue
		}
		if forms, after, closed := strings.Cut(text[i+2:], "}"); closed {
			return text[:i], int(text[i+1] - '0'), forms, after, true
		}
	}
	return text, 0, "", "", false
}

func (l Lang) format(arg any) string {
	switch v := arg.(type) {
	case int:
		return l.Count(v)
	case int64, uint64:
		return l.group(fmt.Sprint(v))
	case float64:
		return l.Number(v)
	case []string:
		return strings.Join(v, ", ")
	case error:
		return l.Explain(v)
	}
	return fmt.Sprint(arg)
}
