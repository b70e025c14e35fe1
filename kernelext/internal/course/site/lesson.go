package site

import (
	"cmp"
	"html/template"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An article is the body of a lesson's page.
type article struct {
	entry
	// Name is the master's, for print.css.
	Name           string
	Blocks         []block
	Sections       []section
	Notebook       string
	Previous, Next *entry

	// asked is set from a request for a prediction until the next cell that shows something.
	asked bool
	ids   map[string]bool
}

// A section is a heading that the page's table of contents lists.
type section struct{ ID, Title string }

// A block is one cell.
type block struct {
	message.Lang
	// Prose is a text cell, and Code a code cell.
	Prose, Code template.HTML
	// Label says what kind of cell it is, if it is of a special kind.
	Label string
	// Class is "note", "answer" or nothing.
	Class  string
	Folded bool
	// Caveat warns that the outputs come from an answer that has not been written.
	Caveat string
	// Veiled keeps the outputs out of sight, as the text has asked for a prediction.
	Veiled  bool
	Outputs []output
}

const noteClass = "note"

// drawLessons adds the lessons of one language to the site, and lists them.
func (s *site) drawLessons(lang message.Lang) ([]entry, error) {
	var (
		editions []*edition
		articles []*article
		entries  []entry
	)
	for _, e := range s.editions {
		if e.lang != lang {
			continue
		}
		a, err := s.article(e)
		if err != nil {
			return nil, err
		}
		editions, articles, entries = append(editions, e), append(articles, a), append(entries, a.entry)
	}
	for i, a := range articles {
		if i > 0 {
			a.Previous = &entries[i-1]
		}
		if i+1 < len(entries) {
			a.Next = &entries[i+1]
		}
		others := s.others(lang, func(other message.Lang) string {
			if e := s.lesson(a.Name, other); e.lang == other {
				return e.path(".html")
			}
			return indexOf(other)
		})
		s.files[a.Notebook] = editions[i].download
		if err := s.add("lesson", page{Lang: lang, Title: a.Title, Others: others, Body: a, path: a.Path}); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (s *site) article(e *edition) (*article, error) {
	a := &article{
		entry: entry{Lang: e.lang, Path: e.path(".html")}, Name: e.master.Name, Notebook: e.path(".ipynb"),
		ids: map[string]bool{"main": true},
	}
	for _, cell := range e.nb.Cells {
		part := e.parts[cell.ID]
		b := s.blockFor(part, e.lang)
		var err error
		if cell.Kind == lesson.Markdown {
			err = a.addText(b, cell.Source, linker{site: s, edition: e, page: a.Path, folder: string(e.lang), attachment: cell.Attachment})
		} else {
			err = a.addCode(b, cell)
		}
		if err != nil {
			return nil, err
		}
	}
	a.Title = cmp.Or(a.Title, a.Name)
	return a, nil
}

func (a *article) addText(b block, source string, links linker) error {
	root, err := markdown(strings.ReplaceAll(source, a.Text("lesson.starter.text"), "…")) // there is nowhere to double-click
	if err == nil {
		err = links.rewrite(root)
	}
	if err != nil {
		return err
	}
	if b.Class != noteClass {
		a.introduce(root)
		a.asked = markPredictions(root) || a.asked
	}
	a.anchor(root)
	if b.Prose = inner(root); strings.TrimSpace(string(b.Prose)) != "" {
		a.Blocks = append(a.Blocks, b)
	}
	return nil
}

func (a *article) addCode(b block, cell lesson.Cell) error {
	holder := element("div")
	holder.AppendChild(listing(cell.Source, cell.Kind == lesson.Code))
	b.Code, b.Folded = inner(holder), cell.Folded()
	for _, o := range cell.Outputs {
		shown, err := outputOf(o, cell.StoodIn, b.Lang)
		if err != nil {
			return err
		}
		b.Outputs = append(b.Outputs, shown)
	}
	// A verdict, a stand-in's game and the work of a starter settle no prediction.
	results := slices.ContainsFunc(b.Outputs, func(o output) bool { return !o.check && o.Sample == "" })
	if len(b.Outputs) > 0 && b.Class != noteClass {
		b.Veiled, a.asked = a.asked && results && b.Caveat == "", false
	}
	a.Blocks = append(a.Blocks, b)
	return nil
}

func (s *site) blockFor(part lesson.Part, lang message.Lang) block {
	switch {
	case part.Note:
		return block{Lang: lang, Class: noteClass, Label: lang.Text("site.cell.note")}
	case part.Answer:
		return block{Lang: lang, Class: "answer", Label: lang.Text(message.In("site.cell.answer", s.Audience))}
	case len(part.Unsolved) > 0 && s.Audience == lesson.Students:
		return block{Lang: lang, Caveat: lang.Text("site.cell.unsolved", strings.Join(part.Unsolved, ", "))}
	case len(part.Declares) > 0 && part.Declares[0].Title != "":
		return block{Lang: lang, Label: lang.Text("site.cell.checker", part.Declares[0].Title)}
	}
	return block{Lang: lang}
}

// introduce takes the lesson's title from its first main heading, and its summary from its first paragraph.
func (a *article) introduce(root *html.Node) {
	if a.Title == "" {
		a.Title = takeTitle(root, "")
	}
	for n := range root.ChildNodes() {
		if a.Summary == "" && n.Type == html.ElementNode && n.Data == "p" {
			a.Summary = wordsOf(n)
			// A last sentence that leads into a list makes no sense without it.
			if end := strings.LastIndex(a.Summary, ". "); end > 0 && strings.HasSuffix(a.Summary, ":") {
				a.Summary = a.Summary[:end+1]
			}
		}
	}
}

// takeTitle removes the first main heading and returns its words, for the frame to show.
func takeTitle(root *html.Node, otherwise string) string {
	headings := find(root, "h1")
	if len(headings) == 0 || wordsOf(headings[0]) == "" {
		return otherwise
	}
	drop(headings[0])
	return wordsOf(headings[0])
}

// anchor gives headings the ids that Jupyter gives them, so that a link to one works in both.
func (a *article) anchor(root *html.Node) {
	for _, h := range find(root, "h1", "h2", "h3", "h4", "h5", "h6") {
		wanted := strings.ReplaceAll(wordsOf(h), " ", "-")
		id := wanted
		for n := 2; a.ids[id] || id == ""; n++ {
			id = wanted + "-" + strconv.Itoa(n)
		}
		a.ids[id] = true
		set(h, "id", id)
		if h.Data == "h2" {
			a.Sections = append(a.Sections, section{id, wordsOf(h)})
		}
	}
}

// markPredictions finds the paragraphs that say "Predict" in bold, and reports whether there are any.
func markPredictions(root *html.Node) bool {
	asks := regexp.MustCompile(`(?i)^(predict|predice)\b`)
	bold := slices.DeleteFunc(find(root, "strong"), func(n *html.Node) bool { return !asks.MatchString(wordsOf(n)) })
	for _, n := range bold {
		if p := paragraphOf(n); p != nil {
			set(p, "class", "predict")
		}
	}
	return len(bold) > 0
}
