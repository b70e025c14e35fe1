//go:build unix

package endtoend

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/testtool"
)

// This keeps GoNB covered where it is not installed, and holds the interpreter to the compiler's results.
func TestLessonsGiveTheSameCompiledAsOnTheBuiltInKernel(t *testing.T) {
	testtool.Find(t, "jupyter")
	output(t, samuel(t, "kernel", "install", "--kernel", "samuel"))
	release := must(filepath.Glob(filepath.Join(home(), "versions", "*")))[0]
	solved := t.TempDir()
	output(t, samuel(t, "lesson", "build", "../../../notebooks/source", "--solutions", "--out", solved))
	shipped := must(filepath.Glob("../../../notebooks/en/*.ipynb"))
	if len(shipped) == 0 {
		t.Fatal("there are no lessons")
	}
	for _, file := range shipped {
		name := filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			copied := filepath.Join(studentFolder(t), name)
			write(t, copied, string(must(os.ReadFile(filepath.Join(solved, "en", name)))))
			output(t, samuel(t, "lesson", "run", copied, "--out", copied))
			compiler := newCompiler(t, release)
			for _, c := range must(lesson.ReadNotebook(copied)).Cells {
				if c.Count == 0 {
					continue
				}
				got, ran := compiler.run(c.Count, c.Source)
				want := resultOf(c)
				if ran && (got.Failed != want.Failed || !got.Failed && (got.Printed != want.Printed || !slices.Equal(got.Views, want.Views))) {
					t.Fatalf("cell [%d]:\n%s\ncompiled:\n%+v\non the built-in kernel:\n%+v", c.Count, c.Source, got, want)
				}
			}
		})
	}
}

// studentFolder returns an empty en folder with the example scripts beside it.
func studentFolder(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "scripts"), os.DirFS("../../../scripts")); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(dir, "en"), 0o755); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "en")
}

func write(t testing.TB, file, text string) {
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func resultOf(c lesson.Cell) (r result) {
	for _, o := range c.Outputs {
		switch o["output_type"] {
		case "stream":
			r.Printed += joined(o["text"])
		case "display_data":
			r.Views = append(r.Views, joined(o["data"].(map[string]any)["text/plain"]))
		default:
			r.Failed = true
		}
	}
	return r
}

// joined reads a notebook's text, which is a string or a list of lines.
func joined(text any) string {
	if lines, ok := text.([]any); ok {
		return fmt.Sprint(lines...)
	}
	return text.(string)
}

// A compiler does for one notebook what GoNB would, against the sources that the product unpacked.
type compiler struct {
	t                    *testing.T
	release, module, dir string
	memory               cell.Memory
}

func newCompiler(t *testing.T, release string) *compiler {
	c := &compiler{t: t, release: release, module: t.TempDir(), dir: studentFolder(t)}
	write(t, filepath.Join(c.module, "go.mod"), "module cells\n\ngo 1.26\n")
	output(t, c.goTool("work", "init", ".", filepath.Join(release, "src")))
	return c
}

func (c *compiler) goTool(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = c.module, append(environment(), "GOFLAGS=-ldflags=-s", "GOWORK=")
	return cmd
}

// run reports false for a cell that has only commands, whose words are each kernel's own.
func (c *compiler) run(number int, text string) (r result, ran bool) {
	parsed := must(cell.Parse(number, text))
	for _, command := range parsed.Commands {
		switch command.Verb {
		case cell.WriteFile:
			write(c.t, filepath.Join(c.dir, command.Args[0]), command.Text)
		case cell.AppendFile, cell.Shell:
			c.t.Fatalf("cell [%d] has a command that this test cannot follow", number)
		}
	}
	c.memory = c.memory.Obey(parsed.Commands...)
	if !parsed.HasGo() {
		return r, false
	}
	source, next, err := c.memory.Compose(parsed)
	if err != nil {
		return result{Failed: true, Printed: err.Error()}, true
	}
	write(c.t, filepath.Join(c.module, "main.go"), withImports(source))
	if out, err := c.goTool("build", "-o", "cell").CombinedOutput(); err != nil {
		return result{Failed: true, Printed: string(out)}, true
	}
	c.memory = next
	cmd := exec.CommandContext(c.t.Context(), filepath.Join(c.module, "cell"))
	cmd.Dir = c.dir
	cmd.Env = append(environment(), "SAMUEL_UNATTENDED=1", "GONB_TMP_DIR="+c.module, "SAMUEL_WORKER="+filepath.Join(c.release, "samuel"))
	return runWithPeer(c.t, cmd), true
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
	for _, p := range strings.Fields("github.com/samuel/samuel/kernelext/lab cmp fmt maps math math/rand slices sort strconv strings time") {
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
