package inbrowser

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestTheFrontPage(t *testing.T) {
	dir := exported(t)
	p := browsertest.Open(t, serve(t, dir).Root)
	const shown = ".half:not([hidden])"
	for lang, third := range map[string]string{"en": "A machine that learns", "es": "Una máquina que aprende"} {
		p.Click("nav [lang=" + lang + "]")
		p.Wait("document.documentElement.lang === '" + lang + "'")
		if title := p.Text(shown + ` a[href="lab/index.html?path=` + lang + `/03-samuel.ipynb"]`); !strings.Contains(title, third) || p.Count(shown) != 1 {
			t.Errorf("in %s, lesson 3 is %q", lang, title)
		}
	}
	for _, screen := range []struct {
		name, scheme  string
		width, height int64
	}{{"chromebook", "light", 1366, 768}, {"tablet", "dark", 768, 1024}, {"phone", "light", 360, 740}} {
		p.Do("resizing", chromedp.EmulateViewport(screen.width, screen.height))
		p.Scheme(screen.scheme)
		p.Accessible(screen.name)
		p.Screenshot(screen.name)
		if browsertest.Eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("the page is wider than a %s", screen.name)
		}
	}
	if !browsertest.Eval[bool](p, `Promise.all([...document.querySelectorAll(".terms a")].map(a => fetch(a.href).then(r => r.text())))
		.then(texts => texts.length > 0 && texts.every(text => text.includes("Copyright")))`) {
		t.Error("a licence is missing")
	}

	const notice, lessons = shown + " .notice:not([hidden])", `a[href^="lab/"]`
	if p.Count(notice) != 0 {
		t.Error("a served page says that it is a file")
	}
	p.Do("opening the file", chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.Join(dir, "index.html")}).String()))
	if !strings.Contains(p.Text(notice), "GitHub Pages") || p.Count(lessons) != 0 {
		t.Error("the file does not say what to do")
	}
}
