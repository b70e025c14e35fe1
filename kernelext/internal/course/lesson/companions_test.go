package lesson_test

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const withFiles = `![A maze](img/my%20maze.png) [The master](a.md) [Alias](alias.txt). Try lab.Script("tip.go"), and write yours in mine.go.

<!-- #region tags=["teacher"] -->
[Key](key.txt)
<!-- #endregion -->

~~~go
%%writefile written.go
func Move(b lab.Board) int { return 1 }
~~~

~~~go
var rival = lab.Script("./rival.go")
var ada = lab.Agent("bea", lab.TicTacToe)

%%
ada.Load("ada")
ada.Save("saved.agent")
ada.Load("saved")
lab.Script("written.go")
lab.Show(".")
lab.Script("../shared/game.go")
lab.Script(fmt.Sprintf("level%d.go", 2))
lab.League(lab.TicTacToe, "club", 2)
// BEGIN SOLUTION
lab.Script("club/champion.go")
ada.Load("strong")
// END SOLUTION
~~~
`

func filesIn(t *testing.T, dir string) (names []string) {
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name[0] != '.' {
			names = append(names, name)
		}
		return err
	}))(t)
	return names
}

func TestABuildCarriesWhatTheStudentsUseAndNothingPrivate(t *testing.T) {
	public := []string{"ada.agent", "club/ana.go", "img/my maze.png", "level2.go", "rival.go", "tip.go"}
	private := []string{"club/champion.go", "key.txt", "strong.agent"}
	files := map[string]string{"src/a.md": fenced(withFiles), "shared/game.go": "x"}
	for _, name := range slices.Concat(public, private, []string{"mine.go", "written.go", "saved.agent", "bea.agent", "club/marks.txt"}) {
		files["src/"+name] = "x"
	}
	inFolderWith(t, files)
	must(0, os.Link("src/a.md", "src/alias.txt"))(t)
	// The students' edition comes second, and takes the teacher's files away.
	for _, audience := range []lesson.Audience{lesson.Teacher, lesson.Students} {
		must(lesson.Build([]string{"src/a.md"}, "out", audience, message.English))(t)
		want := append([]string{"a.ipynb"}, public...)
		if audience == lesson.Teacher {
			want = append(want, private...)
		}
		if slices.Sort(want); !slices.Equal(filesIn(t, "out/en"), want) {
			t.Errorf("%s: got %q, want %q", audience, filesIn(t, "out/en"), want)
		}
	}
	must(os.Stat("out/shared/game.go"))(t)
}

func TestACarriedFileIsRenewedUntilSomeoneEditsIt(t *testing.T) {
	inFolderWith(t, map[string]string{"a.md": "[Rival](rival.go)", "b.md": "[Rival](rival.go)", "rival.go": "first"})
	write := func(name, text string) { must(0, os.WriteFile(name, []byte(text), 0o644))(t) }
	build := func(master, refusal, want string) {
		t.Helper()
		_, err := lesson.Build([]string{master}, "out", lesson.Students, message.English)
		if (err != nil) != (refusal != "") || err != nil && !strings.Contains(message.English.Explain(err), refusal) {
			t.Errorf("got %v, want %q", err, refusal)
		}
		if got := string(must(os.ReadFile("out/en/rival.go"))(t)); got != want {
			t.Errorf("the script holds %q, want %q", got, want)
		}
	}
	build("a.md", "", "first")
	write("rival.go", "second")
	build("b.md", "", "second")
	write("b.md", "No rival")
	build("b.md", "", "second")
	write("rival.go", "third\n// BEGIN SOLUTION")
	build("a.md", "rival.go:2:", "second")
	write("rival.go", "third")
	write("out/en/rival.go", "a student's")
	build("a.md", "rival.go is in the way", "a student's")
}
