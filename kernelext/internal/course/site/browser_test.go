package site

import (
	"context"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

// sheets prints the page on A4 paper, and counts the sheets.
func sheets(p *browsertest.Page) (count int) {
	p.Do("printing", chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		pdf, err := cdp.Call(ctx, target, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11.69})
		count = len(regexp.MustCompile(`/Type\s*/Page\b`).FindAll(pdf.Data, -1))
		return err
	}))
	return count
}

func TestTheCourseIsReadFromADisk(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "año 1")
	_, err := Export(t.Context(), dir, options(t, lesson.Students, "03-samuel", "crib"))
	check(t, err)
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String()
	p := browsertest.Open(t, address+"/index.html")
	follow := func(selector, to string) {
		t.Helper()
		link := browsertest.Eval[string](p, `document.querySelector('`+selector+`').href`)
		if !strings.HasSuffix(link, to) {
			t.Fatalf("%s leads to %s", selector, link)
		}
		p.Do("following "+selector, chromedp.Navigate(link))
	}
	visible := func(selector string) bool {
		return browsertest.Eval[bool](p, `document.querySelector('`+selector+`').checkVisibility()`)
	}
	p.Accessible("the front page")
	follow(`.button[hreflang="es"]`, "es/index.html")
	p.Accessible("the index")
	follow(".cards a", "es/03-samuel.html")
	follow(`.bar [hreflang="en"]`, "en/03-samuel.html")

	for _, fold := range []struct{ summary, inside string }{
		{".veil > summary", ".veil .samuel"},
		{".folded > summary", ".folded .listing"},
		{`[data-view="check"] summary`, `[data-view="check"] .hint`},
	} {
		if visible(fold.inside) {
			t.Errorf("%s shows before it is opened", fold.inside)
		}
		if p.Click(fold.summary); !visible(fold.inside) {
			t.Errorf("%s does not open", fold.summary)
		}
	}
	browsertest.Eval[bool](p, `document.querySelectorAll("details").forEach(d => d.open = true); true`)
	p.Click(`.stepper [data-step="back"]`)
	p.Wait(`document.querySelector(".stepper .frame:last-child").hidden`)
	p.Accessible("a lesson")
	p.Scheme("dark")
	p.Accessible("a lesson in the dark")

	p.Do("taking a phone's size", chromedp.EmulateViewport(360, 740))
	if width := browsertest.Eval[int](p, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("on a phone the page is %d wide", width)
	}
	if n := sheets(p); n < 2 {
		t.Errorf("a whole lesson takes %d sheets", n)
	}
	for _, lang := range []string{"en", "es"} {
		p.Do("opening the crib", chromedp.Navigate(address+"/"+lang+"/crib.html"))
		if n := sheets(p); n != 1 {
			t.Errorf("the crib in %s takes %d sheets", lang, n)
		}
	}
}
