package message

import (
	"errors"
	"fmt"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
)

// Panic explains the value with which a student's code panicked, whether it was compiled or interpreted.
func Panic(value any) error {
	if err, ok := value.(error); ok {
		if _, explained := errors.AsType[Explainer](err); explained || errors.As(err, new(*files.Error)) {
			return err
		}
	}
	text := fmt.Sprint(value)
	cause := strings.TrimPrefix(text, "runtime error: ")
	if rest, ok := strings.CutPrefix(cause, "index out of range ["); ok {
		switch index, length, _ := strings.Cut(rest, "] with length "); length {
		case "":
			return Failure("panic.negative", strings.TrimSuffix(index, "]"))
		case "0":
			return Failure("panic.empty", index)
		default:
			return Failure("panic.index", index, length)
		}
	}
	if rest, ok := strings.CutPrefix(cause, "slice bounds out of range "); ok {
		bounds, _, _ := strings.Cut(rest, " ")
		return Failure("panic.slice", bounds)
	}
	for start, key := range map[string]Key{
		"assignment to entry in nil map": "panic.map",
		"integer divide by zero":         "panic.zero",
		"invalid memory address":         "panic.nil",
		"value method ":                  "panic.nil",
		"makeslice:":                     "panic.make",
		"invalid argument to Int":        "panic.random",
	} {
		if strings.HasPrefix(cause, start) {
			return Failure(key)
		}
	}
	return Failure("panic.other", text)
}
