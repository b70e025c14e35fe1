package handin

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

func entryName(entry *zip.File) string {
	const flaggedUTF8 = 0x800
	name := entry.Name
	if better, ok := unicodePath(entry); ok {
		name = better
	} else if entry.Flags&flaggedUTF8 == 0 || !utf8.ValidString(name) {
		return decodeName(name)
	}
	return tidy(name)
}

// unicodePath reads Info-ZIP's extra field, which holds while its checksum is that of the plain name.
func unicodePath(entry *zip.File) (string, bool) {
	le := binary.LittleEndian
	for extra := entry.Extra; len(extra) >= 4; {
		tag, end := le.Uint16(extra), 4+int(le.Uint16(extra[2:]))
		if end > len(extra) {
			break
		}
		field := extra[4:end]
		if tag == 0x7075 && len(field) > 5 && field[0] == 1 && le.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(entry.Name)) {
			return string(field[5:]), utf8.Valid(field[5:])
		}
		extra = extra[end:]
	}
	return "", false
}

// tidy also drops control characters, since names are printed on the teacher's terminal.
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

// Two accented letters can be valid UTF-8 by chance: "Íñigo" in CP850 reads as
// a Hebrew accent and "igo".
var accident = regexp.MustCompile(`(^|[^\x{80}-\x{10FFFF}])[\x{530}-\x{7FF}][a-zA-Z]`)

// decodeName reads a path whose encoding nobody stated. CP850 has every Latin
// letter of CP437 in the same place, so it stands for both.
func decodeName(raw string) string {
	parts := strings.Split(strings.ReplaceAll(raw, `\`, "/"), "/")
	for i, part := range parts {
		if utf8.ValidString(part) && !accident.MatchString(part) {
			continue
		}
		// These decoders cannot fail.
		parts[i], _ = charmap.CodePage850.NewDecoder().String(part)
		if windows, _ := charmap.Windows1252.NewDecoder().String(part); likelihood(windows) > likelihood(parts[i]) {
			parts[i] = windows
		}
	}
	return tidy(strings.Join(parts, "/"))
}

// likelihood scores how much a decoding looks like a person's name.
func likelihood(name string) (score int) {
	previous := ' '
	for _, c := range name {
		switch lower := unicode.ToLower(c); {
		case c < utf8.RuneSelf:
		case strings.ContainsRune("áéíóúñ", lower):
			score += 3
		case strings.ContainsRune("àèòïüçãõâêôöäªº", lower):
			score += 2
		case unicode.Is(unicode.Latin, c):
			score++
		default:
			score -= 2
		}
		if unicode.IsLower(previous) && unicode.IsUpper(c) {
			score -= 4
		}
		previous = c
	}
	return score
}
