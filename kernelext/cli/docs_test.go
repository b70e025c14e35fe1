package cli

// What the docs show is what users are promised, so the docs_*_test.go files try it all on the product.

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A docPage is one page of the manual, without its blocks, and those blocks.
type docPage struct {
	name, prose string
	blocks      []docBlock
}

type docBlock struct{ language, text string }

var (
	fencedBlock = regexp.MustCompile("(?ms)^````(\\w*)\n(.*?)^````$|^```(\\w*)[^\n]*\n(.*?)^```$")
	codeSpan    = regexp.MustCompile("`([^`\n]+)`")
)

func readPage(t *testing.T, name string) docPage {
	text, err := os.ReadFile(filepath.Join("../..", name))
	if err != nil {
		t.Fatal(err)
	}
	return docPage{name, fencedBlock.ReplaceAllString(string(text), ""), blocksIn(string(text))}
}

// blocksIn also opens the blocks that show a master, which has blocks of its own.
func blocksIn(text string) (blocks []docBlock) {
	for _, b := range fencedBlock.FindAllStringSubmatch(text, -1) {
		if blocks = append(blocks, docBlock{b[1] + b[3], b[2] + b[4]}); b[1] == "markdown" {
			blocks = append(blocks, blocksIn(b[2])...)
		}
	}
	return blocks
}

func eachPage(t *testing.T, test func(*testing.T, docPage)) {
	docs, _ := filepath.Glob("../../docs/*.md")
	for _, file := range append(docs, "../../README.md", "../../README.es.md") {
		page := readPage(t, strings.TrimPrefix(filepath.ToSlash(file), "../../"))
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			test(t, page)
		})
	}
}

// spans returns what a text sets as code.
func spans(text string) (found []string) {
	for _, span := range codeSpan.FindAllStringSubmatch(text, -1) {
		found = append(found, strings.ReplaceAll(span[1], `\|`, "|"))
	}
	return found
}

// columns splits a row of a table.
func columns(row string) []string { return strings.Split(strings.TrimPrefix(row, "| "), " |") }

// A lessonsFolder is where a student works, as "samuel lesson copy" lays it out.
type lessonsFolder struct{ dir, home string }

func newLessonsFolder(t *testing.T) lessonsFolder {
	f := lessonsFolder{t.TempDir(), t.TempDir()}
	f.run(t, "", "lesson", "copy", "--dir", ".")
	return f
}

func (f lessonsFolder) write(t *testing.T, name, text string) {
	if err := os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// run returns what a command prints. It must succeed.
func (f lessonsFolder) run(t *testing.T, typed string, args ...string) string {
	t.Helper()
	repo, _ := filepath.Abs("../..")
	var said strings.Builder
	cmd := exec.CommandContext(t.Context(), "samuel", args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = f.dir, strings.NewReader(typed), &said
	cmd.Env = append(os.Environ(), "REPO="+repo, "SAMUEL_HOME="+f.home, "SAMUEL_LANG=en")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("samuel %s: %v\n%s%s", strings.Join(args, " "), err, out, &said)
	}
	return string(out)
}
