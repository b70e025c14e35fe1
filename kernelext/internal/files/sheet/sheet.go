// Package sheet writes CSV files that open rightly in a spreadsheet.
package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
)

// A Style is the punctuation that a spreadsheet expects, which depends on its language.
type Style struct {
	Separator rune
	Decimal   string
}

// Encode writes rows of texts and numbers. The byte-order mark makes Excel read UTF-8.
func (s Style) Encode(rows [][]any) []byte {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF, w.Comma = true, s.Separator
	for _, row := range rows {
		fields := make([]string, len(row))
		for i, value := range row {
			switch value := value.(type) {
			case string:
				fields[i] = Text(value)
			case float64:
				fields[i] = strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), ".", s.Decimal, 1)
			default:
				fields[i] = fmt.Sprint(value)
			}
		}
		_ = w.Write(fields) // a buffer cannot fail
	}
	w.Flush()
	return out.Bytes()
}

// Text keeps a spreadsheet from taking a text for a formula.
func Text(text string) string {
	if start := strings.TrimLeft(text, " \n"); start != "" && strings.ContainsRune("=+-@\t\r＝＋－＠", []rune(start)[0]) {
		return "'" + text
	}
	return text
}
