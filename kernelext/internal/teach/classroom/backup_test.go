package classroom_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// backup1 is a closed class of one student, Ana Gil, who came from a worksheet. Its class.db is of version 2.
const backup1 = "testdata/backup-v1.zip"

func fileWith(t *testing.T, data []byte) string {
	file := filepath.Join(t.TempDir(), "backup.zip")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func restored(t *testing.T, file string) (data string) {
	data = filepath.Join(t.TempDir(), "new", "class")
	if _, err := classroom.Restore(file, data); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestABackupOfVersion1RestoresWhole(t *testing.T) {
	again := filepath.Join(t.TempDir(), "again.zip")
	for range 2 { // a backup may replace a backup
		if students, err := classroom.Backup(restored(t, backup1), again); students != 1 || err != nil {
			t.Fatal(students, err)
		}
	}
	for _, file := range []string{backup1, again} {
		url, class := serveFrom(t, restored(t, file))
		ana := signedIn(t, url, "N9H1-JZG1-KHGQ")
		ana.want(200, "GET /api/views", "", "Ana Gil", `"episodes":10`)
		ana.want(200, "GET /work/file?path=a.txt", "", "my notes")
		newClient(t, url).want(403, "POST /api/join", quoted("nickname", "Ben"))
		if rollOf(class) != "Ana Gil/11" || len(traces(t, class.Portal().Data, "pupil0@")) != 1 {
			t.Errorf("%s has the class %s, or no worksheet", file, rollOf(class))
		}
	}
}

func TestABackupDuringSavesHasAllThatWasAcknowledged(t *testing.T) {
	url, class := serve(t)
	teacher, ana := teacherOf(t, url, class), joined(t, url, "Ana")
	var saved atomic.Int64
	begun, done := make(chan bool), make(chan bool)
	go func() {
		defer close(done)
		for i := range 20 {
			ana.want(200, fmt.Sprintf("PUT /work/file?path=%d.txt&base=", i), fmt.Sprint("notes ", i))
			if saved.Add(1); i == 4 {
				close(begun)
			}
		}
	}()
	<-begun
	acknowledged := saved.Load()
	file := fileWith(t, []byte(teacher.want(200, "GET /class/backup", "")))
	<-done
	if _, err := classroom.Backup(class.Portal().Data, file); message.KeyOf(err) != "backup.serving" {
		t.Errorf("a second process is told %v", err)
	}
	ana.url, _ = serveFrom(t, restored(t, file))
	for i := range acknowledged {
		ana.want(200, fmt.Sprintf("GET /work/file?path=%d.txt", i), "", fmt.Sprint("notes ", i))
	}
}

func TestRestoreRefusesWhatIsNotAWholeBackup(t *testing.T) {
	whole, _ := os.ReadFile(backup1)
	edited := func(name, text string) []byte {
		files, err := lite.Unzip(whole)
		if err != nil {
			t.Fatal(err)
		}
		if files[name], files["class/../outside"] = []byte(text), nil; text == "" {
			delete(files, name)
		}
		data, _ := files.Zip()
		return data
	}
	cases := map[string]message.Key{
		"a shopping list":                                                                      "backup.damaged",
		string(whole[:len(whole)-30]):                                                          "backup.damaged",
		string(edited("class/worksheet.csv", "")):                                              "backup.damaged",
		string(edited("class/class.db", "eggs")):                                               "backup.damaged",
		string(edited("samuel-backup.json", `{"format":1,"files":[]}`)):                        "backup.damaged",
		string(edited("samuel-backup.json", `{"format":1,"files":["class.db","../outside"]}`)): "backup.damaged",
		string(edited("samuel-backup.json", `{"format":2}`)):                                   "backup.newer",
	}
	archive, _ := zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
	dice := rand.New(rand.NewPCG(1, 2))
	for _, entry := range archive.File {
		start, _ := entry.DataOffset()
		spoiled := bytes.Clone(whole)
		spoiled[start+dice.Int64N(int64(entry.CompressedSize64)/2)] ^= 0xff
		cases[string(spoiled)] = "backup.damaged"
	}
	for data, want := range cases {
		parent := t.TempDir()
		_, err := classroom.Restore(fileWith(t, []byte(data)), filepath.Join(parent, "class"))
		if left, _ := os.ReadDir(parent); message.KeyOf(err) != want || len(left) != 0 {
			t.Errorf("got %v, want %s, and %v is left", err, want, left)
		}
	}
}

func TestBackupAndRestoreReplaceNothingElse(t *testing.T) {
	folder, path := folderWith(t, version1(t))
	essay := fileWith(t, []byte("an essay"))
	for want, args := range map[string][]string{
		"is not empty":       {"--restore", backup1},
		"is not a backup":    {"--backup", essay},
		"inside the class's": {"--backup", filepath.Join(folder, "copy.zip")},
		"no class in":        {"--backup", essay, "--data", t.TempDir()},
		"not both":           {"--backup", essay, "--restore", backup1},
	} {
		cmd := command(folder, "127.0.0.1:0")
		cmd.Args = append(cmd.Args, args...)
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), want) {
			t.Errorf("%v: %s", args, out)
		}
	}
	class, _ := os.ReadFile(path)
	if text, _ := os.ReadFile(essay); !bytes.Equal(class, version1(t)) || string(text) != "an essay" {
		t.Error("a file was changed")
	}
}
