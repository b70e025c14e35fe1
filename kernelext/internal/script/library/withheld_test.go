package library_test

import (
	"go/token"
	"go/types"
	"go/version"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/samuel/samuel/kernelext/internal/script/library"
)

// A name that is neither would be said not to exist.
func TestEveryNameOfGosIsOfferedOrHasAReason(t *testing.T) {
	if version.Lang(runtime.Version()) != "go1.26" {
		t.Skip("a later Go may add to the standard library")
	}
	paths := slices.DeleteFunc(library.Paths(), func(path string) bool { return path == labPath })
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes | packages.NeedName}, paths...)
	if err != nil || len(loaded) != len(paths) {
		t.Fatal(len(loaded), err)
	}
	for _, p := range loaded {
		ours, err := library.New(token.NewFileSet(), &types.Info{}, false).Import(p.PkgPath)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Types.Scope().Names() {
			offered, reason := ours.Scope().Lookup(name) != nil, library.Withheld(p.PkgPath, name)
			if token.IsExported(name) && offered == (reason != "") {
				t.Errorf("%s.%s: offered %v, reason %q", p.PkgPath, name, offered, reason)
			}
		}
	}
}
