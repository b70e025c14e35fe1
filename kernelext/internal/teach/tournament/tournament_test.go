package tournament_test

import (
	"encoding/json"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/teach/tournament"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

const (
	teacher = portaltest.Teacher
	random  = "func Move(b lab.Board) int { return b.Random() }\n"
)

type class struct {
	*testing.T
	*portal.Portal
}

func open(t *testing.T, data string) class {
	p := portaltest.New(t, data, portal.Student{ID: "a", Name: "Ana", Tag: "K7"}, portal.Student{ID: "b", Name: "Bo<i>", Tag: "Q2"})
	if err := tournament.Mount(p); err != nil {
		t.Fatal(err)
	}
	return class{t, p}
}

// expect checks the reply for each text, or with "!" before it for its absence.
func (c class) expect(sender, request, body string, status int, texts ...string) {
	c.Helper()
	w := portaltest.Send(c.Portal, sender, request, body)
	if w.Code != status {
		c.Fatalf("%s: %d %s", request, w.Code, w.Body)
	}
	for _, text := range texts {
		if bare, absent := strings.CutPrefix(text, "!"); strings.Contains(w.Body.String(), bare) == absent {
			c.Errorf("%s: want %q in %.2000s", request, text, w.Body)
		}
	}
}

func script(source string) string {
	body, _ := json.Marshal(map[string]string{"file": "scripts/me.go", "source": source})
	return string(body)
}

func (c class) play() {
	c.expect(teacher, "POST /league/run", "", http.StatusOK)
	for strings.Contains(portaltest.Send(c.Portal, teacher, "GET /league/run", "").Body.String(), "true") {
		time.Sleep(20 * time.Millisecond)
	}
}

func TestAFaultyEntryIsRefusedAndTheEarlierOneStays(t *testing.T) {
	c := open(t, t.TempDir())
	c.expect("a", "GET /work/league", "", http.StatusOK, `"entered":false`)
	c.expect("a", "POST /work/league", script("\ufeff"+strings.ReplaceAll(random, "\n", "\r\n")), http.StatusOK, "me.go is your player")
	for source, want := range map[string]string{
		" \n":            "is empty",
		"func Play() {}": "Move",
		"func Move(b lab.Board) int {\n\treturn squre\n}": "squre",
		"func Move(b lab.Board) int { return 5 }":         "would forfeit",
	} {
		c.expect("a", "POST /work/league", script(source), http.StatusUnprocessableEntity, want)
	}
	c.expect(teacher, "GET /league", "", http.StatusOK, "b.Random()", "1 player entered")
	c.expect("b", "GET /work/league", "", http.StatusOK, `"entered":false`)
	c.expect(teacher, "POST /league/run", "", http.StatusUnprocessableEntity, "this one has 1")
	c.expect(teacher, "DELETE /league/entry?student=a", "", http.StatusOK)
	c.expect("a", "GET /work/league", "", http.StatusOK, `"entered":false`)
}

func TestALeagueIsPlayedShownAndErased(t *testing.T) {
	c := open(t, t.TempDir())
	c.expect(teacher, "PUT /league/settings", `{"game": "maze", "games": 2}`, http.StatusUnprocessableEntity)
	c.expect(teacher, "PUT /league/settings", `{"game": "connect4", "games": 3}`, http.StatusUnprocessableEntity, "even")
	c.expect(teacher, "PUT /league/settings", `{"game": "connect4", "games": 2}`, http.StatusOK)
	c.expect("a", "POST /work/league", script("// <script>alert(1)</script>\n"+random), http.StatusOK, "Connect Four")
	c.expect("b", "POST /work/league", script(random), http.StatusOK)
	c.play()
	c.expect(teacher, "GET /league?projector", "", http.StatusOK, "K7", "Q2", "!Ana", "alert(1)", "!<script>alert")
	c.expect(teacher, "PUT /league/settings", `{"game": "connect4", "games": 2, "nicknames": true}`, http.StatusOK)
	c.play()
	c.expect(teacher, "GET /league/league.html?lang=es", "", http.StatusOK, "Cuatro en raya", "Ana", "Bo&lt;i&gt;")
	if err := c.Erase("a", func() error { return nil }); err != nil {
		t.Fatal(err)
	}
	c.expect(teacher, "GET /league", "", http.StatusOK, "!Ana", "No league has been played")
}

func TestFormatOneOpens(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	c := open(t, data)
	c.expect("a", "GET /work/league", "", http.StatusOK, `"entered":true`, "Connect Four")
	c.expect(teacher, "GET /league", "", http.StatusOK, "<p>The table</p>", `value="4"`)
}

func TestAPlayerOfSeveralFilesIsEnteredFromAnyOfThem(t *testing.T) {
	const move, pick = "func Move(b lab.Board) int { return pick(b) }", "func pick(b lab.Board) int { return b.Random() }"
	folder := func(file, source string, others ...string) string {
		var beside []host.File
		for other := range slices.Chunk(others, 2) {
			beside = append(beside, host.File{Name: other[0], Text: other[1]})
		}
		body, _ := json.Marshal(map[string]any{"file": file, "source": source, "beside": beside})
		return string(body)
	}
	c := open(t, t.TempDir())
	c.expect("a", "POST /work/league", folder("me.go", move, "<b>.go", pick, "draft.go", random, "diary.go", "// private"), http.StatusOK, "me.go, together with")
	c.expect("b", "POST /work/league", folder("pick.go", pick, "yo.go", move), http.StatusOK, "yo.go, together with pick.go,")
	c.expect("b", "POST /work/league", folder("yo.go", move, "pick.go", "\n"+strings.Replace(pick, "b.Random()", "squre", 1)), http.StatusUnprocessableEntity, "pick.go, line 2")
	c.expect("b", "POST /work/league", folder("yo.go", move, "pick.go", pick+strings.Repeat("\n", worker.MaxSource)), http.StatusUnprocessableEntity, "pick.go", "256")
	c.expect(teacher, "GET /league", "", http.StatusOK, "&lt;b&gt;.go", "pick.go", "!diary", "!draft.go", "!squre")
	c.play()
	c.expect(teacher, "GET /league?projector", "", http.StatusOK, "K7", "!Nothing is called")
}

func TestFormatTwoOpens(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/format2")); err != nil {
		t.Fatal(err)
	}
	open(t, data).expect(teacher, "GET /league", "", http.StatusOK, "return pick(b)", "pick.go", "return b.Random()")
}
