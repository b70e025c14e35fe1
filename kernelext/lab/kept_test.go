package lab_test

import (
	"archive/zip"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	. "github.com/samuel/samuel/kernelext/lab"
)

// kernelFor starts a new kernel on a notebook of the working folder.
func kernelFor(t *testing.T, name string) *notebook {
	n := &notebook{host: host.Desktop("", host.Settings{Notebook: name, Seed: 1, Seeded: true})}
	n.host.Screen = n
	t.Cleanup(onTerminal)
	write(t, name, "{}")
	return n
}

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// shelved returns the text of each file in which agents are kept.
func shelved(pattern string) map[string]string {
	texts := map[string]string{}
	paths, _ := filepath.Glob(filepath.Join(agents.Folder, pattern))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		texts[path] = string(data)
	}
	return texts
}

func (n *notebook) hasGames(t *testing.T, want int) {
	t.Helper()
	got := 0
	if n.run(t, func() { got = ada.Games() }); got != want {
		t.Errorf("ada has played %d games, want %d", got, want)
	}
}

func heatmap() { ada.Heatmap(".........") }

func TestRunAllRepeatsAndYesterdayComesBack(t *testing.T) {
	t.Chdir(t.TempDir())
	runAll := func(n *notebook) string {
		n.run(t, func() { Setup("en", 1) })
		return n.run(t, heatmap) + n.run(t, func() { ada.Train(50) }) + n.run(t, heatmap)
	}
	n := kernelFor(t, "a.ipynb")
	first := runAll(n)
	n.run(t, func() { ada.Train(25) })
	yesterday := n.run(t, heatmap)
	kernelFor(t, "b.ipynb").hasGames(t, 0)

	if n = kernelFor(t, "a.ipynb"); n.run(t, heatmap) != yesterday {
		t.Error("the heatmap changed overnight")
	}
	for range 2 {
		contains(t, n.run(t, func() { Setup("en", 1) }), "ada (75 games)", "lab.Restore()")
	}
	for range 2 {
		n.run(t, func() { Restore() })
		n.hasGames(t, 75)
	}
	for i, kernel := range []*notebook{n, n, kernelFor(t, "a.ipynb")} {
		if runAll(kernel) != first {
			t.Errorf("running all again (%d) gave another result", i)
		}
	}
	contains(t, n.run(t, func() { Restore("ada") }), "with 50 games", `lab.Restore("ada #1") (75 games)`)
	contains(t, n.run(t, func() { Restore("Eva") }), "Nothing", `"ada #1"`)
	if n.run(t, func() { Restore("ada #1") }); n.run(t, heatmap) != yesterday {
		t.Error("another agent came back")
	}
}

func TestRestoreMindsCapitalsOnlyBetweenTwoAgents(t *testing.T) {
	n := open(t, "es")
	n.run(t, func() { ada.Train(20); Agent("Irene", TicTacToe).Train(5); Agent("IRENE", TicTacToe).Train(7) })
	contains(t, n.run(t, func() { Setup("es", 1) }), "quedan guardados", "), ", "ada (20 partidas)")
	n.run(t, func() { Restore("ADA") })
	n.hasGames(t, 20)
	if text := n.run(t, func() { Restore("Irene") }); !strings.Contains(text, "Irene") || strings.Contains(text, "IRENE") {
		t.Error(text)
	}
}

func TestTheBestTrainedCopyOutlastsManyResets(t *testing.T) {
	t.Chdir(t.TempDir())
	n := kernelFor(t, "a.ipynb")
	n.run(t, func() { ada.Train(99) })
	for games := range agents.MaxAside + 3 {
		contains(t, n.run(t, func() { ada.Reset(); ada.Train(games + 1) }), "set aside")
	}
	n.run(t, func() { Restore("ada #1") })
	if n.hasGames(t, 99); len(shelved("*.data")) != agents.MaxAside {
		t.Errorf("%d copies are on the disk", len(shelved("*.data")))
	}
}

func TestAChangedSettingSetsTrainingAside(t *testing.T) {
	for _, changed := range []Learner{Agent("ada", TicTacToe, WithNegamax()), Agent("ada", Cliff)} {
		n := open(t, "en")
		n.run(t, func() { ada.Train(20) })
		contains(t, n.run(t, func() { changed.Train(3) }), "starts again", "20 games", `lab.Restore("ada #1")`)
		n.run(t, func() { Restore("ada #1") })
		n.hasGames(t, 20)
	}
}

func TestARenamedOrCopiedNotebookFindsItsAgents(t *testing.T) {
	t.Chdir(t.TempDir())
	kernelFor(t, "a.ipynb").run(t, func() { ada.Train(20) })
	if text := kernelFor(t, "other.ipynb").run(t, heatmap); strings.Contains(text, "Restore") {
		t.Errorf("a stranger was told:\n%s", text)
	}
	for _, name := range []string{"a-Copy1.ipynb", "mío.ipynb"} {
		n := kernelFor(t, name)
		contains(t, n.run(t, func() { Setup("en", 1); heatmap() }), `lab.Restore("a.ipynb")`)
		n.run(t, func() { Restore("a.ipynb"); ada.Train(1) })
		n.hasGames(t, 21)
		_ = os.Remove("a.ipynb")
	}
	kernelFor(t, "a.ipynb").hasGames(t, 20)
}

func TestTwoKernelsOnOneNotebookLoseNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	home, school := kernelFor(t, "a.ipynb"), kernelFor(t, "a.ipynb")
	home.run(t, func() { ada.Train(10) })
	school.run(t, func() { ada.Train(5) })
	home.hasGames(t, 15)
	school.run(t, func() { Setup("en", 1); ada.Train(7) })
	contains(t, home.run(t, func() { ada.Train(1) }), "7 games", `lab.Restore("ada #2")`)
	home.hasGames(t, 16)
	school.hasGames(t, 7)
}

