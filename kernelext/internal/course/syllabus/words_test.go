package syllabus_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A ban is a word that only some lessons may use, or none.
type ban struct {
	word   *regexp.Regexp
	better string
	except []int
}

var (
	banEntry = regexp.MustCompile(`([^,(]+)(\([^)]*\))?`)
	// notProse matches a link's target, and Go that a hint quotes, such as b.Score(m).
	notProse = regexp.MustCompile(`\]\([^)]*\)|[\w.]*\w\.\w+|\w+\(`)
	// unaccented lets "posición" match "posiciones".
	unaccented = strings.NewReplacer("ón", "[óo]n", "z", "[zc]")
)

func bans(t *testing.T, lang message.Lang) []ban {
	column := 0
	if lang == message.Spanish {
		column = 1
	}
	var all []ban
	for _, row := range table(t, "English") {
		for _, entry := range banEntry.FindAllStringSubmatch(row[4+column], -1) {
			word := unaccented.Replace(regexp.QuoteMeta(strings.TrimSpace(entry[1])))
			all = append(all, ban{regexp.MustCompile(`(?i)(?:^|[^\pL-])(` + word + `(?:e?s)?)(?:$|[^\pL-])`), row[column], numbersIn(entry[2])})
		}
	}
	return all
}

// proseOf returns what a part says in words: its text, or its code's comments and sentences.
func proseOf(t *testing.T, part lesson.Part) []string {
	if part.Kind != lesson.Code {
		return strings.Split(codeSpan.ReplaceAllString(part.Solved, "…"), "\n")
	}
	var prose []string
	for _, cell := range []string{part.Starter, part.Solved} {
		file := parseCell(t, cell)
		prose = append(prose, slices.DeleteFunc(textsIn(file), func(text string) bool { return !strings.Contains(text, " ") })...)
		for _, comment := range file.Comments {
			prose = append(prose, comment.Text())
		}
	}
	slices.Sort(prose)
	return slices.Compact(prose)
}

// breaks returns the banned word in a sentence of a lesson, or "".
func (b ban) breaks(number int, sentence string) string {
	// The pages that are no lesson speak of them all.
	if slices.Contains(b.except, number) || number == 0 && len(b.except) > 0 {
		return ""
	}
	if found := b.word.FindStringSubmatch(sentence); found != nil {
		return found[1]
	}
	return ""
}

func TestLessonsAvoidTheWordsToAvoid(t *testing.T) {
	eachEdition(t, "*", func(t *testing.T, e edition) {
		banned := bans(t, e.lang)
		for _, part := range e.parts {
			for _, sentence := range proseOf(t, part) {
				words := notProse.ReplaceAllString(sentence, " ")
				for _, b := range banned {
					if word := b.breaks(e.number, words); word != "" {
						t.Errorf("%q is not the course's word (see %q in the glossary): %s", word, b.better, sentence)
					}
				}
			}
		}
	})
}

func TestBansCatchPluralsAndSpareLongerWords(t *testing.T) {
	for _, c := range []struct {
		lang           message.Lang
		number         int
		sentence, want string
	}{
		{message.English, 10, "The matches are short.", "matches"},
		{message.English, 10, "A statement.", ""},
		{message.English, 12, "The same position.", "position"},
		{message.English, 14, "The same position.", ""},
		{message.Spanish, 9, "Más posiciones.", "posiciones"},
		{message.Spanish, 11, "Cinco aprendices.", "aprendices"},
		{message.Spanish, 11, "El aprendizaje.", ""},
	} {
		got := ""
		for _, b := range bans(t, c.lang) {
			got += b.breaks(c.number, c.sentence)
		}
		if got != c.want {
			t.Errorf("in lesson %d, %q breaks %q, not %q", c.number, c.sentence, got, c.want)
		}
	}
}
