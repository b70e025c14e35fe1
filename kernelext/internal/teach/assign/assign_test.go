package assign

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// master has the word SECRET wherever students must not look.
var master = strings.ReplaceAll(`# Sums

![A board](tablero-ñ.png)

<!-- #region tags=["teacher"] -->
SECRET note, with ![the answers](answers.png)
<!-- #endregion -->

~~~go
var sum = lab.Exercise{Name: "sum", Points: 2, Test: func(t lab.Trial, n int) {
	if n != 4 {
		t.Fail("Count again.")
	}
	// BEGIN HIDDEN TESTS
	_ = "SECRET test"
	// END HIDDEN TESTS
}}
~~~

~~~go
%%
// BEGIN SOLUTION
n := 2 + 2 // SECRET solution
// END SOLUTION
/* BEGIN PROMPT
n := lab.Todo()
END PROMPT */
sum.Check(n)
~~~
`, "~", "`")

// shipped is a product with a course of so many lessons. The students' build has none.
func shipped(lessons int) fs.FS {
	files := fstest.MapFS{"scripts/players/x.go": {Data: []byte("// a player")}}
	for _, name := range []string{"notebooks/en/00-welcome.ipynb", "notebooks/es/00-welcome.ipynb"} {
		files[name] = &fstest.MapFile{Data: []byte(`{"nbformat": 4, "cells": []}`)}
	}
	for i := range lessons {
		files[fmt.Sprintf("notebooks/source/0%d-course.md", i+1)] = &fstest.MapFile{Data: []byte(master)}
	}
	return files
}

func names(masters []*lesson.Master) string {
	var list []string
	for _, m := range masters {
		list = append(list, m.Name)
	}
	return strings.Join(list, " ")
}

func zipOf(files lite.Files) []byte { return must(files.Zip()) }

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAClosedLessonIsNowhereInTheSite(t *testing.T) {
	dir := t.TempDir()
	l := must(Load(dir, shipped(2)))
	if must(l.Site(nil))["files/en/02-course.ipynb"] == nil {
		t.Fatal("a new class lacks a lesson")
	}
	succeeds(t, l.SetOpen(map[string]bool{"02-course": false}))
	for _, l := range []*Lessons{l, must(Load(dir, shipped(2)))} {
		for name, data := range must(l.Site(nil)) {
			if strings.Contains(name+string(data), "02-course") {
				t.Errorf("%s has the closed lesson", name)
			}
		}
		if names(l.Open()) != "01-course" || names(l.Masters()) != "01-course 02-course" {
			t.Errorf("open are %q, of %q", names(l.Open()), names(l.Masters()))
		}
	}
	succeeds(t, l.SetOpen(map[string]bool{"01-course": false}))
	if must(l.Site(nil))["samuel/site.json"] == nil {
		t.Error("with all closed there is no site")
	}
	if err := l.SetOpen(map[string]bool{"01-course": true, "nothing": true}); !message.Refused(err) || len(l.Open()) != 0 {
		t.Errorf("a change with an unknown lesson gave %v, and opened %q", err, names(l.Open()))
	}
}

func TestAnUploadReachesStudentsOnlyWhenHandedOutAndWithoutItsSecrets(t *testing.T) {
	dir := t.TempDir()
	l := must(Load(dir, shipped(0)))
	upload := func(text string) {
		v := l.Upload(t.Context(), "Week 1.ZIP", zipOf(lite.Files{
			`week\sums.md`: []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")), "week/README.md": []byte("SECRET"), "week/answers.png": []byte("SECRET"),
			"week/tablero-\xa4.png": []byte("board"), "__MACOSX/._sums.md": nil, "week/old/sums.md": []byte(master),
		}), message.English)
		if v.Problems != nil || v.Warnings != nil || v.Lesson != "sums" || v.Exercises != 1 || v.Points != 2 {
			t.Fatalf("the verdict is %+v", v)
		}
	}
	hash := func() string {
		var site struct {
			Files map[string]struct{ Hash string }
		}
		succeeds(t, json.Unmarshal(must(l.Site(nil))["samuel/site.json"], &site))
		return site.Files["en/sums.ipynb"].Hash
	}
	if upload(master); hash() != "" {
		t.Error("students have a draft")
	}
	l = must(Load(dir, shipped(0)))
	succeeds(t, l.HandOut("sums"))
	first, site := hash(), must(l.Site(nil))
	for name, data := range site {
		if bytes.Contains(data, []byte("SECRET")) {
			t.Errorf("%s has a secret", name)
		}
	}
	if first == "" || string(site["files/en/tablero-ñ.png"]) != "board" {
		t.Error("students lack the lesson or its picture")
	}
	if upload(strings.Replace(master, "Sums", "More sums", 1)); hash() != first {
		t.Error("a draft has replaced the lesson")
	}
	if succeeds(t, l.HandOut("sums")); hash() == first {
		t.Error("browsers cannot tell that the lesson has changed")
	}
	succeeds(t, l.Remove("sums"))
	if left := must(os.ReadDir(filepath.Join(dir, "lessons"))); len(left) != 1 || hash() != "" {
		t.Errorf("after removing it, there are %v", left)
	}
}

