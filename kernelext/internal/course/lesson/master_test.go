package lesson_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// failer is what *testing.T and *rapid.T share.
type failer interface {
	Helper()
	Fatal(...any)
}

func must[T any](value T, err error) func(failer) T {
	return func(t failer) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// fenced lets a test write a master's fences as ~~~, inside a raw string.
func fenced(text string) string { return strings.ReplaceAll(text, "~~~", "```") }

func corners(t *testing.T) string { return string(must(os.ReadFile("testdata/corners.md"))(t)) }

func edition(t failer, file, text string, lang message.Lang, audience lesson.Audience) *lesson.Notebook {
	t.Helper()
	m := must(lesson.ParseMaster(file, []byte(text), message.English))(t)
	return must(m.Edition(lang, audience))(t)
}

func sources(nb *lesson.Notebook) []string {
	var texts []string
	for _, c := range nb.Cells {
		texts = append(texts, c.Source)
	}
	return texts
}

func ids(nb *lesson.Notebook) []string {
	var all []string
	for _, c := range nb.Cells {
		all = append(all, c.ID)
	}
	return all
}

func TestStudentsGetOneLanguageAndTheStarter(t *testing.T) {
	nb := edition(t, "renamed.md", corners(t), message.Spanish, lesson.Students)
	want := []string{
		"# ¿Esquinas?", "```text\n1 2 3\n```", "1, 3, 7, 9", "%%\nlab.Setup(\"es\", 1)",
		"var corner = lab.Exercise{\n\tHiddenTests: true, // Al corregir, unas pruebas ocultas prueban más casos que los de este cuaderno." +
			"\n\tName:   \"corner\",\n\tTitle:  \"Ocupa una esquina\",\n\tPoints: 2,\n" +
			"\tTest: func(t lab.Trial, player func(lab.Board) int) {\n\t\tt.Plays(player, lab.TicTacToe.Start())\n\t},\n}",
		"func Move(b lab.Board) int {\n\tlab.Todo()\n\treturn b.Random()\n}\n\n%%\ncorner.Check(Move)",
	}
	if got := sources(nb); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if lang, _ := nb.Lang(); nb.Lesson() != "corners" || lang != message.Spanish {
		t.Errorf("the notebook says it is %q in %q", nb.Lesson(), lang)
	}
}

func TestTeachersGetTheSecretsAndNoMarkers(t *testing.T) {
	text := strings.Join(sources(edition(t, "c.md", corners(t), message.English, lesson.Teacher)), "\n")
	for _, want := range []string{"SECRET note", "SECRET test", "SECRET solution", "Take a corner"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing", want)
		}
	}
	for _, unwanted := range []string{"BEGIN", "END", "Todo", "[en]", "esquina"} {
		if strings.Contains(text, unwanted) {
			t.Errorf("%q is there", unwanted)
		}
	}
}

func TestExerciseCellsCarryNbgraderMetadata(t *testing.T) {
	apart := strings.Replace(corners(t), "\n%%\ncorner.Check", "```\n\n```go\n%%\ncorner.Check", 1)
	for _, c := range []struct{ master, id, want string }{
		{corners(t), "exercise-corner", `{"deletable":false,"editable":false,"jupyter":{"source_hidden":true},"nbgrader":{"grade":false,"grade_id":"exercise-corner","locked":true,"schema_version":3,"solution":false}}`},
		{corners(t), "answer-corner", `{"deletable":false,"editable":true,"nbgrader":{"grade":true,"grade_id":"answer-corner","locked":false,"points":2,"schema_version":3,"solution":true}}`},
		{apart, "answer-corner", `{"deletable":false,"editable":true,"nbgrader":{"grade":false,"grade_id":"answer-corner","locked":false,"schema_version":3,"solution":true}}`},
		{apart, "check-corner", `{"deletable":false,"editable":false,"nbgrader":{"grade":true,"grade_id":"check-corner","locked":true,"points":2,"schema_version":3,"solution":false}}`},
	} {
		nb := edition(t, "c.md", c.master, message.English, lesson.Students)
		i := slices.Index(ids(nb), c.id)
		if i < 0 {
			t.Fatalf("no cell %s among %q", c.id, ids(nb))
		}
		if got := string(must(json.Marshal(nb.Cells[i].Metadata))(t)); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.id, got, c.want)
		}
	}
}

func TestIDsOutlastEditsElsewhere(t *testing.T) {
	before := ids(edition(t, "c.md", corners(t), message.English, lesson.Students))
	edited := strings.NewReplacer("```text", "New words.\n\n\n```text", "b.Pick(3, 7, 9)", "9", "b.Random()", "0").Replace(corners(t))
	after := ids(edition(t, "c.md", edited, message.English, lesson.Teacher))
	for _, id := range before {
		if !slices.Contains(after, id) {
			t.Errorf("%s is gone from %q", id, after)
		}
	}
}

