package classroom_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
)

var codePattern = regexp.MustCompile(`\b[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4}\b`)

func rollOf(class *classroom.Class) string {
	var rows []string
	for _, s := range class.Portal().Students() {
		rows = append(rows, s.Name+"/"+s.MoodleID)
	}
	return strings.Join(rows, ", ")
}

func moodleSheet(first int, names ...string) string {
	sheet := "\ufeffIdentifier,\"Full name\",\"Email address\",Grade,\"Maximum Grade\"\r\n"
	for i, name := range names {
		sheet += fmt.Sprintf("\"Participant %d\",\"%s\",pupil%d@school.example,,10.00\r\n", first+i, name, i)
	}
	return sheet
}

func TestAListGivesEachNameOneCard(t *testing.T) {
	url, class := serve(t)
	teacher := teacherOf(t, url, class)
	joined(t, url, "ben")
	list := quoted("names", "\ufeffAna\r\n\r\n Ana \r\nBen\n<b>Eva</b>\nMaría de las Mercedes\tFernández\nMaría de las Mercedes Ferrer")
	teacher.want(200, "POST /class/list", list, `"added":5`)
	teacher.want(200, "POST /class/list", list, `"added":0`)
	teacher.want(422, "POST /class/list", quoted("names", " \n"), "no names")
	teacher.want(422, "POST /class/list", quoted("names", strings.Repeat("Zoe\n", 395)), "401 students")
	if got, want := rollOf(class), "<b>Eva</b>/, Ana/, Ana 2/, ben/, María de las Mercedes/, María de las Mercedes 2/"; got != want {
		t.Errorf("the class is %s", got)
	}
	cards, ids := teacher.want(200, "GET /cards", "", "&lt;b&gt;Eva", "Mercedes Fernández"), map[string]bool{}
	for _, code := range codePattern.FindAllString(cards, -1) {
		ids[signedIn(t, url, code).id()] = true
	}
	if len(ids) != 6 {
		t.Errorf("the cards let %d students in", len(ids))
	}
}

func TestAnotherAssignmentsWorksheetFindsTheSameStudents(t *testing.T) {
	url, class := serve(t)
	teacher := teacherOf(t, url, class)
	teacher.want(200, "POST /class/worksheet", moodleSheet(11, "Ana Gil", "Íñigo Paz", "Íñigo Paz"), `"added":3`)
	second := moodleSheet(21, "Íñigo Paz", "Íñigo Paz", "Ana Gil", "Zoe Rey")
	teacher.want(200, "POST /class/worksheet", second, `"added":1`)
	teacher.want(422, "POST /class/worksheet?name=shopping.csv", "eggs,milk", "shopping.csv")
	if got, want := rollOf(class), "Ana Gil/23, Íñigo Paz/12, Íñigo Paz 2/13, Zoe Rey/24"; got != want {
		t.Errorf("the class is %s", got)
	}
	if kept, _ := os.ReadFile(filepath.Join(class.Portal().Data, "worksheet.csv")); string(kept) != second {
		t.Errorf("the worksheet kept is %q", kept)
	}
	teacher.want(200, "POST /class/remove/"+class.Portal().Students()[2].ID, "")
	if left := traces(t, class.Portal().Data, "pupil0@", "pupil1@", "pupil2@"); !slices.Equal(left, []string{"pupil2@"}) {
		t.Errorf("after erasing one of the namesakes, the worksheet has %v", left)
	}
}

// traces returns those of the texts that are in some file of a folder, or in its name.
func traces(t *testing.T, folder string, texts ...string) []string {
	var all []byte
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if all = append(all, path...); err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		all = append(all, data...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !bytes.Contains(all, []byte(text)) })
}

func TestAnErasedStudentIsGoneFromTheDisk(t *testing.T) {
	data := t.TempDir()
	url, class := serveFrom(t, data)
	teacher := teacherOf(t, url, class)
	teacher.want(200, "POST /class/worksheet", moodleSheet(11, "Ana Quintanilla", "Ben Zaldívar"))
	var students []*client
	var marks [][]string
	for i, code := range codePattern.FindAllString(teacher.want(200, "GET /cards", ""), -1) {
		s := signedIn(t, url, code)
		s.want(200, "POST /api/train", `{"episodes": 10}`)
		s.want(200, "PUT /work/file?path=a.txt&base=", "my notes")
		students, marks = append(students, s), append(marks, []string{s.id(), code, []string{"Quintanilla", "Zaldívar"}[i], fmt.Sprint("pupil", i, "@")})
	}
	teacher.want(200, "POST /class/remove/"+marks[0][0], "")
	if left, kept := traces(t, data, marks[0]...), traces(t, data, marks[1]...); len(left) != 0 || len(kept) != 4 {
		t.Errorf("the disk has %v of the erased student, and %v of the other", left, kept)
	}
	students[0].want(401, "GET /work/files", "")
	students[1].want(200, "POST /api/train", `{"episodes": 10}`, `"episodes":20`)
	teacher.want(200, "POST /class/remove/all", "")
	if left := traces(t, data, append(marks[1], "worksheet.csv")...); len(left) != 0 {
		t.Errorf("the disk still has %v", left)
	}
}
