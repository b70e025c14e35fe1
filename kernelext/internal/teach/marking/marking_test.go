package marking_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/locker"
	"github.com/samuel/samuel/kernelext/internal/teach/marking"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const (
	right    = "func Move(b lab.Board) int {\n\treturn max(1, b.Numbers()[0]%4)\n}\n"
	wrong    = "func Move(b lab.Board) int { return 1 } // <script>alert(1)</script>\n"
	unjudged = "func Move(b lab.Board) int {\n\tgo func() {}()\n\treturn 1\n}\n"
	long     = "func Move(b lab.Board) int {\n\tstones, best := b.Numbers()[0], 1\n\tfor take := 1; take <= 3; take++ {\n\t\tleft := stones - take\n\t\tif left >= 0 && left%4 == 0 {\n\t\t\tbest = take\n\t\t}\n\t}\n\treturn best\n}\n"
)

var (
	ana = portal.Student{ID: strings.Repeat("a", 32), Name: "Ana", FullName: "Ana Gil", MoodleID: "7"}
	bo  = portal.Student{ID: strings.Repeat("b", 32), Name: "=Bo<i>"}
	// A nickname that is someone else's full name.
	gil = portal.Student{ID: strings.Repeat("c", 32), Name: "Gil Ana"}
)

// nim has exercises of 1 and 2 points.
func nim() *lesson.Master {
	text := regexp.MustCompile(`(you can",\s+Points:) 1`).ReplaceAllString(lesson.Example(message.English), "$1 2")
	return must(lesson.ParseMaster("nim.md", []byte(text), message.English))
}

// notebook has the first exercise right, and move as the second's answer.
func notebook(t testing.TB, move string) []byte {
	nb := must(nim().Edition(message.English, lesson.Students))
	for i, c := range nb.Cells {
		if answer, ok := map[string]string{"answer-opening": "%%\ntake := 2\nopening.Check(take)", "answer-winner": move + "%%\nwinner.Check(Move)"}[c.ID]; ok {
			nb.Cells[i].Source = answer
		}
	}
	path := filepath.Join(t.TempDir(), "nim.ipynb")
	must(0, nb.Save(path))
	return must(os.ReadFile(path))
}

type class struct {
	testing.TB
	*portal.Portal
	work *locker.Locker
}

func open(t testing.TB, data string, students ...portal.Student) class {
	c := class{TB: t, Portal: portaltest.New(t, data, students...)}
	c.work = must(locker.Mount(c.Portal))
	sources := []grade.Source{{Master: nim()}}
	must(0, marking.Mount(c.Portal, c.work, func() []grade.Source { return sources }, os.DirFS("../../../../scripts")))
	return c
}

func (c class) handIn(s portal.Student, data []byte) {
	saved := must(c.work.Save(s.ID, locker.Change{Path: "en/nim.ipynb", Lang: message.English, Data: bytes.NewReader(data)}))
	must(c.work.HandIn(s.ID, "nim", saved.File.Path, ""))
}

func (c class) send(status int, request, body string) string {
	c.Helper()
	w := portaltest.Send(c.Portal, portaltest.Teacher, request, body)
	if w.Code != status {
		c.Fatalf("%s: %d %s", request, w.Code, w.Body)
	}
	return w.Body.String()
}

func (c class) get(address string) string {
	c.Helper()
	return c.send(http.StatusOK, "GET "+address, "")
}

func (c class) graded(batch string) {
	for !strings.Contains(c.get("/marks/waiting?"+batch), ":0}") {
		time.Sleep(20 * time.Millisecond)
	}
}

// decide fills in the form of someone's second answer, as the page has it.
func (c class) decide(status int, batch, who, points, comment string) {
	c.Helper()
	asked := map[string]string{"points": points, "comment": comment}
	for form := range strings.SplitSeq(c.get("/marks?exercise=nim/winner&"+batch), "<form") {
		if strings.Contains(form, "<h3><bdi>"+who) {
			for _, field := range regexp.MustCompile(`"hidden" name="(\w+)" value="([^"]*)"`).FindAllStringSubmatch(form, -1) {
				asked[field[1]] = field[2]
			}
		}
	}
	c.send(status, "POST /marks/decision?"+batch, string(must(json.Marshal(asked))))
}

