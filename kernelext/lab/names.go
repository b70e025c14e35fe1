package lab

import (
	"cmp"
	"path"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host"
)

// A badge is what views call a player.
type badge struct {
	name string
	// exact, if set, is the player as its code says it: Search(2, Judge).
	exact string
}

// yours is the badge of a student's own function.
func yours(function any) badge { return badge{lang().Text("lab.yours"), nameOf(function)} }

// tellApart gives two players different names, if they have the same.
func tellApart(a, b *badge) {
	if a.name == b.name && a.exact != b.exact {
		a.name, b.name = cmp.Or(a.exact, a.name), cmp.Or(b.exact, b.name)
	}
	if a.name == b.name {
		a.name, b.name = a.name+" (1)", b.name+" (2)"
	}
}

// isAmong reports whether a function is one of lab's own that are listed, so that it can be given a probe.
// Go cannot compare functions, but the values of one method share their code, whatever they are bound to.
func isAmong[F any](function F, own ...F) bool {
	v := reflect.ValueOf(function)
	if interpreter := host.Current().Interpreter; interpreter != nil && interpreter.IsMethod(v) {
		return true
	}
	return slices.ContainsFunc(own, func(f F) bool { return reflect.ValueOf(f).Pointer() == v.Pointer() })
}

// nameOf returns the name under which a function was declared, only to show it. A method or a literal has none.
func nameOf(function any) string {
	v := reflect.ValueOf(function)
	if interpreter := host.Current().Interpreter; interpreter != nil {
		if name, interpreted := interpreter.Name(v); interpreted || interpreter.IsMethod(v) {
			return name
		}
	}
	_, name, _ := strings.Cut(path.Base(runtime.FuncForPC(v.Pointer()).Name()), ".")
	if strings.Contains(name, ".") {
		return ""
	}
	return name
}
