package check

import (
	"go/ast"
	"go/parser"
	"go/types"
	"regexp"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// kinds are the types that a beginner knows by a word.
var kinds = map[string]message.Key{
	"int": "script.kind.int", "float64": "script.kind.float", "string": "script.kind.string",
	"lab.Board": "script.kind.board", "lab.Game": "script.kind.game", "func(lab.Board) int": "script.kind.player",
}

// explainCount is for a call with too few values or too many. For any other complaint it returns nil.
func explainCount(complaint string) error {
	found := regexp.MustCompile(`(?s)^(not enough|too many) arguments in call to (\S+).*have (\(.*\))\s+want (\(.*\))`).FindStringSubmatch(complaint)
	if found == nil || found[2] == "lab.Todo" {
		return nil
	}
	few, function, given, wanted := found[1] == "not enough", found[2], listed(found[3]), listed(found[4])
	switch {
	case few && strings.HasPrefix(found[3], "(func") && strings.HasPrefix(found[4], "(lab.Game"):
		return message.Refusal("script.type.game", function)
	case len(wanted) == 0:
		return message.Refusal("script.type.many.none", function)
	case !few:
		return message.Refusal("script.type.many", function, inWords(wanted), len(given))
	case len(given) == 0:
		return message.Refusal("script.type.few.none", function, inWords(wanted))
	}
	return message.Refusal("script.type.few", function, inWords(wanted), len(given))
}

// listed splits a list of types such as (int, func(a, b int)). One that may be left out, as in ...int, is.
func listed(list string) (names []string) {
	e, _ := parser.ParseExpr("func" + strings.NewReplacer("unknown type", "any", "untyped ", "").Replace(list))
	function, ok := e.(*ast.FuncType)
	if !ok {
		return strings.Split(strings.Trim(list, "()"), ", ")
	}
	for _, field := range function.Params.List {
		if _, optional := field.Type.(*ast.Ellipsis); !optional {
			names = append(names, types.ExprString(field.Type))
		}
	}
	return names
}

// inWords counts the values of some types, and names them if each has a word.
func inWords(names []string) error {
	var list error
	for i, name := range names {
		key, known := kinds[regexp.MustCompile(`\(\w+ `).ReplaceAllString(name, "(")]
		switch {
		case !known:
			return message.Refusal("script.values", len(names))
		case i == 0:
			list = message.Refusal(key)
		case i < len(names)-1:
			list = message.Refusal("script.values.next", list, message.Refusal(key))
		default:
			list = message.Refusal("script.values.last", list, message.Refusal(key))
		}
	}
	return message.Refusal("script.values.named", len(names), list)
}
