package crowd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	lesson    = "03-samuel"
	rounds    = 6
	between   = 5 * time.Second
	gridPause = 700 * time.Millisecond // as in the Progress page
)

// workedNotebook returns the lesson with the outputs of all its cells, and an error in its first exercise that says MARK.
func workedNotebook(b *testing.B, program string) []byte {
	dir := b.TempDir()
	if err := command(program, "lesson", "build", lesson, "--out", dir).Run(); err != nil {
		b.Fatal(err)
	}
	file := filepath.Join(dir, "en", lesson+".ipynb")
	if err := command(program, "lesson", "run", file, "--out", filepath.Join(dir, "run.ipynb")).Run(); err != nil {
		b.Fatal(err)
	}
	var notebook map[string]any
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "run.ipynb"))), &notebook); err != nil {
		b.Fatal(err)
	}
	cells := notebook["cells"].([]any)
	answer := slices.IndexFunc(cells, func(cell any) bool { return bytes.Contains(must(json.Marshal(cell)), []byte(`"solution":true`)) })
	cells[answer].(map[string]any)["outputs"] = []any{map[string]any{"output_type": "error", "ename": "", "evalue": "MARK", "traceback": []string{}}}
	return must(json.MarshalIndent(notebook, "", " "))
}

// A timeline has when each student's saves were sent and acknowledged, and when the teacher first saw them or a later one.
type timeline struct {
	sent, saved, seen [][rounds]time.Time
}

func (t *timeline) work(n int, student *browser, notebook []byte, start time.Time) {
	var reply struct{ File struct{ Version string } }
	for round := range rounds {
		time.Sleep(time.Until(start.Add(time.Duration(round) * between)))
		var answer bytes.Buffer
		body := bytes.Replace(notebook, []byte("MARK"), fmt.Appendf(nil, "save %d of student %d", round, n), 1)
		t.sent[n][round] = time.Now()
		student.send("PUT work/file?path=en/"+lesson+".ipynb&base="+reply.File.Version, body, &answer)
		t.saved[n][round] = time.Now()
		if json.Unmarshal(answer.Bytes(), &reply) != nil || strings.Contains(answer.String(), "conflict") {
			student.b.Errorf("a save gave %s", &answer)
		}
	}
}

// watch follows the grid until it has shown every student's last save.
func (t *timeline) watch(teacher *browser) {
	mark := regexp.MustCompile(`title="save (\d+) of student (\d+)"`)
	for left, end := len(t.seen)*rounds, time.Now().Add((rounds+6)*between); left > 0; time.Sleep(gridPause) {
		if time.Now().After(end) {
			teacher.b.Fatalf("the grid never showed %d saves", left)
		}
		var grid strings.Builder
		teacher.send("GET progress/grid?lesson="+lesson, nil, &grid)
		now := time.Now()
		for _, found := range mark.FindAllStringSubmatch(grid.String(), -1) {
			seen := &t.seen[must(strconv.Atoi(found[2]))]
			for round := must(strconv.Atoi(found[1])); round >= 0 && seen[round].IsZero(); round-- {
				seen[round] = now
				left--
			}
		}
	}
}

func spans(from, to [][rounds]time.Time) (times []time.Duration) {
	for n := range from {
		for round := range rounds {
			times = append(times, to[n][round].Sub(from[n][round]))
		}
	}
	return times
}

// BenchmarkSaves has each student save a worked lesson every five seconds, for half a minute, while the teacher watches the grid.
func BenchmarkSaves(b *testing.B) {
	program := build(b)
	notebook := workedNotebook(b, program)
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size, "-students"), func(b *testing.B) {
			s, students := serve(b, program), make([]*browser, size)
			s.visit(size) // so that the server holds all of the course
			for n := range students {
				students[n] = s.join(n)
			}
			t := timeline{make([][rounds]time.Time, size), make([][rounds]time.Time, size), make([][rounds]time.Time, size)}
			_, before := s.usage()
			chance := rand.New(rand.NewPCG(1, 2))
			var class sync.WaitGroup
			for n, student := range students {
				start := time.Now().Add(time.Duration(chance.Int64N(int64(between))))
				class.Go(func() { t.work(n, student, notebook, start) })
			}
			t.watch(s.teacher)
			class.Wait()
			megabytes, busy := s.usage()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(notebook)>>10), "notebook-KB")
			b.ReportMetric(percentile(spans(t.sent, t.saved), 50), "save-p50-ms")
			b.ReportMetric(percentile(spans(t.sent, t.saved), 99), "save-p99-ms")
			b.ReportMetric(percentile(spans(t.saved, t.seen), 50), "grid-behind-p50-ms")
			b.ReportMetric(percentile(spans(t.saved, t.seen), 100), "grid-behind-max-ms")
			b.ReportMetric((busy-before).Seconds()*1000/float64(size*rounds), "cpu-ms/save")
			b.ReportMetric(megabytes, "peak-MB")
		})
	}
}
