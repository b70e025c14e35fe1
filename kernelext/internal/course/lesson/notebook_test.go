package lesson_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestAnUntidyNotebookIsRead(t *testing.T) {
	const untidy = "\ufeff" + `{"cells": [
		{"cell_type": "code", "source": ["a\r\n", "b"], "id": 7, "execution_count": "*", "outputs": null},
		{"cell_type": "markdown", "source": "c", "metadata": null, "unknown": true},
		{"cell_type": "raw"}]}`
	got := sources(must(lesson.ParseNotebook("n.ipynb", []byte(untidy)))(t))
	if want := []string{"a\nb", "c", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatIsNoNotebookIsRefusedByName(t *testing.T) {
	for data, want := range map[string]string{
		"":                                  "n.ipynb is not a Jupyter notebook",
		"<html>":                            "n.ipynb is not a Jupyter notebook",
		`{"name": "x"}`:                     "n.ipynb is not a Jupyter notebook",
		`{"cells": 3}`:                      "n.ipynb is not a Jupyter notebook",
		"{\n\"cells\": [\n{\"cell_":         "n.ipynb:3: the notebook is damaged",
		`{"nbformat": 3, "worksheets": []}`: "n.ipynb is in version 3",
		`{"cells": [{"cell_type": "code", "source": [1]}]}`: "Cell 1 of n.ipynb is damaged",
	} {
		_, err := lesson.ParseNotebook("n.ipynb", []byte(data))
		if err == nil || !message.Refused(err) || !strings.Contains(message.English.Explain(err), want) {
			t.Errorf("%q: got %v, want a refusal with %q", data, err, want)
		}
	}
}

func TestEncodingKeepsTheTextAndMendsTheIDs(t *testing.T) {
	valid := regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)
	cell := rapid.Custom(func(t *rapid.T) lesson.Cell {
		return lesson.Cell{
			ID:     rapid.SampledFrom([]string{"", "a", "a-2", "é", strings.Repeat("x", 64), strings.Repeat("x", 65)}).Draw(t, "id"),
			Kind:   rapid.SampledFrom([]lesson.Kind{lesson.Code, lesson.Markdown, lesson.Raw}).Draw(t, "kind"),
			Source: strings.ReplaceAll(rapid.String().Draw(t, "source"), "\r", "\n"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		nb := &lesson.Notebook{Cells: rapid.SliceOfN(cell, 0, 8).Draw(t, "cells")}
		data := must(nb.Encode())(t)
		back := must(lesson.ParseNotebook("n.ipynb", data))(t)
		if !slices.Equal(sources(back), sources(nb)) || !bytes.Equal(must(back.Encode())(t), data) {
			t.Fatalf("changed on the way: %s", data)
		}
		for i, id := range ids(back) {
			if !valid.MatchString(id) || slices.Index(ids(back), id) != i {
				t.Fatalf("bad id in %q", ids(back))
			}
		}
	})
}
