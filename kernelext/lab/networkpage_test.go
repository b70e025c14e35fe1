package lab_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/browsertest"
	. "github.com/samuel/samuel/kernelext/lab"
)

func TestEveryViewOfANetFitsItsPageInLightAndDark(t *testing.T) {
	n, big := openStadium(t, "es"), Pokemon("gold", "silver")
	n.run(t, func() { archive.Record(10); big.Watch(Bot(500), Trainer("simple")) })
	views := []drawing{
		{"losses", func() { nora.Train(archive, 60) }},
		{"values", func() { nora.Values(big) }},
		{"policy", func() { nora.Policy(big, 1) }},
		{"attention", func() { nora.Attention(big, 1) }},
	}
	p, address := n.serve(t, views)
	for _, v := range views {
		p.Do("opening "+v.name, chromedp.Navigate(address+v.name))
		browsertest.Eval[bool](p, `document.querySelectorAll("details").forEach(d => d.open = true) ?? true`)
		for _, scheme := range []string{"light", "dark"} {
			p.Scheme(scheme)
			inspect(t, p, v.name+"-"+scheme)
		}
	}
}
