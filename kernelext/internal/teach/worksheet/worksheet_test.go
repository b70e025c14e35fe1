package worksheet

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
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
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		separator, end, mark := pick("separator", ",", ";", "\t"), pick("end", "\n", "\r\n", "\r"), pick("mark", ".", ",")
		always := rapid.Bool().Draw(t, "quoted")
		line := func(cells []string) string {
			cells = slices.Clone(cells)
			for i, c := range cells {
				if always || strings.ContainsAny(c, separator+"\" ;\r\n") {
					cells[i] = `"` + strings.ReplaceAll(c, `"`, `""`) + `"`
				}
			}
			return strings.Join(cells, separator)
		}
		header := strings.Split(pick("header", headers...), "|")
		saved := pick("top", "", "sep="+separator+end, "3º B"+end+end) + line(header)
		before, after := [][]string{header}, [][]string{header}
		var grades []Grade
		for i := range rapid.IntRange(1, 5).Draw(t, "rows") {
			maximum, quarters := rapid.IntRange(1, 200).Draw(t, "maximum"), rapid.IntRange(0, 4).Draw(t, "quarters")
			grade, comment := pick("grade", "", "1"+mark+"00"), pick("comment", "", "Mío")
			text := rapid.StringOf(rapid.RuneFrom([]rune("añ\",;\t\n "))).Draw(t, "text")
			row := func() []string {
				return []string{fmt.Sprint("Participante ", i), "Íñigo", grade, fmt.Sprint(maximum, mark, "00"), "Sí", text, comment}
			}
			if saved, before = saved+end+line(row()), append(before, row()); rapid.Bool().Draw(t, "graded") {
				g := Grade{Student: "Íñigo", ID: fmt.Sprint(i), Fraction: float64(quarters) / 4, Blank: rapid.Bool().Draw(t, "blank"), Comment: "=¡\"sí\"\n<b>"}
				points := ""
				if grades = append(grades, g); !g.Blank {
					points = fmt.Sprintf("%d%s%02d", maximum*quarters/4, mark, maximum*quarters%4*25)
				}
				if grade = cmp.Or(grade, points); comment == "" && grade == points {
					comment = `'=¡"sí" &lt;b&gt;`
				}
			}
			after = append(after, row())
		}
		data := must(rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().Bytes([]byte(saved + pick("last", "", end))))
		s, err := parse("w.csv", textfile.Decode(data))
		if err != nil {
			t.Fatal(err)
		}
		expect := func(filled string, want [][]string) {
			text, marked := strings.CutPrefix(filled, "\ufeff")
			reader := csv.NewReader(strings.NewReader(text))
			if separator == ";" {
				reader.Comma = ';'
			}
			if got, err := reader.ReadAll(); !marked || err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("got  %q (%v)\nwant %q", filled, err, want)
			}
		}
		expect(fill(s, grades), after)
		expect(fill(s, nil), before)
	})
}

func TestAShortRowGrows(t *testing.T) {
	const header = "Nombre;Nota;Estado;Comentarios\n"
	s, err := parse("w.csv", header+"Ana")
	if err != nil {
		t.Fatal(err)
	}
	if got := fill(s, []Grade{{Student: "Ana", Fraction: 1.0 / 3, Comment: "Bien"}}); got != "\ufeff"+header+"Ana;33,33;;Bien\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnUnusableSheetIsRefusedByCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                                   `no "Identifier"`,
		"Email,Grade\n":                      `no "Identifier"`,
		"Identifier;Maximum grade\n":         `no "Grade"`,
		"PK\x03\x04":                         "workbook",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1":   "workbook",
		"Identifier,Grade,Scale\n":           "scale",
		"Name,Grade\n\"Ana,\n":               "line 2: a quotation mark",
		"Name,Grade,Maximum grade\nAna,,NaN": "line 2: the maximum",
		"Name,Grade,Status\nGil, Ana,,Done":  "line 2: there are more cells",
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
