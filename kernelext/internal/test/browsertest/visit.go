package browsertest

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Screen gives the page a size, and a touch screen or a mouse.
func (p *Page) Screen(width, height int64, touch bool) {
	p.t.Helper()
	p.Do("changing the screen",
		command(emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1, Mobile: touch}),
		command(emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: touch}))
}

// Shifted presses a key with Shift held down.
func (p *Page) Shifted(key rune) {
	p.t.Helper()
	for _, event := range kb.Encode(key) {
		if event.Type != "char" {
			event.Modifiers |= int64(kb.ModifierShift)
			p.Do("pressing a key with Shift", command(input.DispatchKeyEvent, *event))
		}
	}
}

// Visit goes to an address, as following a bookmark does.
func (p *Page) Visit(address string) {
	p.t.Helper()
	p.Do("opening "+address, chromedp.Navigate(address))
}

// WaitThroughLoads is [Page.Wait] for a page that may first be replaced by another.
func (p *Page) WaitThroughLoads(expression string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		if holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); err == nil && holds {
			return
		}
	}
	p.t.Fatalf("waiting for %s: %v", expression, ctx.Err())
}

// ClearCache empties the browser's HTTP cache, and leaves what pages have stored.
func (p *Page) ClearCache() {
	p.t.Helper()
	p.Do("clearing the cache", command(network.ClearBrowserCache, cdp.Empty{}))
}

// BeforeEachPage runs JavaScript ahead of the scripts of every page that is opened from here on.
func (p *Page) BeforeEachPage(script string) {
	p.t.Helper()
	p.Do("adding a script", command(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// ClearCookies ends the browser's sessions, and leaves what pages have stored.
func (p *Page) ClearCookies() {
	p.t.Helper()
	p.Do("clearing the cookies", command(storage.ClearCookies, storage.ClearCookiesParams{}))
}
