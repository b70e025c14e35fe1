//go:build unix

package endtoend

import (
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

// A desk is a notebook of a few cells, open in JupyterLab.
type desk struct {
	*browsertest.Page
	file string
}

const panel = "jupyterapp.shell.currentWidget"

func openDesk(t *testing.T, kernel string, sources ...string) desk {
	config, dir := t.TempDir(), t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)
	address, _ := startLab(t, "--kernel", kernel, "--dir", dir)
	var cells []string
	for i, source := range sources {
		cells = append(cells, fmt.Sprintf(`{"id": "c%d", "cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [], "source": %s}`, i, must(json.Marshal(source))))
	}
	d := desk{file: filepath.Join(dir, "desk.ipynb")}
	write(t, d.file, `{"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": {"name": "gonb", "display_name": "Go"}}, "cells": [`+strings.Join(cells, ",")+`]}`)
	address.Path = "/lab/tree/desk.ipynb"
	d.Page = browsertest.Open(t, address.String())
	d.connect()
	return d
}

func (d desk) connect() {
	d.Wait(`window.jupyterapp && ` + panel + `.sessionContext.session.kernel.connectionStatus == "connected"`)
}

// command chooses from the menus, and does not wait for the result.
func (d desk) command(id string) { d.Wait(fmt.Sprintf("jupyterapp.commands.execute(%q)", id)) }

func (d desk) run(cell int) {
	d.Wait(fmt.Sprintf("(%s.content.activeCellIndex = %d, true)", panel, cell))
	d.command("notebook:run-cell")
}

// shown is the expression for the text under a cell, as a person sees it.
func shown(cell int) string {
	return fmt.Sprintf("%s.content.widgets[%d].outputArea.node.innerText", panel, cell)
}

func running(cell int) string {
	return fmt.Sprintf(`%s.content.widgets[%d].promptNode.textContent.includes("*")`, panel, cell)
}

// save returns the size of the notebook's file.
func (d desk) save() int {
	browsertest.Eval[bool](d.Page, panel+".context.save().then(() => true)")
	return len(must(os.ReadFile(d.file)))
}

func (d desk) reload() {
	d.save()
	d.Do("reloading", chromedp.Reload())
	d.connect()
}

func TestFloodsAndReloadsInJupyterLab(t *testing.T) {
	for _, kernel := range []string{"samuel", "gonb"} {
		t.Run(kernel, func(t *testing.T) {
			if kernel == "gonb" {
				needGoNB(t)
			}
			d := openDesk(t, kernel,
				"%%\nlab.Play(lab.TicTacToe, lab.Random)",
				"%%\nfmt.Println(6 * 7)",
				"%%\nfor i := 0; ; i++ {\n\tfmt.Println(\"turn\", i)\n}",
				"%%\nfor i := 0; ; i++ {\n\tlab.Show(\"turn\", i, lab.TicTacToe)\n}",
				"%%\nfor i := 0; ; i++ {\n\tfmt.Print(\"turn \", i)\n}",
				"!yes turn 0",
			)
			reloadDuringAGame(t, d)
			for cell := 2; cell < 6; cell++ {
				stopAFlood(t, d, cell)
			}
		})
	}
}

func stopAFlood(t *testing.T, d desk, cell int) {
	d.command("notebook:clear-all-cell-outputs")
	d.run(cell)
	d.Wait(shown(cell) + `.includes("press the stop button")`)
	time.Sleep(2 * time.Second) // for any backlog to build up
	pressed := time.Now()
	d.Click(notebook + `[data-command="notebook:interrupt-kernel"]`)
	d.Wait("!" + running(cell))
	took := time.Since(pressed)
	d.Wait("!" + shown(cell) + `.includes("press the stop button")`)
	text, size := browsertest.Eval[string](d.Page, shown(cell)), d.save()
	lines := strings.Count(text, "\n")
	t.Logf("cell %d stopped in %v, with %d lines and a notebook of %d bytes", cell, took.Round(time.Millisecond), lines, size)
	start, end, _ := strings.Cut(text, "Left out here")
	if !strings.Contains(start, "turn 0") || !strings.Contains(end, "turn ") || lines > 5000 || size >= 1e6 {
		t.Errorf("cell %d left %d lines and %d bytes: %.100q … %.300q", cell, lines, size, start, end)
	}
	d.Screenshot(fmt.Sprint("flood-", cell))
}

func reloadDuringAGame(t *testing.T, d desk) {
	ended := shown(0) + `.includes("no longer running")`
	waiting := element(freeSquare) + " && " + element(inputBox)
	d.run(0)
	d.run(1) // waits its turn, as in "Run all"
	d.Wait(waiting)
	clickSquare(d.Page)
	d.Wait(waiting)
	if browsertest.Eval[bool](d.Page, ended+" || !"+running(1)) {
		t.Error("the game is said to have ended, or the next cell has not waited for it")
	}
	d.Click(notebook + "[data-live] [data-answer=stop]")
	d.Wait(shown(1) + `.includes("42")`)

	d.command("notebook:clear-all-cell-outputs")
	d.command("runmenu:run-all") // the endless cells behind the game must go with it
	d.Wait(waiting)
	d.reload()
	d.Wait(ended)
	d.Screenshot("reloaded")
	d.run(1)
	d.Wait(shown(1) + `.includes("42")`)

	d.run(0)
	d.Wait(waiting)
	clickSquare(d.Page)
	d.Wait(waiting)
	d.Click(notebook + `[data-command="notebook:interrupt-kernel"]`)
	d.Wait("!" + running(0))
	d.Click(freeSquare)
	d.Wait(ended)
	d.Screenshot("stopped")
}
