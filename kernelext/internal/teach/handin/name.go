package handin

import (
	"archive/zip"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// entryName decodes a name as the archive says it was written. Windows uses its DOS
// code page unless it flags UTF-8, while macOS and Linux write UTF-8 with no flag.
func entryName(entry *zip.File) string {
	const dos = 0
	name := entry.Name
	if entry.NonUTF8 && entry.CreatorVersion>>8 == dos || !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // it cannot fail, and has CP437's letters too
	}
	return tidy(name)
}

// tidy gives a path one spelling. It drops control characters, since names are printed on the teacher's terminal.
func tidy(name string) string {
	return norm.NFC.String(strings.Map(func(c rune) rune {
		switch {
		case c == '\\':
			return '/'
		case unicode.IsControl(c):
			return utf8.RuneError
		}
		return c
	}, name))
}
