package inbrowser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

// menuLabels is JavaScript for every menu's title and entries.
const menuLabels = `[...jupyterapp.shell.widgets("menu")][0].menus.flatMap(m => [m.title.label, ...m.items.map(i => i.label)]).filter(Boolean)`

func TestATabletInBothLanguagesAndWithNoNetwork(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(exported(t))); err != nil {
		t.Fatal(err)
	}
	// A browser then takes its copies to be fresh for weeks.
	age := func(name string, _ os.DirEntry, _ error) error {
		return os.Chtimes(name, time.Time{}, time.Now().AddDate(-1, 0, 0))
	}
	if err := filepath.WalkDir(dir, age); err != nil {
		t.Fatal(err)
	}
	host := serve(t, dir)
	p := pupil{Page: browsertest.Open(t, "about:blank"), t: t, touch: true}
	p.Screen(768, 1024, true)
	p.Visit(host.Secure + "lab/index.html?path=en/00-welcome.ipynb")
	const stored = lessonReady + ` && document.documentElement.hasAttribute("data-samuel-offline")`
	p.Wait(stored)
	moved(t, host, "a first visit that prepares for no network", firstVisitBytes)
	english := browsertest.Eval[[]string](p.Page, menuLabels)
	p.Screenshot("en")

	p.press(inView + `a[href*="es/00-welcome"]`)
	p.WaitThroughLoads(stored + ` && document.documentElement.lang == "es-ES"`)
	spanish := browsertest.Eval[[]string](p.Page, menuLabels)
	for _, label := range spanish {
		if slices.Contains(english, label) {
			t.Errorf("%q is in English", label)
		}
	}
	for _, label := range []string{"Editar", "Deshacer operación de celda", "Intérprete", "Reiniciar el intérprete"} {
		if !slices.Contains(spanish, label) {
			t.Errorf("the welcome lesson names %q, which is not among %q", label, spanish)
		}
	}
	p.press(inView + `a[href*="03-samuel"]`)
	p.Wait(`location.search == "?path=es/03-samuel.ipynb" && ` + lessonReady + " && jupyterapp.shell.currentWidget.context.model.metadata.kernelspec.display_name == 'Go' && " + allSaved)
	address := browsertest.Eval[string](p.Page, "location.href")

	republish(t, dir, "extensions/samuel/static/shell/words.js", "Ejecutar esta celda", "Edición nueva")
	p.Visit(address)
	const newEdition = ` && document.querySelector(".samuel-run")?.title == "Edición nueva"`
	p.WaitThroughLoads(stored + newEdition)

	host.Close()
	p.ClearCache()
	p.press("#samuel-home")
	p.WaitThroughLoads(first(`a[href$="es/03-samuel.ipynb"]`))
	p.Visit(address)
	p.Wait(lessonReady + newEdition)
	p.start("lab.Play")
	p.playOut(func(move int) {
		if !browsertest.Eval[bool](p.Page, first(answerBox)+`.inputMode == "none"`) {
			t.Error("the input box calls up the on-screen keyboard")
		}
		if move == 1 {
			p.Screenshot("es")
		}
		p.press(freeSquare)
	})
	if browsertest.Eval[bool](p.Page, `document.activeElement.matches("input:not([inputmode=none]), [contenteditable=true]")`) {
		t.Error("the end of the game calls up the on-screen keyboard")
	}

	// This lesson was never opened with the network up.
	p.Wait(allSaved)
	p.Visit(strings.Replace(address, "03-samuel", "12-chess", 1))
	p.Wait(lessonReady)
	p.start("lab.Play")
	p.Wait(first(answerBox))
	p.press(chosenCell + `[data-live] [data-at="e2"] button`)
	p.press(chosenCell + `[data-live] [data-at="e4"] button`)
	p.Wait(first(chosenCell+`[data-live]:not([data-busy]) [data-at="e4"] b`) + " && " + first(answerBox))
	p.Screenshot("chess")
	p.Screen(1366, 768, false)
	p.Wait(first(inView+".jp-Notebook") + ".offsetWidth > 1000")
	p.Screenshot("chess-wide")
}

// republish changes some text in one of a site's files, and gives the site a new version.
func republish(t *testing.T, dir, name, old, text string) {
	for name, change := range map[string][2]string{name: {old, text}, "samuel/site.json": {`"version":"`, `"version":"new`}} {
		file := filepath.Join(dir, name)
		data, err := os.ReadFile(file)
		if err == nil {
			err = os.WriteFile(file, []byte(strings.Replace(string(data), change[0], change[1], 1)), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestABrowserThatCannotRunTheCourseIsToldSo(t *testing.T) {
	host := serve(t, exported(t))
	page := browsertest.Open(t, "about:blank")
	page.BeforeEachPage("delete window.DecompressionStream")
	page.Visit(host.Lesson("en/03-samuel.ipynb"))
	text := browsertest.Eval[string](page, "document.body.innerText")
	if !strings.Contains(text, "too old") || !strings.Contains(text, "demasiado antiguo") {
		t.Errorf("the page says %q", text)
	}
	moved(t, host, "being told", secondVisitBytes)
}
