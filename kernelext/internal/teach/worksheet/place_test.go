package worksheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// owners gives, for each "name#number" of Moodle's or each bare name, the numbers of those who get its mark, or why nobody does.
func owners(sheet, handIns string) string {
	var files []handin.File
	for handIn := range strings.SplitSeq(handIns, "|") {
		name, id, moodle := strings.Cut(handIn, "#")
		files = append(files, handin.File{Student: name, ID: id, Moodle: moodle, Aliases: []string{strings.TrimSuffix(name, " (1)")}})
	}
	var all []string
	for _, p := range must(parse("w.csv", sheet)).Place(files) {
		text := strings.TrimPrefix(string(message.KeyOf(p.Doubt)), "marks.doubt.")
		for _, m := range p.Members {
			text += m.ID
		}
		all = append(all, text)
	}
	return strings.Join(all, "|")
}

func TestATeamsMarkGoesToEveryMemberOrToNobody(t *testing.T) {
	for _, c := range []struct{ groups, handIns, want string }{
		{"Red,Red,Blue,Blue", "Red#3|Blue#1", "12|34"},
		{"3º A/B: l'únic,3º A/B: l'únic,Blue,Blue", "3º AB lúnic#3", "12"},
		{"Tom & Jerry,Tom & Jerry,a_b,¿Quién?", "Tom amp; Jerry#3|a b#4|¿Quién_#1", "12|3|4"},
		{"Tom & Jerry,Tom & Jerry,🐍,🦊", "Tom  Jerry#3|🦊#1", "12|4"},
		{"Team 1-2,Team 2-1,red,Red", "Team 2-1#1|Team 1-2#2|Red#3", "2|1|4"},
		{"Default group,Red,Default group,Red", "Default group#|Red#1", "13|24"},
		{"Eva Paz,Eva Paz,Blue,Blue", "Eva Paz#9", "12"},
		{"Ana Gil,Ana Gil,Blue,Blue", "Ana Gil#1", "12"},
		{"Red,Red,Blue,Blue", "Red-Bo Li#2|Blue-Participant#4", "2|4"},
		{"Eva Paz,Eva Paz,Blue,Blue", "Eva Paz#3", "either"},
		{"A/B,A/B,AB,Blue", "AB#4|Blue#1", "groups|4"},
		{"Red,Red,Red,Red", "Red#1|Red#2", "folders|folders"},
		{"Red,Red,Blue,Blue", "Green#1|Green#9|Ana#1", "number|none|number"},
	} {
		for _, header := range []string{"Identifier,Full name,Group,Grade", "Identificador,Nombre completo,Grupo,Calificación", "Identificador,Nom complet,Grup,Qualificació"} {
			sheet := header
			for i, group := range strings.Split(c.groups, ",") {
				sheet += fmt.Sprintf("\nParticipant %d,%s,%s,", i+1, []string{"Ana Gil", "Bo Li", "Eva Paz", "Leo Sanz"}[i], group)
			}
			if got := owners(sheet, c.handIns); got != c.want {
				t.Errorf("%s in the groups %s: got %s, want %s", c.handIns, c.groups, got, c.want)
			}
		}
	}
}

func TestAStudentsMarkGoesToTheirOwnRowOrToNone(t *testing.T) {
	const sheet = "Identifier,Full name,Grade\nParticipant 1,Ana Gil,\nParticipant 2,Ana Gil,\nParticipant 3,José Peña,\n"
	for handIns, want := range map[string]string{
		"Ana Gil#2|pena_JOSE|José Peña (1)":       "2|3|3",
		"Participant#1|jp3 José Peña#3|José#3":    "1|3|3",
		"Ana Gil|Ana Gil (1)|José":                "rows|rows|none",
		"Red#1|José Peña#2|José Peña#9|Ana Gil#9": "no-groups|number|name|rows",
	} {
		if got := owners(sheet, handIns); got != want {
			t.Errorf("%s: got %s, want %s", handIns, got, want)
		}
	}
}
