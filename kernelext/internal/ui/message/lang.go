package message

import (
	"math"
	"os"
	"strconv"
	"strings"
)

// A Lang is a language that the product speaks. The zero Lang speaks English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Spanish Lang = "es"
)

// Parse reads a language code or a locale, such as "es" or "en_GB.UTF-8".
func Parse(code string) (Lang, error) {
	name := strings.ToLower(strings.TrimSpace(code))
	if end := strings.IndexAny(name, "_-.:@"); end >= 0 {
		name = name[:end]
	}
	if lang := Lang(name); lang == English || lang == Spanish {
		return lang, nil
	}
	return English, Refusal("common.language", code)
}

// Detect returns the language of $SAMUEL_LANG, else of the locale, else English.
func Detect() Lang {
	for _, name := range []string{"SAMUEL_LANG", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			lang, _ := Parse(value) // any other language gets English
			return lang
		}
	}
	lang, _ := Parse(systemLocale())
	return lang
}

// Count writes a whole number with its thousands grouped.
func (l Lang) Count(n int) string { return l.group(strconv.Itoa(n)) }

// Number writes x with no more digits than it needs. Both languages use the
// decimal point, which is what students type in Go and what Go prints.
func (l Lang) Number(x float64) string {
	if x != math.Trunc(x) {
		// The last digits of a sum are the rounding of its parts, as in 0.30000000000000004.
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 14, 64), 64) // it reads what it has just written
	}
	if x == math.Trunc(x) && math.Abs(x) < 1e15 {
		return l.group(strconv.FormatInt(int64(x), 10))
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// Percent writes a fraction as a percentage with the given decimals.
func (l Lang) Percent(fraction float64, decimals int) string {
	digits := strconv.FormatFloat(100*fraction, 'f', decimals, 64)
	if l == Spanish {
		return digits + "\u00a0%"
	}
	return digits + "%"
}

// group separates thousands: with commas in English, and in Spanish with a
// no-break space from five digits up, so that no separator looks like a decimal mark.
func (l Lang) group(number string) string {
	digits, negative := strings.CutPrefix(number, "-")
	separator := ","
	if l == Spanish {
		if len(digits) < 5 {
			return number
		}
		separator = "\u00a0"
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	if negative {
		return "-" + digits
	}
	return digits
}

// List writes items as in "a, b and c".
func (l Lang) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last, and := items[len(items)-1], " and "
	if l == Spanish {
		and = " y "
		// Before the sound of i it is "e": Ada e Irene, but agua y hielo.
		rest := strings.TrimPrefix(strings.ToLower(last), "h")
		if strings.HasPrefix(rest, "í") || strings.HasPrefix(rest, "i") && strings.IndexAny(rest[1:], "aeo") != 0 {
			and = " e "
		}
	}
	return strings.Join(items[:len(items)-1], ", ") + and + last
}
