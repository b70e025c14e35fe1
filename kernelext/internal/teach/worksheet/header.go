package worksheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// columns holds the place of each column, or -1.
type columns struct{ id, name, group, grade, maximum, scale, feedback int }

// findHeader settles the separator and the columns, and returns the header's
// row. A "sep=" line or a title may come before it.
func (s *Sheet) findHeader(path string) (int, error) {
	const searched = 20
	refusal := message.Refusal("handin.sheet.no-student", path)
	for _, s.separator = range s.separators() {
		rows, _ := s.rows(searched)
		for i, cells := range rows {
			switch s.columns = s.recognise(cells); {
			case s.id < 0 && s.name < 0:
			case s.grade < 0:
				refusal = message.Refusal("handin.sheet.no-grade", path)
			case s.scale >= 0 && s.maximum < 0:
				return 0, message.Refusal("handin.sheet.scale", path)
			default:
				return i, nil
			}
		}
	}
	return 0, refusal
}

// recognise knows English, Spanish, Catalan, Galician, Basque, Portuguese,
// French, Italian and German. Earlier spellings win.
func (s *Sheet) recognise(cells []cell) columns {
	plain, ascii := make([]string, len(cells)), make([]string, len(cells))
	for i := range cells {
		plain[i], ascii[i] = strings.Join(words(s.text(cells, i)), ""), asciiLetters(s.text(cells, i))
	}
	find := func(spellings string) int {
		for spelling := range strings.SplitSeq(spellings, "|") {
			if i := slices.Index(plain, strings.Join(words(spelling), "")); i >= 0 {
				return i
			}
			if i := slices.Index(ascii, asciiLetters(spelling)); i >= 0 {
				return i
			}
		}
		return -1
	}
	c := columns{
		id:    find("identifier|identificador|identifikatzailea|identifiant|identificativo|participant|participante"),
		name:  find("full name|nombre completo|nom complet|nome completo|izen osoa|vollständiger name|nombre y apellidos|apellidos y nombre|cognoms i nom|name|nombre|nom|nome"),
		group: find("group|grupo|grup|taldea|groupe|gruppo|gruppe|team|equipo|equip|groups|grupos"),
		grade: find("grade|calificación|qualificació|cualificación|kalifikazioa|nota|note|valutazione|bewertung|avaliação|puntuación"),
		scale: find("scale|escala|eskala|barème|scala|skala"),
	}
	// Translations of these two vary, so a telling piece is enough.
	holding := func(pieces ...string) int {
		for _, piece := range pieces {
			if i := slices.IndexFunc(plain, func(h string) bool { return strings.Contains(h, piece) }); i >= 0 {
				return i
			}
		}
		return -1
	}
	c.maximum = holding("maxim", "massim", "gehienez", "bestwertung", "xima")
	c.feedback = holding("feedbackcomment", "deretro", "defeedback", "feedbackalskommentar", "commentidifeedback", "feedbackiruzkin")
	if c.feedback < 0 {
		c.feedback = find("feedback|comments|comentarios|comentaris|commentaires|commenti")
	}
	return c
}

// asciiLetters is what survives of a header whose accents were mangled.
func asciiLetters(text string) string {
	return strings.Map(func(c rune) rune {
		if c > unicode.MaxASCII || !unicode.IsLetter(c) {
			return -1
		}
		return unicode.ToLower(c)
	}, text)
}

// words splits a text, leaving out case, accents and punctuation.
func words(text string) []string {
	bare := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) || c == '\'' || c == '’' {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(bare, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

// nameKey is the same for "López, Ana" and "ana_lopez".
func nameKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(words(name))), " ")
}
