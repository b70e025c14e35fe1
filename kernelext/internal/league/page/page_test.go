package page_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/league/page"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

const oddName = `"><marquee>Íñigo`

func practice(t *testing.T) *league.Table {
	entries, err := league.Folder(textfile.Local(), "../../../../scripts/players/practice", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	entries[0].Name = oddName
	g, _ := games.Open("tictactoe")
	table, err := league.Run(t.Context(), g, append(entries, league.Entry{Name: "broken", Script: host.OneFile(oddName, oddName)}), league.Options{Games: 20})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestGamesReplayAndNamesStayText(t *testing.T) {
	html, err := page.Render(message.Spanish, oddName, practice(t))
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(html) }))
	t.Cleanup(server.Close)
	p := browsertest.Open(t, server.URL)
	p.Wait(fmt.Sprintf("document.title == %q", "Liga: "+oddName))
	p.Click("summary")
	p.Click("details[open] [data-step=play]")
	p.Wait(`document.querySelector("details[open] .frame:not([hidden])").textContent.includes("1. X")`)
	p.Screenshot("league")
	if made, cells := p.Count("marquee"), p.Count(".cross td[title]"); made != 0 || cells != 6*5 {
		t.Errorf("names made %d elements, and the cross table has %d results", made, cells)
	}
	p.Accessible("the league")
}

func TestReplaysStopWhenTheRoomIsUsedUp(t *testing.T) {
	html := view.Painter{}.League(practice(t).Shown(), 1).HTML
	if strings.Count(html, `class="stepper"`) != 1 || !strings.Contains(html, "shortest loss") || !strings.Contains(html, "left out") {
		t.Error(html)
	}
}