func TestASolutionWithNoPromptLeavesAStarter(t *testing.T) {
	const todo = "// Write your code here, and delete lab.Todo()."
	for master, want := range map[string]string{
		"~~~go\nfunc F(b lab.Board) bool {\n\t// begin solution\n\treturn true\n\t// end solution\n}\n~~~": "func F(b lab.Board) bool {\n\t" + todo + "\n\tlab.Todo()\n\treturn false\n}",
		"~~~go\n%%\n// BEGIN SOLUTION\nlab.Show(1)\n// END SOLUTION\n~~~":                                  "%%\n" + todo + "\nlab.Todo()",
		"Why?\n<!-- BEGIN SOLUTION -->\nBecause.\n<!-- END SOLUTION -->":                                   "Why?\n*Double-click here and write your answer.*",
	} {
		got := sources(edition(t, "c.md", fenced(master), message.English, lesson.Students))
		if got[len(got)-1] != want {
			t.Errorf("got  %q\nwant %q", got[len(got)-1], want)
		}
	}
}

func TestAMastersLanguagesAreThoseItNames(t *testing.T) {
	for master, want := range map[string]string{
		"Hola": "[es]",
		"---\njupyter:\n  samuel:\n    language: en\n---\nHello":          "[en]",
		"~~~go\n%%\nlab.Setup(\"en\", 4)\n~~~":                            "[en]",
		"~~~go {\"tags\": [\"EN\"]}\nvar a = 1\n~~~":                      "[en]",
		"~~~go\nvar a = 1 // [en]\nvar a = 2 //[ES]  \n~~~":               "[en es]",
		"<!-- #md Title tags=[\"en\", \"es\"] -->\nBoth\n<!-- #endmd -->": "[en es]",
	} {
		m := must(lesson.ParseMaster("c.md", []byte(fenced(master)), message.Spanish))(t)
		if got := fmt.Sprint(m.Langs); got != want {
			t.Errorf("%q is in %s, want %s", master, got, want)
		}
	}
}

func TestMistakesAreRefusedWhereTheyAre(t *testing.T) {
	const exercise = "~~~go\nvar e = lab.Exercise{Name: \"e\"}\n~~~\n"
	for _, c := range []struct{ file, master, want string }{
		{"c.md", "a\n\n~~~go\nvar a = 1\n", "c.md:3: ```go is never closed"},
		{"c.md", "~~~go\nvar a = 1\n\ntext\n~~~go\nvar b = 1\n~~~", "c.md:1: ```go is never closed"},
		{"c.md", "a\n~~~text\nb\n\n~~~go\nvar b = 1\n~~~", "c.md:2: ```text is never closed"},
		{"c.md", "<!-- #region -->\na\n<!-- #region tags=[\"teacher\"] -->\nb\n<!-- #endregion -->", "c.md:1: <!-- #region --> is never closed"},
		{"c.md", "a\n<!-- #endregion -->", "c.md:2: <!-- #endregion --> closes nothing"},
		{"c.md", "---\na: b", "c.md:1: --- is never closed"},
		{"c.md", "---\njupyter:\n\tsamuel: 1\n---\na", "c.md:3: the header"},
		{"c.md", "---\njupyter:\n  samuel:\n    language: fr\n---\na", `c.md: "fr" is not`},
		{"c.md", "---\njupyter:\n  samuel:\n    lesson: ../x\n---\na", "cannot be a file's name"},
		{"c.md", "\n~~~go tags=[teacher]\n~~~", "c.md:2: the cell's options"},
		{"c.md", "<!-- #region tags=[“teacher”] -->\na\n<!-- #endregion -->", "c.md:1: the cell's options"},
		{"c.md", "<!-- #region teacher -->\na\n<!-- #endregion -->", "c.md:1: the cell's options"},
		{"c.md", "<!-- #region tags=\"teacher\" -->\na\n<!-- #endregion -->", "c.md:1: tags must be a list"},
		{"c.md", "<!-- #region tags=[\"en, teacher\"] -->\na\n<!-- #endregion -->", "c.md:1: tags must be a list"},
		{"c.md", "~~~go\n%%\n// BEGIN SOLUTION\nf()\n~~~", "c.md:3: BEGIN SOLUTION is never closed"},
		{"c.md", "~~~go\n%%\n// BEGIN SOLUTION\n// END HIDDEN TESTS\n~~~", "c.md:3: BEGIN SOLUTION is never closed"},
		{"c.md", "~~~go\n%%\nf()\n// END SOLUTION\n~~~", "c.md:4: END SOLUTION closes nothing"},
		{"c.md", "~~~go\n%%\n// BEGIN SOLUCIÓN\nf()\n// END SOLUCIÓN\n~~~", "c.md:3: this looks like a marker"},
		{"c.md", "~~~go\nvar a = 1 // SOLUTION\n~~~", "c.md:2: this looks like a marker"},
		{"c.md", "~~~go\n// BEGIN SOLUTION\nvar a = 1\n// END SOLUTION\n~~~", "c.md:2: without this solution"},
		{"c.md", "~~~go\n// a // [es]\n// a // [en]\nlab.Show(1)\n~~~", "c.md:4: this is not valid Go"},
		{"c.md", "~~~go\n// BEGIN PROMPT\nvar a = = 1\n// END PROMPT\n~~~", "c.md:3: this is not valid Go"},
		{"c.md", "~~~go\nvar e = lab.Exercise{Name: \"año 1\"}\n~~~", "c.md:2: the exercise e needs a Name"},
		{"c.md", "~~~go\nvar e = lab.Exercise{Name: \"e\", Points: -1}\n~~~", "c.md:2: the Points"},
		{"c.md", exercise, "c.md:2: nothing checks the exercise e"},
		{"c.md", exercise + exercise, "c.md:5: there is already an exercise"},
		{"c.md", "~~~go\nvar e = lab.Exercise{Name: \"e\"}\n%%\n// BEGIN SOLUTION\ne.Check()\n// END SOLUTION\n~~~", "c.md:2: the exercise e shares a cell"},
		{"c.md", " \n", "c.md is empty"},
		{"c.docx", "a", "c.docx cannot be a master"},
		{"c.ipynb", `{"cells": [{"cell_type": "raw"}, {"cell_type": "code", "source": "%%\n// END PROMPT"}]}`, "c.ipynb, cell 2, line 2: END PROMPT closes nothing"},
		{"c.ipynb", `{"cells": [], "metadata": {"samuel": {"edition": "teacher"}}}`, "c.ipynb was built from a master"},
	} {
		m, err := lesson.ParseMaster(c.file, []byte(fenced(c.master)), message.English)
		if err == nil {
			_, err = m.Edition(m.Langs[0], lesson.Students)
		}
		if err == nil || !message.Refused(err) || !strings.Contains(message.English.Explain(err), c.want) {
			t.Errorf("%q: got %v, want a refusal with %q", c.master, err, c.want)
		}
	}
}

