package message

import (
	"strings"
	"testing"
)

func TestAListEndsWithItsLanguagesAnd(t *testing.T) {
	for items, want := range map[string]string{
		"Ada": "Ada", "Ada Bea Cleo": "Ada, Bea y Cleo", "Ada Irene": "Ada e Irene", "Ada Hilda": "Ada e Hilda", "Ada Hielo": "Ada y Hielo",
	} {
		if got := Spanish.List(strings.Fields(items)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := English.List([]string{"Ada", "Irene"}); got != "Ada and Irene" {
		t.Error(got)
	}
}
