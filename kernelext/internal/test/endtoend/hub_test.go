//go:build linux

package endtoend

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestHubServesAClass(t *testing.T) {
	h := newHub(t, "SAMUEL_LANG=es").start()
	// Ben was here before: he changed a lesson, in a folder that anyone could enter.
	if err := os.MkdirAll(h.lessons("ben", "en"), 0o755); err != nil {
		t.Fatal(err)
	}
	write(t, h.lessons("ben", "en", "00-welcome.ipynb"), "Ben's work")
	// Ben has a language pack from another day. Ana cannot download one, and gets her server all the same.
	pack := filepath.Join(h.homes, "ben", ".samuel", "spanish", "4.5.post3")
	for name, text := range map[string]string{
		"jupyterlab_language_pack_es_ES/__init__.py": "", "jupyterlab_language_pack_es_ES/jupyterlab.json": `{"File": ["Archivo"]}`,
		"pack-1.dist-info/METADATA": "Name: pack\n", "pack-1.dist-info/entry_points.txt": "[jupyterlab.languagepack]\nes_ES = jupyterlab_language_pack_es_ES\n",
	} {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(pack, name)), 0o755) // write says if that failed
		write(t, filepath.Join(pack, name), text)
	}
	ana, ben := h.student("ana"), h.student("ben")
	ben.expect(http.StatusOK, "Archivo", "GET", "/user/ben/lab/api/translations/es_ES", "")

	if got := string(must(os.ReadFile(h.lessons("ben", "en", "00-welcome.ipynb")))); got != "Ben's work" {
		t.Errorf("Ben's work became %.80q", got)
	}
	for name, v := range map[string]visitor{"ana": ana, "ben": ben} {
		api := "/user/" + name + "/api/"
		v.expect(http.StatusOK, `"type": "notebook"`, "GET", api+"contents/es/00-welcome.ipynb", "")
		v.expect(http.StatusOK, "Go (integrado en SAMUEL)", "GET", api+"kernelspecs/gonb", "")
		v.expect(http.StatusCreated, "", "PUT", api+"contents/mine.txt", textFile("by "+name))
		if got := string(must(os.ReadFile(h.lessons(name, "mine.txt")))); got != "by "+name {
			t.Errorf("%s's file says %q", name, got)
		}
		for _, folder := range []string{h.lessons(name), filepath.Join(h.homes, name, ".samuel")} {
			if mode := must(os.Stat(folder)).Mode().Perm(); mode != 0o700 {
				t.Errorf("%s has mode %o", folder, mode)
			}
		}
	}

	ana.expect(http.StatusOK, "by ana", "GET", "/user/ana/files/mine.txt", "")
	ben.expect(http.StatusForbidden, "", "GET", "/user/ana/files/mine.txt", "")
	ben.expect(http.StatusForbidden, "", "GET", "/user/ana/api/contents/mine.txt", "")
	ben.expect(http.StatusForbidden, "", "GET", "/hub/admin", "")
	for name, password := range map[string]string{"ana": "ben-password", "caretaker": "caretaker-password"} {
		if status := h.visitor().logIn(name, password); status != http.StatusForbidden {
			t.Errorf("logging in as %s with %s gives %d", name, password, status)
		}
	}
	teacher := h.visitor()
	teacher.logIn("tere", "tere-password")
	teacher.expect(http.StatusOK, "admin", "GET", "/hub/admin", "")

	playThroughHub(t, h, "ana")
	sockets := must(filepath.Glob(filepath.Join(h.homes, "ana", ".samuel", "hub", "*-ipc-*")))
	if len(sockets) == 0 || must(os.Stat(sockets[0])).Mode().Type() != fs.ModeSocket {
		t.Errorf("the kernel's sockets are not in Ana's private folder: %q", sockets)
	}
}

