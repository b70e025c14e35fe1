//go:build unix

package endtoend

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestTheChessboardInJupyterLab(t *testing.T) {
	t.Run("built-in", func(t *testing.T) { playChess(t, "samuel") })
	t.Run("GoNB", func(t *testing.T) {
		needGoNB(t)
		playChess(t, "gonb")
	})
}

func playChess(t *testing.T, kernel string) {
	config := t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	address, _ := startLab(t, "--kernel", kernel)
	address.Path = "/lab/tree/en/09-arduino.ipynb" // any lesson will do, for its first cell
	page := browsertest.Open(t, address.String())
	page.Click(notebook + ".jp-RenderedMarkdown p") // a notebook is current only once it has the focus
	page.Wait(`window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.connectionStatus == "connected"`)
	run := func(source string) {
		page.Wait(fmt.Sprintf(`(book => {
			const cells = book.model.sharedModel;
			const kept = cells.cells.findIndex(cell => cell.cell_type == "code") + 1;
			cells.deleteCellRange(kept, cells.cells.length);
			cells.addCell({cell_type: "code", source: %q, metadata: {trusted: true}});
			return jupyterapp.commands.execute("notebook:run-all-cells");
		})(jupyterapp.shell.currentWidget.content)`, source))
	}
	board := browsertest.Chessboard{Page: page, Within: ".jp-Notebook", Ready: element(inputBox)}

	run(browsertest.ChessFoe + "\n\n%%\nlab.Play(lab.Chess, Move)")
	board.Tour()
	page.Click(notebook + `[data-answer="stop"]`)
	page.Wait(element(notebook + `[data-result="stopped"]`))

	run("%%\n" + `lab.PlayFrom(lab.Chess.Board("4k2r/8/8/8/8/8/r7/4K3 b k - 0 1"), lab.Random)`)
	board.Reach(0)
	board.Shows("tr:first-child td:nth-child(2)", "h1")
	page.Drag(board.Square("e8"), board.Square("h8"))()
	board.Reach(2)
	board.Shows(":is(.bR, .bK)", "a2 g8 f8")
	page.Fill(inputBox, "undo")
	page.Keys(kb.Enter)
	board.Reach(0)
	page.Drag(board.Square("h8"), board.Square("h1"))()
	page.Wait(element(notebook + `[data-result="won"]`))
	board.Hears("Checkmate")
	page.Screenshot("black")
}