// A fullDisk takes so many more files.
type fullDisk struct {
	host.Files
	room int
}

func (d *fullDisk) Write(path string, data []byte) error {
	if d.room--; d.room < 0 {
		return &os.PathError{Op: "write", Path: path, Err: syscall.ENOSPC}
	}
	return d.Files.Write(path, data)
}

func TestTrainingWaitsInTheKernelUntilTheDiskTakesIt(t *testing.T) {
	for room := range 2 {
		t.Chdir(t.TempDir())
		n := kernelFor(t, "a.ipynb")
		n.run(t, func() { ada.Train(10) })
		disk := &fullDisk{n.host.Files, room}
		n.host.Files = disk
		contains(t, n.run(t, func() { ada.Train(10) }), "until the kernel restarts", agents.Folder)
		n.hasGames(t, 20)
		kernelFor(t, "a.ipynb").hasGames(t, 10)
		n.run(t, ada.Reset)
		disk.room = 99
		n.run(t, func() { ada.Train(3) })
		n = kernelFor(t, "a.ipynb")
		n.hasGames(t, 3)
		n.run(t, func() { Restore() })
		n.hasGames(t, 20)
	}
}

func TestADamagedOrNewerFileIsNamedAndLeftAlone(t *testing.T) {
	for _, c := range []struct{ pattern, old, altered, says string }{
		{"*.json", `"version": 1`, `"version": 2`, "newer version"},
		{"*.json", "}", "", "damaged"},
		{"*.json", `"ada"`, `"eva"`, "damaged"},
		{"*.data", "1", "2", "damaged"},
	} {
		t.Chdir(t.TempDir())
		kernelFor(t, "a.ipynb").run(t, func() { ada.Train(10) })
		path := slices.Collect(maps.Keys(shelved(c.pattern)))[0]
		altered := strings.Replace(shelved(c.pattern)[path], c.old, c.altered, 1)
		write(t, path, altered)
		n := kernelFor(t, "a.ipynb")
		text, stopped := n.cell(heatmap)
		contains(t, text+stopped, path, c.says)
		n.run(t, func() { Setup("en", 1); ada.Train(4) })
		if n.hasGames(t, 4); shelved(c.pattern)[path] != altered {
			t.Errorf("%+v: the file was replaced", c)
		}
	}
}

// A hurriedClock makes keeping due at every pause, and cuts the cell off after so many readings, as a worker is killed.
type hurriedClock struct {
	host.SystemClock
	now      time.Time
	readings int
	cut      func()
}

func (c *hurriedClock) Now() time.Time {
	if c.readings--; c.readings == 0 {
		c.cut()
	}
	c.now = c.now.Add(time.Duration(c.readings%2) * time.Second)
	return c.now
}

func TestStopKeepsEveryKindOfTraining(t *testing.T) {
	t.Chdir(t.TempDir())
	kernelFor(t, "a.ipynb").run(t, func() { archive.Record(5) })
	for kept, train := range map[string]func(){
		`ada keeps .*: [1-9]\d* games?`:        func() { ada.Train(100_000) },
		`bea keeps .*: [1-9]\d* games?`:        func() { Agent("bea", TicTacToe).TrainUntilUnbeatable(100_000) },
		`Arthur keeps .*: [1-9]\d* games?`:     func() { Samuel("Arthur").Train(1000) },
		`Pia keeps .*: [1-9]\d* games?`:        func() { pia.Train(100_000) },
		`Nora keeps .*: [1-9]\d* steps?`:       func() { nora.Train(archive, 1000) },
		`battles keeps .*: [1-9]\d+ battles? `: func() { archive.Record(1000) },
	} {
		n := kernelFor(t, "a.ipynb")
		n.host.Clock = &hurriedClock{readings: 9, cut: func() { n.host.EndTraining(true); panic(stop("killed")) }}
		if text, _ := n.cell(train); !regexp.MustCompile(kept).MatchString(text) {
			t.Errorf("%q does not match %s", text, kept)
		}
	}
}

func TestKeepingOnTheWayChangesNoResultAndAFaultUndoesIt(t *testing.T) {
	calm, hurried := open(t, "en"), open(t, "en")
	hurried.host.Clock = &hurriedClock{readings: 1 << 30}
	if train := func() { ada.Train(60); ada.Table() }; calm.run(t, train) != hurried.run(t, train) {
		t.Error("the tables differ")
	}
	calls := 0
	fickle := func(Step) float64 { calls++; return float64(1 / (200 - calls)) }
	_, stopped := hurried.cell(func() { Agent("ada", TicTacToe, WithReward(fickle)).Train(1000) })
	contains(t, stopped, "zero")
	hurried.hasGames(t, 60)
}

// The fixture is never made again: a new version of the format gets another.
func TestVersion1OfTheShelfOpens(t *testing.T) {
	fixture, err := zip.OpenReader("testdata/shelf-v1.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = fixture.Close() }()
	t.Chdir(t.TempDir())
	if err := os.CopyFS(agents.Folder, fixture); err != nil {
		t.Fatal(err)
	}
	n := kernelFor(t, "lección.ipynb")
	contains(t, n.run(t, func() { Show(ada, Samuel("Arthur").Games(), Net("Nora"), archive.Battles()) }), "Games: 30", "\n2\n", "width 8", "after 3 steps", "\n5\n")
	n.run(t, func() { Restore("ada #1") })
	n.hasGames(t, 20)
}
