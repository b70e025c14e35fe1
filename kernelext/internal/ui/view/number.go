package view

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// signed writes a value with its sign and so many decimals. Zero has no sign,
// thousands have no decimals, and only millions are written with a power of ten.
func signed(value float64, decimals int) string {
	if math.Abs(value) >= 1e6 {
		return strconv.FormatFloat(value, 'g', 3, 64)
	}
	if math.Abs(value) >= 1000 {
		decimals = 0
	}
	if value == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.*f", decimals, value)
}

// exact writes a number with the four decimals that a Q-table keeps, less any trailing zeros.
func exact(value float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', 4, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}

func tenths(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
