//go:build unix

package endtoend

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestAStudentsOwnGamesAreClickedInJupyterLab(t *testing.T) {
	testtool.Long(t)
	testtool.Find(t, "jupyter-lab")
	config, folder := t.TempDir(), t.TempDir()
	write(t, filepath.Join(config, "jupyter_server_config.json"), `{"LabApp": {"expose_app_in_browser": true}}`)
	t.Setenv("JUPYTER_CONFIG_PATH", config)

	games := []string{"Kalah", "Othello", "Pig"}
	var declared, played []any
	code := func(source string) any {
		return map[string]any{"cell_type": "code", "source": source, "metadata": struct{}{}, "outputs": []any{}, "execution_count": nil}
	}
	for _, name := range games {
		_, rules, _ := strings.Cut(string(must(os.ReadFile("../../../../scripts/games/"+strings.ToLower(name)+".go"))), "\n)\n")
		declared, played = append(declared, code(rules)), append(played, code("%%\nlab.Setup(\"en\", 1)\nlab.Play("+name+", lab.Search(2))"))
	}
	write(t, filepath.Join(folder, "own.ipynb"), string(must(json.Marshal(map[string]any{
		"nbformat": 4, "nbformat_minor": 4, "cells": append(declared, played...),
		"metadata": map[string]any{"kernelspec": map[string]string{"name": "gonb", "display_name": "Go"}},
	}))))
	address, _ := serveLab(t, samuel(t, "lab", "--no-browser", "--dir", folder, "--kernel", "samuel"))
	address.Path = "/lab/tree/own.ipynb"
	page := browsertest.Open(t, address.String())
	page.ClickAtRest(notebook + ".cm-line")
	page.Wait(`window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`jupyterapp.commands.execute("runmenu:run-all")`)
	for i, name := range games {
		ended := fmt.Sprintf(`jupyterapp.shell.currentWidget.content.widgets[%d].node.querySelector('[data-result="won"], [data-result="lost"], [data-result="drawn"]')`, len(games)+i)
		for move := 0; ; move++ {
			if page.Wait(ended + " || " + element(freeSquare)); browsertest.Eval[bool](page, "!!"+ended) {
				break
			}
			if move == 1 {
				page.Screenshot(name)
			}
			clickSquare(page)
		}
	}
}
