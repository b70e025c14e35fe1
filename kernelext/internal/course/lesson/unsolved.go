package lesson

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
)

// A declaration is a function, variable, constant or type that a cell leaves for later cells.
type declaration struct {
	text string
	// uses are the names that it mentions.
	uses []string
	// unsolved is set if the students' text is not the teacher's.
	unsolved bool
}

// A scope holds the declarations that the students' cells have made so far.
type scope map[string]declaration

// enter adds a cell's declarations, and returns the unsolved ones that running it would reach.
func (s scope) enter(p part) (unsolved []string) {
	if p.Kind != Code || p.note {
		return nil
	}
	given, solved := declarationsOf(p.text[Students]), declarationsOf(p.text[Teacher])
	for name, d := range given {
		d.unsolved = p.answer && d.text != solved[name].text
		given[name] = d
	}
	queue := given["main"].uses
	delete(given, "main")
	maps.Copy(s, given)
	return s.unsolvedFrom(queue...)
}

// unsolvedFrom returns the unsolved declarations that some names reach.
func (s scope) unsolvedFrom(queue ...string) (unsolved []string) {
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !seen[name] {
			seen[name], queue = true, append(queue, s[name].uses...)
			if s[name].unsolved {
				unsolved = append(unsolved, name)
			}
		}
	}
	slices.Sort(unsolved)
	return unsolved
}

// declarationsOf finds none in a cell that is not Go. A type's methods count as part of it.
func declarationsOf(lines []line) map[string]declaration {
	found := map[string]declaration{}
	source, files := asProgram(lines), token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil || len(lines) > 0 && cellMagic.MatchString(lines[0].text) {
		return found
	}
	add := func(name string, n ast.Node) {
		d := found[name]
		d.text += source[files.Position(n.Pos()).Offset:files.Position(n.End()).Offset]
		d.uses = append(d.uses, namesIn(n)...)
		found[name] = d
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Recv.NumFields() == 0 {
				add(n.Name.Name, n)
			} else if receiver := namesIn(n.Recv.List[0].Type); len(receiver) > 0 {
				add(receiver[0], n)
			}
		case *ast.TypeSpec:
			add(n.Name.Name, n)
		case *ast.ValueSpec:
			for _, name := range n.Names {
				add(name.Name, n)
			}
		default:
			return true
		}
		return false
	})
	return found
}

// namesIn leaves out what follows a dot: ada.Move is not the student's Move.
func namesIn(root ast.Node) (names []string) {
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			names = append(names, namesIn(n.X)...)
			return false
		case *ast.Ident:
			names = append(names, n.Name)
		}
		return true
	})
	return names
}
