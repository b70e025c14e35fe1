package site

import (
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
)

// An Outline is what a list of lessons can learn from one of them, as plain text.
type Outline struct {
	Title, Summary string
	// Blurbs give, for each lesson that a row of a table links to, what the row's last cell says.
	Blurbs map[string]string
	// Links and Pictures are addresses, as they were written.
	Links, Pictures []string
}

// Outlined reads a notebook's text cells.
func Outlined(nb *lesson.Notebook) (Outline, error) {
	var a article
	o := Outline{Blurbs: map[string]string{}}
	for _, cell := range nb.Cells {
		if cell.Kind != lesson.Markdown {
			continue
		}
		root, err := markdown(cell.Source)
		if err != nil {
			return Outline{}, err
		}
		for _, picture := range find(root, "img") {
			o.Pictures = append(o.Pictures, get(picture, "src"))
		}
		for _, link := range find(root, "a") {
			o.Links = append(o.Links, get(link, "href"))
			if aloneInParagraph(link) { // the way to the other language says nothing of the lesson
				drop(paragraphOf(link))
			}
		}
		a.introduce(root)
		for _, row := range find(root, "tr") {
			if links, cells := find(row, "a"), find(row, "td"); len(links) > 0 && len(cells) > 1 {
				o.Blurbs[strings.TrimSuffix(get(links[0], "href"), ".ipynb")] = wordsOf(cells[len(cells)-1])
			}
		}
	}
	o.Title, o.Summary = a.Title, a.Summary
	return o, nil
}

// Icon returns the course's picture, as SVG.
func Icon() []byte {
	icon, _ := pages.ReadFile("pages/icon.svg") // it is embedded
	return icon
}
