package inbrowser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

// Selectors and JavaScript for the lesson in view.
const (
	inView     = `.jp-NotebookPanel:not(.lm-mod-hidden) `
	chosenCell = inView + "[data-chosen] "
	freeSquare = chosenCell + "[data-live]:not([data-busy]) button[data-move]:not(:disabled)"
	answerBox  = chosenCell + ".jp-OutputArea-child:not(.jp-OutputArea-stdin-hiding) input.jp-Stdin-input"
	stopButton = inView + `[data-jp-item-name="interrupt"] jp-button`

	lessonReady = `!document.getElementById("samuel-loading") && window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == "idle"`
	// A browser asks before it leaves a page with changes that are not saved yet.
	allSaved = `[...jupyterapp.shell.widgets("main")].every(w => !w.context.model.dirty) && document.querySelector('.samuel-work[data-state="saved"]')`
)

func first(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// chooseCell is JavaScript that makes chosenCell the first code cell that holds some text, and scrolls to it.
func chooseCell(text string) string {
	return fmt.Sprintf(`(() => {
		document.querySelector("[data-chosen]")?.removeAttribute("data-chosen");
		window.cell = jupyterapp.shell.currentWidget.content.widgets.find(c => c.model.type == "code" && c.model.sharedModel.source.includes(%q));
		cell.model.executionCount = null;
		cell.node.scrollIntoView();
		return cell.node.toggleAttribute("data-chosen", true) && cell.node.querySelector(".samuel-run") != null;
	})()`, text)
}

// cellEnded is true once the chosen cell has run, since it was chosen.
const cellEnded = `cell.model.executionCount != null && cell.model.executionState == "idle"`

// A pupil takes a lesson in Chromium, with a mouse or with a finger.
type pupil struct {
	*browsertest.Page
	t     *testing.T
	touch bool
}

func (p pupil) press(selector string) {
	p.t.Helper()
	p.Wait(first(selector))
	if p.touch {
		p.Touch(selector)()
	} else {
		p.Click(selector)
	}
}

// start presses the ▶ of the cell that holds some text.
func (p pupil) start(text string) {
	p.t.Helper()
	p.Wait(chooseCell(text))
	p.press(chosenCell + ".samuel-run")
}

// expect waits for the chosen cell to end, and checks what it shows.
func (p pupil) expect(want string) {
	p.t.Helper()
	p.Wait(cellEnded)
	p.Wait(first(chosenCell+".jp-OutputArea") + ".innerText")
	if got := browsertest.Eval[string](p.Page, first(chosenCell+".jp-OutputArea")+".innerText"); !strings.Contains(got, want) {
		p.t.Fatalf("the cell shows %q, and not %q", got, want)
	}
}

// write replaces the code of the cell that holds some text, and leaves the cursor at its end.
func (p pupil) write(text, code string) {
	p.t.Helper()
	p.Wait(chooseCell(text))
	p.Click(chosenCell + ".cm-line")
	p.Wait(fmt.Sprintf(`(cell.model.sharedModel.source = %q, cell.editor.setCursorPosition(cell.editor.getPositionAt(%d)), cell.editor.hasFocus())`, code, len(code)))
}

// playOut makes moves until the chosen cell's game is over.
func (p pupil) playOut(move func(number int)) {
	p.t.Helper()
	for moves := 0; ; moves++ {
		p.Wait(first(freeSquare) + " && " + first(answerBox+":not([data-used])") + " || " + cellEnded)
		if browsertest.Eval[bool](p.Page, cellEnded) {
			if p.Wait(first(chosenCell + "[data-result]")); moves < 3 {
				p.t.Errorf("the game ended after %d moves", moves)
			}
			return
		}
		p.Wait(first(answerBox) + `.toggleAttribute("data-used", true)`)
		move(moves)
	}
}
