package lab_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// reopen saves some outputs as a notebook that nobody has signed, and opens it in JupyterLab.
func reopen(t *testing.T, outputs []string) *browsertest.Page {
	type object = map[string]any
	var cells []object
	for _, html := range outputs {
		output := object{"output_type": "display_data", "metadata": object{}, "data": object{"text/html": html}}
		cells = append(cells, object{"cell_type": "code", "source": "", "metadata": object{}, "execution_count": 1, "outputs": []object{output}})
	}
	dir := t.TempDir()
	for name, content := range map[string]object{
		"gallery.ipynb": {"nbformat": 4, "nbformat_minor": 4, "metadata": object{}, "cells": cells},
		"labconfig/default_setting_overrides.json": {
			"@jupyterlab/apputils-extension:notification": object{"fetchNews": "false", "checkForUpdates": false},
			"@jupyterlab/notebook-extension:tracker":      object{"windowingMode": "none"},
		},
	} {
		data, _ := json.Marshal(content)
		_ = os.MkdirAll(filepath.Join(dir, "labconfig"), 0o755)
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	cmd := process.Tidy(t.Context(), testtool.Find(t, "jupyter-lab"), "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser",
		"--LabApp.news_url=None", "--LabApp.extension_manager=readonly", "--LanguageServerManager.autodetect=False", "--LabApp.notebook_starts_kernel=False")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "JUPYTER_CONFIG_DIR="+dir, "JUPYTER_DATA_DIR="+dir, "JUPYTER_RUNTIME_DIR="+dir)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	var server struct{ URL, Token string }
	for start := time.Now(); server.URL == ""; time.Sleep(100 * time.Millisecond) {
		if time.Since(start) > 2*time.Minute {
			t.Fatal("JupyterLab did not start")
		}
		data, _ := os.ReadFile(filepath.Join(dir, fmt.Sprintf("jpserver-%d.json", cmd.Process.Pid)))
		_ = json.Unmarshal(data, &server) // it may be half written
	}
	p := browsertest.Open(t, server.URL+"doc/tree/gallery.ipynb?token="+server.Token)
	p.Wait(fmt.Sprintf(`document.querySelectorAll(".samuel").length == %d && !document.querySelector("#jupyterlab-splash")`, len(outputs)))
	return p
}

// flaws are what a view may suffer without its style sheet, each with JavaScript that lists the elements that do.
var flaws = map[string]string{
	"boards whose squares are uneven, or not square": `all(".board, .chess").filter(board => {
		const sides = [...board.querySelectorAll("td")].flatMap(td => [td.offsetWidth, td.offsetHeight])
		return Math.max(...sides) - Math.min(...sides) > 3
	})`,
	"boards with no lines between squares": `all(".board:not(.draughts)").filter(board => ["tr", "col"].some(part => getComputedStyle(board.querySelector(part)).borderLeftStyle == "none"))`,
	"striped boards":                       `all(":is(.board, .chess) tr").filter(tr => !clear(tr))`,
	"numbers that have lost their colour":  `all(".swatch, td:has(> .value)").filter(e => !e.style.backgroundColor)`,
	"a move's name run into its value":     `all("small.corner:has(+ .value)").filter(e => e.getBoundingClientRect().bottom > e.nextElementSibling.getBoundingClientRect().top + 3)`,
	"replies that are not set in":          `all(".branches").filter(e => e.firstElementChild.offsetLeft <= e.parentElement.offsetLeft)`,
	"gauges that cannot be seen":           `all(".meter").filter(e => e.offsetWidth < 20 || e.firstChild.offsetHeight < 4)`,
	"pictures that are broken":             `all("img").filter(img => !img.naturalWidth)`,
	"controls that do nothing":             `all(".stepper .controls, input, button:empty, .promotion")`,
	"replays that show every frame":        `all(".stepper .frame:not(:last-child)")`,
}

func TestEveryViewReadsWellInAnUntrustedNotebook(t *testing.T) {
	testtool.Long(t)
	players, _ := filepath.Abs("../../scripts/players/practice")
	n := open(t, "es")
	var outputs []string
	for _, r := range gallery(n, players) {
		n.run(t, r.draw)
		for _, f := range n.frames {
			if f.HTML != "" {
				outputs = append(outputs, f.HTML)
			}
		}
	}
	p := reopen(t, outputs)
	if p.Count(".jp-OutputArea style, .samuel[data-view]") > 0 {
		t.Fatal("JupyterLab trusts the notebook")
	}
	for flaw, finder := range flaws {
		if found := browsertest.Eval[[]string](p, `{
			const all = selector => [...document.querySelectorAll(".samuel :is(" + selector + ")")].filter(e => e.checkVisibility())
			const clear = e => getComputedStyle(e).backgroundColor == "rgba(0, 0, 0, 0)";
			[...new Set(`+finder+`.map(e => e.closest(".samuel").innerText.trim().slice(0, 40)))]
		}`); len(found) > 0 {
			t.Errorf("there are %s in %q", flaw, found)
		}
	}
	for i, theme := range []string{"JupyterLab Light", "JupyterLab Dark"} {
		p.Scheme(themes[i].system)
		browsertest.Eval[bool](p, fmt.Sprintf(`jupyterapp.commands.execute("apputils:change-theme", {theme: %q}).then(() => true)`, theme))
		p.Wait(fmt.Sprintf(`document.body.dataset.jpThemeName == %q && !document.querySelector("#jupyterlab-splash")`, theme))
		height := browsertest.Eval[int64](p, `document.querySelector(".jp-WindowedPanel-viewport").offsetHeight`)
		p.Do("showing the whole notebook", chromedp.EmulateViewport(1100, height+300))
		p.Wait(`document.querySelector(".jp-Notebook").offsetHeight > innerHeight - 300`)
		if at, found := patchOf(themes[1-i].paper, p.Picture(strings.ReplaceAll(theme, " ", "-")+"-untrusted")); found {
			t.Errorf("%s has a box of the other theme's paper, at %v", theme, at)
		}
	}
}
