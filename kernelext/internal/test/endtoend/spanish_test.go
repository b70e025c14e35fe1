//go:build unix

package endtoend

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// This is the one test that lets pip reach its index.
func TestAMachineWithOnlyPythonGetsJupyterLabInSpanish(t *testing.T) {
	testtool.Long(t)
	python := testtool.Python(t)
	if exec.Command(python, "-m", "pip", "download", "--no-deps", "--retries", "0", "--timeout", "10", "--dest", t.TempDir(), "jupyterlab-language-pack-es-ES").Run() != nil {
		testtool.Missing(t, "pip's index")
	}
	programs, own := t.TempDir(), filepath.Join(t.TempDir(), "José's home")
	if err := os.Symlink(python, filepath.Join(programs, "python3")); err != nil {
		t.Fatal(err)
	}
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	_, port, _ := net.SplitHostPort(free.Addr().String())
	_ = free.Close()
	cmd := samuel(t, "lab", "--no-browser", "--port", port, "--dir", t.TempDir(), "--kernel", "samuel", "--lang", "es")
	cmd.Env = append(cmd.Env, "PATH="+programs, "SAMUEL_HOME="+own, "PIP_NO_INDEX=0")
	address, _ := serveLab(t, cmd)
	if made := must(filepath.Glob(filepath.Join(own, "jupyterlab", "*", "pyvenv.cfg"))); len(made) != 1 {
		t.Errorf("the environments are %q", made)
	}

	page := browsertest.Open(t, address.String())
	page.Wait(element(notebook+".jp-RenderedMarkdown h1") + ` && !document.querySelector("#jupyterlab-splash")`)
	var pack struct {
		Data struct{ Jupyterlab map[string]any }
	}
	_, text := get(*address, "/lab/api/translations/es_ES")
	if err := json.Unmarshal([]byte(text), &pack); err != nil || len(pack.Data.Jupyterlab) == 0 {
		t.Fatalf("JupyterLab has no Spanish: %v %.200s", err, text)
	}
	if got := fmt.Sprint(pack.Data.Jupyterlab["Cell not executed due to pending input"]); got != "[Otra celda espera tu respuesta]" {
		t.Errorf("the welcome page does not quote %s", got)
	}

	// Every "*Menu → Item*" of the Spanish lessons is there to be chosen.
	menus, chosen := regexp.MustCompile(`\*(\pL+) → ([\pL ]+)\*`), 0
	for _, file := range must(filepath.Glob("../../../../notebooks/source/*.md")) {
		m := must(lesson.ReadMaster(file, message.English))
		for _, path := range menus.FindAllStringSubmatch(proseOf(must(m.Edition(message.Spanish, lesson.Teacher))), -1) {
			names := browsertest.Eval[[]string](page, `[...document.querySelectorAll(".lm-MenuBar-item")].map(item => item.textContent)`)
			if !slices.Contains(names, path[1]) {
				t.Fatalf("%s is not among the menus %q", path[1], names)
			}
			menu := fmt.Sprintf(".lm-MenuBar-item:nth-child(%d)", slices.Index(names, path[1])+1)
			page.Click(menu)
			page.Wait(element(".lm-Menu"))
			items := browsertest.Eval[string](page, element(".lm-Menu")+".innerText")
			page.Screenshot(path[1])
			page.Do("closing the menu", chromedp.KeyEvent(kb.Escape))
			page.Wait("!" + element(".lm-Menu"))
			if chosen++; !strings.Contains(items, path[2]) {
				t.Errorf("%s is not in JupyterLab: %q", path[0], items)
			}
		}
	}
	if chosen == 0 {
		t.Error("the lessons name no menu")
	}
}
