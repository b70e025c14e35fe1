package inbrowser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestLesson3InFirefox(t *testing.T) {
	page := browsertest.OpenFirefox(t, serve(t, exported(t)).Lesson("en/03-samuel.ipynb"))
	page.Wait(lessonReady)
	page.Wait(`jupyterapp.commands.execute("notebook:run-all-cells")`)
	const (
		cells    = `jupyterapp.shell.currentWidget.content.widgets.filter(c => c.model.type == "code")`
		allEnded = cells + `.every(c => c.model.executionState == "idle") && ` + cells + `[0].model.executionCount`
	)
	square, box := strings.ReplaceAll(freeSquare, chosenCell, inView), strings.ReplaceAll(answerBox, chosenCell, inView)
	for {
		page.Wait(first(square) + " && " + first(box+":not([data-used])") + " || " + allEnded)
		if page.Eval("Boolean("+allEnded+")") == "true" {
			break
		}
		page.Wait(first(box) + `.toggleAttribute("data-used", true)`)
		page.Click(square)
	}
	for what, c := range map[string]struct{ expression, want string }{
		"finished games":         {`document.querySelectorAll("[data-view=play][data-result]").length`, "2"},
		"cells that did not run": {cells + `.filter(c => !c.model.executionCount).length`, "0"},
		"errors":                 {`[...document.querySelectorAll("[data-mime-type$=stderr], .jp-Dialog")].map(e => e.textContent)`, ""},
	} {
		if got := page.Eval(c.expression); got != c.want {
			t.Errorf("%s: %q, want %q", what, got, c.want)
		}
	}

	shows := func(text string) string {
		return fmt.Sprintf("%s.innerText.includes(%q)", first(chosenCell+".jp-OutputArea"), text)
	}
	page.Wait(chooseCell("ada.Table()"))
	page.Wait(`cell.model.sharedModel.source = "%%\nfmt.Println(ada.Games(), \"games\")\nfor {\n}"`)
	page.Click(chosenCell + ".samuel-run")
	page.Wait(shows("5000 games"))
	page.Click(stopButton)
	page.Wait(shows("The cell was interrupted"))
}
