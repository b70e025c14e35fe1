package kernel

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestAMiddleCellRunsFirstInItsLessonsLanguage(t *testing.T) {
	h := host.Desktop(t.TempDir(), host.Settings{Lang: message.English, Notebook: "n.ipynb"})
	if err := h.Files.Write(h.Notebook, []byte(`{"cells": [
		{"cell_type": "code", "source": ["%%\n", "lab.Setup(\"es\", 8)"]},
		{"cell_type": "code", "source": "func F(n int) int {\n\treturn 14 / n\n}\n%%\npanic(1)"}]}`)); err != nil {
		t.Fatal(err)
	}
	s := NewSession(h, "")
	defer func() { _ = s.Close() }()
	for _, step := range []struct{ cell, shown, printed, fault string }{
		{cell: "%%\nfmt.Print(F(2))", shown: "F viene de una celda que aún no has ejecutado.", printed: "7"},
		{cell: "%%\nfmt.Print(F(0))", fault: "Celda [↑], línea 2: "},
		{cell: "%rm F\n%%\nfmt.Print(F(2))", printed: "Se ha olvidado F.\n", fault: "Celda [3], línea 3: Aquí no hay nada"},
	} {
		var shown, printed strings.Builder
		fault := ""
		if err := s.Execute(t.Context(), step.cell, display.Terminal(strings.NewReader(""), &shown), &printed); err != nil {
			fault = s.lang().Explain(err)
		}
		starts := func(got, want string) bool { return strings.HasPrefix(got, want) && (got == "") == (want == "") }
		if !starts(shown.String(), step.shown) || printed.String() != step.printed || !starts(fault, step.fault) {
			t.Errorf("%q showed %q, printed %q and failed with %q", step.cell, &shown, &printed, fault)
		}
	}
}
