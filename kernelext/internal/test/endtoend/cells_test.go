//go:build unix

package endtoend

import (
	"encoding/json"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// BenchmarkCells times warm cells on both kernels in turn, through Jupyter's
// client, and reports the medians as ratios to a GoNB cell that prints hello.
func BenchmarkCells(b *testing.B) {
	needGoNB(b)
	python := testtool.Python(b)
	output(b, samuel(b, "kernel", "install", "--kernel", "gonb"))
	cmd := exec.Command(python, "testdata/cells.py", strconv.Itoa(21*b.N))
	cmd.Env = environment()
	var measured struct {
		Hello, GoNB, BuiltIn []float64
		Kernel, WithWorker   float64
	}
	if err := json.Unmarshal(output(b, cmd), &measured); err != nil {
		b.Fatal(err)
	}
	hello := median(measured.Hello)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(hello*1000, "gonb-hello-ms")
	b.ReportMetric(median(measured.GoNB)/hello, "gonb-heatmap/hello")
	b.ReportMetric(median(measured.BuiltIn)/hello, "builtin-heatmap/hello")
	b.ReportMetric(measured.Kernel/1e6, "kernel-MB")
	b.ReportMetric(measured.WithWorker/1e6, "kernel+cell-MB")
}

func median(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
