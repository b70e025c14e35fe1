package classroom_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestPageGivesACodeAndTakesItBack(t *testing.T) {
	testtool.Long(t)
	url, class, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", withCourse, at(t, "http://127.0.0.1/2b"))
	url += "/2b"
	p := arrive(t, url+"/?lang=en")
	p.Accessible("the way in")
	p.Keys("Ada" + kb.Enter)
	p.settle()
	code := p.Text("#welcome .secret")
	p.reads("#open-lessons a[href*='en/03-samuel']", "3.")
	p.Accessible("the welcome")
	p.Screenshot("welcome")
	p.agree()
	p.Click("#sign-out")
	p.WaitThroughLoads(`document.querySelector("#sign-in")?.hidden === false`)

	p.Visit(url + "/lab/index.html?path=en/03-samuel.ipynb")
	p.WaitThroughLoads(`document.querySelector("#sign-in")?.hidden === false`)
	p.Click("[name=code]")
	p.Keys(code + kb.Enter)
	p.WaitThroughLoads(`location.href.endsWith("/2b/lab/index.html?path=en/03-samuel.ipynb")`)

	p.Visit(url + class.TeacherPath() + "?lang=en")
	p.Visit(url + "/settings?lang=en")
	p.Fill("#list textarea", "<b>Eva</b>\nZoe")
	p.Click("#list button")
	p.WaitThroughLoads(`document.querySelectorAll("#rows tbody tr").length === 3 && document.readyState === "complete"`)
	p.Accessible("the settings")
	p.Screenshot("settings")
	p.agree()
	p.Click("[data-act^=code]")
	p.WaitThroughLoads(`document.querySelector("#cards img")?.naturalWidth`)
	p.reads("#cards", "<b>Eva</b>")
	p.Screenshot("card")
}
