package machine

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Package fmt answers %T, %p and a misplaced %w without asking the value, so for a [Boxed] they become these.
const (
	typeVerb    = '\ue000'
	addressVerb = '\ue001'
	wrapVerb    = '\ue002'
)

// fmtFunctions are those of package fmt that write to standard output or look at their arguments' types.
func (m *Machine) fmtFunctions() map[string]any {
	out, sprint, sprintf := m.world.Output, m.sprint, m.sprintf
	sprintln := func(a ...any) string { return fmt.Sprintln(m.printables(a)...) }
	return map[string]any{
		"Print":    func(a ...any) (int, error) { return io.WriteString(out, sprint(a...)) },
		"Println":  func(a ...any) (int, error) { return io.WriteString(out, sprintln(a...)) },
		"Printf":   func(format string, a ...any) (int, error) { return io.WriteString(out, sprintf(format, a...)) },
		"Fprint":   func(w io.Writer, a ...any) (int, error) { return w.Write([]byte(sprint(a...))) },
		"Fprintln": func(w io.Writer, a ...any) (int, error) { return w.Write([]byte(sprintln(a...))) },
		"Fprintf":  func(w io.Writer, format string, a ...any) (int, error) { return w.Write([]byte(sprintf(format, a...))) },
		"Append":   func(b []byte, a ...any) []byte { return append(b, sprint(a...)...) },
		"Appendln": func(b []byte, a ...any) []byte { return append(b, sprintln(a...)...) },
		"Appendf":  func(b []byte, format string, a ...any) []byte { return append(b, sprintf(format, a...)...) },
		"Sprint":   sprint,
		"Sprintln": sprintln,
		"Sprintf":  sprintf,
		"Errorf":   m.errorf,
	}
}

// sprint puts a space between two operands if neither is of a string type, boxed or not.
func (m *Machine) sprint(args ...any) string {
	var text strings.Builder
	afterString := true
	for _, arg := range args {
		isString := reflect.ValueOf(plain(arg)).Kind() == reflect.String
		if !isString && !afterString {
			text.WriteByte(' ')
		}
		fmt.Fprint(&text, m.printable(arg))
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

func (m *Machine) sprintf(format string, args ...any) string {
	format, args, used := m.redirect(format, args, false)
	return nameExtras(fmt.Sprintf(format, args...), args[min(used, len(args)):])
}

func (m *Machine) errorf(format string, args ...any) error {
	format, args, used := m.redirect(format, args, true)
	err := fmt.Errorf(format, args...)
	if text := nameExtras(err.Error(), args[min(used, len(args)):]); text != err.Error() {
		return reworded(text, err)
	}
	return err
}

// reworded is an error with the given text, which wraps what err does.
func reworded(text string, err error) error {
	wrapped := []error{errors.Unwrap(err)}
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		wrapped = several.Unwrap()
	}
	format, args := "%s", []any{text}
	for _, cause := range wrapped {
		if cause != nil {
			format, args = format+"%.0w", append(args, cause)
		}
	}
	return fmt.Errorf(format, args...)
}

// nameExtras mends the types with which fmt lists the arguments that a format left over.
func nameExtras(text string, extras []any) string {
	for _, extra := range extras {
		if b, ok := extra.(Boxed); ok {
			text = strings.Replace(text, fmt.Sprintf("%T=", b), typeName(b.typ.Go)+"=", 1)
		}
	}
	return text
}

// redirect prepares a format and its arguments for boxes, and returns how many of the arguments it uses.
func (m *Machine) redirect(format string, args []any, wraps bool) (string, []any, int) {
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
				piece, args[next] = m.forVerb(r, piece, args[next], wraps)
			}
			next++
		}
		changed.WriteString(piece)
		format = format[size:]
	}
	return changed.String(), args, next
}

func (m *Machine) forVerb(verb rune, piece string, arg any, wraps bool) (string, any) {
	if verb != 'w' {
		arg = m.printable(arg)
	}
	_, holds := arg.(holder)
	switch b, boxed := arg.(Boxed); {
	case (boxed || holds) && verb == 'T':
		return string(typeVerb), arg
	case (boxed || holds) && verb == 'p':
		return string(addressVerb), arg
	case boxed && verb == 'w' && (!wraps || !b.typ.has("Error", b.Error)):
		return string(wrapVerb), arg
	case verb == '*':
		return piece, plain(arg)
	}
	return piece, arg
}
