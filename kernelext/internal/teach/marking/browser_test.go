package marking_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/teach/tournament"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// serve shows a class's pages to the teacher, under a sub-path.
func (c class) serve() string {
	c.Files(os.DirFS("../classroom/web"), "page.css", "request.js")
	c.Files(fstest.MapFS{"view.css": {Data: []byte(view.Style())}, "view.js": {Data: []byte(view.Script())}}, "view.css", "view.js")
	server := httptest.NewServer(http.StripPrefix("/3a", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set(portaltest.Header, portaltest.Teacher)
		c.ServeHTTP(w, r)
	})))
	c.Cleanup(server.Close)
	return server.URL + "/3a/"
}

func TestATeacherMarksAndRunsTheLeagueInABrowser(t *testing.T) {
	testtool.Long(t)
	var students []portal.Student
	for i, name := range []string{"Ana", "Bo <img src=x>", "Cy", "Dani", "Eva", "Fede"} {
		students = append(students, portal.Student{ID: strings.Repeat("abcdef"[i:i+1], 32), Name: name, Tag: "K" + "234567"[i:i+1]})
	}
	c := open(t, t.TempDir(), students...)
	must(0, tournament.Mount(c.Portal))
	for i, move := range []string{unjudged, wrong, long, right, strings.NewReplacer("stones", "n", "best", "r").Replace(long)} {
		c.handIn(students[i], notebook(t, move))
		portaltest.Send(c.Portal, students[i].ID, "POST /work/league", `{"source": "// Anywhere.\nfunc Move(b lab.Board) int { return b.Random() }"}`)
	}
	root := c.serve()
	p := browsertest.Open(t, root+"marks?lang=en")
	look := func(name, ready string) {
		p.WaitThroughLoads("document.readyState === 'complete' && " + ready)
		p.Screenshot(name)
		p.Accessible(name)
	}
	look("list", "!!document.querySelector('#upload')")
	p.Visit(root + "marks?lang=en&" + nimBatch)
	look("class", "document.querySelectorAll('td[data-state]').length === 10 && !document.querySelector('#waiting')")
	p.Click(`td[data-state="look"] a`)
	look("exercise", "document.querySelectorAll('#alike pre').length === 2")

	p.Fill(`.answer [name="points"]`, "7")
	p.Keys("\r")
	p.Wait("document.querySelector('output').value.includes('from 0 to 2')")
	p.Fill(`.answer [name="points"]`, "1.5")
	p.Fill(".answer textarea", "Nearly")
	p.Click(".exercises a") // with no Save
	look("settled", "!!document.querySelector('td[data-state=\"by-hand\"]')")
	browsertest.Eval[bool](p, "window.confirm = () => true, true")
	p.Click("#release")
	p.WaitThroughLoads("!!document.querySelector('#withdraw')")
	has(t, c.marksOf(students[0]), `"score":2.5`, "Nearly")

	p.Visit(root + "marks?lang=es")
	p.WaitThroughLoads("document.readyState === 'complete' && !!document.querySelector('#upload')")
	for name, text := range map[string]string{
		"zip":       zipOf(map[string][]byte{"Reds_3_assignsubmission_file/nim.ipynb": notebook(t, wrong)}),
		"worksheet": header + "Participant 1,Ana Gil,Reds,,9.00,\nParticipant 2,Bo Li,Reds,,9.00,\nParticipant 3,Cy Paz,Blues,,9.00,\n",
	} {
		browsertest.Eval[bool](p, fmt.Sprintf(`{
			const chosen = new DataTransfer();
			chosen.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], "week"));
			document.querySelector('[name=%q]').files = chosen.files;
		}; true`, base64.StdEncoding.EncodeToString([]byte(text)), name))
	}
	p.Click("#upload button")
	look("moodle", "document.querySelectorAll('td[data-state]').length === 4 && !!document.querySelector('#worksheet')")

	p.Visit(root + "league?lang=es")
	look("entries", "document.querySelectorAll('.entrant').length === 5")
	p.Click("#run")
	p.WaitThroughLoads("!!document.querySelector('#table')")
	p.Visit(root + "league?projector&lang=es")
	look("projector", "!document.querySelector('nav')")
	has(t, p.Text("#table"), "K2", "K6", "!Ana")
}
