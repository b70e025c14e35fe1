package lab_test

import (
	"regexp"
	"strings"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

func TestTheCoursesTeamsHaveTheirSpanishNamesBesideThem(t *testing.T) {
	teams := func(lang string) string {
		n := open(t, lang)
		n.run(t, func() { Show(Pokemon("red", "blue", "green", "yellow"), Pokemon("gold", "silver")) })
		return n.frames[0].HTML + n.frames[len(n.frames)-1].HTML
	}
	if english := teams("en"); strings.Contains(english, "«") {
		t.Error("English has glosses")
	}
	lines := regexp.MustCompile(`>(?:Movimientos|Objeto): ([^<]+)`).FindAllStringSubmatch(teams("es"), -1)
	if len(lines) != 2*(4*3+2*6) {
		t.Fatalf("found %d lines", len(lines))
	}
	glossed := regexp.MustCompile(`[A-Z][\w -]+ «[^»]+»|Surf|Triple Axel|Habilidad:`) // those two moves have one name
	for _, line := range lines {
		if rest := glossed.ReplaceAllString(line[1], ""); rest != strings.ToLower(rest) {
			t.Errorf("%q has a name with no Spanish", line[1])
		}
	}
}