func (c class) marksOf(s portal.Student) string {
	return portaltest.Send(c.Portal, s.ID, "GET /work/marks", "").Body.String()
}

// has checks for each text, or with "!" before it for its absence.
func has(t testing.TB, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if bare, absent := strings.CutPrefix(text, "!"); strings.Contains(got, bare) == absent {
			t.Errorf("want %q in\n%.600s", text, got)
		}
	}
}

func unzip(data string) map[string]string {
	files := map[string]string{}
	for _, f := range must(zip.NewReader(strings.NewReader(data), int64(len(data)))).File {
		files[f.Name] = string(must(io.ReadAll(must(f.Open()))))
	}
	return files
}

func zipOf(files map[string][]byte) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, data := range files {
		must(must(w.Create(name)).Write(data))
	}
	must(0, w.Close())
	return out.String()
}

const (
	nimBatch = "lesson=nim"
	header   = "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments\n"
)

func TestTheTeachersPointsOutlastGradingARestartAndNewWork(t *testing.T) {
	data := t.TempDir()
	c := open(t, data, ana, bo)
	c.handIn(ana, notebook(t, unjudged))
	c.handIn(bo, notebook(t, wrong))
	c.graded(nimBatch)
	has(t, c.get("/marks/gradebook.csv"), "Ana,Ana Gil,Needs a look,3", "'=Bo<i>,,1,3")
	has(t, c.get("/marks?exercise=nim/winner&"+nimBatch), "&lt;script&gt;alert", "!<script>alert", "!<i>")
	has(t, c.marksOf(ana), `{"lessons":[]}`)

	for _, points := range []string{"2.5", "-1", "NaN", "1/2"} {
		c.decide(http.StatusUnprocessableEntity, nimBatch, "Ana", points, "")
	}
	c.decide(http.StatusOK, nimBatch, "Ana", "1,5", "Nearly <b>there</b>")
	has(t, c.send(http.StatusOK, "POST /marks/again?"+nimBatch, ""), `"waiting"`)
	c.graded(nimBatch)
	c.send(http.StatusOK, "POST /marks/release?"+nimBatch, "")
	must(0, c.Close())

	c = open(t, data, ana, bo)
	has(t, c.get("/marks/waiting?"+nimBatch), `"waiting":0`)
	has(t, c.marksOf(ana), `"score":2.5,"max_score":3,"pending":false`, "Nearly", "by-hand")
	has(t, c.marksOf(bo), `"score":1,"max_score":3`, "not-yet", "!Nearly")
	has(t, c.get("/marks?exercise=nim/winner&"+nimBatch), "!New work has come")

	c.handIn(ana, notebook(t, right))
	c.handIn(bo, []byte(`{"cells": [], "nbformat": 4, "metadata": {}}`))
	c.graded(nimBatch)
	has(t, c.get("/marks?exercise=nim/winner&"+nimBatch), "New work has come")
	has(t, c.get("/marks?"+nimBatch), "after the marks were released", "an earlier one counts")
	has(t, c.get("/marks/grades.csv?"+nimBatch), "Ana Gil,7,", ",nim,2.5,3,,1,1.5", ",nim,1,3,,1,0")
	has(t, c.get("/marks/notebook?owner="+bo.ID+"&"+nimBatch), "alert(1)")
	c.decide(http.StatusOK, nimBatch, "Ana", "", "")
	has(t, c.marksOf(ana), `"score":3,"max_score":3`)
	has(t, c.get("/marks"), "Released")

	c.send(http.StatusOK, "DELETE /marks/release?"+nimBatch, "")
	has(t, c.marksOf(ana), `{"lessons":[]}`)
}

