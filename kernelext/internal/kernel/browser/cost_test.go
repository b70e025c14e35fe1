package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A cost is the processor time of this process and all below it, and the most memory that one of Chromium's tabs held.
// It is zero except on Linux.
type cost struct {
	seconds   float64
	megabytes int
}

func costSoFar(pid string) (c cost) {
	stat, _ := os.ReadFile("/proc/" + pid + "/stat") // it may have ended
	_, after, _ := strings.Cut(string(stat), ") ")
	if fields := strings.Fields(after); len(fields) >= 15 {
		for _, ticks := range fields[11:15] { // its own, and those of the children that have ended
			c.seconds += float64(must(strconv.Atoi(ticks))) / 100
		}
		if command, _ := os.ReadFile("/proc/" + pid + "/cmdline"); strings.Contains(string(command), "--type=renderer") {
			// As in Chromium's task manager, the pages of its own program do not count.
			var size, resident, shared int
			pages, _ := os.ReadFile("/proc/" + pid + "/statm")
			_, _ = fmt.Sscan(string(pages), &size, &resident, &shared)
			c.megabytes = (resident - shared) * os.Getpagesize() >> 20
		}
	}
	for _, list := range must(filepath.Glob(fmt.Sprintf("/proc/%s/task/*/children", pid))) {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			below := costSoFar(child)
			c = cost{c.seconds + below.seconds, max(c.megabytes, below.megabytes)}
		}
	}
	return c
}

func measure(work func()) cost {
	done, peak := make(chan struct{}), make(chan int, 1)
	go func() {
		for most := 0; ; most = max(most, costSoFar("self").megabytes) {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(500 * time.Millisecond):
			}
		}
	}()
	before := costSoFar("self")
	func() {
		defer close(done)
		work()
	}()
	after := costSoFar("self")
	return cost{after.seconds - before.seconds, max(<-peak, after.megabytes)}
}

// BenchmarkFirstCell counts from Chromium's start to the first cell's output.
func BenchmarkFirstCell(b *testing.B) {
	module()
	for b.Loop() {
		c := measure(func() {
			p := open(b)
			p.start("en/a.ipynb", map[string][]byte{})
			p.run("%%\nlab.Setup(\"en\", 1)\nlab.Show(lab.TicTacToe.Start())")
		})
		b.ReportMetric(c.seconds, "processor-s")
		b.ReportMetric(float64(c.megabytes), "tab-MB")
	}
}
