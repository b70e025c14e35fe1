package classroom_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

func TestTwoStudentsAndTheSharedAgentNeverMeet(t *testing.T) {
	url, _ := serve(t)
	ana, ben, stranger := joined(t, url, "Ana"), joined(t, url, "Ben"), newClient(t, url)
	ben.want(200, "POST /api/train", `{"episodes": 100}`)
	before := ben.want(200, "GET /api/agent", "") + ben.want(200, "GET /api/game", "")
	ana.want(200, "PUT /api/script", quoted("kind", "reward", "source", loser), "works on every board")
	ana.want(200, "POST /api/train", `{"episodes": 1000}`, `"episodes":1000`)
	ana.want(200, "POST /api/game", `{"starter": "agent"}`)
	stranger.want(200, "POST /v1/train", `{"episodes": 7}`, `"total_episodes":7`)
	newClient(t, url).want(200, "POST /v1/train", `{"episodes": 7}`, `"total_episodes":14`)
	stranger.want(200, "POST /v1/reset", "")
	if ana.episodes() != 1000 {
		t.Error("the shared agent's reset reached a student")
	}
	ana.want(200, "POST /api/reset", "", `"status":"newborn"`)
	if ben.want(200, "GET /api/agent", "")+ben.want(200, "GET /api/game", "") != before {
		t.Error("Ben's agent or game changed")
	}
	stranger.want(409, "POST /api/join", quoted("nickname", " a\u200bNA "), "already called")
	stranger.want(422, "POST /api/join", quoted("nickname", "\u202e"), "from 1 to 24")
	stranger.want(401, "POST /api/train", `{"episodes": 1}`)
}

func TestUnbeatableIsSaidOnlyWhenItIsProved(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	ana.want(200, "POST /api/train", `{"episodes": 10000}`, `"status":"beatable"`)
	ana.want(200, "GET /api/audit", "", "can be beaten")
	ana.want(200, "PUT /api/settings", `{"method": "classic", "alpha": 0.5, "epsilon": 0}`, `"episodes":10000`, `"epsilon":"0.0000"`)
	ana.want(422, "PUT /api/settings", `{"method": "classic", "gamma": 2}`, "γ")
	ana.want(200, "PUT /api/settings", `{"method": "fast"}`, `"status":"newborn"`)
	ana.want(422, "PUT /api/script", quoted("kind", "reward", "source", loser), "cannot take your own reward")
	ana.want(200, "POST /api/train", `{"episodes": 5000}`, `"status":"unbeatable"`)

	file := ana.want(200, "GET /api/agent", "")
	if a, err := agentfile.Decode("ana.agent", []byte(file), tictactoe.Game{}); err != nil || a.Episodes() != 5000 {
		t.Fatalf("a notebook could not load it: %v", err)
	}
	ben := joined(t, url, "Ben")
	ben.want(200, "PUT /api/agent", "\ufeff"+file, `"status":"unbeatable"`)
	ben.want(422, "PUT /api/agent?name=cut.agent", file[:999], "cut.agent is damaged")
	ben.want(413, "PUT /api/agent", strings.Repeat(" ", 1<<20+1), "limit of 1 MB")
	ben.want(200, "POST /api/step", `{"whole": true}`, "training game 5,001", "The sum")
}

func TestAMoveCountsOnceAndShowsTheValuesOfTheBoardNow(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	move := fmt.Sprintf(`{"turn": %d, "move": "5"}`, parse(ana.want(200, "GET /api/game", "")).Turn)
	after := parse(ana.want(200, "POST /api/move", move))
	ana.want(409, "POST /api/move", strings.Replace(move, `"5"`, `"1"`, 1))
	ana.want(422, "POST /api/move", fmt.Sprintf(`{"turn": %d, "move": "5"}`, after.Turn), "already taken")
	if n := strings.Count(after.Board, `class="peek"`); n != 7 {
		t.Errorf("%d squares have a value", n)
	}
	for _, side := range []string{"(O)", "(X)", "(O)"} {
		ana.want(200, "POST /api/game", `{"starter": "alternate"}`, "You "+side)
	}
}

func TestEveryGameCanBePlayedAgainstEveryPlayer(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	ana.want(200, "PUT /api/script", quoted("kind", "player", "source", "func Evaluate(b lab.Board) float64 { return float64(len(b.Moves())) }"), `"hasPlayer":true`)
	for _, name := range []string{"tictactoe", "mnk:4,4,3", "connect4", "checkers", "chess"} {
		for _, foe := range []string{"agent", "script", "random", "greedy", "search:4", "mcts", "best"} {
			now := parse(ana.want(200, "POST /api/game", quoted("game", name, "foe", foe, "starter", "agent"), `data-ply=\"1\"`))
			move := regexp.MustCompile(`data-move="([^"]+)"`).FindStringSubmatch(now.Board)[1]
			ana.want(200, "POST /api/move", fmt.Sprintf(`{"turn": %d, "move": %q}`, now.Turn, move), `data-ply=\"3\"`)
		}
	}
	ana.want(422, "POST /api/game", quoted("game", "maze"))
}

