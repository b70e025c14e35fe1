package worksheet

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fill(s *Sheet, grades []Grade) string {
	return string(must(s.Recall(Past{})).Fill(grades, nil).Data)
}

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
				g := Grade{Student: "Íñigo", ID: fmt.Sprint(i), Fraction: float64(quarters) / 4, Blank: rapid.Bool().Draw(t, "blank"), Comment: "=¡\"sí\"\n<b>"}
				points := ""
				if grades = append(grades, g); !g.Blank {
					points = fmt.Sprintf("%d%s%02d", maximum*quarters/4, mark, maximum*quarters%4*25)
				}
				if grade = cmp.Or(grade, points); comment == "" && grade == points {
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
		if got := fill(s, grades); got != want {
			t.Fatalf("got  %q\nwant %q", got, want)
		}
		if fill(s, nil) != string(data) {
			t.Fatal("filling changed the sheet")
		}
	})
}

func TestAShortRowGrows(t *testing.T) {
	const header = "Nombre;Nota;Estado;Comentarios\n"
	s, err := parse("w.csv", []byte(header+"Ana"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fill(s, []Grade{{Student: "Ana", Fraction: 1.0 / 3, Comment: "Bien"}}); got != header+"Ana;33,33;;Bien" {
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
