package textfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
)

func TestHowATextWasSavedDoesNotMatter(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	words := rapid.SliceOf(rapid.SampledFrom([]string{"año", "¿qué?", "5 €", "“x”", "func", "\n", "\t", "É", "»",
		strings.Repeat("plain ", 200), strings.Repeat("é ", 400), `<meta charset="koi8-r">`, `<meta charset="utf-8">`}))
	rapid.Check(t, func(t *rapid.T) {
		want := "// " + strings.Join(words.Draw(t, "words"), " ")
		text := strings.ReplaceAll(want, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending"))
		saved, err := encodings[rapid.IntRange(0, len(encodings)-1).Draw(t, "encoding")].NewEncoder().Bytes([]byte(text))
		if got := textfile.Decode(saved); got != want || err != nil {
			t.Fatalf("got %q, want %q (%v)", got, want, err)
		}
	})
}

func TestAnAccentIsRightWhereverItFirstAppears(t *testing.T) {
	for before := range 1100 {
		start := strings.Repeat("x", before)
		for _, saved := range []string{"ñ", "\xf1"} {
			if got := textfile.Decode([]byte(start + saved)); got != start+"ñ" {
				t.Fatalf("%q after %d bytes is read as %q", saved, before, got[before:])
			}
		}
	}
}

// lab tidies UTF-8 by itself, and relies on this.
func TestAnyBytesGiveUTF8AndUTF8IsOnlyTidied(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Repeat(rapid.String().Draw(t, "text"), rapid.IntRange(1, 400).Draw(t, "times"))
		if got := textfile.Decode([]byte(text)); got != files.Tidy(text) {
			t.Fatalf("got %q", got)
		}
		if got := textfile.Decode(append([]byte(text), rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")...)); !utf8.ValidString(got) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestUTF16WithoutItsMarkIsRefusedAndNotMisread(t *testing.T) {
	for _, data := range []string{"#\x00 \x00A\x00", "\x00#\x00 \x00A"} {
		path := filepath.Join(t.TempDir(), "lesson.md")
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := textfile.Read(path, 100)
		if e, ok := errors.AsType[*files.Error](err); !ok || e.Problem != files.NotText {
			t.Errorf("%q: %v", data, err)
		}
	}
}
