//go:build unix

package endtoend

// The numbers in a master's prose, teacher's notes included, are accounted for in
// testdata/figures/NAME.txt. A line has figures, where they come from, and a detail:
//
//	242       solved    Days: 242 | Días: 242
//	105       sum       (2048 - 263) / 17
//	2048 17   given     The Uno's memory, and one note of the stack
//	81 75     measured  Duels of 200 games
//
//	untouched  The students' edition prints the detail, which holds the figures. Spanish follows a |, if it differs.
//	solved     The same, for the teacher's edition.
//	printed    The same, for both editions.
//	sum        The detail is a constant in Go, which rounds to the one figure.
//	given      A fact, or a setting of the lesson, that no cell works out.
//	measured   The result of a longer experiment than the cells run.
//
// A figure has no sign, no separator of thousands and a decimal point, however each language
// writes it; 14|14000 is one that differs between English and Spanish. It must be in the prose
// of both. Whole numbers up to 10, lessons' numbers, the timetable and code need no line, though
// a small result deserves one. A line that starts with # is a comment.
//
// TestProseHasOnlyListedFigures runs no cell, and names what is missing from a list.
// TestEveryEditionRuns checks what is printed.

import (
	"errors"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A claim is one line of a list of figures.
type claim struct {
	figures        []string
	source, detail string
}

type claims []claim

var claimLine = regexp.MustCompile(`^([\d.| ]+) (untouched|solved|printed|sum|given|measured) +(\S.*)$`)

func parseClaims(text string) (claims, error) {
	var list claims
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		parts := claimLine.FindStringSubmatch(line)
		if parts == nil {
			return nil, fmt.Errorf("%q is not figures, a source and a detail", line)
		}
		list = append(list, claim{strings.Fields(parts[1]), parts[2], parts[3]})
	}
	return list, nil
}

func figuresOf(t *testing.T, m *lesson.Master) claims {
	t.Helper()
	text, err := os.ReadFile("testdata/figures/" + m.Name + ".txt")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return must(parseClaims(string(text)))
}

// sideOf picks a language's side of "English|Spanish".
func sideOf(text string, lang message.Lang) string {
	english, spanish, differ := strings.Cut(text, "|")
	if differ && lang == message.Spanish {
		return singleSpaced(spanish)
	}
	return singleSpaced(english)
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

var numberIn = map[message.Lang]*regexp.Regexp{
	message.English: regexp.MustCompile(`\b(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?`),
	message.Spanish: regexp.MustCompile(`\b(?:\d{1,3}(?: \d{3})+\b|\d+)(?:[.,]\d+)?`),
}

// numbersIn lists the numbers of a text, each written as a figure.
func numbersIn(text string, lang message.Lang) []string {
	plain := strings.NewReplacer(",", "")
	if lang == message.Spanish {
		plain = strings.NewReplacer(" ", "", ",", ".")
	}
	numbers := numberIn[lang].FindAllString(singleSpaced(text), -1)
	for i, number := range numbers {
		numbers[i] = plain.Replace(number)
	}
	return numbers
}

var timetable = regexp.MustCompile(`\| Minut[eo]s \|.*(?:\n\|.*)+`)

var notProse = regexp.MustCompile(strings.Join([]string{
	"(?s:```.*?```)", "`` .*? ``", "`[^`]*`", // code
	`\]\([^)]*\)`,               // a link's target
	`(?m:^# \d+\.)`, `\[\d+\. `, // a lesson's title
	`(?i:lessons?|lecci[oó]n(?:es)?) \d+(?:(?:,| and| to| y| a) \d+)*`,
	timetable.String(),
}, "|"))

func proseOf(nb *lesson.Notebook) string {
	var prose []string
	for _, c := range nb.Cells {
		if c.Kind == lesson.Markdown {
			prose = append(prose, c.Source)
		}
	}
	return strings.Join(prose, "\n\n")
}

// unaccounted compares the list with one language's prose, and works out its sums.
func (list claims) unaccounted(prose string, lang message.Lang) (problems []string) {
	written := numbersIn(notProse.ReplaceAllString(prose, "…"), lang)
	listed := map[string]bool{}
	for _, c := range list {
		for _, figure := range c.figures {
			figure = sideOf(figure, lang)
			listed[figure] = true
			if !slices.Contains(written, figure) {
				problems = append(problems, figure+" is listed, but is not in the prose")
			}
			if c.source == "sum" && !comesTo(c.detail, figure) {
				problems = append(problems, c.detail+" does not come to "+figure)
			}
		}
	}
	var missing []string
	for _, number := range written {
		if n, err := strconv.Atoi(number); (err != nil || n > 10) && !listed[number] {
			missing, listed[number] = append(missing, number), true
		}
	}
	if missing != nil {
		problems = append(problems, "the prose has figures that are not listed: "+strings.Join(missing, " "))
	}
	return problems
}

func comesTo(sum, figure string) bool {
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, sum)
	if err != nil || result.Value == nil {
		return false
	}
	value, _ := constant.Float64Val(constant.ToFloat(result.Value))
	_, decimals, _ := strings.Cut(figure, ".")
	return strings.TrimPrefix(strconv.FormatFloat(value, 'f', len(decimals), 64), "-") == figure
}

