//go:build unix

package endtoend

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestLesson14InJupyterLab(t *testing.T) {
	config := t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	t.Setenv("SAMUEL_REFEREE", "")
	t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	address, _ := startLab(t, "--kernel", "samuel", "--lang", "es")
	address.Path = "/lab/tree/es/14-hidden-information.ipynb"
	page := browsertest.Open(t, address.String())
	page.Click(notebook + ".jp-RenderedMarkdown p") // a notebook is current only once it has the focus
	page.Wait(`window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`jupyterapp.commands.execute("runmenu:run-all")`)

	result, clicks := notebook+"[data-view=play][data-result]", 0
	for ; ; clicks++ {
		page.Wait(element(fmt.Sprintf(`%s[data-live][data-ply="%d"]`, notebook, clicks)) + " || " + element(result))
		if page.Count(result) > 0 {
			break
		}
		if clicks == 2 {
			page.Screenshot("battling")
		}
		clickSquare(page)
	}
	if text := page.Text(result); clicks < 4 || !strings.Contains(text, "Árbitro: Pokémon Showdown") || !strings.Contains(text, "se debilita") {
		t.Errorf("after %d clicks the battle shows:\n%s", clicks, text)
	}
	page.Screenshot("battle-over")
	page.Wait(`jupyterapp.shell.currentWidget.content.model.toString().includes("entrenador.go contra tu jugador")`)
	for _, kind := range []string{"matrix", "beliefs"} {
		page.Wait(element(notebook+"[data-view="+kind+"]") + `?.scrollIntoView({block: "end"}) ?? true`)
		page.Screenshot(kind)
	}
}

func TestLesson15InJupyterLab(t *testing.T) {
	config := t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	t.Setenv("SAMUEL_REFEREE", "model")
	address, _ := startLab(t, "--kernel", "samuel", "--lang", "en")
	address.Path = "/lab/tree/en/15-neural-player.ipynb"
	page := browsertest.Open(t, address.String())
	page.Click(notebook + ".jp-RenderedMarkdown p")
	page.Wait(`window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`jupyterapp.commands.execute("runmenu:run-all")`)
	page.Click(notebook + `[data-live] [data-answer="stop"]`)

	for _, shown := range []string{"240 training battles", "Nora after 250 steps", "Parrot is overfitting", `data-view=\"attention\"`} {
		page.Wait(fmt.Sprintf(`jupyterapp.shell.currentWidget.content.model.toString().includes(%q)`, shown))
	}
	for i, kind := range []string{"losses", "losses", "values", "policy", "attention"} {
		page.Wait(fmt.Sprintf(`[...document.querySelectorAll(%q)].slice(0, %d).at(-1)?.scrollIntoView({block: "end"}) ?? true`, notebook+"[data-view="+kind+"]", i+1))
		page.Screenshot(fmt.Sprint(i, "-", kind))
	}
}
