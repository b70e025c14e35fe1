package locker

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const notebook = "en/03-samuel.ipynb"

// A class has the students "ana" and "ben", and a clock that only the test moves.
type class struct {
	*Locker
	t      *testing.T
	portal *portal.Portal
	clock  time.Time
}

func openClass(t *testing.T, data string) *class {
	c := &class{t: t, portal: portaltest.New(t, data, portal.Student{ID: "ana"}, portal.Student{ID: "ben"}), clock: time.Date(2026, 9, 14, 9, 0, 0, 0, time.UTC)}
	c.Locker = must(Mount(c.portal))
	c.now = func() time.Time { return c.clock }
	return c
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (c *class) send(status int, student, request, body string) string {
	c.t.Helper()
	w := portaltest.Send(c.portal, student, request, body)
	if w.Code != status {
		c.t.Fatalf("%s: %d %s, want %d", request, w.Code, w.Body, status)
	}
	return w.Body.String()
}

func (c *class) says(status int, request, body, saying string) {
	c.t.Helper()
	if got := c.send(status, "ana", request, body); !strings.Contains(got, saying) {
		c.t.Errorf("%s: %s does not say %q", request, got, saying)
	}
}

func (c *class) save(path, base, text string) (saved Saved) {
	c.t.Helper()
	reply := c.send(200, "ana", "PUT /work/file?"+url.Values{"path": {path}, "base": {base}}.Encode(), text)
	if err := json.Unmarshal([]byte(reply), &saved); err != nil {
		c.t.Fatal(err)
	}
	return saved
}

func (c *class) has(path, text string) {
	c.t.Helper()
	if got := c.send(200, "ana", "GET /work/file?path="+url.QueryEscape(path), ""); got != text {
		c.t.Errorf("%s holds %q, want %q", path, got, text)
	}
}

func storedFiles(dir string) []string { return must(filepath.Glob(filepath.Join(dir, "*", "*"))) }

func TestWhenTwoMachinesConflictBothCopiesAreKept(t *testing.T) {
	c := openClass(t, t.TempDir())
	first := c.save(notebook, "", "start").File.Version
	home := c.save(notebook, first, "at home")
	if again := c.save(notebook, first, "at home"); again != home || home.Conflict != nil {
		t.Errorf("a save sent twice gave %v and %v", home, again)
	}
	for range 2 {
		if school := c.save(notebook, first, "at school"); school.File.Path != "en/03-samuel copy.ipynb" || *school.Conflict != home.File {
			t.Errorf("the conflict gave %+v", school)
		}
	}
	c.save("en/03-samuel copy.ipynb", "", "on a tablet")
	c.send(200, "ana", "PUT /work/file?lang=es&path="+notebook, "en la biblioteca")
	c = openClass(t, c.portal.Data)
	c.has(notebook, "at home")
	c.has("en/03-samuel copy.ipynb", "at school")
	c.has("en/03-samuel copy 2.ipynb", "on a tablet")
	c.has("en/03-samuel copia.ipynb", "en la biblioteca")
}

func TestSavesAtOnceAreAllKept(t *testing.T) {
	c := openClass(t, t.TempDir())
	long := strings.Repeat("ñ", maxPath/2-3) + ".ipynb"
	var machines sync.WaitGroup
	for i := range 8 {
		machines.Go(func() { must(c.Save("ana", Change{Path: long, Data: strings.NewReader(fmt.Sprint(i))})) })
	}
	machines.Wait()
	var kept []string
	for _, f := range must(c.List("ana")) {
		if kept = append(kept, string(must(c.Read("ana", f.Path)))); !validPath(f.Path) {
			t.Errorf("a copy is called %q", f.Path)
		}
	}
	if slices.Sort(kept); strings.Join(kept, "") != "01234567" {
		t.Errorf("kept %v", kept)
	}
}

func TestAStudentReachesOnlyTheirOwnFiles(t *testing.T) {
	c := openClass(t, t.TempDir())
	version := c.save(notebook, "", "<script>mine</script>").File.Version
	query := "?lesson=03-samuel&path=" + notebook + "&version=" + version + "&base=" + version
	for _, route := range c.portal.Routes() {
		if strings.Contains(route.Pattern, " /work/") {
			c.send(401, "", route.Pattern+query, "")
			if reply := portaltest.Send(c.portal, "ben", route.Pattern+query, "his").Body.String(); strings.Contains(reply, "mine") || strings.Contains(reply, version) {
				t.Errorf("%s told another student %s", route.Pattern, reply)
			}
		}
	}
	c.has(notebook, "<script>mine</script>")
	h := portaltest.Send(c.portal, "ana", "GET /work/file"+query, "").Header()
	if h.Get("Content-Type") != "application/octet-stream" || !strings.HasPrefix(h.Get("Content-Disposition"), "attachment") || h.Get("Samuel-Version") != version {
		t.Errorf("a file is sent with %v", h)
	}
}

func TestPathsAreNeverTrusted(t *testing.T) {
	c := openClass(t, t.TempDir())
	for _, path := range []string{"", ".", "..", "../a", "a/../../b", "/a", "a/", "a//b", `..\a`, "C:/a", "a\x00", "a\nb", "\xff", strings.Repeat("a", maxPath+1)} {
		c.says(422, "PUT /work/file?path="+url.QueryEscape(path), "x", "Rename it")
	}
	if left := storedFiles(c.dir); len(left) > 0 {
		t.Errorf("refused saves left %v", left)
	}
	names := []string{"NUL", "a.go", "A.go", "es/.samuel-agents/Íñigo 100%.json", "a+b&c#.txt", strings.Repeat("<", maxPath)}
	for _, path := range names {
		c.save(path, "", "in\n"+path+"\n")
	}
	c = openClass(t, c.portal.Data)
	for _, path := range names {
		c.has(path, "in\n"+path+"\n")
	}
}

func TestADeletedFileCanBeRestored(t *testing.T) {
	c := openClass(t, t.TempDir())
	first := c.save(notebook, "", "one").File.Version
	second := c.save(notebook, first, "two").File.Version
	c.send(200, "ana", "DELETE /work/file?path="+notebook+"&base="+first, "")
	c.has(notebook, "two") // the machine that deleted it had not seen this
	c.send(200, "ana", "DELETE /work/file?path="+notebook+"&base="+second, "")
	c = openClass(t, c.portal.Data)
	if _, err := c.Read("ana", notebook); !errors.Is(err, fs.ErrNotExist) || len(must(c.List("ana"))) > 0 {
		t.Errorf("a deleted file is read with %v", err)
	}
	c.says(404, "GET /work/file?path="+notebook, "", "does not have")
	c.says(200, "GET /work/files", "", `"deleted":true`)
	c.says(200, "GET /work/versions?path="+notebook, "", first)
	c.send(200, "ana", "POST /work/restore?path="+notebook+"&version="+first, "")
	c.has(notebook, "one")
}

func TestAHandInOutlastsLaterSaves(t *testing.T) {
	c := openClass(t, t.TempDir())
	const handIn = "POST /work/hand-in?lesson=03-samuel&path=" + notebook
	c.says(404, handIn, "", "does not have")
	began, base := c.clock, c.save(notebook, "", "first try").File.Version
	c.says(422, "POST /work/hand-in?lesson=../x&path="+notebook, "", "Only a lesson")
	for range 2 {
		c.send(200, "ana", handIn, "")
		c.clock = c.clock.Add(time.Hour)
	}
	c.limits.history = 0
	base = c.save(notebook, base, "second try").File.Version
	c.send(200, "ana", handIn+"&version="+base, "")
	c.save(notebook, base, "not handed in")

	later := openClass(t, c.portal.Data)
	var got []string
	for _, h := range must(later.HandIns("ana"))["03-samuel"] {
		got = append(got, fmt.Sprintf("%s at %v", must(later.ReadHandIn("ana", h)), h.Time.Sub(began)))
	}
	if want := []string{"first try at 0s", "second try at 2h0m0s"}; !slices.Equal(got, want) {
		t.Errorf("handed in %q, want %q", got, want)
	}
}

func TestPastALimitComesARefusalThatNamesIt(t *testing.T) {
	c := openClass(t, t.TempDir())
	c.limits = limits{File: megabyte, Storage: 2 * megabyte, Files: 3, history: megabyte}
	full := strings.Repeat("x", megabyte)
	c.says(413, "PUT /work/file?path=a", full+"x", "up to 1 MB")
	c.says(413, "PUT /work/file?path=a&lang=es", full+"x", "hasta 1 MB")
	unmeasured := Change{Path: "a", Data: io.MultiReader(strings.NewReader(full+"x"), iotest.ErrReader(errors.New("read too far")))}
	if _, err := c.Save("ana", unmeasured); message.KeyOf(err) != "locker.too-big" {
		t.Errorf("a body of unknown length gave %v", err)
	}
	c.save(notebook, "", full)
	base := c.save("b", "", full).File.Version
	c.says(413, "PUT /work/file?path=c", "x", "2 MB")
	c.send(200, "ana", "POST /work/hand-in?lesson=1&path="+notebook, "")
	c.send(200, "ana", "POST /work/hand-in?lesson=2&path="+notebook, "")
	c.says(413, "POST /work/hand-in?lesson=3&path="+notebook, "", "2 MB")
	c.save("b", base, "smaller")
	c.save("c", "", "")
	c.says(413, "PUT /work/file?path=d", "", "3 files")
	c.has(notebook, full)
}

func TestTheRateIsLimitedForEachStudent(t *testing.T) {
	c := openClass(t, t.TempDir())
	for range 2000 {
		c.send(200, "ana", "GET /work/files", "")
	}
	c.says(429, "PUT /work/file?path=a", "x", "in 1 second")
	c.send(200, "ben", "PUT /work/file?path=a", "x")
	c.clock = c.clock.Add(time.Second)
	c.save("a", "", "x")

	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPut, "/work/file?path=b", strings.NewReader(strings.Repeat("x", 4*megabyte)))
	r.Header.Set(portaltest.Header, "ana")
	if c.portal.ServeHTTP(w, r); w.Code != 429 || w.Header().Get("Retry-After") != "2" {
		t.Errorf("4 MB more gave %d, with %v", w.Code, w.Header())
	}
}

