package lite

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var repository = os.DirFS("../../../..")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(dir string) Files {
	files := Files{}
	return must(files, files.Add(os.DirFS(dir), ".", "."))
}

// prepare writes a teacher's files in a new folder, and gathers the lessons named, which may be among them.
func prepare(t *testing.T, files map[string]string, names ...string) (*Site, error) {
	dir := t.TempDir()
	for name, text := range files {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
		if i := slices.Index(names, name); i >= 0 {
			names[i] = filepath.Join(dir, name)
		}
	}
	masters := must(lesson.Course(repository))
	if names != nil {
		masters = must(lesson.Load(names, masters, message.English))
	}
	return New(masters, repository)
}

func export(s *Site, dir string) Files {
	must(0, s.Write(dir, Files{Module: []byte("module"), "licences/samuel.txt": nil}))
	return read(dir)
}

func manifestOf(files Files) (m manifest) {
	must(0, json.Unmarshal(files["samuel/site.json"], &m))
	return m
}

func TestTheCourseIsExportedAsItIsHandedOut(t *testing.T) {
	s := must(prepare(t, nil))
	files := export(s, t.TempDir())
	m := manifestOf(files)
	notebooks := Files{}
	must(0, errors.Join(notebooks.Add(repository, "notebooks/en", "en"), notebooks.Add(repository, "notebooks/es", "es")))
	for name, notebook := range notebooks {
		if string(files["files/"+name]) != string(notebook) || m.Files[name].Title == "" {
			t.Errorf("%s differs, or is listed as %+v", name, m.Files[name])
		}
		if !strings.Contains(string(files["index.html"]), `href="lab/index.html?path=`+name+`"`) {
			t.Errorf("the front page does not lead to %s", name)
		}
	}
	for _, name := range append(m.Assets, m.Kernel, ".nojekyll", "samuel/kernel.js", "files/scripts/players/minimax.go") {
		if _, ok := files[name]; !ok {
			t.Errorf("the site lacks %s", name)
		}
	}
	if warnings := s.Warnings(); warnings != nil || m.KernelBytes != len("module") {
		t.Error(warnings, m.KernelBytes)
	}
}

func TestTheTracksAreTheGlossarys(t *testing.T) {
	var ours []string
	for _, track := range tracks {
		ours = append(ours, fmt.Sprintf("| %d to %d | %s |", track.from, track.to, strings.ReplaceAll(strings.Trim(fmt.Sprint(track.lessons), "[]"), " ", ", ")))
	}
	glossary := string(must(os.ReadFile("../../../../docs/glossary.md")))
	if theirs := regexp.MustCompile(`(?m)^\| \d+ to \d+ \|.*`).FindAllString(glossary, -1); !slices.Equal(ours, theirs) {
		t.Errorf("the front page has %q, and the glossary %q", ours, theirs)
	}
}

const mine = "# Tom & \\<b\\>Jerry\n\nA chase. See [the crib](crib.ipynb), ![a map](map.png) and ![a cat](https://example.com/cat.png).\n\n" +
	"```go\n%%\nlab.Script(\"rival.go\")\n// BEGIN SOLUTION\nlab.Script(\"answer.go\")\n// END SOLUTION\n```\n"

func TestATeachersLessonBringsItsFilesAndNoSecret(t *testing.T) {
	s := must(prepare(t, map[string]string{"mine.md": mine, "rival.go": "// Bego\xf1a", "answer.go": "// secret", "map.png": "\x89PNG", "marks.csv": "Ana,3"}, "mine.md"))
	files := export(s, t.TempDir())
	handed := slices.DeleteFunc(files.names(), func(name string) bool { return !strings.HasPrefix(name, "files/en/") })
	if want := []string{"files/en/map.png", "files/en/mine.ipynb", "files/en/rival.go"}; !slices.Equal(handed, want) || strings.Contains(string(files[want[1]]), "answer.go") {
		t.Errorf("students get %q:\n%s", handed, files[want[1]])
	}
	if string(files["files/en/rival.go"]) != "// Begoña" || string(files["files/en/map.png"]) != "\x89PNG" {
		t.Errorf("the files came as %q and %q", files["files/en/rival.go"], files["files/en/map.png"])
	}
	if beside := filepath.Dir(s.masters[0].File); s.Check(beside) == nil || s.Check(filepath.Dir(beside)) == nil || s.Check(filepath.Join(beside, "site")) != nil {
		t.Error("only a folder that holds the master must be refused")
	}
	if page := string(files["index.html"]); !strings.Contains(page, "Tom &amp; &lt;b&gt;Jerry") || strings.Contains(page, `lang="es"`) {
		t.Errorf("the front page is %s", page)
	}
	if said := fmt.Sprint(s.Warnings()); !strings.Contains(said, "export: crib.ipynb ") || !strings.Contains(said, "example.com/cat.png") {
		t.Errorf("the warnings are %s", said)
	}
}

func TestAFileThatWouldNotReachStudentsIsRefused(t *testing.T) {
	for name, text := range map[string]string{"a#1.txt": "x", "big.txt": strings.Repeat("x", largestMB<<20+1)} {
		if err := checkPublishable(Files{name: []byte(text)}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestExportingAgainRenewsOnlyOurFiles(t *testing.T) {
	dir := t.TempDir()
	first := export(must(prepare(t, nil, "1", "2")), dir)
	must(0, os.WriteFile(filepath.Join(dir, "CNAME"), []byte("the school's"), 0o644))
	s := must(prepare(t, nil, "1"))
	second := export(s, dir)
	if second["files/en/02-five-steps.ipynb"] != nil || second["CNAME"] == nil {
		t.Errorf("the folder has %q", second.names())
	}
	if before, after := manifestOf(first), manifestOf(second); before.Version == after.Version ||
		before.Files["en/01-first-player.ipynb"] != after.Files["en/01-first-player.ipynb"] {
		t.Errorf("from %+v to %+v", before, after)
	}
	if export(s, dir).Hash() != second.Hash() {
		t.Error("the same lessons gave another site")
	}
	must(0, os.WriteFile(filepath.Join(dir, "index.html"), []byte("edited"), 0o644))
	edited := read(dir).Hash()
	if s.Check(dir) == nil || s.Write(dir, Files{}) == nil || read(dir).Hash() != edited {
		t.Error("an edited page was replaced")
	}
}

func TestEveryFileIsFoundOnceThroughTheIndex(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		folder, files := Files(rapid.MapOfN(rapid.StringMatching(`([abñ ]{1,2}/){0,3}[ab]\.(go|ipynb)`), rapid.SliceOf(rapid.Byte()), 1, 12).Draw(t, "folder")), Files{}
		must(0, addContentsIndex(files, folder))
		var found []string
		var walk func(index string)
		walk = func(index string) {
			var listing model
			must(0, json.Unmarshal(files[index], &listing))
			for _, m := range listing.Content {
				if m.Type == "directory" {
					walk("api/contents/" + m.Path + "/all.json")
				} else if found = append(found, m.Path); m.Mimetype == "text/plain" && string([]rune(string(folder[m.Path]))) != string(folder[m.Path]) {
					t.Errorf("%s would be spoilt as text", m.Path)
				}
			}
		}
		walk("api/contents/all.json")
		if slices.Sort(found); !slices.Equal(found, slices.Sorted(maps.Keys(folder))) {
			t.Errorf("found %q", found)
		}
	})
}
