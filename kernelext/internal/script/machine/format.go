package machine

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Package fmt answers %T and %p without asking the value, so for a [Boxed] they become these.
const (
	typeVerb    = '\ue000'
	addressVerb = '\ue001'
)

// fmtFunctions are those of package fmt that write to standard output or look at their arguments' types.
func (m *Machine) fmtFunctions() map[string]any {
	out := m.world.Output
	return map[string]any{
		"Print":   func(a ...any) (int, error) { return io.WriteString(out, sprint(a...)) },
		"Println": func(a ...any) (int, error) { return fmt.Fprintln(out, a...) },
		"Printf":  func(format string, a ...any) (int, error) { return io.WriteString(out, sprintf(format, a...)) },
		"Fprint":  func(w io.Writer, a ...any) (int, error) { return w.Write([]byte(sprint(a...))) },
		"Fprintf": func(w io.Writer, format string, a ...any) (int, error) { return w.Write([]byte(sprintf(format, a...))) },
		"Append":  func(b []byte, a ...any) []byte { return append(b, sprint(a...)...) },
		"Appendf": func(b []byte, format string, a ...any) []byte { return append(b, sprintf(format, a...)...) },
		"Sprint":  sprint,
		"Sprintf": sprintf,
		"Errorf": func(format string, a ...any) error {
			format, a, _ = redirect(format, a)
			return fmt.Errorf(format, a...)
		},
	}
}

// sprint puts a space between two operands if neither is of a string type, boxed or not.
func sprint(args ...any) string {
	var text strings.Builder
	afterString := true
	for _, arg := range args {
		isString := reflect.ValueOf(plain(arg)).Kind() == reflect.String
		if !isString && !afterString {
			text.WriteByte(' ')
		}
		fmt.Fprint(&text, arg)
		afterString = isString
	}
	return text.String()
}

func plain(v any) any {
	if b, ok := v.(Boxed); ok {
		return b.value
	}
	return v
}

func sprintf(format string, args ...any) string {
	format, args, used := redirect(format, args)
	text := fmt.Sprintf(format, args...)
	for _, extra := range args[min(used, len(args)):] { // fmt lists these with their types
		if b, ok := extra.(Boxed); ok {
			text = strings.Replace(text, fmt.Sprintf("%T=", b), typeName(b.typ.Go)+"=", 1)
		}
	}
	return text
}

// redirect prepares a format and its arguments for boxes, and returns how many of the arguments it uses.
func redirect(format string, args []any) (string, []any, int) {
	var changed strings.Builder
	args = slices.Clone(args)
	next, inVerb := 0, false
	for len(format) > 0 {
		r, size := utf8.DecodeRuneInString(format)
		piece := format[:size]
		switch {
		case r == '%':
			inVerb = !inVerb
		case !inVerb || strings.ContainsRune("+-# .0123456789", r):
		case r == '[':
			digits, _, _ := strings.Cut(format[1:], "]")
			if n, err := strconv.Atoi(digits); err == nil && n > 0 {
				next = n - 1
			}
		case r == ']':
		default:
			if inVerb = r == '*'; next < len(args) {
				piece, args[next] = forBox(r, piece, args[next])
			}
			next++
		}
		changed.WriteString(piece)
		format = format[size:]
	}
	return changed.String(), args, next
}

func forBox(verb rune, piece string, arg any) (string, any) {
	switch _, boxed := arg.(Boxed); {
	case boxed && verb == 'T':
		return string(typeVerb), arg
	case boxed && verb == 'p':
		return string(addressVerb), arg
	case verb == '*':
		return piece, plain(arg)
	}
	return piece, arg
}
