package lab

import (
	"cmp"
	"reflect"
	"runtime"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/bridge"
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

func symbolOf(function any) string {
	return runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
}

// isOwn reports whether a function is one of lab's, or a method of one of its types. In the
// interpreter a method's value is made by package reflect.
func isOwn(function any) bool {
	symbol := symbolOf(function)
	return symbol == "reflect.methodValueCall" || strings.HasPrefix(symbol, reflect.TypeFor[Board]().PkgPath()+".")
}

// nameOf returns the name under which a student's function was declared, or "" if it has none.
func nameOf(function any) string {
	symbol := symbolOf(function)
	if symbol == "reflect.makeFuncStub" {
		return bridge.AskName(reflect.ValueOf(function))
	}
	_, name, _ := strings.Cut(symbol[strings.LastIndexByte(symbol, '/')+1:], ".")
	if isOwn(function) || strings.Contains(name, ".") {
		return ""
	}
	return name
}
