package message

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// noun returns how one of the catalogue's own labels, such as "Keeper", reads in a
// sentence: "the keeper". Anything in brackets after the label stays.
func (l Lang) noun(name string) (string, bool) {
	label, _, _ := strings.Cut(name, " (")
	for key, phrase := range file("noun") {
		if e, _ := lookUp(Key(strings.TrimPrefix(key, "noun."))); e.in(l) == label {
			return phrase.in(l) + name[len(label):], true
		}
	}
	return "", false
}

// withName adds a name to the sentence so far, of which rest is still to come. A name that
// people chose stays as it is, and so does a label that heads something or is quoted.
func (l Lang) withName(sentence, name, rest string) string {
	phrase, ok := l.noun(name)
	words, spaced := strings.CutSuffix(sentence, " ")
	last, _ := utf8.DecodeLastRuneInString(words)
	next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(rest, " "))
	switch {
	case !ok || sentence != "" && !spaced:
		return sentence + name
	case unicode.IsLetter(last) || strings.ContainsRune(",:;", last):
		return l.contracted(sentence, phrase)
	case unicode.IsLetter(next):
		return sentence + capitalised(phrase)
	}
	return sentence + capitalised(name)
}

// contracted joins "de el" into "del", and "a el" into "al".
func (l Lang) contracted(sentence, phrase string) string {
	if noun, ok := strings.CutPrefix(phrase, "el "); ok && l == Spanish && (strings.HasSuffix(sentence, " de ") || strings.HasSuffix(sentence, " a ")) {
		return strings.TrimSuffix(sentence, " ") + "l " + noun
	}
	return sentence + phrase
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
