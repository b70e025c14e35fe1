package classroom_test

import (
	"fmt"
	"net/http"
	neturl "net/url"
	"strings"
	"testing"
)

func TestOneBrowserKeepsItsPlaceInEveryClass(t *testing.T) {
	// The first two are copies of one folder, and so have one secret.
	original, _ := folderWith(t, version1(t))
	duplicate, _ := folderWith(t, version1(t))
	browser := newClient(t, "")
	var urls []string
	for i, folder := range []string{original, duplicate, t.TempDir()} {
		url, class := serveFrom(t, folder)
		browser.url, urls = url, append(urls, url)
		browser.want(200, "POST /api/join", quoted("nickname", fmt.Sprint("Ana ", i)))
		if i > 0 {
			browser.want(200, "GET "+class.TeacherPath(), "")
		}
	}
	for i, url := range urls {
		browser.url = url
		browser.want(200, "GET /api/status", "", fmt.Sprint("Ana ", i))
		browser.want(200, "GET /class/rows", "", fmt.Sprint("Ana ", i))
	}
}

func TestCookiesOfVersion1OutlastJoiningAnotherClass(t *testing.T) {
	folder, _ := folderWith(t, version1(t))
	old, class := serveFrom(t, folder)
	other, otherClass := serve(t)
	browser := newClient(t, other)
	cookies, _ := http.ParseCookie(version1Cookie + "; samuel_teacher=" + strings.TrimPrefix(class.TeacherPath(), "/teacher/"))
	address, _ := neturl.Parse(old)
	browser.Jar.SetCookies(address, cookies)
	browser.want(200, "POST /api/join", quoted("nickname", "Íñigo"))
	browser.want(200, "GET "+otherClass.TeacherPath(), "")
	if strings.Contains(browser.want(200, "GET /api/views", ""), `"drafts":"Íñigo"`) {
		t.Error("the other class has the same drafts")
	}
	browser.url = old
	browser.want(200, "GET /api/views", "", `"episodes":20`, `"drafts":"Íñigo"`)
	browser.want(200, "GET /class/rows", "", "Íñigo")
}

func TestPageKeepsTwoClassesOnOnePortApart(t *testing.T) {
	const draft = `document.querySelector("textarea").value`
	first := t.TempDir()
	url, _, stop := serveAt(t, first, "127.0.0.1:0")
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.press(`[data-train="1000"]`)
	p.press("#tab-code")
	p.Fill("#editor textarea", "// first class")
	stop()

	_, _, stop = serveAt(t, t.TempDir(), url)
	p.comeBack()
	p.Wait(`!document.querySelector("#join").hidden`)
	p.Fill("[name=nickname]", "Ad")
	p.join("a")
	p.holds("the second class has no draft", `!`+draft+`.includes("first class")`)
	p.Fill("#editor textarea", "// second class")
	stop()

	serveAt(t, first, url)
	p.comeBack()
	p.Wait(draft + ` === "// first class"`)
	p.reads("[data-counter=games]", "1,000")
}
