//go:build unix

package endtoend

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// importable is what a lesson may use without importing it.
var importable = strings.Fields("github.com/samuel/samuel/kernelext/lab cmp fmt maps math math/rand slices sort strconv strings time")

// A toolchain does what GoNB would, against the sources that the product unpacked: each cell is
// compiled with all that earlier cells declared, and runs as a new process. But linking takes most
// of GoNB's time, so here the cells of a notebook are the packages of one program, which runs the one named in $CELL.
type toolchain struct {
	release string
	// exports has the compiled file of each importable package.
	exports map[string]string
}

func newToolchain(t *testing.T, release string) *toolchain {
	tools := &toolchain{release, map[string]string{}}
	list := goTool(tools.module(t), append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, importable...)...)
	for line := range strings.Lines(string(output(t, list))) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		tools.exports[name] = file
	}
	return tools
}

func (tools *toolchain) module(t *testing.T) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module cells\n\ngo 1.26\n")
	output(t, goTool(dir, "work", "init", ".", filepath.Join(tools.release, "src")))
	return dir
}

func goTool(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = dir, append(environment(), "GOFLAGS=-ldflags=-s", "GOWORK=")
	return cmd
}

// A compiled notebook is its cells, and the module that holds their program.
type compiled struct {
	cells           []*cell.Cell
	release, module string
}

func (tools *toolchain) compile(t *testing.T, cells []lesson.Cell) compiled {
	c := compiled{release: tools.release, module: tools.module(t)}
	files := token.NewFileSet()
	checker := types.Config{Importer: importer.ForCompiler(files, "gc", func(name string) (io.ReadCloser, error) { return os.Open(tools.exports[name]) })}
	var memory cell.Memory
	var imports, calls strings.Builder
	for i, text := range cells {
		parsed := must(cell.Parse(i+1, text.Source))
		c.cells, memory = append(c.cells, parsed), memory.Obey(parsed.Commands...)
		if !parsed.HasGo() {
			continue
		}
		name := cellName(i)
		source, next, err := memory.Compose(parsed)
		if err == nil {
			source, err = asPackage(name, withImports(source), files, checker)
		}
		if err = errors.Join(err, os.Mkdir(filepath.Join(c.module, name), 0o755)); err != nil {
			t.Fatalf("cell [%d]: %v", i+1, err)
		}
		memory = next
		write(t, filepath.Join(c.module, name, "cell.go"), source)
		fmt.Fprintf(&imports, "import %q\n", "cells/"+name)
		fmt.Fprintf(&calls, "%s.RunIfChosen()\n", name)
	}
	write(t, filepath.Join(c.module, "main.go"), "package main\n"+imports.String()+"func main() {\n"+calls.String()+"}\n")
	output(t, goTool(c.module, "build", "-gcflags=cells/...=-dwarf=false", "-o", "notebook"))
	return c
}

func cellName(index int) string { return fmt.Sprint("cell", index+1) }

// asPackage turns a cell's program into a package that sets its variables, and runs, only if $CELL is its name.
func asPackage(name, source string, files *token.FileSet, checker types.Config) (string, error) {
	file, err := parser.ParseFile(files, "", source, 0)
	if err != nil {
		return "", err
	}
	var info types.Info
	if _, err := checker.Check("main", files, []*ast.File{file}, &info); err != nil {
		return "", err
	}
	qualifier := func(p *types.Package) string {
		if p.Path() == "main" {
			return ""
		}
		return p.Name()
	}
	chosen := fmt.Sprintf("environ.Getenv(%q) == %q", "CELL", name)
	// The last goes first, so that the offsets of the others stay right.
	slices.SortFunc(info.InitOrder, func(a, b *types.Initializer) int { return cmp.Compare(b.Rhs.Pos(), a.Rhs.Pos()) })
	for _, initializer := range info.InitOrder {
		var results string
		for _, variable := range initializer.Lhs {
			results += "_ " + types.TypeString(variable.Type(), qualifier) + ","
		}
		from, to := initializer.Rhs.Pos()-file.FileStart, initializer.Rhs.End()-file.FileStart
		source = fmt.Sprintf("%sfunc() (%s) { if %s { return %s }; return }()%s", source[:from], results, chosen, source[from:to], source[to:])
	}
	body := strings.TrimPrefix(source, "package main\n")
	return fmt.Sprintf("package %s\nimport environ %q\n%s\nfunc RunIfChosen() { if %s { main() } }\n", name, "os", body, chosen), nil
}

// run reports false for a cell that has only commands, whose words are each kernel's own.
func (c compiled) run(t *testing.T, index int, dir string) (r result, ran bool) {
	for _, command := range c.cells[index].Commands {
		switch command.Verb {
		case cell.WriteFile:
			write(t, filepath.Join(dir, command.Args[0]), command.Text)
		case cell.AppendFile, cell.Shell:
			t.Fatalf("cell [%d] has a command that this test cannot follow", index+1)
		}
	}
	if !c.cells[index].HasGo() {
		return r, false
	}
	cmd := exec.CommandContext(t.Context(), filepath.Join(c.module, "notebook"))
	cmd.Dir = dir
	cmd.Env = append(environment(), "CELL="+cellName(index), "SAMUEL_UNATTENDED=1", "GONB_TMP_DIR="+c.module, "SAMUEL_WORKER="+filepath.Join(c.release, "samuel"))
	return runWithPeer(t, cmd), true
}

// withImports stands in for goimports: it imports the packages that a program names, and no others.
func withImports(source string) string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, 0)
	if err != nil {
		return source
	}
	named := func(name string) bool {
		return slices.ContainsFunc(file.Unresolved, func(id *ast.Ident) bool { return id.Name == name })
	}
	imports := map[string]string{}
	for _, p := range importable {
		imports[path.Base(p)] = p
	}
	for _, spec := range file.Imports {
		written := strings.Trim(spec.Path.Value, `"`)
		imports[path.Base(strings.TrimSuffix(written, "/v2"))] = written
		source = strings.Replace(source, "import "+spec.Path.Value, "", 1)
	}
	header := "package main\n"
	for name, p := range imports {
		if named(name) {
			header += fmt.Sprintf("import %q\n", p)
		}
	}
	return header + strings.TrimPrefix(source, "package main\n")
}