func TestAScriptsFaultComesWithItsLineAndChangesNothing(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	ana.want(422, "PUT /api/script?lang=es", quoted("kind", "reward", "source", "\nfunc Reward(s lab.Step) float64 { return s.won }"), `"line":2`, "querías decir")
	ana.want(200, "PUT /api/script", quoted("kind", "player", "source", "func Move(b lab.Board) int {\nreturn 5\n}"), `"line":2`, "already taken", `"hasPlayer":false`)
	ana.want(422, "POST /api/game", `{"foe": "script"}`)
	ana.want(200, "PUT /api/script", quoted("kind", "player", "source", "func Move(b lab.Board) int { fmt.Println(7); return b.Moves()[0] }"), "player.go: 7", "100 games")
	ana.want(200, "POST /api/game", `{"foe": "script", "starter": "agent"}`, "X........")
}

func TestAnEndlessScriptHoldsUpNobodyAndAResetEndsIt(t *testing.T) {
	url, _ := serve(t)
	ana, ben := joined(t, url, "Ana"), joined(t, url, "Ben")
	ended := ana.begin("PUT /api/script", quoted("kind", "player", "source", endless))
	ana.want(409, "POST /api/train", `{"episodes": 1}`, "still busy")
	ben.want(200, "POST /api/train", `{"episodes": 10}`)
	ana.want(200, "POST /api/game", `{"starter": "agent"}`, `"busy":true`)
	ana.want(200, "POST /api/reset", "", `"hasPlayer":false`)
	<-ended
}

func TestOnlyTheTeacherActsOnTheClass(t *testing.T) {
	url, class := serve(t)
	teacher, sly, formula := newClient(t, url), joined(t, url, "<b>x</b>"), joined(t, url, "=1+1")
	sly.want(200, "POST /api/train", `{"episodes": 100}`)
	for _, request := range []string{
		"GET /teacher", "GET /teacher/x", "GET /class/rows", "GET /class/class.csv", "GET /class/qr.png", "POST /class/reset/all", "POST /class/remove/all",
	} {
		sly.want(403, request, "")
		if status, _ := teacher.send(request, "", "Cookie", "samuel_teacher="); status != 403 {
			t.Errorf("%s with an empty secret: %d", request, status)
		}
	}
	if page := teacher.want(200, "GET "+class.TeacherPath(), ""); strings.Contains(page, class.TeacherPath()) {
		t.Error("the page gives the secret away")
	}
	rows := teacher.want(200, "GET /class/rows", "", "&lt;b&gt;x&lt;/b&gt;", `data-connected="true"`)
	teacher.want(200, "GET /class/class.csv", "", "\ufeffPlace,Nickname,", "1,<b>x</b>,Can be beaten,classic,100,", "2,'=1+1,Newborn")
	teacher.want(200, "GET /class/class.csv?lang=es", "", ";100;", ";0,9704;")
	teacher.want(200, "GET /class/qr.png", "", "PNG")

	for _, headers := range [][]string{{"Origin", "http://other.example"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Host", "other.example"}} {
		for c, request := range map[*client]string{teacher: "POST /class/remove/all", sly: "POST /api/reset", formula: "POST /v1/train"} {
			if status, _ := c.send(request, "{}", headers...); status != 403 {
				t.Errorf("%s with %q: %d", request, headers, status)
			}
		}
	}
	if sly.episodes() != 100 || formula.episodes() != 0 {
		t.Error("a request from another site changed an agent")
	}
	first := regexp.MustCompile(`reset/(\w+)`).FindStringSubmatch(rows)[1]
	teacher.want(200, "POST /class/reset/"+first, "")
	sly.want(200, "GET /api/status", "", `"status":"newborn"`)
	teacher.want(200, "POST /class/remove/"+first, "")
	sly.want(401, "GET /api/status", "")
	formula.want(200, "GET /api/status", "")
	teacher.want(200, "POST /class/remove/all", "", `"students":1`)
	teacher.want(200, "GET /class/rows", "", "Nobody has joined")
}

func TestAScriptsMistakeSaysNothingOfNotebooks(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	for source, want := range map[string]string{
		"func Move(b lab.Board) int { return niño + 1 }":       "Nothing is called niño here",
		"func Move(b lab.Board) int { lab.Show(b); return 1 }": "cannot be used on this page",
		"func Move(b lab.Board) int { return 1 }\n%%\nMove()":  "not needed on this page",
	} {
		status, reply := ana.send("PUT /api/script?lang=en", quoted("kind", "player", "source", source))
		if status != 422 || !strings.Contains(reply, want) || strings.Contains(reply, "notebook") || strings.Contains(reply, "cell") {
			t.Errorf("%q gets %d: %s", source, status, reply)
		}
	}
}
