package tournament

import (
	"cmp"
	"html/template"
	"net/http"

	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type leaguePage struct {
	message.Lang
	Settings settings
	State    state
	Choices  []string
	Entrants []entrant
	Title    string
	Table    template.HTML
	// Projector leaves out all but the league itself.
	Projector bool
}

func (t *tournament) show(w http.ResponseWriter, r *http.Request) (any, error) {
	p := leaguePage{Lang: t.portal.Lang(r), State: t.state(), Choices: games.ForClass(), Entrants: t.entrants(), Projector: r.URL.Query().Has("projector")}
	s, _, err := t.settings()
	last, unread := stored.Read[result](t.resultPath(), format)
	if err := cmp.Or(err, unread); err != nil {
		return nil, err
	}
	p.Settings, p.Title, p.Table = s, last.Shown[p.Lang].Title, template.HTML(last.Shown[p.Lang].View) // a view has escaped all its text
	return nil, t.portal.Page(w, r, portal.Page{
		Tab: portal.League, Templates: t.pages, Name: "league.html", Data: p, Bare: p.Projector,
		Styles: []string{"league.css"}, Scripts: []string{"view.js", "league.js"},
	})
}

func (t *tournament) download(w http.ResponseWriter, r *http.Request) (any, error) {
	last, err := stored.Read[result](t.resultPath(), format)
	if err != nil {
		return nil, err
	}
	if last.Shown == nil {
		return nil, portal.Refusal(http.StatusNotFound, "tournament.unplayed")
	}
	portal.Attach(w, "league.html", "text/html; charset=utf-8", []byte(last.Shown[t.portal.Lang(r)].File))
	return nil, nil
}
