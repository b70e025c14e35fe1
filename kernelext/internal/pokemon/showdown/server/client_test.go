package server_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/server"
)

func serve(t *testing.T, handle http.HandlerFunc) string {
	s := httptest.NewServer(handle)
	t.Cleanup(s.Close)
	return s.URL
}

// scripted is a server that sends the frames, but waits for a message that has the text after a "<".
func scripted(t *testing.T, frames ...string) string {
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		conn := must(websocket.Accept(w, r, nil))
		for _, frame := range frames {
			awaited, waits := strings.CutPrefix(frame, "<")
			for waits {
				_, heard, err := conn.Read(r.Context())
				if err != nil {
					t.Errorf("%q never came", awaited)
					return
				}
				waits = !strings.Contains(string(heard), awaited)
			}
			if awaited == frame {
				_ = conn.Write(r.Context(), websocket.MessageText, []byte(frame))
			}
		}
		<-conn.CloseRead(r.Context()).Done()
	})
}

func TestAPlayerChoosesOnlyOnceItHasHeardTheTurn(t *testing.T) {
	const (
		room    = ">battle-1\n"
		request = room + `|request|{"rqid":7,"active":[{"moves":[{"id":"surf","pp":9,"maxpp":24},{"id":"scald","pp":9,"maxpp":24}]}],"side":{"name":"Bot","id":"p1","pokemon":[` +
			`{"ident":"p1: Keldeo","details":"Keldeo","condition":"300/300","active":true,"moves":["surf","scald"]}]}}`
		lines = room + "|player|p1|Bot|\n|player|p2|Ada|\n|start\n|switch|p1a: Keldeo|Keldeo|300/300\n|switch|p2a: Moltres|Moltres|100/100\n|turn|1"
		chat  = room + "|c| Ada|hello\x1b[2J"
	)
	for _, order := range [][]string{{request, chat, lines}, {lines, chat, request}} {
		address := scripted(t, slices.Concat(
			[]string{"|challstr|4|x", "</trn Bot,0,", "|updateuser| Bot|1|1|{}", "|pm| Eve| Bot|/challenge gen1ou|gen1ou|||", "</reject eve"},
			[]string{"|pm| Ada| Bot|/challenge gen9ou|gen9ou|||", "</accept ada", room + "|init|battle\n|title|Bot vs. Ada"}, order,
			[]string{"</choose move 1|7", room + "|error|[Invalid choice] No", "</choose move 2|7", room + "|l| Ada", "</timer on", room + "|win|Bot", "</leave"},
		)...)
		b := must(join(t, address, "Bot").Accept(t.Context(), teamOf(steel)))
		err := b.Play(t.Context(), match.PlayerFunc(func(v *observe.View) battle.Action {
			if v.Turn != 1 || v.Sides[observe.Foe].Out().Name != "Moltres" {
				t.Errorf("the player is asked in turn %d", v.Turn)
			}
			return v.Legal.Nth(0)
		}))
		if err != nil || b.Invalid != 1 || b.View().Winner != observe.Me || strings.Contains(strings.Join(b.Log(), ""), "\x1b") {
			t.Errorf("%v after %d invalid choices: %q", err, b.Invalid, b.Log())
		}
	}
}

func TestOnlyTheAddressGivenIsContacted(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("another server was contacted") })
	_, err := server.Dial(t.Context(), serve(t, http.RedirectHandler(elsewhere, http.StatusFound).ServeHTTP), "Bot")
	wantKey(t, err, "server.other")
	_, err = server.Dial(t.Context(), scripted(t, "|challstr|4|x", "</trn", "|nametaken|Bot|Your authentication token was invalid."), "Bot")
	wantKey(t, err, "server.password")
	_, err = server.Dial(t.Context(), scripted(t, "|challstr|4|x", "</trn", "|nametaken||Your name contains a banned word."), "Bot")
	wantKey(t, err, "server.name.refused")
}

func TestBadAddressesAndNamesAreRefusedUnsent(t *testing.T) {
	address := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the server was contacted") })
	for _, bad := range []string{"", "ws://", ":8000", "two words", strings.Replace(address, "http", "ftp", 1)} {
		_, err := server.Dial(t.Context(), bad, "Bot")
		wantKey(t, err, "server.address")
	}
	for _, bad := range []string{"", "123", "Ada, Bea", "Ada|x", "Ada\n/forfeit", strings.Repeat("a", 19)} {
		_, err := server.Dial(t.Context(), address, bad)
		wantKey(t, err, "server.name")
	}
}

func TestAThrottledClientTriesAgain(t *testing.T) {
	const (
		busy   = "|popup|Due to high load, you are limited to 12 battles and team validations every 3 minutes."
		battle = ">battle-1\n|init|battle\n|title|Bot vs. Ada"
	)
	c := join(t, scripted(t,
		"|challstr|4|x", "</trn Bot,0,", "|updateuser| Bot|1|1|{}",
		"</vtm", busy, "</vtm", busy, "</vtm", "|popup|Your team is valid for [Gen 9] OU.",
		"</challenge Ada", busy, "</challenge Ada", battle,
		"|pm| Ada| Bot|/challenge gen9ou|gen9ou|||", "</accept ada", busy, "</accept ada", battle,
	), "Bot")
	waits := 0
	c.OnThrottle = func() { waits++ }
	c.Hurry()
	if err := c.Validate(t.Context(), teamOf(steel)); err != nil {
		t.Fatal(err)
	}
	if first, second := must(c.Challenge(t.Context(), "Ada", teamOf(steel))), must(c.Accept(t.Context(), teamOf(steel))); first.Foe != "Ada" || second.Foe != "Ada" || waits != 3 {
		t.Errorf("it met %s and %s after %d waits", first.Foe, second.Foe, waits)
	}
}