// misprinted compares the list with what one edition has printed.
func (list claims) misprinted(printed string, lang message.Lang, audience lesson.Audience) (problems []string) {
	edition := map[lesson.Audience]string{lesson.Students: "untouched", lesson.Teacher: "solved"}[audience]
	printed = singleSpaced(printed)
	for _, c := range list {
		if c.source != edition && c.source != "printed" {
			continue
		}
		quote := sideOf(c.detail, lang)
		// A quotation may not begin or end in the middle of a number.
		if !regexp.MustCompile(`(?:^|[^\d.,]|\D[.,])` + regexp.QuoteMeta(quote) + `(?:$|[^\d.,]|[.,](?:\D|$))`).MatchString(printed) {
			problems = append(problems, fmt.Sprintf("the %s lesson does not print %q", edition, quote))
		}
		for _, figure := range c.figures {
			if figure = sideOf(figure, lang); !slices.Contains(numbersIn(quote, lang), figure) {
				problems = append(problems, fmt.Sprintf("%s is not in %q", figure, quote))
			}
		}
	}
	return problems
}

func TestProseHasOnlyListedFigures(t *testing.T) {
	eachMaster(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		for _, problem := range figuresOf(t, m).unaccounted(proseOf(must(m.Edition(lang, lesson.Teacher))), lang) {
			t.Error(problem)
		}
	})
}

func TestAWrongFigureIsCaught(t *testing.T) {
	list := must(parseClaims("# Chess\n197281 solved 4 → 197281\n99.5 sum 199.0 / 2\n"))
	const right = "In lesson 12, `Ways(b, 40)` gives 197,281 at depth 4, and takes 99.5%."
	for _, c := range []struct {
		lang                 message.Lang
		prose, printed, want string
	}{
		{message.English, right, "Depth 4 → 197281.", ""},
		{message.Spanish, "Da 197\u00a0281 y logra el 99,5 %.", "4  →  197281", ""},
		{message.English, right + " So do 11 of 2,000.", "4 → 197281", "not listed: 11 2000"},
		{message.English, "It gives 197,281.", "4 → 197281", "99.5 is listed, but"},
		{message.English, right, "4 → 197282", "does not print"},
		{message.English, right, "4 → 197281.5", "does not print"},
		{message.English, right, "14 → 197281", "does not print"},
	} {
		got := strings.Join(append(list.unaccounted(c.prose, c.lang), list.misprinted(c.printed, c.lang, lesson.Teacher)...), "; ")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q beside %q gives %q, want %q", c.prose, c.printed, got, c.want)
		}
	}
	wrong := claims{{[]string{"12"}, "sum", "3 + 8"}, {[]string{"12"}, "printed", "Days: 13"}}
	if got := append(wrong.unaccounted("12", message.English), wrong.misprinted("Days: 13", message.English, lesson.Students)...); len(got) != 2 {
		t.Errorf("a wrong sum and a wrong quotation give %q", got)
	}
}

func TestLessonsArePlannedForFiftyMinutes(t *testing.T) {
	eachMaster(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		minutes := 0
		for row := range strings.Lines(timetable.FindString(proseOf(must(m.Edition(lang, lesson.Teacher))))) {
			part, _ := strconv.Atoi(strings.Fields(strings.ReplaceAll(row, "|", " "))[0]) // the heading counts as 0
			minutes += part
		}
		if minutes != 50 && m.Name != "00-welcome" && m.Name != "crib" {
			t.Errorf("the timetable comes to %d minutes", minutes)
		}
	})
}
