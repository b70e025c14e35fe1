package classroom

import "testing"

func TestALongNameLosesWholeWords(t *testing.T) {
	taken := map[string]bool{}
	for _, c := range [][2]string{
		{"María Fernández Gutiérrez", "María Fernández"},
		{"María Fernández Goicoechea", "María Fernández 2"},
		{"Íñigo Martínez Echeverri Sanz", "Íñigo Martínez Echeverri"},
		{"Íñigo Martínez Echeverri", "Íñigo Martínez 2"},
		{"Ana Sáenz-de-Santamaría-Ruiz", "Ana Sáenz-de-Santamaría"},
		{"Fernández Gutiérrez, Maximiliano", "Fernández Gutiérrez"},
		{"Wolfeschlegelsteinhausenberger", "Wolfeschlegelsteinhausen"},
	} {
		if got := freeNickname(c[0], taken); got != c[1] {
			t.Errorf("%s became %s, want %s", c[0], got, c[1])
		}
	}
}