func TestTheClassesMarksLeaveForMoodle(t *testing.T) {
	data := t.TempDir()
	c := open(t, data, ana, gil)
	c.handIn(ana, notebook(t, long))
	c.handIn(gil, notebook(t, strings.NewReplacer("stones", "n", "best", "r", "left", "rest").Replace(long)))
	c.graded(nimBatch)
	has(t, c.get("/marks?exercise=nim/winner&"+nimBatch), "Very similar answers")
	c.send(http.StatusUnprocessableEntity, "GET /marks/worksheet.csv?"+nimBatch, "")
	c.send(http.StatusUnprocessableEntity, "PUT /marks/worksheet.csv?"+nimBatch, "no,worksheet\n")

	// In this assignment, Ana's old number is Cy's.
	c.send(http.StatusOK, "PUT /marks/worksheet.csv?"+nimBatch, header+"Participant 7,Cy Paz,,,10.00,\nParticipant 31,Ana Gil,,,10.00,\n")
	c.decide(http.StatusOK, nimBatch, "Ana", "0.5", "Too <long>")
	filled := c.get("/marks/worksheet.csv?" + nimBatch)
	has(t, filled, "Cy Paz,,,10.00,\n", "Ana Gil,,5.00,10.00,", "Too &lt;long&gt;")
	has(t, c.get("/marks?"+nimBatch), "yourself: Gil Ana.")
	pages := unzip(c.get("/marks/feedback.zip?" + nimBatch))
	has(t, pages["Ana Gil_31_assignsubmission_file_feedback.html"], "1.5 of 3", "Too &lt;long&gt;")
	has(t, pages["Gil-Ana-"+gil.ID+".html"], "3 of 3", "!Too")

	// The grades come back in a later download, and are still SAMUEL's to renew.
	c.send(http.StatusOK, "PUT /marks/worksheet.csv?"+nimBatch, filled)
	c.decide(http.StatusOK, nimBatch, "Ana", "2", "Fine")
	has(t, c.get("/marks/worksheet.csv?"+nimBatch), "Ana Gil,,10.00,10.00,", "!Too")

	must(0, c.Erase(ana.ID, func() error { return nil }))
	left := func() (all string) {
		for _, path := range append(must(filepath.Glob(filepath.Join(data, "marks/*/*/*.*"))), must(filepath.Glob(filepath.Join(data, "marks/*/*/*/*")))...) {
			all += filepath.Base(path) + string(must(os.ReadFile(path)))
		}
		return all
	}
	has(t, left(), gil.ID, "Cy Paz", "!"+ana.ID, "!Ana Gil", "!Too", "!Fine")
	c.send(http.StatusOK, "POST /marks/release?"+nimBatch, "")
	must(0, c.Erase(gil.ID, func() error { return nil }))
	if left() != "" {
		t.Errorf("an empty class has %s", left())
	}
}

func TestAMoodleZipOfTeams(t *testing.T) {
	data := t.TempDir()
	c := open(t, data)
	has(t, c.send(http.StatusUnprocessableEntity, "POST /marks/uploads?name=week.zip", "no zip"), "week.zip", "!"+data)
	var made struct{ Upload string }
	must(0, json.Unmarshal([]byte(c.send(http.StatusOK, "POST /marks/uploads?name=week.zip&only=nim", zipOf(map[string][]byte{
		"Reds_3_assignsubmission_file/nim.ipynb":  notebook(t, unjudged),
		"Blues_4_assignsubmission_file/nim.ipynb": notebook(t, wrong),
	}))), &made))
	batch := "upload=" + made.Upload
	c.graded(batch)
	c.decide(http.StatusOK, batch, "Reds", "2", "")
	for name := range unzip(c.get("/marks/feedback.zip?" + batch)) {
		has(t, name, "!_") // Moodle would give the Reds' page to participant 3
	}
	c.send(http.StatusOK, "PUT /marks/worksheet.csv?"+batch, header+"Participant 1,Ana Gil,Reds,,9.00,\nParticipant 2,Bo_Li,Reds,,9.00,\nParticipant 3,Cy Paz,Blues,,9.00,\n")
	has(t, c.get("/marks?exercise=nim/winner&"+batch), "Reds: Ana Gil, Bo_Li")
	has(t, c.get("/marks/worksheet.csv?"+batch), "Ana Gil,Reds,9.00", "Bo_Li,Reds,9.00", "Cy Paz,Blues,3.00")
	pages := unzip(c.get("/marks/feedback.zip?" + batch))
	has(t, pages["Bo Li_2_assignsubmission_file_feedback.html"], "3 of 3")
	has(t, pages["Cy Paz_3_assignsubmission_file_feedback.html"], "1 of 3")

	c.send(http.StatusOK, "POST /marks/uploads?"+batch, zipOf(map[string][]byte{"Blues_4_assignsubmission_file/late.ipynb": notebook(t, right)}))
	c.graded(batch)
	has(t, c.get("/marks/worksheet.csv?"+batch), "Ana Gil,Reds,9.00", "Cy Paz,Blues,9.00")
	has(t, c.get("/marks?"+batch)+c.get("/marks?lang=es"), "Cy Paz (Blues)", "week.zip", "Entregas de Moodle")
	c.send(http.StatusOK, "DELETE /marks/uploads?"+batch, "")
	c.send(http.StatusNotFound, "GET /marks/waiting?"+batch, "")
	c.send(http.StatusNotFound, "GET /marks/waiting?upload=..", "")
}

