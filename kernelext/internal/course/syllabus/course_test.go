// Package syllabus_test holds the course's masters to docs/glossary.md: one
// word for one thing, and no piece of Go before the lesson that teaches it.
package syllabus_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	root     = "../../../.."
	glossary = root + "/docs/glossary.md"
	masters  = root + "/notebooks/source"
)

// An edition is one language of a master.
type edition struct {
	number int // 0 for a page that is no lesson
	lang   message.Lang
	parts  []lesson.Part
}

// eachEdition runs test on both languages of the masters whose names match a pattern.
func eachEdition(t *testing.T, pattern string, test func(*testing.T, edition)) {
	paths, _ := filepath.Glob(filepath.Join(masters, pattern+".md"))
	if len(paths) == 0 {
		t.Fatalf("no master matches %s", pattern)
	}
	for _, path := range paths {
		master, err := lesson.ReadMaster(path, message.English)
		if err != nil {
			t.Fatal(err)
		}
		number, _ := strconv.Atoi(master.Name[:2])
		for _, lang := range []message.Lang{message.English, message.Spanish} {
			t.Run(master.Name+"/"+string(lang), func(t *testing.T) {
				parts, err := master.Parts(lang)
				if err != nil {
					t.Fatal(err)
				}
				test(t, edition{number, lang, parts})
			})
		}
	}
}

// table returns the rows of the glossary's table that has this first heading.
func table(t *testing.T, heading string) [][]string {
	t.Helper()
	page, err := os.ReadFile(glossary)
	if err != nil {
		t.Fatal(err)
	}
	return tableIn(t, string(page), heading)
}

func tableIn(t *testing.T, page, heading string) [][]string {
	t.Helper()
	_, rest, found := strings.Cut(page, "\n| "+heading+" |")
	if !found {
		t.Fatalf("there is no table headed %s", heading)
	}
	body, _, _ := strings.Cut(rest, "\n\n")
	var rows [][]string
	for _, line := range strings.Split(strings.TrimSpace(body), "\n")[2:] {
		row := strings.Split(strings.Trim(line, "|"), "|")
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		rows = append(rows, row)
	}
	return rows
}

var digits = regexp.MustCompile(`\d+`)

func numbersIn(text string) []int {
	var numbers []int
	for _, word := range digits.FindAllString(text, -1) {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}

// lessonsBefore lists what the youngest student who reaches a lesson has done.
func lessonsBefore(t *testing.T, number int) []int {
	var done []int
	for _, track := range table(t, "Track") {
		done = append(done, numbersIn(track[1])...)
		if slices.Contains(done, number) {
			return slices.DeleteFunc(done, func(n int) bool { return n >= number })
		}
	}
	t.Fatalf("lesson %d is on no track", number)
	return nil
}

var (
	writefileLine = regexp.MustCompile(`^%%writefile .*`)
	mainLine      = regexp.MustCompile(`(?m)^%%$`)
)

// parseCell reads a cell as a file, in which what follows %% is the function _.
func parseCell(t *testing.T, cell string) *ast.File {
	t.Helper()
	source := writefileLine.ReplaceAllString(cell, "")
	if halves := mainLine.Split(source, 2); len(halves) == 2 {
		source = fmt.Sprintf("%s\nfunc _() {%s\n}", halves[0], halves[1])
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", "package main;"+source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, cell)
	}
	return file
}

// textsIn lists the string literals under a node.
func textsIn(top ast.Node) []string {
	var texts []string
	for node := range ast.Preorder(top) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value)
			texts = append(texts, text)
		}
	}
	return texts
}

// codeSpan matches what Markdown sets as code.
var codeSpan = regexp.MustCompile("(?s)```.*?```|`` .*? ``|`[^`\n]+`")
