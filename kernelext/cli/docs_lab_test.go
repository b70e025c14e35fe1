package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// cellImports gives the type checker what a cell may use without importing it, by name.
type cellImports map[string]*types.Package

func loadCellImports(t *testing.T) cellImports {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, "../lab", "fmt", "math", "slices", "strings")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("lab could not be loaded:", err)
	}
	imports := cellImports{}
	for _, p := range loaded {
		imports[p.Name] = p.Types
	}
	return imports
}

func (c cellImports) Import(name string) (*types.Package, error) {
	if c[name] == nil {
		return nil, fmt.Errorf("loadCellImports lacks %s", name)
	}
	return c[name], nil
}

// check overlooks what the checker calls soft: here, imports that go unused and functions shown without a body.
func (c cellImports) check(source string) error {
	header := "package main\n"
	for name := range c {
		header += fmt.Sprintf("import %q\n", name)
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", header+strings.TrimPrefix(source, "package main\n"), 0)
	if err != nil {
		return err
	}
	checker := types.Config{Importer: c, Error: func(found error) {
		if e, _ := errors.AsType[types.Error](found); !e.Soft {
			err = errors.Join(err, found)
		}
	}}
	_, _ = checker.Check("main", files, []*ast.File{file}, nil) // Error has seen them all
	return err
}

// composed returns the program that a cell makes with what earlier ones declared.
func composed(memory cell.Memory, number int, text string) (source string, next cell.Memory, err error) {
	parsed, err := cell.Parse(number, text)
	if err != nil {
		return "", memory, err
	}
	return memory.Compose(parsed)
}

// slowCell matches the cells that train or play for long.
var slowCell = regexp.MustCompile(`lab\.(Pokemon|Samuel|Chess)\b`)

// A page's blocks are the cells of one notebook, or statements that may use what any cell declares.
// Whole programs are run by the root package's tests.
func TestTheDocsCellsCompileAndRun(t *testing.T) {
	imports := loadCellImports(t)
	eachPage(t, func(t *testing.T, page docPage) {
		var memory cell.Memory
		var cells []any
		var all, program, excerpts string
		for i, block := range page.blocks {
			if block.language != "go" || strings.HasPrefix(block.text, "package ") {
				continue
			}
			source, next, err := composed(memory, i+1, block.text)
			if err != nil {
				excerpts += "func _() {\n" + block.text + "}\n"
				continue
			}
			if err := imports.check(source); err != nil {
				t.Fatalf("%s%v", block.text, err)
			}
			memory, program = next, source
			cells, all = append(cells, map[string]string{"cell_type": "code", "source": block.text}), all+block.text
		}
		if err := imports.check(program + excerpts); err != nil {
			t.Errorf("%s%v", excerpts, err)
		}
		if strings.Contains(all, "%%") && !slowCell.MatchString(all) {
			folder := newLessonsFolder(t)
			notebook, _ := json.Marshal(map[string]any{"nbformat": 4, "cells": cells})
			folder.write(t, "page.ipynb", string(notebook))
			folder.run(t, "", "lesson", "run", "page.ipynb", "--out", "ran.ipynb")
		}
	})
}

// labAPI answers for the names of package lab.
type labAPI struct{ *types.Scope }

// has reports whether the named type or value has a field or method.
func (l labAPI) has(owner, member string) bool {
	object := l.Lookup(owner)
	if object == nil {
		return false
	}
	found, _, _ := types.LookupFieldOrMethod(object.Type(), true, nil, member)
	return found != nil
}

func (l labAPI) isType(name string) bool {
	_, is := l.Lookup(name).(*types.TypeName)
	return is
}

// receivers are the variables by which the docs speak of a type's methods.
var receivers = map[string][]string{
	"b": {"Board", "Battle"}, "s": {"Step"}, "t": {"Trial"}, "r": {"Round"}, "ada": {"Learner"}, "stadium": {"Stadium"}, "maze": {"Game"},
}

var (
	labName      = regexp.MustCompile(`\blab\.([A-Z]\w*)(?:\.([A-Z]\w*))?`)
	methodCall   = regexp.MustCompile(`^(\w+)\.([A-Z]\w*)`)
	bareName     = regexp.MustCompile(`^([A-Z]\w*)(?:$|\(|\{(.*)\})`)
	structFields = regexp.MustCompile(`([A-Z]\w*)\{([A-Z][\w, ]*)\}`)
)

func TestTheDocsNameOnlyWhatLabHas(t *testing.T) {
	lab := labAPI{loadCellImports(t)["lab"].Scope()}
	eachPage(t, func(t *testing.T, page docPage) {
		text := page.prose
		for _, block := range page.blocks {
			text += block.text
		}
		for _, name := range labName.FindAllStringSubmatch(text, -1) {
			if lab.Lookup(name[1]) == nil || name[2] != "" && !lab.has(name[1], name[2]) {
				t.Errorf("there is no %s", name[0])
			}
		}
		for _, span := range spans(page.prose) {
			if call := methodCall.FindStringSubmatch(span); call != nil && receivers[call[1]] != nil &&
				!slices.ContainsFunc(receivers[call[1]], func(owner string) bool { return lab.has(owner, call[2]) }) {
				t.Errorf("there is no %s", call[0])
			}
			if literal := structFields.FindStringSubmatch(span); literal != nil && page.name == "docs/lab.md" {
				for field := range strings.SplitSeq(literal[2], ", ") {
					if !lab.has(literal[1], field) {
						t.Errorf("a %s has no %s", literal[1], field)
					}
				}
			}
		}
	})
}

// bareNames returns the names that a text gives without "lab." or a receiver.
func bareNames(text string) (names []string) {
	for _, span := range spans(text) {
		if name := bareName.FindStringSubmatch(span); name != nil {
			names = append(names, name[1])
		}
	}
	return names
}

// Many types have a Save or a Play, so it is not enough that some type has each name.
func TestTheLabPageListsRealMethods(t *testing.T) {
	lab := labAPI{loadCellImports(t)["lab"].Scope()}
	all := slices.DeleteFunc(lab.Names(), func(name string) bool { return !token.IsExported(name) || !lab.isType(name) })
	someHave := func(owners, members []string) bool {
		return slices.ContainsFunc(owners, func(owner string) bool {
			return !slices.ContainsFunc(members, func(member string) bool { return !lab.has(owner, member) })
		})
	}
	prose := readPage(t, "docs/lab.md").prose
	for _, name := range bareNames(prose) {
		if lab.Lookup(name) == nil && !someHave(all, []string{name}) {
			t.Errorf("lab has no %s", name)
		}
	}
	for paragraph := range strings.SplitSeq(prose, "\n\n") {
		rows := strings.Split(paragraph, "\n")
		heading := strings.ToLower(columns(rows[0])[0])
		var methods []string
		for _, row := range rows[1:] {
			switch row := columns(row); {
			case strings.HasSuffix(heading, "method"):
				methods = append(methods, bareNames(row[0])...)
			case heading == "type" && len(row) > 2 && !someHave(bareNames(row[0]), bareNames(row[2])):
				t.Errorf("%s lacks one of%s", row[0], row[2])
			}
		}
		if !someHave(all, methods) {
			t.Errorf("no type has all of %q", methods)
		}
		// As in "... is an `Apprentice`. It has `Train` and `Move`."
		if before, after, found := strings.Cut(paragraph, ". It has `"); found {
			after, _, _ = strings.Cut(after, ".")
			if !someHave(bareNames(before), bareNames("`"+after)) {
				t.Errorf("%q lacks one of `%s", bareNames(before), after)
			}
		}
	}
}
