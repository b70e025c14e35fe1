// Package browsertest drives a headless Chromium for the tests of pages. The
// browser reaches only this machine, and a step that fails ends the test.
package browsertest

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// patience bounds each step. It only ends a test that is already failing.
const patience = 2 * time.Minute

// School is a name for this machine that the browser does not trust as it does localhost.
const School = "school.test"

// A Page is the one tab of a browser that lasts as long as its test.
type Page struct {
	t   testing.TB
	ctx context.Context

	mu      sync.Mutex
	outside []string
}

// Open starts Chromium on address. The test fails if the page ever asks another
// machine for anything. If it fails for any reason and $SAMUEL_SCREENSHOTS names
// a folder, a picture of the page is left there.
func Open(t testing.TB, address string) *Page {
	t.Helper()
	testtool.Long(t)
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(testtool.Find(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.WindowSize(1280, 1000),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+School+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium cannot sandbox root
	)
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	p := &Page{t: t, ctx: ctx}
	t.Cleanup(func() {
		p.mu.Lock()
		if len(p.outside) > 0 {
			t.Errorf("the page asked other machines for %q", p.outside)
		}
		p.mu.Unlock()
		if t.Failed() {
			p.Screenshot("failed")
		}
		closeTab()
		stopBrowser()
	})
	if err := chromedp.Listen(ctx, p.watchRequests); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	// A headless window may lose the focus, as a person's would not. JupyterLab then
	// takes no notebook for the current one, and leaves the address at its folder.
	p.Do("keeping the focus", command(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	p.Do("opening the page", chromedp.Navigate(address))
	return p
}

func (p *Page) watchRequests(event any) {
	sent, ok := event.(*network.EventRequestWillBeSent)
	if !ok {
		return
	}
	to, err := url.Parse(sent.Request.URL)
	if err == nil && strings.HasPrefix(to.Scheme, "http") && !slices.Contains([]string{"127.0.0.1", "localhost", School}, to.Hostname()) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.outside = append(p.outside, sent.Request.URL)
	}
}

// Do runs chromedp's actions; what describes them in a failure.
func (p *Page) Do(what string, steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, what, chromedp.Steps(steps...))
}

// Click waits for the first element that the CSS selector matches, and clicks it with the mouse.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do("clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// ClickAtRest is Click for a page that may still be scrolling or redrawing: the element must first keep its place for a moment.
func (p *Page) ClickAtRest(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`(e => {
		e.scrollIntoViewIfNeeded()
		const place = JSON.stringify(e.getBoundingClientRect())
		e.rest = e.rest?.place === place ? e.rest : { place, since: Date.now() }
		return Date.now() - e.rest.since > 300
	})(document.querySelector(%q))`, selector))
	p.Click(selector)
}

// Wait returns once the JavaScript expression is true. One that reaches into an element that is not there yet counts as false.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	ready := `(() => {
		try { return Boolean(` + expression + `) }
		catch (e) { if (e instanceof TypeError && / of (null|undefined)/.test(e.message)) return false; throw e }
	})()`
	p.Do("waiting for "+expression, chromedp.Poll[chromedp.Void](ready,
		chromedp.WithPollingInterval(50*time.Millisecond), chromedp.WithPollingTimeout(0)))
}

// Count returns how many elements the CSS selector matches now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// Screenshot leaves a picture of the page in the folder $SAMUEL_SCREENSHOTS, if that is set.
func (p *Page) Screenshot(name string) {
	folder := os.Getenv("SAMUEL_SCREENSHOTS")
	if folder == "" {
		return
	}
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, strings.ReplaceAll(p.t.Name(), "/", "-")+"-"+name+".png"), picture, 0o644)
	}
	if err != nil {
		p.t.Logf("no screenshot: %v", err)
	}
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, "evaluating "+expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
	return result
}
