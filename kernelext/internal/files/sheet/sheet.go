// Package sheet writes CSV files that open rightly in a spreadsheet.
package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Encode writes rows of texts and numbers as a spreadsheet in that language
// expects them: in Spanish, with semicolons and decimal commas. The byte-order
// mark makes Excel read UTF-8.
func Encode(lang message.Lang, rows [][]any) []byte {
	out := bytes.NewBufferString("\ufeff")
	w, decimal := csv.NewWriter(out), "."
	if w.UseCRLF = true; lang == message.Spanish {
		w.Comma, decimal = ';', ","
	}
	for _, row := range rows {
		fields := make([]string, len(row))
		for i, value := range row {
			switch value := value.(type) {
			case string:
				fields[i] = Text(value)
			case float64:
				fields[i] = strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), ".", decimal, 1)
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
