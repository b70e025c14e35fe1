package worksheet

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// columns holds the place of each column, or -1.
type columns struct{ id, name, group, grade, maximum, scale, feedback int }

// findHeader returns a reader of the rows below the header, which a title may come before.
// The separator is the one that splits a row into the columns of a worksheet.
func (s *Sheet) findHeader(text string) (*csv.Reader, error) {
	const searched = 20
	refusal := message.Refusal("handin.sheet.no-student", s.path)
	for _, s.separator = range ",;\t|:" {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord = s.separator, -1
		for range searched {
			var err error
			s.header, err = reader.Read()
			switch s.columns = recognise(s.header); {
			case err != nil, s.id < 0 && s.name < 0:
			case s.grade < 0:
				refusal = message.Refusal("handin.sheet.no-grade", s.path)
			case s.scale >= 0 && s.maximum < 0:
				return nil, message.Refusal("handin.sheet.scale", s.path)
			default:
				return reader, nil
			}
		}
	}
	return nil, refusal
}

// recognise knows English, Spanish, Catalan, Galician, Basque, Portuguese,
// French, Italian and German. Earlier spellings win.
func recognise(cells record) columns {
	plain, ascii := make([]string, len(cells)), make([]string, len(cells))
	for i := range cells {
		plain[i], ascii[i] = strings.Join(words(cells[i]), ""), asciiLetters(cells[i])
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
