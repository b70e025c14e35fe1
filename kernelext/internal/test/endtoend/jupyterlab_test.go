//go:build unix

package endtoend

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// startLab runs "samuel lab", and returns the address that it prints and a way to press Ctrl-C.
func startLab(t *testing.T, args ...string) (address *url.URL, ctrlC func() error) {
	testtool.Long(t)
	testtool.Find(t, "jupyter-lab")
	return serveLab(t, samuel(t, append([]string{"lab", "--no-browser", "--dir", t.TempDir()}, args...)...))
}

func serveLab(t *testing.T, cmd *exec.Cmd) (address *url.URL, ctrlC func() error) {
	cmd.Stderr = t.Output()
	stdout := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ctrlC = sync.OnceValue(func() error {
		_ = cmd.Process.Signal(os.Interrupt) // if it has ended, Wait says how
		return cmd.Wait()
	})
	t.Cleanup(func() { _ = ctrlC() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("samuel lab printed no address: %v", ctrlC())
	}
	return must(url.Parse(strings.TrimSpace(line))), ctrlC
}

// get returns a page's status and text, or 0 if nothing answers.
func get(address url.URL, path string) (status int, text string) {
	address.Path = path
	response, err := http.Get(address.String())
	if err != nil {
		return 0, ""
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestLabIsPrivateAndStopsOnCtrlC(t *testing.T) {
	address, ctrlC := startLab(t, "--kernel", "samuel", "--lang", "es")
	if address.Hostname() != "127.0.0.1" || address.Path != "/lab/tree/es/00-welcome.ipynb" {
		t.Errorf("the address is %s", address)
	}
	if status, _ := get(url.URL{Scheme: "http", Host: address.Host}, "/api/contents"); status != http.StatusForbidden {
		t.Errorf("without the token the status is %d", status)
	}
	for path, want := range map[string]string{
		"/api/contents/es/00-welcome.ipynb": `"type": "notebook"`,
		"/api/contents/scripts/players":     `.go"`,
		"/api/kernelspecs/gonb":             "Go (integrado en SAMUEL)",
		"/lab":                              `"news": {"disabled": true}`,
		"/lab/api/update":                   `"notification": null`,
	} {
		if status, text := get(*address, path); !strings.Contains(text, want) {
			t.Errorf("%s lacks %s: %d %.300s", path, want, status, text)
		}
	}
	if log := must(os.ReadFile(filepath.Join(home(), "logs", "jupyter.log"))); !strings.Contains(string(log), "Extension Manager is 'readonly'") {
		t.Errorf("the extension manager may ask a registry:\n%s", log)
	}
	if err := ctrlC(); err != nil {
		t.Errorf("Ctrl-C: %v", err)
	}
	if status, _ := get(*address, "/api/status"); status != 0 {
		t.Error("Jupyter is still running")
	}
	if left := must(filepath.Glob(filepath.Join(home(), "run-*"))); len(left) > 0 {
		t.Errorf("left behind: %q", left)
	}
}

func TestLesson3InJupyterLab(t *testing.T) {
	t.Run("built-in", func(t *testing.T) { takeLesson3(t, "samuel", "Go (SAMUEL built-in)") })
	t.Run("GoNB", func(t *testing.T) {
		needGoNB(t)
		takeLesson3(t, "gonb", "Go (GoNB)")
	})
}

const (
	// JupyterLab hides the other tabs with a class up to 4.6, and with a style from 4.7.
	notebook   = `.jp-NotebookPanel:not(.lm-mod-hidden, [style*="content-visibility: hidden"]) `
	freeSquare = notebook + "[data-view=play][data-live] button[data-move]:not(:disabled)"
	inputBox   = notebook + ".jp-OutputArea-child:not(.jp-OutputArea-stdin-hiding) input.jp-Stdin-input"
	heatmap    = notebook + "[data-view=heatmap]"
)

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// clickSquare makes a move, and waits for the kernel to take it.
func clickSquare(page *browsertest.Page) {
	// The marks go with the board and the box, when the kernel replaces them.
	page.Wait(element(freeSquare) + `.toggleAttribute("data-clicked", true)`)
	page.Wait(element(inputBox) + `.toggleAttribute("data-clicked", true)`)
	page.ClickAtRest(freeSquare)
	page.Wait("!" + element(freeSquare+"[data-clicked]") + " && !" + element(inputBox+"[data-clicked]"))
}

func takeLesson3(t *testing.T, kernel, displayName string) {
	// This gives the page a variable, jupyterapp, through which to choose from the menus.
	config := t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	address, _ := startLab(t, "--kernel", kernel)
	page := browsertest.Open(t, address.String())
	link := notebook + `.jp-RenderedMarkdown a[href*="03-samuel"]`
	page.Wait(element(link))
	page.Screenshot("welcome")
	page.Click(link)
	page.Wait(`document.title.startsWith("03-samuel")`)
	page.Wait(fmt.Sprintf("%s?.textContent == %q", element(notebook+".jp-Toolbar-kernelName"), displayName))
	page.Wait(element(notebook + ".jp-CodeCell .cm-line span[class]")) // Go is highlighted

	page.Wait(`jupyterapp.shell.currentWidget.sessionContext.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`jupyterapp.commands.execute("runmenu:run-all")`)
	prompts := fmt.Sprintf("[...document.querySelectorAll(%q)].map(p => p.textContent).join()", notebook+".jp-CodeCell .jp-InputPrompt")
	page.Wait(prompts + `.includes("*")`)

	clicks := 0
	for ; ; clicks++ {
		page.Wait(element(freeSquare) + " && " + element(inputBox) + " || !" + prompts + `.includes("*")`)
		if page.Count(freeSquare) == 0 {
			break
		}
		if clicks == 1 {
			page.Screenshot("playing")
		}
		clickSquare(page)
	}
	if games := page.Count(notebook + "[data-view=play][data-result]"); games == 0 || clicks < 3*games {
		t.Errorf("%d games were finished in %d clicks", games, clicks)
	}
	if text := browsertest.Eval[string](page, prompts); strings.Contains(text, "[ ]") {
		t.Errorf("some cells did not run: %s", text)
	}
	if page.Count(notebook+`.jp-OutputArea [data-mime-type="application/vnd.jupyter.stderr"], .jp-mod-outputsScrolled, .jp-TrimmedOutputs, .jp-Dialog, .Toastify__toast`) > 0 {
		t.Error("the page has an error, hidden output or a prompt")
	}
	page.Wait(element(heatmap) + `?.scrollIntoView({block: "center"}) ?? true`)
	if !browsertest.Eval[bool](page, element(heatmap)+"?.offsetHeight > 100") {
		t.Error("no heatmap is to be seen")
	}
	page.Screenshot("heatmap")
}
