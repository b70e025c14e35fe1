package syllabus_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// spellings says how each piece of Go looks in a sentence. Any other piece,
// such as len or slices.Max, is spelled as it is named.
var spellings = map[string]string{
	"main part":               `%%`,
	"writefile":               `%%writefile`,
	"comment":                 `//`,
	"text":                    `".*"`,
	"text of several lines":   "`` ` ``",
	"character":               `'.'`,
	"decimal":                 `\d\.\d`,
	"power of ten":            `\de\d`,
	"function":                `func `,
	"function as a parameter": `func\(`,
	"recursion":               `\b[A-Z]\w+\(b\.Play\(`,
	"loop over a list":        `for _, \pL+ := range`,
	"loop with a number":      `for \pL+(, \pL+)? := range`,
	"repeat":                  `for range`,
	"counting loop":           `for .*;.*;`,
	"loop while":              `for [^;=]*[!<>][^;]* \{`,
	"new variable":            `:=`,
	"several variables":       `\pL+, \pL+ :?= [^r]`,
	"assignment":              "[ `]=[ `]",
	"list":                    `\[\]\w+\{`,
	"list of lists":           `\[\]\[\]`,
	"place in a list":         `\[\w+\]`,
	"part of a list":          `\[\w*:\w*\]`,
	"spread":                  "[)`]\\.\\.\\.",
	"field":                   `\b[a-z]\.[A-Z]\w+([^\w(]|$)`,
	"conversion":              `\b(float64|int)\(`,
	"arithmetic":              `\*`,
	"remainder":               `\w%\w`,
	"add to":                  `[-+*/]=`,
	"add one":                 `\+\+`,
	"take one":                `--`,
	"equal":                   `==`,
	"not equal":               `!=`,
	"less or greater":         "[ `][<>]=?[ `]",
	"and":                     `&&`,
	"or":                      `\|\|`,
	"not":                     "![a-z`]",
	"else":                    `\} else`,
}

func spelling(piece string) *regexp.Regexp {
	if pattern, ok := spellings[piece]; ok {
		return regexp.MustCompile(pattern)
	}
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(piece) + `\b`)
}

var operators = map[token.Token]string{
	token.ADD: "arithmetic", token.SUB: "arithmetic", token.MUL: "arithmetic", token.QUO: "arithmetic", token.REM: "remainder",
	token.EQL: "equal", token.NEQ: "not equal", token.LAND: "and", token.LOR: "or", token.NOT: "not",
	token.LSS: "less or greater", token.GTR: "less or greater", token.LEQ: "less or greater", token.GEQ: "less or greater",
	token.DEFINE: "new variable", token.ASSIGN: "assignment", token.INC: "add one", token.DEC: "take one",
	token.ADD_ASSIGN: "add to", token.SUB_ASSIGN: "add to", token.MUL_ASSIGN: "add to", token.QUO_ASSIGN: "add to",
}

func operator(op token.Token) string {
	if piece, ok := operators[op]; ok {
		return piece
	}
	return op.String()
}

var libraryName = regexp.MustCompile(`\b(fmt|maps|math|rand|slices|sort|strconv|strings)\.[A-Z]\w*`)

// piecesIn lists the pieces of Go in a cell. Syntax that has no name here goes
// by that of its node, so that nothing passes unseen.
func piecesIn(t *testing.T, cell string) []string {
	file, found := parseCell(t, cell), map[string]bool{}
	found["writefile"], found["main part"] = writefileLine.MatchString(cell), mainLine.MatchString(cell)
	found["comment"] = len(file.Comments) > 0
	for _, decl := range file.Decls {
		ast.PreorderStack(decl, nil, func(node ast.Node, above []ast.Node) bool {
			for _, piece := range piecesAt(node, above) {
				found[piece] = true
			}
			return true
		})
	}
	maps.DeleteFunc(found, func(piece string, used bool) bool { return !used || piece == "" })
	return slices.Sorted(maps.Keys(found))
}

func when(condition bool, piece string) string {
	if condition {
		return piece
	}
	return ""
}

func is[T ast.Node](node ast.Node) bool {
	_, ok := node.(T)
	return ok
}

func piecesAt(node ast.Node, above []ast.Node) []string {
	switch n := node.(type) {
	case *ast.FuncDecl:
		main := n.Name.Name == "_"
		return []string{when(!main, "function"), when(n.Recv != nil, "method"), when(n.Type.Results.NumFields() > 1, "several results")}
	case *ast.GenDecl:
		return []string{n.Tok.String()}
	case *ast.ReturnStmt:
		return []string{"return"}
	case *ast.IfStmt:
		return []string{"if", when(n.Else != nil, "else"), when(n.Init != nil, "if with a statement")}
	case *ast.ForStmt:
		return []string{when(n.Post != nil, "counting loop"), when(n.Post == nil, "loop while")}
	case *ast.RangeStmt:
		if n.Key == nil {
			return []string{"repeat"}
		}
		blank := types.ExprString(n.Key) == "_"
		return []string{when(blank, "loop over a list"), when(!blank, "loop with a number")}
	case *ast.AssignStmt:
		return []string{operator(n.Tok), when(len(n.Lhs) > 1, "several variables")}
	case *ast.IncDecStmt:
		return []string{operator(n.Tok)}
	case *ast.BranchStmt:
		return []string{n.Tok.String()}
	case ast.Expr:
		return piecesOfExpression(n, above)
	case *ast.BlockStmt, *ast.ExprStmt, *ast.DeclStmt, *ast.ValueSpec, *ast.FieldList, *ast.Field, *ast.CommentGroup, *ast.Comment:
		return nil
	}
	return []string{fmt.Sprintf("%T", node)}
}