func TestHowAMasterWasSavedDoesNotMatter(t *testing.T) {
	clean := corners(t)
	wide, ansi := []byte{0xff, 0xfe}, []byte{}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide, ansi = append(wide, byte(unit), byte(unit>>8)), append(ansi, byte(unit))
	}
	want := edition(t, "c.md", clean, message.Spanish, lesson.Students)
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":       string(wide),
		"Windows-1252": string(ansi),
		"blank lines":  "\n\n" + clean + "\n\n",
	} {
		if got := edition(t, "c.MD", text, message.Spanish, lesson.Students); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q", name, sources(got))
		}
	}
}

func TestANotebookMasterLosesItsOutputs(t *testing.T) {
	const master = `{"nbformat": 4, "cells": [
		{"cell_type": "markdown", "id": "mine", "source": "![](attachment:a.png)", "attachments": {"a.png": {"image/png": "AA=="}}},
		{"cell_type": "markdown", "source": "SECRET", "metadata": {"tags": ["Profesora"]}},
		{"cell_type": "code", "source": "%%\nlab.Show(1)", "execution_count": 3, "metadata": {"execution": {"at": "SECRET"}},
		 "outputs": [{"output_type": "stream", "name": "stdout", "text": "SECRET"}]}]}`
	data := must(edition(t, "c.ipynb", master, message.English, lesson.Students).Encode())(t)
	if bytes.Contains(data, []byte("SECRET")) || !bytes.Contains(data, []byte(`"id": "mine"`)) || !bytes.Contains(data, []byte("AA==")) {
		t.Errorf("got %s", data)
	}
}

// However a master's lines are mangled, the result is a refusal or a notebook;
// and while one marker of each pair survives, no secret reaches the students.
func TestOneSlipNeverPublishesASecret(t *testing.T) {
	lines := strings.Split(corners(t), "\n")
	rapid.Check(t, func(t *rapid.T) {
		slipped := slices.Clone(lines)
		i := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		switch rapid.SampledFrom([]string{"delete", "double", "truncate"}).Draw(t, "slip") {
		case "delete":
			slipped = slices.Delete(slipped, i, i+1)
		case "double":
			slipped = slices.Insert(slipped, i, lines[i])
		default:
			slipped[i] = lines[i][:rapid.IntRange(0, len(lines[i])).Draw(t, "length")]
		}
		var nb *lesson.Notebook
		m, err := lesson.ParseMaster("c.md", []byte(strings.Join(slipped, "\n")), message.English)
		if err == nil {
			nb, err = m.Edition(message.English, lesson.Students)
		}
		if err != nil && !message.Refused(err) {
			t.Fatalf("not a refusal: %v", err)
		}
		if err == nil && strings.Contains(strings.Join(sources(nb), "\n"), "SECRET") {
			t.Fatalf("published %q", sources(nb))
		}
	})
}
