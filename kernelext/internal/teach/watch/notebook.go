package watch

import (
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// notebookPolicy is a second wall behind [inert]: the page has no origin, no script and no network.
const notebookPolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// longestProse is the most that is read as Markdown, which can take very long on a text that is made to.
const longestProse = 20_000

type shownNotebook struct {
	message.Lang
	portal.Student
	Path  string
	Style template.CSS
	Cells []shownCell
}

type shownCell struct {
	// Exercises are the numbers of those that the cell answers.
	Exercises []int
	Code      string
	Folded    bool
	Outputs   []shownOutput
}

// A shownOutput is markup, or else text.
type shownOutput struct {
	HTML   template.HTML
	Text   string
	Failed bool
}

func (w *watcher) showNotebook(reply http.ResponseWriter, r *http.Request) (any, error) {
	name := r.URL.Query().Get("path")
	student, known := w.portal.Find(r.URL.Query().Get("student"))
	if !known {
		return nil, portal.Refusal(http.StatusNotFound, "watch.gone")
	}
	data, err := w.files.Read(student.ID, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, portal.Refusal(http.StatusNotFound, "watch.gone")
	} else if err != nil {
		return nil, err
	}
	nb, err := lesson.ParseNotebook(name, data)
	if err != nil {
		return nil, err
	}
	var exercises []exercise
	if m := w.lessons.Master(nb.Lesson()); m != nil {
		exercises = w.outlineOf(m, w.portal.Lang(r)).exercises
	}
	style, _ := web.ReadFile("web/notebook.css") // it is embedded
	page := shownNotebook{Lang: w.portal.Lang(r), Student: student, Path: name, Style: template.CSS(view.Style() + string(style))}
	for _, c := range nb.Cells {
		page.Cells = append(page.Cells, showCell(c, exercises))
	}
	reply.Header().Set("Content-Security-Policy", notebookPolicy)
	return nil, portal.Render(reply, http.StatusOK, w.templates, "notebook.html", page)
}

func showCell(c lesson.Cell, exercises []exercise) shownCell {
	shown := shownCell{Code: c.Source, Folded: c.Folded()}
	for i, e := range exercises {
		if e.answer.ID != "" && slices.Contains([]string{c.ID, c.GradeID()}, e.answer.ID) {
			shown.Exercises = append(shown.Exercises, i+1)
		}
	}
	if c.Kind == lesson.Markdown && len(c.Source) <= longestProse {
		var prose strings.Builder
		converter := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
		if converter.Convert([]byte(c.Source), &prose) == nil {
			shown.Code, shown.Outputs = "", []shownOutput{{HTML: inert(prose.String(), c.Attachment)}}
		}
	}
	for _, o := range c.Outputs {
		shown.Outputs = append(shown.Outputs, shownOutput{inert(o.HTML(), c.Attachment), o.Text(), o.Failed()})
	}
	return shown
}
