package front

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A place is a line of a cell. The zero place is unknown.
type place struct {
	cell string
	line int
	text string
}

func (p place) fault(cause error) error {
	if p.line == 0 {
		return cause
	}
	return message.Failure("cell.at", p.cell, strconv.Itoa(p.line), cause, p.text)
}

// A listing is a program, and the declaration that each of its lines belongs to.
type listing struct {
	file  *token.File
	text  []string
	owner map[int]string
	// imports has the line of each import, by its path.
	imports map[string]int
}

func list(source string) listing {
	files := token.NewFileSet()
	parsed, _ := parser.ParseFile(files, "", source, parser.SkipObjectResolution) // what does parse is of use
	l := listing{files.File(parsed.FileStart), strings.Split(source, "\n"), map[int]string{}, map[string]int{}}
	line := func(pos token.Pos) int { return files.PositionFor(pos, false).Line }
	ast.Inspect(parsed, func(n ast.Node) bool {
		var name string
		switch n := n.(type) {
		case *ast.FuncDecl:
			if name = n.Name.Name; n.Recv != nil && len(n.Recv.List) > 0 {
				name += " " + types.ExprString(n.Recv.List[0].Type)
			}
		case *ast.ValueSpec:
			name = n.Names[0].Name
		case *ast.TypeSpec:
			name = n.Name.Name
		case *ast.ImportSpec:
			name = n.Path.Value
			l.imports[strings.Trim(name, "\"`")] = line(n.Pos())
		default:
			return true
		}
		for i := line(n.Pos()); i <= min(line(n.End()), len(l.text)); i++ {
			l.owner[i] = name
		}
		return false
	})
	return l
}

// linesOf returns the numbers of a declaration's lines, from 1.
func (l listing) linesOf(name string) (numbers []int) {
	for i := range l.text {
		if l.owner[i+1] == name {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func (l listing) at(line int) string { return strings.TrimSpace(l.text[line-1]) }

// place follows the //line directives.
func (l listing) place(line int) place {
	if line < 1 || line > l.file.LineCount() {
		return place{}
	}
	at := l.file.Position(l.file.LineStart(line))
	return place{strings.Trim(at.Filename, "Cel[]"), at.Line, l.at(line)}
}

// lines leads from the program that GoNB wrote to the cells. GoNB's own notes on a stack
// will not do: it misses each line that the runtime writes in more than one piece.
type lines struct{ theirs, ours listing }

func (f *front) lines(r *run) lines { return lines{list(f.gonb.Load().program()), list(r.source)} }

// find returns where a line of GoNB's program was written. GoNB adds and drops lines
// in main, so it goes by the text, and by the order among lines that read the same.
func (l lines) find(line int) place {
	name := l.theirs.owner[line]
	if name == "" {
		return place{}
	}
	theirs, ours := l.theirs.linesOf(name), l.ours.linesOf(name)
	alike := func(in listing, numbers []int) []int {
		return slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return in.at(n) != l.theirs.at(line) })
	}
	if same := alike(l.ours, ours); len(same) > 0 {
		theirs, ours = alike(l.theirs, theirs), same
	}
	if len(ours) == 0 {
		return place{}
	}
	return l.ours.place(ours[min(slices.Index(theirs, line), len(ours)-1)])
}

// mention is a line of GoNB's program, as the compiler and the runtime name it.
var mention = pattern(`(?: \x1b\[7m\[\[ Cell[^\x1b]*\x1b\[0m )?(?:[^\s:]*gonb_\w+/|\./)main(?:_test)?\.go:(\d+)(?::\d+)?`)

// mentioned returns the lines of GoNB's program that a text names and a student wrote, in order.
func (l lines) mentioned(text string) (numbers []int) {
	for _, m := range mention().FindAllStringSubmatch(text, 200) {
		if n, _ := strconv.Atoi(m[1]); l.find(n).line > 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// tidy returns the start of what Go said, with the cells' lines in place of temporary paths.
func (l lines) tidy(text, dir string) string {
	const longest = 4000
	if len(text) > longest {
		text = text[:strings.LastIndexByte(text[:longest], '\n')+1] + "…"
	}
	text = mention().ReplaceAllStringFunc(text, func(named string) string {
		n, _ := strconv.Atoi(mention().FindStringSubmatch(named)[1])
		if at := l.find(n); at.line > 0 {
			return "Cell[" + at.cell + "]:" + strconv.Itoa(at.line)
		}
		return "main.go"
	})
	text = pattern(`(?m)^(?:#|go:) gonb_.*\n|^failed to run ".*\n|\S*gonb_\w+/`)().ReplaceAllString(text, "")
	return strings.TrimSpace(strings.ReplaceAll(text, dir, ""))
}