func TestASaveThatIsCutOffChangesNothing(t *testing.T) {
	c := openClass(t, t.TempDir())
	base := c.save(notebook, "", "whole").File.Version
	if _, err := c.Save("ana", Change{Path: notebook, Base: base, Data: io.MultiReader(strings.NewReader("ha"), iotest.ErrReader(io.ErrUnexpectedEOF))}); err == nil {
		t.Error("half a file was saved")
	}
	if c.has(notebook, "whole"); len(storedFiles(c.dir)) != 1 {
		t.Errorf("the disk has %v", storedFiles(c.dir))
	}
}

func TestErasingAStudentRemovesTheirBytes(t *testing.T) {
	c := openClass(t, t.TempDir())
	c.save(notebook, c.save(notebook, "", "one").File.Version, "two")
	must(c.HandIn("ana", "03-samuel", notebook, ""))
	c.send(200, "ben", "PUT /work/file?path=a", "his")
	if err := c.portal.Erase("ana", func() error { return nil }); err != nil {
		t.Fatal(err)
	}
	if len(must(os.ReadDir(c.dir))) != 1 || len(must(c.List("ana")))+len(must(c.HandIns("ana"))) > 0 || string(must(c.Read("ben", "a"))) != "his" {
		t.Errorf("the disk has %v", storedFiles(c.dir))
	}
}

