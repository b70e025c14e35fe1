package check

import (
	"go/ast"
	"go/types"
	"regexp"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var typeRules = []rule{
	{`^declared and not used: (\S+)`, "script.type.unused"},
	{`^(\S+) declared and not used`, "script.type.unused"},
	{`^missing return`, "script.type.return"},
	{`^no new variables`, "script.type.no-new"},
	{`^non-name (.+) on left side of :=`, "script.type.non-name"},
	{`^(\S+) (?:redeclared|already declared)`, "script.type.twice"},
	{`^too many arguments in call to lab\.Todo`, "script.type.todo-filled"},
	{`^cannot use lab\.Todo\(\)`, "script.type.todo"},
	{`^cannot use .* as string value in argument to lab\.Restore`, "script.type.restore"},
	{`mismatched types (?:float64 and int|int and float64)`, "script.type.int-float"},
	{`^cannot use (.+?) \([^()]*of type int\) as float64`, "script.type.to-float"},
	{`^cannot use (.+?) \([^()]*of type float64\) as int`, "script.type.to-int"},
	{`^(?:cannot use )?(\S+) \(untyped float constant[^)]*\).*truncated`, "script.type.truncated"},
	{`" \(mismatched types rune and untyped string`, "script.type.character"},
	{`mismatched types (?:untyped )?(?:string and untyped rune|rune and string)|untyped rune constant[^)]*\) (?:as|to type) string`, "script.type.rune"},
	{`^cannot use ([\w.]+)\(.*\) \(value of type (?:int|float64)\) as func\(`, "script.type.called"},
	{`^cannot use (.+?) \([^()]*type lab\.(?:Learner|Apprentice|PatternAgent|ScriptFile)\) as func\(lab\.Board\) int`, "script.type.agent"},
	{`operator ([&|]) not defined on .*bool`, "script.type.single"},
	{`(?:&&|\|\|).*mismatched types (?:untyped )?bool and`, "script.type.half"},
	{`cannot indirect .*(?:int|float)`, "script.type.power"},
	{`^cannot use (.+?) \(value of type (func\(.*)\) as (func\(.*?) value in`, "script.type.signature"},
	{`^(?:cannot (?:use|range over|index) |invalid argument: |invalid operation: operator . not defined on )?([\w.]+) \(value of type func\(`, "script.type.uncalled"},
	{`^invalid operation: ([\w.]+) .*\(mismatched types func\(`, "script.type.uncalled"},
	{` ([\w.]+) \(mismatched types .+ and func\(`, "script.type.uncalled"},
	{`mismatched types (?:untyped )?(.+) and (?:untyped )?(.+)\)$`, "script.type.mismatch"},
	{`^cannot use (.+?) \((?:untyped (\w+) \w+[^)]*|[^()]*of (?:\w+ )?type (.+))\) as (.+) value in`, "script.type.wrong"},
	{`^non-boolean condition`, "script.type.condition"},
	{`(?s)^not enough return values\s+have \(\)`, "script.type.bare-return"},
	{`(?s)^too many return values.*want \(int\)`, "script.type.one-result"},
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
	{`cannot call (?:non-function )?(?:[\d.]+|\(.*\)) \(`, "script.type.times"},
	{`cannot call (?:non-function )?(\S+) \(`, "script.type.not-function"},
	{`^(.+) \(no value\) used as value`, "script.type.no-value"},
	{`^(break|continue) (?:is )?not in`, "script.type.not-in-loop"},
	{`(?s)(.+)`, "script.type.other"},
}

func (p *Program) explainType(e types.Error) error {
	if err := p.explainComma(e); err != nil {
		return err
	}
	if strings.HasPrefix(e.Msg, "too many return values") && strings.HasSuffix(e.Msg, "want ()") && p.inMainPart(e.Pos) {
		return message.Refusal("script.type.main-result")
	}
	text := strings.ReplaceAll(e.Msg, library.LabPath, "lab")
	if err := explainCount(text); err != nil {
		return err
	}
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
