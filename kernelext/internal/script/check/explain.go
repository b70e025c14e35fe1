package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/script/library"
)

var typeRules = []rule{
	{`^declared and not used: (\S+)`, "script.type.unused"},
	{`^(\S+) declared and not used`, "script.type.unused"},
	{`^missing return`, "script.type.return"},
	{`^no new variables`, "script.type.no-new"},
	{`^non-name (.+) on left side of :=`, "script.type.non-name"},
	{`^(\S+) (?:redeclared|already declared)`, "script.type.twice"},
	{`^cannot use lab\.Todo\(\)`, "script.type.todo"},
	{`mismatched types (?:float64 and int|int and float64)`, "script.type.int-float"},
	{`^cannot use (.+?) \([^()]*of type int\) as float64`, "script.type.to-float"},
	{`^cannot use (.+?) \([^()]*of type float64\) as int`, "script.type.to-int"},
	{`^(?:cannot use )?(\S+) \(untyped float constant[^)]*\).*truncated`, "script.type.truncated"},
	{`mismatched types (?:untyped )?(?:string and untyped rune|rune and string)|untyped rune constant[^)]*\) (?:as|to type) string`, "script.type.rune"},
	{`^cannot use (.+?) \(value of type (func\(.*)\) as (func\(.*?) value in`, "script.type.signature"},
	{`^(?:cannot (?:use|range over|index) |invalid argument: |invalid operation: operator . not defined on )?([\w.]+) \(value of type func\(`, "script.type.uncalled"},
	{`mismatched types (?:untyped )?(.+) and (?:untyped )?(.+)\)$`, "script.type.mismatch"},
	{`^cannot use (.+?) \((?:untyped (\w+) \w+[^)]*|[^()]*of (?:\w+ )?type (.+))\) as (.+) value in`, "script.type.wrong"},
	{`^non-boolean condition`, "script.type.condition"},
	{`(?s)^(?:not enough|too many) arguments in call to (\S+).*have (\(.*\))\s+want (\(.*\))`, "script.type.arguments"},
	{`(?s)^too many return values.*have \(int, int\)\s+want \(float64\)`, "script.type.decimal"},
	{`(?s)^too many return values.*want \(\)`, "script.type.no-result"},
	{`(?s)^(?:not enough|too many) return values.*have (\(.*\))\s+want (\(.*\))`, "script.type.results"},
	{`^(.+ == .+?) \(untyped bool[^)]*\) is not used`, "script.type.compared"},
	{`^(append\(.*\)) \(value of .*\) is not used`, "script.type.append"},
	{`^(.+?) \((?:variable|value|constant|untyped)[^(]*\) is not used`, "script.type.discarded"},
	{`^assignment mismatch: (\d+) variables? but .*?(\d+) values?$`, "script.type.count"},
	{`index (\d+) out of bounds \[0:(\d+)\]`, "script.type.index"},
	{`division by zero`, "script.type.zero"},
	{`^(?:invalid operation: )?cannot index (\S+) \(.*lab\.Board`, "script.type.board"},
	{`^cannot range over (\S+) \(.*lab\.Board`, "script.type.board"},
	{`cannot call (?:non-function )?(\S+) \(`, "script.type.not-function"},
	{`^(.+) \(no value\) used as value`, "script.type.no-value"},
	{`^(break|continue) (?:is )?not in`, "script.type.not-in-loop"},
	{`^missing function body|^func \w+ must have a body`, "script.syntax.brace-line"},
	{`(?s)(.+)`, "script.type.other"},
}

// outside are the packages that students reach for, and cannot have.
var outside = strings.Fields("os io ioutil bufio net http exec syscall unsafe reflect runtime sync filepath log json")

func (p *Program) explainType(e types.Error) error {
	text := strings.ReplaceAll(e.Msg, library.LabPath, "lab")
	explained := explainBy(typeRules, strings.NewReplacer("(number", "(int", " number,", " int,", " number)", " int)").Replace(text))
	if regexp.MustCompile(`^undefined: | undefined \(|not exported by`).MatchString(text) {
		ast.PreorderStack(p.File, nil, func(n ast.Node, above []ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && id.Pos() == e.Pos {
				explained = p.explainUnknown(id, above[len(above)-1])
			}
			return true
		})
	}
	return explained
}

// explainUnknown is for a name that means nothing where it stands.
func (p *Program) explainUnknown(id *ast.Ident, parent ast.Node) error {
	selector, _ := parent.(*ast.SelectorExpr)
	if selector != nil && selector.Sel == id {
		return p.explainMember(selector)
	}
	if library.Has(library.LabPath, id.Name) {
		return message.Refusal("script.name.near", id.Name, "lab."+id.Name)
	}
	if selector != nil && slices.Contains(outside, id.Name) {
		return notOffered(id.Name)
	}
	var known []string
	for scope := p.Package.Scope().Innermost(id.Pos()); scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, o := scope.LookupParent(name, id.Pos()); o != nil {
				known = append(known, name)
			}
		}
	}
	if selector != nil {
		for _, path := range library.Paths() {
			known = append(known, library.Name(path))
		}
	}
	if near := nearest(id.Name, known); near != "" {
		return message.Refusal("script.name.near", id.Name, near)
	}
	if s, ok := parent.(*ast.AssignStmt); ok && s.Tok == token.ASSIGN && id.Pos() < s.TokPos {
		return message.Refusal("script.name.undeclared", id.Name)
	}
	return message.Refusal("script.name.unknown", id.Name)
}

func (p *Program) explainMember(e *ast.SelectorExpr) error {
	owner, name := types.ExprString(e.X), e.Sel.Name
	var known []string
	crowded := false // a big package's names are too many to list
	id, _ := e.X.(*ast.Ident)
	if imported, ok := p.Info.Uses[id].(*types.PkgName); ok {
		switch path := imported.Imported().Path(); {
		case path == library.LabPath && library.Has(path, name):
			return message.Refusal("script.refused.lab", name)
		case path == "fmt" && strings.Contains(strings.ToLower(name), "scan"):
			return message.Refusal("script.refused.input", name)
		}
		known = imported.Imported().Scope().Names()
		crowded = len(known) > 30
	} else if t := p.Info.TypeOf(e.X); t != nil {
		known = p.members(t)
	}
	if near := nearest(name, known); near != "" {
		return message.Refusal("script.name.near", owner+"."+name, owner+"."+near)
	}
	if len(known) == 0 || crowded {
		return message.Refusal("script.name.member", owner, name)
	}
	return message.Refusal("script.name.members", owner, name, known)
}

func (p *Program) members(t types.Type) []string {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	var names []string
	add := func(o types.Object) {
		if (o.Exported() || o.Pkg() == p.Package) && !slices.Contains(names, o.Name()) {
			names = append(names, o.Name())
		}
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			add(method.Obj())
		}
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			add(field)
		}
	}
	return names
}

// nearest returns the known name that typed is most likely a slip for, or "".
func nearest(typed string, known []string) string {
	best, least := "", len(typed)/3+1
	for _, name := range known {
		if d := distance([]rune(strings.ToLower(typed)), []rune(strings.ToLower(name))); d < least && name != typed {
			best, least = name, d
		}
	}
	return best
}

// distance counts the letters to add, drop, change or swap with a neighbour to turn a into b.
func distance(a, b []rune) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + rows[i-2][j-2]
			default:
				rows[i][j] = 1 + min(rows[i-1][j], rows[i][j-1], rows[i-1][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
