package lab_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/browsertest"
	. "github.com/samuel/samuel/kernelext/lab"
)

func TestEveryViewOfABattleFitsItsPageAndCanBeSteppedThrough(t *testing.T) {
	n := openStadium(t, "es")
	big := Pokemon("gold", "silver")
	failing := Exercise{Name: "golpe", Test: func(t Trial) {
		big.Watch(func(b Battle) int {
			if b.Turn() == 3 {
				t.Fail("Aquí no.")
			}
			return hardestHit(b)
		}, Trainer("simple"))
	}}
	views := []drawing{
		{"play", func() { n.answers = []string{"9", "1", "stop"}; big.Play(Bot(2000)); n.frames = n.frames[2:3] }},
		{"replay", func() { big.Watch(hardestHit, Bot(2000)) }},
		{"inside", func() { big.Inside(2) }},
		{"beliefs", func() { big.Beliefs() }},
		{"duel", func() { redAndBlue.Duel(hardestHit, Trainer("simple"), 20); Show(redAndBlue); failing.Check() }},
	}
	p, address := n.serve(t, views)
	for i, v := range views {
		p.Do("opening "+v.name, chromedp.Navigate(address+v.name))
		p.Scheme([]string{"light", "dark"}[i%2])
		if v.name == "replay" || v.name == "beliefs" {
			p.Click("[data-step=back]")
			p.Wait(`document.querySelector(".frame:nth-last-child(2)").checkVisibility() && !document.querySelector(".frame:last-child").checkVisibility()`)
		}
		inspect(t, p, v.name)
	}
}

// A drawing is a cell whose output makes a page.
type drawing struct {
	name string
	draw func()
}

// serve opens a browser, in which each drawing is at the address followed by its name.
func (n *notebook) serve(t *testing.T, views []drawing) (_ *browsertest.Page, address string) {
	pages := http.NewServeMux()
	for _, v := range views {
		n.run(t, v.draw)
		page := `<!doctype html><html lang="es"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>Pokémon</title>
			<body style="width:860px;font-family:sans-serif;background:Canvas">`
		for _, f := range n.frames {
			page += f.HTML
		}
		pages.HandleFunc("/"+v.name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) })
	}
	server := httptest.NewServer(pages)
	t.Cleanup(server.Close)
	return browsertest.Open(t, server.URL+"/"+views[0].name), server.URL + "/"
}

func inspect(t *testing.T, p *browsertest.Page, name string) {
	t.Helper()
	p.Screenshot(name)
	p.Accessible(name)
	if browsertest.Eval[bool](p, `[...document.querySelectorAll(".samuel, .wide")].some(box => box.scrollWidth > box.clientWidth)`) {
		t.Errorf("part of %s is out of sight", name)
	}
}
