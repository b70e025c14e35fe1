//go:build linux

package endtoend

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// BenchmarkSchool makes the sizing table of docs/school-server.md.
//
//	go test -run '^$' -bench School -benchtime 1x ./kernelext/internal/test/endtoend
func BenchmarkSchool(b *testing.B) {
	b.Run("servers", weighServers)
	for _, kernel := range []string{"samuel", "gonb"} {
		b.Run(kernel+"/1", func(b *testing.B) { runClass(b, kernel, 1, 5) })
		b.Run(kernel+"/30", func(b *testing.B) { runClass(b, kernel, 30, 1) })
	}
}

func runClass(b *testing.B, kernel string, students, rounds int) {
	if kernel == "gonb" {
		needGoNB(b)
	}
	output(b, samuel(b, "kernel", "install", "--kernel", kernel))
	cmd := exec.Command(testtool.Python(b), must(filepath.Abs("testdata/class.py")), kernel, strconv.Itoa(students), strconv.Itoa(rounds))
	cmd.Dir, cmd.Env = b.TempDir(), environment()
	load := procNumber("/proc/loadavg", "")
	var measured struct {
		Seconds         []float64
		CPU, Idle, Peak float64
	}
	if err := json.Unmarshal(output(b, cmd), &measured); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(measured.Seconds), "median-s")
	b.ReportMetric(slices.Max(measured.Seconds), "slowest-s")
	b.ReportMetric(measured.CPU, "cpu-s/cell")
	b.ReportMetric(measured.Idle/1e6, "idle-MB")
	b.ReportMetric(measured.Peak/1e6, "peak-MB")
	b.ReportMetric(load, "load-before")
}

// weighServers measures what a school needs besides kernels: the hub, and a JupyterLab for each student.
func weighServers(b *testing.B) {
	h := newHub(b).start()
	alone := weigh(h.cmd.Process.Pid)
	h.student("ana")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(procNumber("/proc/loadavg", ""), "load")
	b.ReportMetric(alone/1e6, "hub-MB")
	b.ReportMetric((weigh(h.cmd.Process.Pid)-alone)/1e6, "jupyterlab-MB")
}

// weigh returns the bytes of a process and its descendants, counting shared pages once.
func weigh(pid int) float64 {
	bytes := 1024 * procNumber(fmt.Sprintf("/proc/%d/smaps_rollup", pid), "Pss:")
	for _, status := range must(filepath.Glob("/proc/[0-9]*/status")) {
		if procNumber(status, "PPid:") == float64(pid) {
			bytes += weigh(int(procNumber(status, "\nPid:")))
		}
	}
	return bytes
}

// procNumber returns the number after the label in a file, or 0 if its process has ended.
func procNumber(file, label string) (n float64) {
	text, _ := os.ReadFile(file)
	_, rest, _ := strings.Cut(string(text), label)
	_, _ = fmt.Sscan(rest, &n)
	return n
}