func TestABadUploadIsExplainedAndLeavesNothing(t *testing.T) {
	changed := func(old, with string) []byte { return []byte(strings.Replace(master, old, with, 1)) }
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"sums.md", changed("2 + 2", "2 + two"), "sums.md:23: "},
		{"sums.md", changed("2 + 2", "5"), "Count again."},
		{"sums.md", changed("// END SOLUTION\n", ""), "sums.md:22: "},
		{"sums.md", []byte("```go\n!echo hello\n```\n"), message.English.Text("kernel.shell.none")},
		{"01-COURSE.md", []byte(master), "01-course"},
		{"sums.docx", []byte(master), "no master in sums.docx"},
		{"../sums.md", []byte(master), "cannot be kept"},
		{"a.zip", []byte("PK"), "damaged"},
		{"a.zip", zipOf(lite.Files{"a.md": nil, "b.ipynb": nil}), "a.md, b.ipynb"},
		{"a.zip", zipOf(lite.Files{"a.md": []byte(master), "../../../x": nil}), "cannot be kept"},
		{"a.zip", zipOf(lite.Files{"a.md": make([]byte, largestMB<<20+1)}), "25 MB"},
	} {
		dir := t.TempDir()
		v := must(Load(dir, shipped(1))).Upload(t.Context(), c.name, c.data, message.English)
		if len(v.Problems) == 0 || v.Lesson != "" {
			t.Errorf("nothing says %q: %+v", c.want, v)
		} else if said := message.English.Explain(v.Problems[0]); !strings.Contains(said, c.want) || strings.Contains(said, dir) {
			t.Errorf("want %q, without the server's folder, in %q", c.want, said)
		}
		if left := must(filepath.Glob(filepath.Join(dir, "*", "*"))); left != nil || len(must(os.ReadDir(dir))) > 1 {
			t.Errorf("%s left %v", c.name, left)
		}
	}
}

func TestFormat1OpensAndANewerOneIsRefused(t *testing.T) {
	l := must(Load("testdata/format1", shipped(2)))
	if names(l.Open()) != "01-course hello" || !slices.Equal(l.Master("hello").Langs, []message.Lang{message.Spanish}) {
		t.Errorf("open are %q", names(l.Open()))
	}
	dir := t.TempDir()
	succeeds(t, os.Mkdir(filepath.Join(dir, "lessons"), 0o700))
	for _, text := range []string{`{"format": 2}`, `{"format": 1, "clo`, `{}`} {
		succeeds(t, os.WriteFile(filepath.Join(dir, "lessons", "lessons.json"), []byte(text), 0o600))
		if _, err := Load(dir, shipped(1)); message.KeyOf(err) != "assign.unreadable" {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestTheStudentsBuildSaysWhatItLacks(t *testing.T) {
	for lessons := range 2 {
		p := portaltest.New(t, t.TempDir())
		must(Load(p.Data, shipped(lessons))).Mount(p)
		if page := portaltest.Send(p, portaltest.Teacher, "GET /lessons", "").Body.String(); strings.Contains(page, "lacks the course") != (lessons == 0) {
			t.Errorf("with %d lessons the page is %s", lessons, page)
		}
	}
}

func TestATeacherClosesALessonAndHandsOutTheirOwn(t *testing.T) {
	testtool.Long(t)
	p := portaltest.New(t, t.TempDir())
	l := must(Load(p.Data, os.DirFS("../../../..")))
	l.Mount(p)
	p.Files(os.DirFS("../classroom/web"), "page.css", "request.js")
	server := httptest.NewServer(http.StripPrefix("/class", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set(portaltest.Header, portaltest.Teacher)
		p.ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	page := browsertest.Open(t, server.URL+"/class/"+string(portal.Lessons)+"?lang=en")
	upload := func(text, shows string) {
		page.WaitThroughLoads(`"ready" in document.body.dataset`)
		browsertest.Eval[bool](page, fmt.Sprintf(`{
			const chosen = new DataTransfer(), picker = document.querySelector("#master");
			chosen.items.add(new File([%q], "sums.md"));
			picker.files = chosen.files;
			picker.dispatchEvent(new Event("change"));
		}`, text))
		page.WaitThroughLoads(fmt.Sprintf(`!!document.querySelector(%q) && "ready" in document.body.dataset`, shows))
	}
	upload(strings.Replace(master, "2 + 2", "2 + two", 1), "#problems")
	if said := page.Text("#problems pre"); !strings.HasPrefix(said, "sums.md:23: ") {
		t.Errorf("the page says %q", said)
	}
	page.Screenshot("lessons-problem")
	page.Click(`[data-all="closed"]`)
	page.Click(`[value="03-samuel"]`)
	upload(master, "#passed")
	page.Accessible("the Lessons page")
	page.Screenshot("lessons-passed")
	page.Click(`[data-action="hand-out"]`)
	page.WaitThroughLoads(`!!document.querySelector('[name="open"][value="sums"]:checked')`)
	if open := names(l.Open()); open != "03-samuel sums" {
		t.Errorf("open are %q", open)
	}
}
