package inbrowser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

// A desk is a student's tab, seen through the bar that keeps their work.
type desk struct {
	*browsertest.Page
	t *testing.T
}

const (
	shown      = `[...window.jupyterapp.shell.widgets("main")].find(widget => widget.isVisible)`
	shownModel = shown + ".context.model"
)

func (d desk) ready() {
	d.t.Helper()
	d.Wait(shown + `.context.isReady && !document.querySelector("#samuel-loading:not(.strip)")`)
}

func (d desk) visit(address string) {
	d.t.Helper()
	d.Do("opening "+address, chromedp.Navigate(address))
	d.ready()
}

func (d desk) open(path string) {
	d.t.Helper()
	browsertest.Eval[any](d.Page, fmt.Sprintf(`jupyterapp.commands.execute("docmanager:open", {path: %q}).then(widget => widget.context.ready)`, path))
	d.Wait(fmt.Sprintf("%s.context.path === %q", shown, path))
}

func (d desk) state(name string) {
	d.t.Helper()
	d.Wait(fmt.Sprintf(`document.querySelector(".samuel-work").dataset.state === %q`, name))
}

// typing is JavaScript that adds a line to the lesson's first answer.
func typing(comment string) string {
	return fmt.Sprintf(`void ((cell) => cell.setSource(cell.getSource() + %q))(%s.sharedModel.cells.find(c => c.metadata.nbgrader?.solution))`, "\nvar _ = 0 // "+comment, shownModel)
}

func (d desk) write(comment string) {
	d.t.Helper()
	browsertest.Eval[any](d.Page, typing(comment))
}

func (d desk) shows(text string) bool {
	d.t.Helper()
	return browsertest.Eval[bool](d.Page, fmt.Sprintf("%s.toString().includes(%q)", shownModel, text))
}

func (d desk) file(path string) string {
	d.t.Helper()
	return browsertest.Eval[string](d.Page, fmt.Sprintf(`jupyterapp.serviceManager.contents.get(%q, {content: true, format: "text"}).then(file => file.content)`, path))
}

// answer waits for a dialog that says something, and presses its "accept" or "reject" button.
func (d desk) answer(says, button string) {
	d.t.Helper()
	d.Wait(`document.querySelector(".jp-Dialog")`)
	if text := d.Text(".jp-Dialog"); !strings.Contains(text, says) {
		d.t.Fatalf("the dialog says %q, want %q", text, says)
	}
	d.Screenshot(strings.Trim(strings.Fields(says)[0], "«»()"))
	browsertest.Eval[any](d.Page, `void (window.answered = document.querySelector(".jp-Dialog"))`)
	d.Click(".jp-Dialog-button.jp-mod-" + button)
	d.Wait("!window.answered?.isConnected")
}

func (d desk) press(command string) { d.Click(`.samuel-work [data-command="samuel:` + command + `"]`) }

func (d desk) restore(file string) {
	d.t.Helper()
	d.Do("choosing "+file, chromedp.SetUploadFiles(chromedp.CSS(".samuel-work input"), []string{file}))
}

// sign gives the student's name for a download, and returns the file once it has arrived.
func (d desk) sign(student, extension string) string {
	d.t.Helper()
	folder := d.t.TempDir()
	d.Downloads(folder)
	d.Wait(`document.querySelector(".jp-Dialog input")`)
	d.Fill(".jp-Dialog input", student)
	d.answer("apellidos", "accept")
	d.answer("descargas", "accept")
	for range 1200 {
		if found, _ := filepath.Glob(filepath.Join(folder, student+" (SAMUEL *)"+extension)); len(found) > 0 {
			return found[0]
		}
		time.Sleep(100 * time.Millisecond)
	}
	d.t.Fatalf("no %s of %s was downloaded", extension, student)
	return ""
}

