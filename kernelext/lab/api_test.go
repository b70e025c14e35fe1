package lab_test

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

// exported maps each of lab's names, and each method and field as Type.Name, to its comment.
func exported(t *testing.T) map[string]string {
	fset, files := token.NewFileSet(), []*ast.File{}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(fset, path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	p, err := doc.NewFromFiles(fset, files, "lab")
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]string{}
	add := func(owner string, funcs []*doc.Func, values ...*doc.Value) {
		for _, f := range funcs {
			names[owner+f.Name] = f.Doc
		}
		for _, v := range values {
			for _, name := range v.Names {
				names[name] = v.Doc
			}
		}
	}
	add("", p.Funcs, append(p.Consts, p.Vars...)...)
	for _, typ := range p.Types {
		names[typ.Name] = typ.Doc
		add("", typ.Funcs, append(typ.Consts, typ.Vars...)...)
		add(typ.Name+".", typ.Methods)
		if s, ok := typ.Decl.Specs[0].(*ast.TypeSpec).Type.(*ast.StructType); ok {
			for _, field := range s.Fields.List {
				for _, name := range field.Names {
					names[typ.Name+"."+name.Name] = field.Doc.Text()
				}
			}
		}
	}
	if names["Board.Wins"] == "" || names["Score.Share"] == "" {
		t.Fatalf("found only %d names", len(names))
	}
	return names
}

func TestEveryNameHasHelpAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/lab.md")
	if err != nil {
		t.Fatal(err)
	}
	code := strings.Join(regexp.MustCompile("`[^`\n]+`").FindAllString(string(manual), -1), " ")
	for name, comment := range exported(t) {
		if comment == "" {
			t.Errorf("%s has no comment, which is its help in a notebook", name)
		}
		if !regexp.MustCompile(`\b` + name[strings.Index(name, ".")+1:] + `\b`).MatchString(code) {
			t.Errorf("docs/lab.md does not name %s", name)
		}
	}
}

func TestTheDocsNameNothingThatLabLacks(t *testing.T) {
	names := exported(t)
	pages, _ := filepath.Glob("../../docs/*.md")
	readmes, _ := filepath.Glob("../../README*.md")
	found := 0
	for _, page := range append(pages, readmes...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`\blab\.([A-Z]\w*)`).FindAllStringSubmatch(string(text), -1) {
			if found++; names[match[1]] == "" {
				t.Errorf("%s names %s", filepath.Base(page), match[0])
			}
		}
	}
	if found == 0 {
		t.Error("found no page that names lab")
	}
}

func TestPlainValuesCanBeCompared(t *testing.T) {
	for _, v := range []any{Board{}, Step{}, Score{}, Standing{}, Verdict{}, Trip{}, Counts{}, Average{}} {
		if !reflect.TypeOf(v).Comparable() {
			t.Errorf("%T is not comparable", v)
		}
	}
}
