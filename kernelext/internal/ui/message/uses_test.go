package message

import (
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	tree "text/template/parse"

	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// listed returns the members of a family for which the flow cannot follow them to their constants.
func (f *flow) listed(family string) (members []string) {
	switch family {
	case "battle.type":
		for t := range dex.TypeCount {
			if t != dex.Typeless {
				members = append(members, dex.ID(t.String()))
			}
		}
		return members
	case "page.game":
		return games.ForClass()
	case "page.foe", "page.rival":
		return f.variable("offeredFoes")
	case "starter":
		return f.variable("starterKinds")
	case "checkers.feature":
		names := checkers.FeatureNames()
		return names[:]
	case "chessboard.kind":
		return strings.Split("KQRBNP", "")
	}
	return []string{unknown}
}

// excused reports whether a member of a family has no sentence because the code deals with it apart.
func excused(key string) bool {
	return slices.Contains([]string{
		"page.rival.agent",                  // is named as the student's own
		"page.foe.agent", "page.foe.script", // are not built in, and have their own place in the menu
		"replay.flaw.format", // is counted, not refused
	}, key)
}

func allKeys() (keys []string) {
	names, _ := fs.Glob(catalogue, "catalogue/*.txt")
	for _, name := range names {
		for key := range file(strings.TrimSuffix(path.Base(name), ".txt")) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// catalogued returns the members of a family that have a sentence.
func catalogued(family string) (members []string) {
	for _, key := range allKeys() {
		if member, ok := strings.CutPrefix(key, family+"."); ok && !strings.Contains(member, ".") {
			members = append(members, member)
		}
	}
	return members
}

// A census checks each use of a key, and notes which keys are said.
type census struct {
	*testing.T
	*flow
	keys []string
	said map[string]bool
}

func TestEveryKeyExistsHasItsArgumentsAndIsSaid(t *testing.T) {
	c := census{T: t, keys: allKeys(), said: map[string]bool{}}
	for goos, tags := range map[string]string{"linux": "", "windows": "students"} {
		c.flow = load(t, goos, tags)
		c.walk(c.code)
		for _, page := range c.pages {
			c.page(page)
		}
	}
	for _, key := range c.keys {
		if !c.said[strings.TrimPrefix(key, "noun.")] {
			t.Errorf("nothing says %s", key)
		}
	}
}

// say checks a place that fills in one of the keys with so many arguments.
// Some of the sentences may leave arguments out, but one must need the last.
func (c census) say(where any, keys []string, args int) {
	most := 0
	for _, key := range slices.DeleteFunc(keys, excused) {
		c.said[key] = true
		e, ok := lookUp(Key(key))
		need := slices.Max(append(placeholders(e[English]), 0))
		switch most = max(most, need); {
		case strings.Contains(key, unknown):
			c.Errorf("%v: cannot tell which keys %s stands for: use constants, or add the family to listed", where, key)
		case !ok:
			c.Errorf("%v: %s is not in the catalogue", where, key)
		case args != uncounted && need > args:
			c.Errorf("%v: %s needs %d arguments and gets %d", where, key, need, args)
		}
	}
	if most < args {
		c.Errorf("%v: %v gets %d arguments and needs %d", where, keys, args, most)
	}
}

// uncounted is the number of arguments in a slice that is made at run time.
const uncounted = -1

func (c census) code(n ast.Node, in *types.Signature) {
	e, ok := n.(ast.Expr)
	if join, isAssignment := n.(*ast.AssignStmt); isAssignment && join.Tok == token.ADD_ASSIGN && isKey(c.TypeOf(join.Lhs[0])) {
		c.Errorf("%v: a key is made at run time", c.fset.Position(n.Pos()))
	}
	if !ok {
		return
	}
	where := c.fset.Position(e.Pos())
	folder, name := filepath.Split(where.Filename)
	own := filepath.Base(folder) == "message"
	if own && name == "key.go" {
		return // its functions are checked where they are called
	}
	if t := c.Types[e]; isKey(t.Type) && t.Value != nil {
		for _, key := range c.values(nil, e) {
			if !slices.ContainsFunc(c.keys, func(k string) bool { return k == key || strings.HasPrefix(k, key+".") }) {
				c.Errorf("%v: %s is neither a key nor a family", where, key)
			}
		}
	} else if isKey(t.Type) && c.makes(e) && !own {
		c.Errorf("%v: a key is made at run time", where)
	}
	switch e := e.(type) {
	case *ast.CallExpr:
		c.call(where, e, in)
	case *ast.CompositeLit:
		// A pattern beside a key fills in the sentence with its groups.
		if s, ok := c.TypeOf(e).Underlying().(*types.Struct); ok && len(e.Elts) == 2 && s.Field(0).Name() == "pattern" && isKey(s.Field(1).Type()) {
			c.say(where, c.values(nil, e.Elts[1]), regexp.MustCompile(c.values(nil, e.Elts[0])[0]).NumSubexp())
		}
	}
}

// makes reports whether e converts, joins or cuts a string.
func (c census) makes(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BinaryExpr, *ast.SliceExpr:
		return true
	case *ast.CallExpr:
		return c.Types[e.Fun].IsType()
	}
	return false
}

// keyAt returns the place of the key in a signature that ends in (Key, ...any), or -1.
func keyAt(t types.Type) int {
	if s, ok := t.(*types.Signature); ok && s != nil && s.Variadic() {
		if at := s.Params().Len() - 2; at >= 0 && isKey(s.Params().At(at).Type()) && s.Params().At(at+1).Type().String() == "[]any" {
			return at
		}
	}
	return -1
}

func (c census) call(where token.Position, call *ast.CallExpr, in *types.Signature) {
	at, outer := keyAt(c.TypeOf(call.Fun)), keyAt(in)
	switch {
	case at < 0:
	case !call.Ellipsis.IsValid():
		c.say(where, c.values(nil, call.Args[at]), len(call.Args)-at-1)
	case outer >= 0 && c.object(call.Args[at]) == in.Params().At(outer) && c.object(call.Args[at+1]) == in.Params().At(outer+1):
		// The function passes its sentence on, and is checked where it is called.
	case in != nil && in.Recv() != nil && strings.HasSuffix(in.Recv().Type().String(), "message.sentence"):
		// An error says the sentence that it was made with.
	default:
		c.say(where, c.values(nil, call.Args[at]), uncounted)
	}
}

// page checks a template's calls of Text and TextIn.
func (c census) page(name string) {
	text, err := os.ReadFile(name)
	if err != nil {
		c.Fatal(err)
	}
	t, defined := tree.New(name), map[string]*tree.Tree{}
	t.Mode = tree.SkipFuncCheck
	if _, err := t.Parse(string(text), "", "", defined); err != nil {
		c.Fatal(err)
	}
	for _, t := range defined {
		c.nodes(name, t.Root)
	}
}

func (c census) nodes(page string, nodes ...tree.Node) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *tree.ListNode:
			if n != nil {
				c.nodes(page, n.Nodes...)
			}
		case *tree.ActionNode:
			c.nodes(page, n.Pipe)
		case *tree.TemplateNode:
			c.nodes(page, n.Pipe)
		case *tree.IfNode:
			c.nodes(page, n.Pipe, n.List, n.ElseList)
		case *tree.RangeNode:
			c.nodes(page, n.Pipe, n.List, n.ElseList)
		case *tree.WithNode:
			c.nodes(page, n.Pipe, n.List, n.ElseList)
		case *tree.PipeNode:
			for i := 0; n != nil && i < len(n.Cmds); i++ {
				c.command(page, n.Cmds[i].Args)
				c.nodes(page, n.Cmds[i].Args...)
			}
		}
	}
}

func (c census) command(page string, words []tree.Node) {
	method := path.Ext(words[0].String())
	if len(words) < 2 || method != ".Text" && method != ".TextIn" {
		return
	}
	key := unknown
	if literal, ok := words[1].(*tree.StringNode); ok {
		key = literal.Text
	}
	if method == ".Text" {
		c.say(page, []string{key}, len(words)-2)
		return
	}
	members, alsoInGo := c.families[key]
	if !alsoInGo {
		members = c.listed(key)
	}
	for _, member := range members {
		c.say(page, []string{key + "." + member}, 0)
	}
}