func playThroughHub(t *testing.T, h *hub, name string) {
	write(t, h.lessons(name, "game.ipynb"), `{"nbformat": 4, "nbformat_minor": 5,
		"metadata": {"kernelspec": {"name": "gonb", "display_name": "Go", "language": "go"}},
		"cells": [{"id": "a", "cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [],
			"source": "%%\nlab.Play(lab.TicTacToe, lab.Random)"}]}`)
	page := browsertest.Open(t, h.address)
	page.Do("logging in",
		chromedp.SendKeys(chromedp.CSS("#username_input"), name), chromedp.SendKeys(chromedp.CSS("#password_input"), name+"-password"))
	page.Click("#login_submit")
	// Unlike Wait, this outlasts the redirects.
	page.Do("arriving at the welcome page", chromedp.WaitVisible(chromedp.CSS(notebook+`.jp-RenderedMarkdown a[href*="03-samuel"]`)))
	page.Wait(`location.pathname.endsWith("/es/00-welcome.ipynb")`)
	page.Screenshot("welcome")

	page.Wait(`jupyterapp.commands.execute("docmanager:open", {path: "game.ipynb"})`)
	page.Wait(`document.title.startsWith("game") && jupyterapp.shell.currentWidget.sessionContext.session?.kernel?.connectionStatus == "connected"`)
	page.Wait(`jupyterapp.commands.execute("runmenu:run-all")`)
	const result = notebook + "[data-view=play][data-result]"
	clicks := 0
	for ; ; clicks++ {
		page.Wait(fmt.Sprintf("%s && %s || %s", element(freeSquare), element(inputBox), element(result)))
		if page.Count(result) > 0 {
			break
		}
		clickSquare(page)
	}
	page.Screenshot("played")
	if clicks < 3 {
		t.Errorf("the game ended after %d clicks", clicks)
	}
}

func TestHubOverHTTPSStopsIdleKernels(t *testing.T) {
	h := newHub(t, "SAMUEL_HUB_IDLE_SECONDS=2").overHTTPS().start()
	// A file where the lessons go must not lock Ana out either.
	if err := os.MkdirAll(h.lessons("ana"), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, h.lessons("ana", "scripts"), "in the way")
	ana := h.student("ana")
	ana.expect(http.StatusCreated, `"name": "gonb"`, "POST", "/user/ana/api/kernels", "{}")
	h.await("the kernel to be stopped", func() bool {
		_, kernels := ana.call("GET", "/user/ana/api/kernels", "")
		return kernels == "[]"
	})
	if !strings.Contains(string(must(os.ReadFile(filepath.Join(h.homes, "log")))), "Culling '") {
		t.Error("the kernel ended, but not for being idle")
	}
}

func TestHubRefusesTheTeachersBuild(t *testing.T) {
	testtool.Long(t)
	server := samuel(t, "hub-server", "--dir", t.TempDir())
	server.Env = append(server.Env, "JUPYTERHUB_API_TOKEN=any")
	hub := newHub(t, "PATH="+filepath.Dir(server.Path)+":"+os.Getenv("PATH")).cmd
	hub.Args = append(hub.Args, "--show-config")
	for _, cmd := range []*exec.Cmd{server, hub} {
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), "install the students' build") {
			t.Errorf("%s: %v\n%s", cmd, err, out)
		}
	}
}

func TestHubRefusesBadSettings(t *testing.T) {
	for setting, want := range map[string]string{
		"SAMUEL_HUB_LISTEN=http://0.0.0.0:8000":    "must use https",
		"SAMUEL_HUB_LISTEN=https://127.0.0.1:8000": "SAMUEL_HUB_CERTIFICATE",
		"SAMUEL_HUB_IDLE_SECONDS=1h":               "whole number",
		"SAMUEL_LANG=fr":                           "must be en or es",
	} {
		// Asked only to show its settings, the hub listens nowhere even if it accepts them.
		cmd := newHub(t, setting).cmd
		cmd.Args = append(cmd.Args, "--show-config")
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: %v\n%s", setting, err, out)
		}
	}
	if out, _ := samuel(t, "hub-server", "--dir", t.TempDir()).CombinedOutput(); !strings.Contains(string(out), "Only JupyterHub") {
		t.Errorf("outside a hub: %s", out)
	}
}