func TestASlowListenerDelaysNoSaveAndHearsTheLast(t *testing.T) {
	c := openClass(t, t.TempDir())
	heard := make(chan string)
	c.OnSave(func(student, path string) { heard <- student + " " + path + " " + string(must(c.Read(student, path))) })
	c.save("en/.samuel-agents/a.json", "", "{}")
	base := ""
	for i := range 10 {
		base = c.save("a.go", base, fmt.Sprint(i)).File.Version
	}
	c.save("b.go", "", "end")
	var got []string
	for !slices.Contains(got, "ana b.go end") {
		got = append(got, <-heard)
	}
	if len(got) > 3 || got[len(got)-2] != "ana a.go 9" || !strings.HasPrefix(got[0], "ana a.go") {
		t.Errorf("heard %q", got)
	}
}

func TestACopyOfTheFolderUnderHoldIsWhole(t *testing.T) {
	c := openClass(t, t.TempDir())
	base := c.save(notebook, "", "before").File.Version
	release := c.Hold()
	listed := storedFiles(c.dir)
	for i := range 20 {
		base = c.save(notebook, base, fmt.Sprint("during ", i)).File.Version
	}
	if _, err := os.Stat(listed[0]); err != nil {
		t.Error(err)
	}
	release()
	if c.save(notebook, base, "after that"); len(storedFiles(c.dir)) != keepLast {
		t.Errorf("after the hold the disk has %v", storedFiles(c.dir))
	}
}

func openFixture(t *testing.T) *class {
	data := t.TempDir()
	if err := os.CopyFS(filepath.Join(data, Folder), os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	return openClass(t, data)
}

func TestFormat1OpensWhole(t *testing.T) {
	c := openFixture(t)
	c.has(notebook, "two\n")
	files, handIn := must(c.List("ana")), must(c.HandIns("ana"))["03-samuel"][0]
	if len(files) != 1 || files[0].Note != "a note" || len(must(c.Versions("ana", notebook))) != 2 || len(must(c.Versions("ana", "gone.go"))) != 1 {
		t.Errorf("the files are %v", files)
	}
	if string(must(c.ReadHandIn("ana", handIn))) != "one\n" || !handIn.Time.Equal(c.clock) {
		t.Errorf("the hand-in is %v", handIn)
	}
}

func TestADamagedOrNewerFileIsLeftUntouched(t *testing.T) {
	for _, damage := range []struct {
		from, to string
		status   int
		saying   string
	}{
		{"two", "twx", 500, "s616e61/000000003"},
		{`"version":1`, `"version":2`, 500, "newer SAMUEL saved s616e61/000000003"},
		{"}}", "", 200, "one"},
	} {
		c := openFixture(t)
		name := storedFiles(c.dir)[2]
		spoilt := strings.Replace(string(must(os.ReadFile(name))), damage.from, damage.to, 1)
		if err := os.WriteFile(name, []byte(spoilt), 0o600); err != nil {
			t.Fatal(err)
		}
		c.says(damage.status, "GET /work/file?path="+notebook, "", damage.saying)
		if portaltest.Send(c.portal, "ana", "PUT /work/file?path=new", "x"); string(must(os.ReadFile(name))) != spoilt {
			t.Errorf("%s was changed", name)
		}
	}
}