func TestFormatOneOpensAndADamagedDecisionIsLeftAlone(t *testing.T) {
	data := t.TempDir()
	must(0, os.CopyFS(data, os.DirFS("testdata/format1")))
	c := open(t, data, ana)
	c.handIn(ana, notebook(t, wrong))
	c.graded(nimBatch)
	has(t, c.marksOf(ana), `"score":2.5,"max_score":3`, "Nearly there")
	must(c.work.HandIn(ana.ID, "gone", "en/nim.ipynb", ""))
	has(t, c.marksOf(ana), `"lesson":"gone","title":"gone","score":0,"max_score":2`, `A hidden test failed.\nNot yet`) // though its master is gone
	c.send(http.StatusOK, "PUT /marks/worksheet.csv?"+nimBatch, header+"Participant 7,Ana Gil,,5.00,10.00,Done.\n")
	has(t, c.get("/marks/worksheet.csv?"+nimBatch), "Ana Gil,,8.33")

	path := must(filepath.Glob(filepath.Join(data, "marks/lessons/*/decided/*")))[0]
	for text, want := range map[string]string{"{": "is damaged", `{"format": 2, "data": []}`: "newer SAMUEL"} {
		must(0, os.WriteFile(path, []byte(text), 0o600))
		has(t, c.send(http.StatusInternalServerError, "POST /marks/decision?"+nimBatch, `{"owner": "`+ana.ID+`", "exercise": "nim/winner", "points": "1"}`), want)
		if now := string(must(os.ReadFile(path))); now != text {
			t.Errorf("%q became %q", text, now)
		}
	}
}

func TestAnUploadOfFormatOneOpens(t *testing.T) {
	data := t.TempDir()
	must(0, os.CopyFS(data, os.DirFS("testdata/upload1")))
	c, folder := open(t, data), must(filepath.Glob(filepath.Join(data, "marks/uploads/*")))[0]
	batch := "upload=" + filepath.Base(folder)
	c.graded(batch)
	has(t, c.get("/marks"), "week.zip")
	has(t, c.get("/marks?exercise=nim/winner&"+batch), "Well argued")
	has(t, c.get("/marks/worksheet.csv?"+batch), "Ana Gil,Reds,9.00", "Cy Paz,Blues,9.00") // by a decision, and by the late zip

	must(0, os.WriteFile(filepath.Join(folder, "batch.json"), []byte(`{"format": 2}`), 0o600))
	has(t, c.send(http.StatusInternalServerError, "GET /marks/worksheet.csv?"+batch, ""), "batch.json", "newer SAMUEL")
}

func BenchmarkAnExerciseAcrossTheClass(b *testing.B) {
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			var students []portal.Student
			for i := range size {
				students = append(students, portal.Student{ID: fmt.Sprintf("%032x", i), Name: fmt.Sprint("Student ", i)})
			}
			c, work := open(b, b.TempDir(), students...), [][]byte{notebook(b, right), notebook(b, wrong), notebook(b, long)}
			for i, s := range students {
				c.handIn(s, work[i%len(work)])
			}
			c.graded(nimBatch)
			for b.Loop() {
				c.get("/marks?exercise=nim/winner&" + nimBatch)
			}
		})
	}
}
