package script_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

var (
	programs  = flag.Int("programs", 60, "how many programs to generate and run both ways")
	firstSeed = flag.Uint64("first-seed", 1, "the seed of the first of them")
	keep      = flag.String("keep", "", "a folder for the programs that differ")
)

func TestMain(m *testing.M) {
	if interpreter := os.Getenv(interpreterVariable); interpreter == "" {
		scripttest.Main(m)
	} else if err := interpretInput(interpreter); err != nil {
		log.Fatal(err)
	}
}

func interpret(t testing.TB, source string) (string, error) {
	var out bytes.Buffer
	err := worker.Run(t.Context(), host.Program{Name: "main.go", Source: source}, scripttest.Host("", &out))
	return out.String(), err
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// crashesGo takes the place of the rare program that Go's own compiler crashes on.
const crashesGo = "package main\nfunc main() {}"

// compiled returns what each program prints when Go compiles it. To link only
// once, each becomes a package with a name as long as "main".
func compiled(t *testing.T, sources []string) []string {
	dir, imports, mains := t.TempDir(), "", ""
	for i, source := range sources {
		source = strings.NewReplacer("package main", "package zzzz", "func main()", "func Main()").Replace(source)
		write(t, filepath.Join(dir, fmt.Sprint("p", i), "p.go"), source)
		imports, mains = imports+fmt.Sprintf("import p%d \"batch/p%[1]d\"\n", i), mains+fmt.Sprintf("p%d.Main()\nfmt.Print(\"\\x00END\")\n", i)
	}
	write(t, filepath.Join(dir, "go.mod"), "module batch\ngo 1.26\n")
	write(t, filepath.Join(dir, "main.go"), "package main\nimport \"fmt\"\n"+imports+"func main() {\n"+mains+"}\n")
	var out, complaints bytes.Buffer
	cmd := exec.Command(testtool.Find(t, "go"), "run", "-trimpath", ".")
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &complaints
	if err := cmd.Run(); err != nil {
		crash := regexp.MustCompile(`p(\d+)/p.go:.*internal compiler error`).FindStringSubmatch(complaints.String())
		if crash == nil {
			t.Fatalf("%v: %.2000s", err, &complaints)
		}
		i, _ := strconv.Atoi(crash[1])
		sources[i] = crashesGo
		return compiled(t, sources)
	}
	return strings.Split(regexp.MustCompile(`(zzzz|batch/p\d+)\.`).ReplaceAllString(out.String(), "main."), "\x00END")
}

func firstDifference(got, want string) string {
	gots, wants := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	for i := range min(len(gots), len(wants)) {
		if gots[i] != wants[i] {
			return fmt.Sprintf("line %d\n got %.300s\nwant %.300s", i+1, gots[i], wants[i])
		}
	}
	return ""
}

func TestSamplesPrintWhatGoPrints(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/data/go-programs/*.go")
	if len(paths) == 0 {
		t.Skip("../shared/data is not beside the repository")
	}
	for _, path := range paths {
		got, err := interpret(t, read(t, path))
		if want := read(t, strings.TrimSuffix(path, ".go")+".want"); err != nil || got != want {
			t.Errorf("%s: %v %s", path, err, firstDifference(got, want))
		}
	}
}

func TestCornersOfTheLanguagePrintWhatGoPrints(t *testing.T) {
	paths, _ := filepath.Glob("testdata/programs/*.txt")
	var sources []string
	for _, path := range paths {
		sources = append(sources, read(t, path))
	}
	wants := compiled(t, sources)
	for i, path := range paths {
		if got, err := interpret(t, sources[i]); err != nil || got != wants[i] || got == "" {
			t.Errorf("%s: %v %s", path, err, firstDifference(got, wants[i]))
		}
	}
}

func TestGeneratedProgramsPrintWhatGoPrints(t *testing.T) {
	const batch = 200
	standard, seed, lines, crashes := importer.Default(), *firstSeed, 0, 0
	// A few candidates are not Go, as when a constant overflows.
	valid := func(source string) bool {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "", source, 0)
		if err == nil {
			_, err = (&types.Config{Importer: standard}).Check("main", fset, []*ast.File{file}, nil)
		}
		return err == nil
	}
	for done := 0; done < *programs; done += batch {
		var sources []string
		var seeds []uint64
		for ; len(sources) < min(batch, *programs-done); seed++ {
			if source := generate(seed); valid(source) {
				sources, seeds = append(sources, source), append(seeds, seed)
			} else if seed-*firstSeed > 3*uint64(*programs)+20 {
				t.Fatalf("the generator seldom writes Go:\n%s", source[len(prelude):])
			}
		}
		for i, want := range compiled(t, sources)[:len(sources)] {
			if sources[i] == crashesGo {
				crashes++
			}
			lines += strings.Count(want, "\n")
			if got, err := interpret(t, sources[i]); err != nil || got != want {
				t.Errorf("seed %d: %v %s", seeds[i], err, firstDifference(got, want))
				if *keep != "" {
					write(t, filepath.Join(*keep, fmt.Sprint(seeds[i]), "main.go"), sources[i])
				}
			}
		}
	}
	t.Logf("%d programs from %d seeds printed %d lines; Go's compiler crashed on %d", *programs, seed-*firstSeed, lines, crashes)
}
