package textfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
)

func TestHowATextWasSavedDoesNotMatter(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	words := rapid.SliceOf(rapid.SampledFrom([]string{"año", "¿qué?", "5 €", "“x”", "func", "\n", "\t"}))
	rapid.Check(t, func(t *rapid.T) {
		want := "// " + strings.Join(words.Draw(t, "words"), " ")
		text := strings.ReplaceAll(want, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending"))
		saved, err := encodings[rapid.IntRange(0, len(encodings)-1).Draw(t, "encoding")].NewEncoder().Bytes([]byte(text))
		if got := textfile.Decode(saved); got != want || err != nil {
			t.Fatalf("got %q, want %q (%v)", got, want, err)
		}
	})
}
