package classroom_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestWhatIsSentDuringATrainingWaitsItsTurn(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	ana.want(200, "POST /api/train", `{"episodes": 7}`)
	for _, c := range [][3]string{
		{"PUT /api/agent", ana.want(200, "GET /api/agent", ""), `"episodes":7,`},
		{"PUT /api/settings", `{"method": "classic", "alpha": 0.5}`, `"alpha":0.5`},
		{"PUT /api/script", quoted("kind", "reward", "source", loser), `"rewarded":true`},
	} {
		training := ana.begin("POST /api/train", `{"episodes": 20000}`)
		if ana.want(200, c[0], c[1]); <-training != 200 {
			t.Errorf("%s spoiled the training", c[0])
		}
		ana.want(200, "GET /api/status", "", c[2])
	}
}

func TestPageTakesAnUploadDuringATraining(t *testing.T) {
	url, _ := serve(t)
	ben, file := joined(t, url, "Ben"), filepath.Join(t.TempDir(), "ben.agent")
	ben.want(200, "POST /api/train", `{"episodes": 7}`)
	if err := os.WriteFile(file, []byte(ben.want(200, "GET /api/agent", "")), 0o600); err != nil {
		t.Fatal(err)
	}
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.agree()
	release := p.holdBack("/api/train")
	p.Click(`[data-train="1000"]`)
	p.Wait("window.held")
	p.Do("uploading", chromedp.SetUploadFiles(chromedp.CSS("#upload"), []string{file}))
	p.Wait(`document.querySelector("#upload").value === ""`)
	release()
	p.holds("the page shows the uploaded agent", `document.querySelector("[data-counter=games]").textContent === "7"`)
}

func TestAnEndlessPlayerIsStoppedEarlyAtItsLine(t *testing.T) {
	url, _ := serve(t)
	// The loop begins only in the middle of a game, in either seat.
	source := "func Move(b lab.Board) int {\nif len(b.Moves()) < 7 {\nfmt.Println(\"stuck\")\nfor {\n}\n}\nreturn b.Moves()[0]\n}"
	reply := joined(t, url, "Ana").want(200, "PUT /api/script", quoted("kind", "player", "source", source), `"line":4`, "200,000,000 steps")
	if n := strings.Count(reply, "player.go: stuck"); n != 1 {
		t.Errorf("the loop was entered %d times", n)
	}
}

func TestAMinimaxOfAllTicTacToeFitsInAMove(t *testing.T) {
	const minimax = `func Value(b lab.Board) int {
	if b.Over() {
		if b.Drawn() {
			return 0
		}
		return -1
	}
	var values []int
	for _, m := range b.Moves() {
		values = append(values, -Value(b.Play(m)))
	}
	return slices.Max(values)
}

func Move(b lab.Board) int {
	if len(b.Moves()) == 9 {
		fmt.Println("worth", Value(b))
		return 10 // which ends the trial
	}
	return b.Moves()[0]
}`
	url, _ := serve(t)
	joined(t, url, "Ana").want(200, "PUT /api/script", quoted("kind", "player", "source", minimax), "worth 0")
}
