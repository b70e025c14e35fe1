package browsertest

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// SecondTab opens address in another tab of the same browser, and returns it with what closes it.
func (p *Page) SecondTab(address string) (_ *Page, closeTab func()) {
	p.t.Helper()
	ctx, closeTab := chromedp.NewContext(p.ctx)
	p.t.Cleanup(closeTab)
	if err := chromedp.Listen(ctx, p.watchRequests); err != nil {
		p.t.Fatalf("opening a tab: %v", err)
	}
	tab := &Page{t: p.t, ctx: ctx}
	tab.Do("keeping the focus", command(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	tab.Do("opening the page", chromedp.Navigate(address))
	return tab, closeTab
}

// Wipe forgets all that origin has stored, as a school's computer does at sign-out.
func (p *Page) Wipe(origin string) {
	p.t.Helper()
	p.Do("wiping the storage", command(storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"}))
}

// Quota limits what origin may store.
func (p *Page) Quota(origin string, bytes float64) {
	p.t.Helper()
	p.Do("limiting the storage", command(storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: &bytes}))
}

// RefuseStorage makes the pages that the tab opens from here on fail to store anything, as with cookies blocked.
func (p *Page) RefuseStorage() {
	p.t.Helper()
	p.Do("refusing storage", command(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `{
		const refuse = () => { throw new DOMException("Access is denied", "SecurityError") };
		IDBFactory.prototype.open = refuse;
		Object.defineProperty(window, "localStorage", {get: refuse});
	}`}))
}
