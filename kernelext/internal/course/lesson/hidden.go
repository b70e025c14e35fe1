package lesson

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// announceHidden finds the exercises that have hidden tests, and has the students' edition say so.
func announceHidden(parts []part, lang message.Lang) []part {
	notice, tests := lang.Text("grade.hidden.notice"), scope{}
	for _, p := range parts {
		if p.Kind != Code || p.note || p.answer {
			continue
		}
		given, solved := declarationsOf(p.text[Students]), declarationsOf(p.text[Teacher])
		for name, d := range solved {
			d.unsolved = d.text != given[name].text
			solved[name] = d
		}
		delete(solved, "main")
		maps.Copy(tests, solved)
	}
	var announced []part
	for _, p := range parts {
		unsaid := false
		for i, e := range p.declares {
			checksMore := func(c part) bool { return c.hides && len(c.declares) == 0 && slices.Contains(c.checks, e.Variable) }
			if !p.note && (tests.unsolvedFrom(e.Variable) != nil || slices.ContainsFunc(parts, checksMore) || p.hidesChecksOf(e)) {
				p.declares[i].Hidden = true
				unsaid = !p.flag(e, notice) || unsaid
			}
		}
		if unsaid {
			lines := linesFrom(notice, p.at)
			announced = append(announced, part{
				draft: draft{Cell: Cell{ID: "hidden-tests", Kind: Markdown, Metadata: map[string]any{}}, at: p.at},
				text:  map[Audience][]line{Students: lines, Teacher: lines},
			})
		}
		announced = append(announced, p)
	}
	return announced
}

// hidesChecksOf is for a cell that both declares an exercise and checks it.
func (p part) hidesChecksOf(e Exercise) bool {
	return slices.Contains(p.checks, e.Variable) && declarationsOf(p.text[Students])["main"].text != declarationsOf(p.text[Teacher])["main"].text
}

// flag sets HiddenTests in the students' text of an exercise. It fails if they are not given the exercise at all.
func (p part) flag(e Exercise, notice string) bool {
	const field = "HiddenTests: true,"
	if slices.Contains(declarationsOf(p.text[Students])[e.Variable].uses, "HiddenTests") {
		return true
	}
	opening := regexp.MustCompile(`^[^/]*?\b` + regexp.QuoteMeta(e.Variable) + `\s*(lab\.Exercise\s*)?=\s*lab\.Exercise\s*\{`)
	for i, l := range p.text[Students] {
		head := opening.FindString(l.text)
		if head == "" {
			continue
		}
		added := []line{{head, l.at}, {l.indent() + "\t" + field + " // " + notice, l.at}}
		if rest := strings.TrimSpace(l.text[len(head):]); rest != "" {
			added = append(added, line{l.indent() + "\t" + rest, l.at})
		}
		p.text[Students] = slices.Concat(p.text[Students][:i], added, p.text[Students][i+1:])
		return true
	}
	return false
}

// hiddenInMain returns the hidden tests below %%. It refuses those that are part of an
// answer, since the student's text takes the place of all that.
func (p part) hiddenInMain(blocks []block) (hidden []block, err error) {
	below := false
	for i, b := range blocks {
		below = below || slices.ContainsFunc(b.lines, opensMain)
		if b.kind != hiddenTests {
			continue
		}
		_, nested := outlineOf(forTeacher(blocks[:i]))
		switch {
		case p.answer && !below, p.inMain && nested != nil:
			return nil, b.at.refuse("lesson.hidden.in-answer")
		case below:
			hidden = append(hidden, b)
		}
	}
	return hidden, nil
}

func opensMain(l line) bool { return mainPattern.MatchString(l.text) }

// statements returns a block's lines, or those below its %% if it has one.
func (b block) statements() []line { return b.lines[slices.IndexFunc(b.lines, opensMain)+1:] }

// refuseUnrun refuses hidden tests that grading would not reach: for each exercise it runs the first cell that checks it.
func (p part) refuseUnrun(first []Exercise) error {
	for _, b := range p.hidden {
		own, _ := outlineOf(append([]line{{"%%", b.at}}, b.statements()...)) // a piece of a statement checks nothing
		elsewhere := func(variable string) bool {
			return !slices.ContainsFunc(first, func(e Exercise) bool { return e.Variable == variable })
		}
		if len(first) == 0 || slices.ContainsFunc(own.checks, elsewhere) {
			return b.at.refuse("lesson.hidden.unrun")
		}
	}
	return nil
}

func (p part) hiddenText() string {
	var lines []line
	for _, b := range p.hidden {
		lines = append(lines, b.statements()...)
	}
	return textOf(lines)
}
