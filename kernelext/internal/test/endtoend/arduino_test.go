//go:build unix

package endtoend

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestTheSimulatedArduinoInJupyterLab(t *testing.T) {
	t.Run("built-in", func(t *testing.T) { playArduino(t, "samuel", "en", "Red plays") })
	t.Run("GoNB", func(t *testing.T) {
		needGoNB(t)
		playArduino(t, "gonb", "es", "Rojo juega")
	})
}

// playArduino runs the first two code cells of lesson 9, and clicks the second game to its end.
func playArduino(t *testing.T, kernel, lang, pressed string) {
	config := t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	address, _ := startLab(t, "--kernel", kernel)
	address.Path = "/lab/tree/" + lang + "/09-arduino.ipynb"
	page := browsertest.Open(t, address.String())
	page.Click(notebook + ".jp-RenderedMarkdown p") // a notebook is current only once it has the focus
	page.Wait(`window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`(jupyterapp.shell.currentWidget.content.activeCellIndex = 4, jupyterapp.commands.execute("notebook:run-all-above"))`)

	const finished = notebook + "[data-asked][data-result]"
	clicks := 0
	for ; ; clicks++ {
		page.Wait(element(freeSquare) + " && " + element(inputBox) + " || " + element(finished))
		if page.Count(finished) > 0 {
			break
		}
		if clicks == 1 {
			page.Screenshot("playing")
		}
		// A lit button may be pressed too, so take those out of clickSquare's way.
		page.Wait(`(document.querySelectorAll("button.light").forEach(b => b.disabled = b.textContent != b.dataset.move), true)`)
		clickSquare(page)
	}
	if serial := page.Text(finished + " .monitor"); clicks < 2 || strings.Count(serial, pressed) != clicks {
		t.Errorf("after %d clicks the monitor says:\n%s", clicks, serial)
	}
	page.Screenshot("over")
	drawing := element(notebook + `img[src*="wiring-` + lang + `.svg"]`)
	page.Wait(drawing + "?.naturalWidth > 0")
	page.Wait(drawing + `.scrollIntoView({block: "center"}) ?? true`)
	page.Screenshot("wiring")
}
