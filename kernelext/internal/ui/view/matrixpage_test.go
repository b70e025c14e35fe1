package view

import (
	"math"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestACrowdedMatrixFitsANotebooksColumn(t *testing.T) {
	m := crowded()
	clear(m.RowMix)
	m.RowMix[1] = 1
	for r := range m.Cells {
		for c := range m.Cells[r] {
			if r == 5 || c == 11 || (r+2*c)%7 == 0 {
				m.Cells[r][c] = math.NaN()
			}
		}
	}
	page := `<!doctype html><html lang="es"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>Matriz</title>
		<body style="width:860px;font-family:sans-serif;background:Canvas">` + Painter{Lang: message.Spanish}.Matrix(m).Standalone()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	defer server.Close()
	p := browsertest.Open(t, server.URL)
	if hidden := browsertest.Eval[int](p, `(box => box.scrollWidth - box.clientWidth)(document.querySelector(".wide"))`); hidden > 0 {
		t.Errorf("%d pixels of the table are out of sight", hidden)
	}
	for _, scheme := range []string{"light", "dark"} {
		p.Scheme(scheme)
		p.Screenshot(scheme)
		p.Accessible(scheme)
	}
}
