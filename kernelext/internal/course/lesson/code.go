package lesson

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	mainPattern = regexp.MustCompile(`^(%%|//gonb:%%|%main)(\s|$)`)
	// cellMagic opens a cell that is not Go at all, such as %%writefile.
	cellMagic = regexp.MustCompile(`^%%\w`)
)

// An outline is what building an edition needs to know about a cell's code.
type outline struct {
	declares []Exercise
	// checks holds each variable whose Check method is called.
	checks []string
	setsUp bool
}

// outlineOf parses a code cell by GoNB's rules, and refuses one that is not Go.
func outlineOf(lines []line) (outline, error) {
	var o outline
	if len(lines) == 0 || cellMagic.MatchString(lines[0].text) {
		return o, nil
	}
	files := token.NewFileSet()
	placeOf := func(line int) place { return lines[max(0, min(line, len(lines))-1)].at }
	file, err := parser.ParseFile(files, "", asProgram(lines), parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return o, placeOf(list[0].Pos.Line).refuse("lesson.syntax", list[0].Msg)
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ValueSpec:
			for i, value := range n.Values[:min(len(n.Values), len(n.Names))] {
				if literal, ok := value.(*ast.CompositeLit); ok && qualified(literal.Type) == "lab.Exercise" && err == nil {
					var e Exercise
					e, err = exerciseOf(n.Names[i].Name, literal, placeOf(files.Position(n.Pos()).Line))
					o.declares = append(o.declares, e)
				}
			}
		case *ast.CallExpr:
			called := qualified(n.Fun)
			o.setsUp = o.setsUp || called == "lab.Setup"
			if variable, ok := strings.CutSuffix(called, ".Check"); ok && !slices.Contains(o.checks, variable) {
				o.checks = append(o.checks, variable)
			}
		}
		return true
	})
	return o, err
}

// asProgram makes a Go file of a cell, line for line.
func asProgram(lines []line) string {
	var program strings.Builder
	program.WriteString("package main;")
	closing := ""
	for _, l := range lines {
		switch {
		case mainPattern.MatchString(l.text) && closing == "":
			program.WriteString("func main() {")
			closing = "}"
		case strings.HasPrefix(l.text, "%"), strings.HasPrefix(l.text, "!"), strings.HasPrefix(l.text, "package "):
		default:
			program.WriteString(l.text)
		}
		program.WriteString("\n")
	}
	return program.String() + closing
}

// qualified returns "a.b" for that expression, and "" for any other shape.
func qualified(e ast.Expr) string {
	if selector, ok := e.(*ast.SelectorExpr); ok {
		if x, ok := selector.X.(*ast.Ident); ok {
			return x.Name + "." + selector.Sel.Name
		}
	}
	return ""
}

// exerciseOf reads the fields that building and grading need. Nothing
// runs while building, so they must be written out.
func exerciseOf(variable string, literal *ast.CompositeLit, at place) (Exercise, error) {
	e := Exercise{Variable: variable, at: at}
	for _, element := range literal.Elts {
		field, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		var value string
		if basic, ok := field.Value.(*ast.BasicLit); ok {
			value = basic.Value
		}
		switch key, _ := field.Key.(*ast.Ident); key.String() {
		case "Name":
			e.Name, _ = strconv.Unquote(value)
		case "Title":
			e.Title, _ = strconv.Unquote(value)
		case "Points":
			var err error
			if e.Points, err = strconv.ParseFloat(value, 64); err != nil {
				return e, at.refuse("lesson.exercise.points", variable)
			}
		}
	}
	if !idPattern.MatchString(e.Name) || len(e.Name) > maxNameLength {
		return e, at.refuse("lesson.exercise.name", variable, maxNameLength)
	}
	return e, nil
}

// maxNameLength leaves room in a cell id for the prefix before an exercise's name.
const maxNameLength = 50
