package worksheet

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/message"
)

func TestOnlyTheFilledCellsChange(t *testing.T) {
	headers := []string{
		"Identifier|Full name|Grade|Maximum Grade|Grade can be changed|Online text|Feedback comments",
		"Identificador|Nombre completo|Calificación|Calificación máxima|La calificación puede ser cambiada|Comentarios de la entrega|Comentarios de retroalimentación",
		"Identificador|Nom complet|Qualificació|Qualificació màxima|Es pot canviar|Text en línia|Comentaris de retroacció.",
		"IDENTIFICADOR|Nome completo|Cualificación|Cualificación máxima|Pode cambiarse|Texto en liña|Comentarios de retroalimentación",
	}
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		separator, end, mark := pick("separator", ",", ";", "\t"), pick("end", "\n", "\r\n", "\r"), pick("mark", ".", ",")
		always := rapid.Bool().Draw(t, "quoted")
		line := func(cells ...string) string {
			for i, c := range cells {
				if always || strings.ContainsAny(c, separator+"\" ;\r\n") {
					cells[i] = `"` + strings.ReplaceAll(c, `"`, `""`) + `"`
				}
			}
			return strings.Join(cells, separator)
		}
		before := pick("top", "", "sep="+separator+end, "3º B"+end+end) + line(strings.Split(pick("header", headers...), "|")...)
		after := before
		var grades []Grade
		for i := range rapid.IntRange(1, 5).Draw(t, "rows") {
			maximum, quarters := rapid.IntRange(1, 200).Draw(t, "maximum"), rapid.IntRange(0, 4).Draw(t, "quarters")
			grade, comment := pick("grade", "", "1"+mark+"00"), pick("comment", "", "Mío")
			text := rapid.StringOf(rapid.RuneFrom([]rune("añ\",;\t\r\n "))).Draw(t, "text")
			row := func() string {
				return end + line(fmt.Sprint("Participante ", i), "Íñigo", grade, fmt.Sprint(maximum, mark, "00"), "Sí", text, comment)
			}
			if before += row(); rapid.Bool().Draw(t, "graded") {
				g := Grade{ID: fmt.Sprint(i), Fraction: float64(quarters) / 4, Blank: rapid.Bool().Draw(t, "blank"), Comment: "=¡\"sí\"\n<b>"}
				if grades = append(grades, g); !g.Blank {
					grade = fmt.Sprintf("%d%s%02d", maximum*quarters/4, mark, maximum*quarters%4*25)
				}
				if comment == "" {
					comment = `'=¡"sí" &lt;b&gt;`
				}
			}
			after += row()
		}
		last, encoder := pick("last", "", end), rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder()
		data, _ := encoder.Bytes([]byte(before + last))
		want, _ := encoder.String(after + last)
		s, err := parse("w.csv", data)
		if err != nil {
			t.Fatal(err)
		}
		if got, unmatched := s.Fill(grades); string(got) != want || unmatched != nil {
			t.Fatalf("got  %q\nwant %q\nunmatched %v", got, want, unmatched)
		}
		if again, _ := s.Fill(nil); string(again) != string(data) {
			t.Fatal("filling changed the sheet")
		}
	})
}

func TestAGradeGoesToItsOwnRowOrToNone(t *testing.T) {
	const form = "Identifier,Full name,Group,Grade\nParticipant 1,Ana Gil,,%s\nParticipant 2,Ana Gil,Red,%s\nParticipant 3,José Peña,Red,%s\n"
	s, err := parse("w.csv", fmt.Appendf(nil, form, "", "", ""))
	if err != nil {
		t.Fatal(err)
	}
	half := func(student, id string) Grade { return Grade{Student: student, ID: id, Fraction: 0.5} }
	for _, c := range []struct {
		grades    []Grade
		want      []any
		unmatched int
	}{
		{[]Grade{half("Ana Gil", "2"), half("pena_JOSE", "")}, []any{"", "50.00", "50.00"}, 0},
		{[]Grade{half("Ana Gil", ""), half("José", ""), half("", "")}, []any{"", "", ""}, 3},
		{[]Grade{half("José Peña", ""), half("Peña, José", "")}, []any{"", "", ""}, 2},
		{[]Grade{{Student: "José Peña"}, half("", "3")}, []any{"", "", "50.00"}, 1},
		{[]Grade{half("Red", "1")}, []any{"", "50.00", "50.00"}, 0},
	} {
		if got, unmatched := s.Fill(c.grades); string(got) != fmt.Sprintf(form, c.want...) || len(unmatched) != c.unmatched {
			t.Errorf("%v: got %s and %v", c.grades, got, unmatched)
		}
	}
}

func TestAShortRowGrows(t *testing.T) {
	const header = "Nombre;Nota;Estado;Comentarios\n"
	s, err := parse("w.csv", []byte(header+"Ana"))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := s.Fill([]Grade{{Student: "ana", Fraction: 1.0 / 3, Comment: "Bien"}}); string(got) != header+"Ana;33,33;;Bien" {
		t.Errorf("got %q", got)
	}
}

func TestAnUnusableSheetIsRefusedByCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                                   `no "Identifier"`,
		"Email,Grade\n":                      `no "Identifier"`,
		"Identifier;Maximum grade\n":         `no "Grade"`,
		"PK\x03\x04":                         "workbook",
		"Identifier,Grade,Scale\n":           "scale",
		"Name,Grade\n\"Ana,\n":               "row 2: a quotation mark",
		"Name,Grade,Maximum grade\nAna,,NaN": "row 2: the maximum",
		"Name,Grade,Status\nGil, Ana,,Done":  "row 2: there are more cells",
	} {
		path := filepath.Join(t.TempDir(), "w.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(path); !message.Refused(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func TestOnlyThoseWithNoGradeThatCouldBeTheirsAreAbsent(t *testing.T) {
	s, err := parse("sheet.csv", []byte("Identifier,Full name,Grade\nParticipant 1,Ana Ruiz,\nParticipant 2,Íñigo Paz,\n"+
		"Participant 3,Eva Gil,\nParticipant 4,Eva Gil,\nParticipant 5,Leo Sanz,\nParticipant 6,Leo Sanz,\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := s.Absent([]Grade{{Student: "ruiz ana"}, {Student: "Eva Gil"}, {Student: "Leo Sanz", ID: "5"}})
	if want := []Grade{{Student: "Íñigo Paz", ID: "2", Blank: true}, {Student: "Leo Sanz", ID: "6", Blank: true}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
