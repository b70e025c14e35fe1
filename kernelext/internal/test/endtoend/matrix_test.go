//go:build unix

package endtoend

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestLesson13InJupyterLab(t *testing.T) {
	config := t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	address, _ := startLab(t, "--kernel", "samuel", "--lang", "es")
	address.Path = "/lab/tree/es/13-choosing-at-once.ipynb"
	page := browsertest.Open(t, address.String())
	page.Click(notebook + ".jp-RenderedMarkdown p") // a notebook is current only once it has the focus
	page.Wait(`window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`jupyterapp.commands.execute("runmenu:run-all")`)
	for _, rounds := range []int{20, 10} {
		for round := range rounds {
			page.Wait(element(fmt.Sprintf(`%s[data-live][data-ply="%d"]`, notebook, round)))
			if round == 0 || round == rounds-1 {
				page.Screenshot(fmt.Sprint(round, "-of-", rounds))
			}
			clickSquare(page)
		}
		page.Wait(element(fmt.Sprintf(`%s[data-result="over"][data-ply="%d"]`, notebook, rounds)))
	}
	page.Wait(`jupyterapp.shell.currentWidget.content.model.toString().includes("sabueso.go contra copion.go")`)
	page.Screenshot("lesson")
}