func piecesOfExpression(node ast.Expr, above []ast.Node) []string {
	parent := above[len(above)-1]
	switch n := node.(type) {
	case *ast.BasicLit:
		return []string{
			when(n.Value[0] == '"', "text"), when(n.Value[0] == '`', "text of several lines"), when(n.Kind == token.CHAR, "character"),
			when(n.Kind == token.FLOAT, "decimal"), when(n.Kind == token.FLOAT && strings.Contains(n.Value, "e"), "power of ten"),
		}
	case *ast.Ident:
		if n.Name == "true" || n.Name == "false" {
			return []string{"bool"}
		}
		return []string{when(types.Universe.Lookup(n.Name) != nil, n.Name)}
	case *ast.BinaryExpr:
		return []string{operator(n.Op)}
	case *ast.UnaryExpr:
		return []string{when(n.Op != token.SUB, operator(n.Op))}
	case *ast.CallExpr:
		callee := types.ExprString(n.Fun)
		_, converts := types.Universe.Lookup(callee).(*types.TypeName)
		within, ok := above[0].(*ast.FuncDecl)
		return []string{when(converts, "conversion"), when(n.Ellipsis.IsValid(), "spread"), when(ok && within.Name.Name == callee, "recursion")}
	case *ast.SelectorExpr:
		if owner := types.ExprString(n.X); is[*ast.Ident](n.X) && libraryName.MatchString(owner+"."+n.Sel.Name) {
			return []string{owner + "." + n.Sel.Name}
		}
		// What is called, or handed to a call as ada.Move is, is a function.
		return []string{when(!is[*ast.CallExpr](parent) && types.ExprString(n.X) != "lab", "field")}
	case *ast.ArrayType:
		return []string{"list", when(is[*ast.ArrayType](n.Elt), "list of lists"), when(n.Len != nil, "array")}
	case *ast.IndexExpr:
		return []string{"place in a list"}
	case *ast.SliceExpr:
		return []string{"part of a list"}
	case *ast.FuncType:
		return []string{when(is[*ast.Field](parent), "function as a parameter")}
	case *ast.CompositeLit, *ast.ParenExpr:
		return nil
	}
	return []string{fmt.Sprintf("%T", node)}
}

var (
	builtinCall = regexp.MustCompile(`\b(append|len|make|max|min)\(`)
	// likeProse are the pieces whose spelling an ordinary sentence may have.
	likeProse = []string{"text", "decimal", "field", "recursion", "several variables"}
)

// piecesInHints lists the Go that an exercise's hints quote. They are sentences, and cannot be parsed.
func piecesInHints(t *testing.T, cell string) []string {
	var hints []string
	for node := range ast.Preorder(parseCell(t, cell)) {
		if pair, ok := node.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == "Hints" {
			hints = append(hints, textsIn(pair.Value)...)
		}
	}
	text := strings.Join(hints, "\n")
	found := libraryName.FindAllString(text, -1)
	for _, call := range builtinCall.FindAllStringSubmatch(text, -1) {
		found = append(found, call[1])
	}
	for piece := range spellings {
		if !slices.Contains(likeProse, piece) && spelling(piece).MatchString(text) {
			found = append(found, piece)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestPiecesAreFoundInCode(t *testing.T) {
	for code, want := range map[string]string{
		"lab.Play(lab.TicTacToe, ada.Move)":  "",
		"f(-1)":                              "",
		"if a && !b { f() } else { g() }":    "and, else, if, not",
		"for i := 0; i < 3; i++ { n += i }":  "add one, add to, counting loop, less or greater, new variable",
		"for range 3 { break }":              "break, repeat",
		"a, b = b[0], len(a) % 2":            "assignment, len, place in a list, remainder, several variables",
		"f(float64(n), math.Abs(1e3))":       "conversion, decimal, float64, math.Abs, power of ten",
		"switch { default: f(func() {}) }":   "*ast.CaseClause, *ast.FuncLit, *ast.SwitchStmt",
		"f(map[int]struct{}{}, min(1, 2))":   "*ast.MapType, *ast.StructType, int, min",
		"if s.Won { f(append(a, b...)[1:])}": "append, field, if, part of a list, spread",
	} {
		got := slices.DeleteFunc(piecesIn(t, "%%\n"+code), func(piece string) bool { return piece == "main part" })
		if strings.Join(got, ", ") != want {
			t.Errorf("%s has %q, not %q", code, got, want)
		}
	}
	got := strings.Join(piecesIn(t, "func F() (int, bool) { return F() }"), ", ")
	if want := "bool, function, int, recursion, return, several results"; got != want {
		t.Errorf("F has %q, not %q", got, want)
	}
	got = strings.Join(piecesInHints(t, `var e = E{Hints: []string{"Well done! Write n++ if len(a) != 0."}}`), ", ")
	if want := "add one, len, not equal"; got != want {
		t.Errorf("the hint has %q, not %q", got, want)
	}
}
