package handin

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestDownloadsFromTheSiteGoByTheStudentsName(t *testing.T) {
	all := zipped(named("samuel-work.json", "en/03.ipynb", "en/my try.ipynb", "en/.samuel-agents/a.json", "scripts/x.go")...)
	repacked := zipped(named("Bo Li (SAMUEL 2031-05-24)/samuel-work.json", "Bo Li (SAMUEL 2031-05-24)/en/03.ipynb")...)
	fixture := string(must(os.ReadFile("../../course/lite/testdata/work/version-1.zip")))
	for _, c := range []struct {
		files map[string]string
		given string
		want  []string
	}{
		{map[string]string{"Ana Gil (SAMUEL 03-samuel).ipynb": ""}, "Ana Gil (SAMUEL 03-samuel).ipynb", []string{"Ana Gil"}},
		{map[string]string{"Ana Gil (SAMUEL 03-samuel).ipynb": "", "Ana Gil (SAMUEL 04-q-table).ipynb": ""}, "", []string{"Ana Gil", "Ana Gil"}},
		{map[string]string{"Ana (SAMUEL 03-samuel).ipynb": "", "Ana (SAMUEL 03-samuel) (1).ipynb": ""}, "", []string{"Ana", "Ana (1)"}},
		{map[string]string{"Ana Gil (SAMUEL 2031-05-24).zip": all}, "Ana Gil (SAMUEL 2031-05-24).zip", []string{"Ana Gil", "Ana Gil"}},
		{map[string]string{"Ana Gil (SAMUEL 2031-05-24).zip": all, "Bo Li (SAMUEL 03-samuel).ipynb": ""}, "", []string{"Ana Gil", "Ana Gil", "Bo Li"}},
		{map[string]string{"Archive.zip": repacked}, "Archive.zip", []string{"Bo Li"}},
		{map[string]string{"Bo (SAMUEL 2031-05-24)/samuel-work.json": "", "Bo (SAMUEL 2031-05-24)/es/03.ipynb": ""}, "Bo (SAMUEL 2031-05-24)", []string{"Bo"}},
		{map[string]string{"Eva Sanz_7_assignsubmission_file/Someone (SAMUEL 2031-05-24).zip": all}, "", []string{"Eva Sanz", "Eva Sanz"}},
		{map[string]string{"Iñaki (SAMUEL 2031-05-24).zip": fixture}, "Iñaki (SAMUEL 2031-05-24).zip", []string{"Iñaki", "Iñaki"}},
	} {
		folder := t.TempDir()
		for name, content := range c.files {
			save(folder, name, content)
		}
		var students []string
		for _, f := range must(Read(filepath.Join(folder, c.given), ".ipynb")) {
			// Steps inside one student's work would be taken for the names of a class.
			if students = append(students, f.Student); f.Problem != nil || len(f.Steps()) > 0 {
				t.Errorf("%s has the problem %v and the steps %q", f.Name, f.Problem, f.Steps())
			}
		}
		if !slices.Equal(students, c.want) {
			t.Errorf("the students are %q, want %q", students, c.want)
		}
	}
}

func TestAClassFolderOfDownloadsHasItsStudentsNames(t *testing.T) {
	folder := t.TempDir()
	save(folder, "3A/Ana Gil (SAMUEL 03-samuel).ipynb", "")
	save(folder, "3B/Bo Li (SAMUEL 2031-05-24).zip", zipped(named("samuel-work.json", "en/03.ipynb")...))
	var steps []string
	for _, f := range must(Read(folder, ".ipynb")) {
		steps = append(steps, f.Steps()...)
	}
	if want := []string{"Ana Gil", "Bo Li"}; !slices.Equal(steps, want) {
		t.Errorf("the names inside the classes are %q, want %q", steps, want)
	}
}
