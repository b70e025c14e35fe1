// Package page writes a league as one HTML file that needs nothing else. It is
// apart from league because html/template would slow every notebook cell.
package page

import (
	"bytes"
	_ "embed"
	"html/template"
	"os"
	"path/filepath"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

//go:embed page.html
var layout string

// signature is in every page, and tells an earlier one from a file that must not be replaced.
const signature = `<meta name="generator" content="samuel league">`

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
		"League": template.HTML(view.Painter{Lang: lang}.League(t.Shown(), room).HTML), // a view escapes all its text
	})
	return out.Bytes(), err
}

// CheckPath refuses, before any game is played, a page that has no folder or would replace something else.
func CheckPath(path string) error {
	if info, err := os.Stat(path); err != nil {
		_, err = os.Stat(filepath.Dir(path))
		return err
	} else if info.IsDir() {
		return message.Refusal("league.taken", path)
	} else if info.Size() == 0 {
		return nil
	}
	old, err := os.ReadFile(path)
	if err == nil && !bytes.Contains(old, []byte(signature)) {
		return message.Refusal("league.taken", path)
	}
	return err
}
