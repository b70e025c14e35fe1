package browsertest

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func command[P, R any](c cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		_, err := cdp.Call(ctx, t, c, params)
		return err
	})
}

// Scheme makes the browser prefer "light" or "dark" colours.
func (p *Page) Scheme(name string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}}
	p.Do("preferring "+name, command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

// Text returns the text of the first element that the CSS selector matches.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

// Fill replaces what a box holds, as pasting does.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	Eval[bool](p, "document.activeElement.select(), true")
	p.Do("filling "+selector, command(input.InsertText, input.InsertTextParams{Text: text}))
}

// Keys presses keys, which package kb names.
func (p *Page) Keys(keys string) {
	p.t.Helper()
	p.Do(fmt.Sprintf("pressing %q", keys), chromedp.KeyEvent(keys))
}

// Centre scrolls to an element and returns where its middle is.
func (p *Page) Centre(selector string) (x, y float64) {
	p.t.Helper()
	at := Eval[[2]float64](p, fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%q))`, selector))
	return at[0], at[1]
}

// Hover moves the mouse over an element.
func (p *Page) Hover(selector string) {
	p.t.Helper()
	x, y := p.Centre(selector)
	p.Do("pointing at "+selector, chromedp.MouseEvent("mouseMoved", x, y))
}

// Touch puts a finger on an element, and returns what lifts it.
func (p *Page) Touch(selector string) (lift func()) {
	p.t.Helper()
	touch := func(kind input.DispatchTouchEventType, points []*input.TouchPoint) {
		p.Do("touching "+selector, command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
	}
	x, y := p.Centre(selector)
	touch("touchStart", []*input.TouchPoint{{X: x, Y: y}})
	return func() { touch("touchEnd", []*input.TouchPoint{}) }
}

// Drag carries one element to another with the mouse, and returns what lets go of it.
func (p *Page) Drag(from, to string) (drop func()) {
	p.t.Helper()
	p.Centre(to) // any scrolling is done before either is measured
	x0, y0 := p.Centre(from)
	x1, y1 := p.Centre(to)
	left := chromedp.Button("left")
	p.Do("dragging "+from, chromedp.MouseEvent("mouseMoved", x0, y0), chromedp.MouseEvent("mousePressed", x0, y0, left, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", (x0+x1)/2, (y0+y1)/2, left), chromedp.MouseEvent("mouseMoved", x1, y1, left))
	return func() {
		p.Do("dropping on "+to, chromedp.MouseEvent("mouseReleased", x1, y1, left, chromedp.ClickCount(1)))
	}
}

// Swipe carries one element to another with a finger.
func (p *Page) Swipe(from, to string) {
	p.t.Helper()
	p.Centre(to)
	lift := p.Touch(from)
	x, y := p.Centre(to)
	p.Do("swiping to "+to, command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}))
	lift()
}

// Downloads makes the browser save files in a folder.
func (p *Page) Downloads(folder string) {
	p.t.Helper()
	p.Do("allowing downloads", command(browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
}
