// Package page writes a league as one HTML file that needs nothing else. It is
// apart from league because html/template would slow every notebook cell.
package page

import (
	"bytes"
	_ "embed"
	"html/template"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/view"
)

//go:embed page.html
var layout string

// Signature is in every page, and tells an earlier one from a file that must not be replaced.
const Signature = `<meta name="generator" content="samuel league">`

// room is the bytes that replays may take, so that the page can still be sent by email.
const room = 3 << 20

// Render returns the page of a league played at the named game.
func Render(lang message.Lang, game string, t *league.Table) ([]byte, error) {
	page, err := template.New("league").Parse(layout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, map[string]any{
		"Lang": lang, "Title": lang.Text("league.title", game), "Footer": lang.Text("league.footer", strconv.FormatUint(t.Seed, 10)),
		"Style": template.CSS(view.Style()), "Script": template.JS(view.Script()),
		"League": template.HTML(view.Painter{Lang: lang}.League(t, room).HTML), // a view escapes all its text
	})
	return out.Bytes(), err
}
