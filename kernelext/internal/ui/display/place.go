package display

import (
	"runtime"
	"strconv"
	"strings"
)

// StopType is the MIME type in which a compiled cell sends the sentence that ends it.
const StopType = "application/vnd.jupyter.stderr"

// A compiled cell knows only the lines of GoNB's program. So it marks a sentence with
// one, between characters for private use, and the front before GoNB names the cell's own.
const (
	PlaceMark = "\uf8f0"
	placeEnd  = "\uf8f1"
)

// CallerLine returns the line of the innermost call in the student's program, or 0.
// It looks no further out than the function whose name ends in within, if that is given.
func CallerLine(within string) int {
	callers := make([]uintptr, 200)
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers)])
	for {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "main.") {
			return frame.Line
		}
		if !more || within != "" && strings.HasSuffix(frame.Function, within) {
			return 0
		}
	}
}

// Place marks a sentence as being about a line of GoNB's program.
func Place(line int, sentence string) string {
	return PlaceMark + strconv.Itoa(line) + " " + sentence + placeEnd
}

// FillPlaces replaces each sentence that [Place] has marked, from the innermost out.
func FillPlaces(text string, fill func(line int, sentence string) string) string {
	for limit := len(text); ; {
		start := strings.LastIndex(text[:limit], PlaceMark)
		if start < 0 {
			return text
		}
		number, rest, _ := strings.Cut(text[start+len(PlaceMark):], " ")
		sentence, after, closed := strings.Cut(rest, placeEnd)
		if line, err := strconv.Atoi(number); err == nil && closed {
			text = text[:start] + fill(line, sentence) + after
		}
		limit = start
	}
}
