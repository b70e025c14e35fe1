package inbrowser

import (
	"encoding/json"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

const (
	firstVisitBytes  = 14_000_000
	secondVisitBytes = 100_000
)

func TestLesson3FromTheLinkToFullMarks(t *testing.T) {
	host := serve(t, exported(t))
	p := pupil{Page: browsertest.Open(t, host.Root), t: t}
	p.Screen(1366, 768, false)
	p.Click(`a[href$="en/03-samuel.ipynb"]`)
	p.WaitThroughLoads(lessonReady)
	if browsertest.Eval[bool](p.Page, "isSecureContext") {
		t.Fatal("the browser trusts this host, as it would not a school's")
	}
	p.Wait(first(inView + ".jp-CodeCell .cm-line span[class]")) // Go is highlighted
	p.Screenshot("opened")

	p.start("lab.Setup")
	p.expect("?")
	p.start("ada.Train(5000)")
	p.expect("5,000")
	p.Screenshot("trained")
	p.start("lab.Play")
	p.playOut(func(move int) {
		if move == 1 {
			p.Screenshot("playing")
			p.Wait("document.activeElement == " + first(answerBox))
			p.Keys(browsertest.Eval[string](p.Page, first(freeSquare)+".dataset.move") + kb.Enter)
		} else {
			p.Click(freeSquare)
		}
	})

	p.write("ada.Table()", "%%\nada.Heatm")
	p.Keys(kb.Tab)
	p.Wait(`cell.model.sharedModel.source.includes("ada.Heatmap") || ` + first(".jp-Completer-item") + `.textContent.includes("Heatmap")`)
	p.write("%%\nada.Heatm", "%%\nlab.Duel")
	p.Shifted('\t')
	p.Wait(first(".jp-Tooltip") + `.textContent.includes("games")`)
	p.Keys(kb.Escape)
	p.Wait("!" + first(".jp-Tooltip"))

	p.write("ada.Heatmap(\"XX..O....\")", "%%\nada.Trian(10)")
	p.Shifted('\r')
	p.expect("Train")
	p.Screenshot("slip")
	p.write("ada.Trian", "%%\nfmt.Println(\"looping\")\nfor {\n}")
	p.Shifted('\r')
	p.Wait(first(chosenCell+".jp-OutputArea") + `.innerText.includes("looping")`)
	p.Click(stopButton)
	p.expect("The cell was interrupted")

	const gamesCell = "%%\nfmt.Println(ada.Games(), \"games so far\")"
	p.write("looping", gamesCell)
	p.write("worstMove.Check", `%%
square := 1
for _, m := range lab.TicTacToe.Board("....X....").Moves() {
	if ada.Value("....X....", m) < ada.Value("....X....", square) {
		square = m
	}
}
worstMove.Check(ada, square)`)
	p.write("secondWin.Check", "%%\nsecondWin.Check(0.36)")
	p.write("championLoser.Check", "func Reward(s lab.Step) float64 {\n\tif s.Lost {\n\t\treturn 1\n\t}\n\treturn 0\n}\n\n%%\nchampionLoser.Check(Reward)")
	p.Wait(allSaved)
	moved(t, host, "a first visit", firstVisitBytes)

	p.Visit(browsertest.Eval[string](p.Page, "location.href"))
	p.Wait(lessonReady)
	p.start("games so far")
	p.expect("5000 games so far")
	moved(t, host, "a second visit", secondVisitBytes)

	p.Click(inView + `[data-jp-item-name="restart"] jp-button`)
	p.Wait(`jupyterapp.shell.currentWidget.sessionContext.statusChanged.connect(() => window.restarted = true)`)
	p.Click(".jp-Dialog .jp-mod-accept")
	p.Wait("window.restarted && " + lessonReady)
	p.start("games so far")
	p.expect("5000 games so far")
	if count := browsertest.Eval[int](p.Page, "cell.model.executionCount"); count != 1 {
		t.Errorf("the first cell after a restart has number %d", count)
	}

	handedIn := t.TempDir()
	p.Downloads(handedIn)
	p.Click(`[data-command="samuel:hand-in"]`)
	p.Fill(".jp-Dialog input", "Ana Núñez")
	p.Keys(kb.Enter)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		if files, _ := filepath.Glob(filepath.Join(handedIn, "*.ipynb")); len(files) > 0 { // the pattern is well formed
			break
		} else if time.Now().After(deadline) {
			t.Fatal("nothing was downloaded")
		}
	}
	var marks struct {
		Submissions []struct {
			Student string
			Score   float64
			Max     float64 `json:"max_score"`
		}
	}
	out := samuel(t, "grade", handedIn, "--out", filepath.Join(t.TempDir(), "marks"), "--json")
	if err := json.Unmarshal([]byte(out), &marks); err != nil {
		t.Fatal(err)
	}
	if s := marks.Submissions; len(s) != 1 || s[0].Student != "Ana Núñez" || s[0].Score != 4 || s[0].Max != 4 {
		t.Errorf("Ana Núñez did not get 4 out of 4: %s", out)
	}
}

// moved checks how much the host has sent since it was last asked.
func moved(t *testing.T, host *server, what string, limit int64) {
	t.Helper()
	sent := host.Sent.Swap(0)
	if t.Logf("%s moved %d bytes", what, sent); sent > limit {
		t.Errorf("that is over %d", limit)
	}
}
