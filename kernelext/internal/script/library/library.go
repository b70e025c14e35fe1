// Package library is all that an interpreted program can import. Most of it is
// compiled code, whose types the checker learns by reflection, so no Go toolchain
// is needed. Generic code cannot be reached that way: it is in generic/, as source.
//
// Nothing here reaches files, the network or processes, except the parts of lab
// that only a whole program is given.
package library

import (
	"embed"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

//go:generate go test -run TestTheTableMatchesLab -update

// LabPath is lab's import path.
const LabPath = "github.com/samuel/samuel/kernelext/lab"

//go:embed generic/*/*.go
var generic embed.FS

var genericPaths = []string{"cmp", "iter", "maps", "slices"}

// forScripts are the names in lab that a script may use.
var forScripts = []string{"Board", "Step", "Round", "Battle", "Fighter", "Todo", "Up", "Right", "Down", "Left", "Game", "Rules", "NewGame", "Table", "NewTable", "Chance", "Roll", "ExtraTurn", "Outcome"}

// The kinds of symbol in the table, besides functions and typed constants.
type (
	variable struct{ pointer any }
	untyped  struct {
		kind  types.BasicKind
		value constant.Value
	}
)

func fraction(exact string) untyped {
	above, below, divided := strings.Cut(exact, "/")
	value := constant.MakeFromLiteral(above, token.FLOAT, 0)
	if divided {
		value = constant.BinaryOp(value, token.QUO, constant.MakeFromLiteral(below, token.FLOAT, 0))
	}
	return untyped{types.UntypedFloat, value}
}

// A Library serves one program, and is its [types.Importer].
type Library struct {
	// Files are the generic packages that have been imported.
	Files []*ast.File

	fset      *token.FileSet
	info      *types.Info
	wholeLab  bool
	packages  map[string]*types.Package
	values    map[types.Object]reflect.Value
	checked   map[reflect.Type]types.Type
	hostTypes map[types.Type]reflect.Type
}

// New returns a library that records generic code in fset and info.
func New(fset *token.FileSet, info *types.Info, wholeLab bool) *Library {
	l := &Library{
		fset: fset, info: info, wholeLab: wholeLab,
		packages: map[string]*types.Package{}, values: map[types.Object]reflect.Value{},
		checked: map[reflect.Type]types.Type{}, hostTypes: map[types.Type]reflect.Type{},
	}
	l.remember(reflect.TypeFor[error](), types.Universe.Lookup("error").Type())
	return l
}

// Paths lists the packages on offer.
func Paths() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(genericPaths), maps.Keys(table()))))
}

// Name returns the name of the package with the given path.
func Name(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }

// Has reports whether a compiled package has a name, whether or not a script may use it.
func Has(importPath, name string) bool {
	symbols := table()[importPath]
	return symbols != nil && symbols()[name] != nil
}

// Import returns a package on offer, or [fs.ErrNotExist].
func (l *Library) Import(importPath string) (*types.Package, error) {
	if p := l.packages[importPath]; p != nil && p.Complete() {
		return p, nil
	}
	if slices.Contains(genericPaths, importPath) {
		return l.importGeneric(importPath)
	}
	symbols := table()[importPath]
	if symbols == nil {
		return nil, fs.ErrNotExist
	}
	p := l.packageAt(importPath)
	for name, symbol := range symbols() {
		if importPath != LabPath || l.wholeLab || slices.Contains(forScripts, name) {
			p.Scope().Insert(l.object(p, name, symbol))
		}
	}
	p.MarkComplete()
	return p, nil
}

func (l *Library) packageAt(importPath string) *types.Package {
	if l.packages[importPath] == nil {
		l.packages[importPath] = types.NewPackage(importPath, Name(importPath))
	}
	return l.packages[importPath]
}

func (l *Library) importGeneric(name string) (*types.Package, error) {
	source, err := generic.ReadFile("generic/" + name + "/" + name + ".go")
	if err != nil {
		return nil, err
	}
	file, err := parser.ParseFile(l.fset, name+".go", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	l.Files = append(l.Files, file)
	l.packages[name], err = (&types.Config{Importer: l}).Check(name, l.fset, []*ast.File{file}, l.info)
	return l.packages[name], err
}

func (l *Library) object(p *types.Package, name string, symbol any) types.Object {
	v := reflect.ValueOf(symbol)
	var o types.Object
	switch symbol := symbol.(type) {
	case reflect.Type:
		return l.TypeOf(symbol).(*types.Named).Obj()
	case untyped:
		return types.NewConst(token.NoPos, p, name, types.Typ[symbol.kind], symbol.value)
	case variable:
		v = reflect.ValueOf(symbol.pointer)
		o = types.NewVar(token.NoPos, p, name, l.TypeOf(v.Type().Elem()))
	default:
		if v.CanInt() {
			return types.NewConst(token.NoPos, p, name, l.TypeOf(v.Type()), constant.MakeInt64(v.Int()))
		}
		o = types.NewFunc(token.NoPos, p, name, l.signature(v.Type(), nil, 0))
	}
	l.values[o] = v
	return o
}

// Value returns a compiled function, or a pointer to a compiled variable.
func (l *Library) Value(o types.Object) (reflect.Value, bool) {
	v, ok := l.values[o]
	return v, ok
}

// HostType returns the compiled type behind t, or nil if the program declared t.
func (l *Library) HostType(t types.Type) reflect.Type { return l.hostTypes[t] }