// correct changes files of a site as its teacher would by exporting it again.
func correct(t *testing.T, site, from, to string, paths ...string) {
	t.Helper()
	edit := func(name string, change func([]byte) []byte) {
		data, err := os.ReadFile(filepath.Join(site, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(site, name), change(data), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range paths {
		edit("files/"+path, func(data []byte) []byte { return bytes.Replace(data, []byte(from), []byte(to), 1) })
		edit("samuel/site.json", func(data []byte) []byte {
			var manifest struct {
				Files map[string]struct{ Hash string }
			}
			if err := json.Unmarshal(data, &manifest); err != nil {
				t.Fatal(err)
			}
			return bytes.Replace(data, []byte(manifest.Files[path].Hash), []byte("new "+path), 1)
		})
	}
}

func TestNoWorkIsLost(t *testing.T) {
	const lesson, copied, untouched = "es/03-samuel.ipynb", "es/03-samuel copia.ipynb", "es/04-q-table.ipynb"
	const script = "scripts/players/five-steps.go"
	site := t.TempDir()
	for _, folder := range []string{site, filepath.Join(site, "other")} {
		if err := os.CopyFS(folder, os.DirFS(exported(t))); err != nil {
			t.Fatal(err)
		}
	}
	host := serve(t, site)
	origin := strings.TrimSuffix(host.Root, subPath)
	d := desk{browsertest.Open(t, host.Lesson(lesson)), t}
	d.Do("taking a laptop's size", chromedp.EmulateViewport(1366, 768))
	d.ready()
	want := func(ok bool, what string) {
		t.Helper()
		if !ok {
			t.Fatal("it is not so that " + what)
		}
	}
	run := func(code, output string) {
		t.Helper()
		d.Wait(shown + ".sessionContext.session.kernel")
		said := browsertest.Eval[string](d.Page, fmt.Sprintf(`(async () => {
			const said = [], running = %s.sessionContext.session.kernel.requestExecute({code: %q});
			running.onIOPub = ({content}) => said.push(content.text ?? content.data?.["text/plain"] ?? content.evalue ?? "");
			await running.done;
			return said.join("");
		})()`, shown, code))
		want(strings.Contains(said, output), fmt.Sprintf("%q has %q", said, output))
	}

	t.Log("a change is saved by itself")
	d.write("lunes")
	d.state("saving")
	d.state("saved")
	want(strings.Contains(d.file(lesson), "// lunes"), "the change is stored")
	run("var ada = lab.Agent(\"Ada\", lab.TicTacToe)\n%%\nlab.Setup(\"es\", 10)\nada.Train(321)", "")
	d.Screenshot("saved")

	t.Log("a second tab follows the first, and changes at the same moment are both kept")
	page, closeTab := d.SecondTab(host.Lesson(lesson))
	second := desk{page, t}
	second.ready()
	d.write("martes")
	second.Wait(shownModel + `.toString().includes("// martes")`)
	browsertest.Eval[any](second.Page, `void ((window.go = new BroadcastChannel("go")).onmessage = () => `+typing("segunda")+`)`)
	browsertest.Eval[any](d.Page, `new BroadcastChannel("go").postMessage(""), `+typing("primera"))
	second.Wait(shownModel + `.toString().includes("// segunda")`)
	d.state("saved")
	second.state("saved")
	both := d.file(lesson) + d.file(copied)
	want(strings.Contains(both, "// primera") && strings.Contains(both, "// segunda"), "both tabs' changes are stored")
	late := d
	if strings.Contains(d.file(copied), "// segunda") {
		late = second
	}
	late.answer("otra pestaña", "accept")
	closeTab()

	t.Log("the teacher publishes corrections, and another site on the host has none of this work")
	d.visit(host.Lesson(untouched))
	browsertest.Eval[any](d.Page, `jupyterapp.commands.execute("docmanager:save")`)
	d.open(script)
	browsertest.Eval[any](d.Page, shownModel+`.sharedModel.updateSource(0, 0, "// ¡mío!\n")`)
	d.state("saved")
	correct(t, site, "package ", "// Corregido\npackage ", script)
	correct(t, site, `"# `, `"# Corregida `, lesson, untouched)
	d.visit(host.Lesson(untouched))
	want(d.shows("Corregida"), "an untouched lesson is corrected")
	d.open(script)
	d.answer("versión nueva", "accept")
	d.answer("copia.go", "accept")
	want(d.shows("Corregido") && strings.Contains(d.file(strings.Replace(script, ".go", " copia.go", 1)), "¡mío!"), "a corrected script leaves the student's in a copy")
	d.visit(host.Root + "other/lab/index.html?path=" + lesson)
	want(!d.shows("// lunes"), "each site has its own work")
	d.visit(host.Lesson(lesson))
	d.answer("versión nueva", "reject")
	want(d.shows("// lunes") && !d.shows("Corregida"), "a student may keep their own")

	t.Log("a change outlasts a tab that is closed at once, and the correction is not offered again")
	page, closeTab = d.SecondTab(host.Lesson(lesson))
	second = desk{page, t}
	second.ready()
	d.Do("leaving", chromedp.Navigate("about:blank"))
	second.write("con prisa")
	closeTab()
	d.visit(host.Lesson(lesson))
	want(d.shows("// con prisa"), "the last change is there")

	t.Log("samuel grade takes the lesson, and the zip of everything")
	d.press("hand-in")
	handedIn := d.sign("Iñaki Gil", ".ipynb")
	d.press("download-work")
	everything := d.sign("Iñaki Gil", ".zip")
	for _, file := range []string{handedIn, everything} {
		var report struct {
			Submissions []struct{ Student string }
		}
		said := samuel(t, "grade", file, "--only", "3", "--json", "--out", t.TempDir())
		want(json.Unmarshal([]byte(said), &report) == nil && len(report.Submissions) > 0, "the lesson is graded: "+said)
		for _, s := range report.Submissions {
			want(s.Student == "Iñaki Gil", "it is all one student's: "+said)
		}
	}

	t.Log("starting afresh keeps the old copy")
	d.press("start-afresh")
	d.answer("quedará", "accept")
	d.answer("03-samuel copia 2.ipynb", "accept")
	want(d.shows("Corregida") && !d.shows("// lunes"), "the lesson is the teacher's")
	d.Wait(`document.querySelector(".samuel-run")`)
	d.open(copied)
	browsertest.Eval[any](d.Page, "void "+shown+`.context.rename("03-samuel.ipynb").catch(() => window.refused = true)`)
	d.Wait("window.refused") // JupyterLite would replace the lesson without a word
	want(strings.Contains(d.file("es/03-samuel copia 2.ipynb"), "// con prisa"), "the copy has the work")

	t.Log("the computer forgets everything, and the zip brings it back")
	d.Do("leaving", chromedp.Navigate("about:blank"))
	d.Wipe(origin)
	d.visit(host.Lesson(lesson))
	want(!d.shows("// lunes"), "the storage was wiped")
	d.restore(filepath.Join(site, "index.html"))
	d.answer("«index.html» no es", "accept")
	// A kernel that is starting writes its name into the notebook, which is no work of the student's.
	browsertest.Eval[any](d.Page, `void (window.noise = setInterval(() => `+shownModel+`.setMetadata("noise", Math.random())))`)
	d.restore(everything)
	d.answer("lab.Restore()", "accept")
	want(d.shows("// con prisa"), "the open lesson shows the restored work")
	browsertest.Eval[any](d.Page, `clearInterval(window.noise)`)
	run("var ada = lab.Agent(\"Ada\", lab.TicTacToe)\n%%\nlab.Setup(\"es\", 10)\nlab.Restore()", "321")
	d.write("más nuevo")
	d.restore(handedIn)
	d.answer("distinto", "accept")
	want(strings.Contains(d.file(lesson), "// más nuevo"), "restoring leaves newer work alone")

	t.Log("with no room, the student is told, and the download has what could not be stored")
	d.Do("leaving", chromedp.Navigate("about:blank"))
	d.Wipe(origin)
	d.Quota(origin, 500<<10)
	d.visit(host.Lesson(lesson))
	browsertest.Eval[any](d.Page, shownModel+`.setMetadata("ballast", Array.from({length: 1e5}, Math.random).join())`)
	d.write("sin sitio")
	d.state("notSaved")
	d.answer("espacio", "accept")
	rescued := d.sign("Ana", ".zip")
	d.Quota(origin, 1<<30)
	d.state("saved")
	d.restore(rescued)
	d.answer("Todo lo que hay", "accept")

	t.Log("with storage refused, the student is told before they start")
	d.RefuseStorage()
	d.Do("taking a tablet's size", chromedp.EmulateViewport(768, 1024))
	d.visit(host.Lesson(lesson))
	d.answer("deja guardar", "reject")
	d.write("sin permiso")
	d.press("hand-in")
	d.sign("Ana", ".ipynb")
	d.press("download-work")
	d.sign("Ana", ".zip")
	d.state("notSaved")
}
