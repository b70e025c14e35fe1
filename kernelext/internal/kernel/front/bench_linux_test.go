package front

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// BenchmarkFront runs the same warm cells in turn on GoNB alone and through the built program's front.
// It gives the medians, and the front's peak memory once it has also explained a mistake.
func BenchmarkFront(b *testing.B) {
	gonb, err := exec.LookPath("gonb")
	if err != nil {
		b.Skip("gonb is not on PATH")
	}
	program := filepath.Join(b.TempDir(), "samuel")
	if out, err := exec.Command("go", "build", "-o", program, sources()).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	alone := openNotebook(b, message.English, []string{gonb, "--kernel", connectionFile, "-go_work=" + sources()})
	fronted := openNotebook(b, message.English, []string{program, "kernel", "front", connectionFile, gonb, sources()})
	for b.Loop() {
		for name, code := range map[string]string{"hello": "%%\nfmt.Println(1)", "board": "%%\nlab.Show(lab.TicTacToe.Start())"} {
			const runs = 21
			times := map[*notebook][]float64{}
			for i := range 2 * (1 + runs) {
				n, start := []*notebook{alone, fronted, fronted, alone}[i%4], time.Now()
				if o := n.run(code); o.status != "ok" {
					b.Fatalf("got %+v", o)
				}
				times[n] = append(times[n], time.Since(start).Seconds())
			}
			median := func(n *notebook) float64 { return slices.Sorted(slices.Values(times[n][1:]))[runs/2] }
			b.ReportMetric(1000*median(alone), name+"-alone-ms")
			b.ReportMetric(median(fronted)/median(alone), name+"-ratio")
		}
	}
	fronted.run("%%\nlab.show(1)")
	status := string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", fronted.kernel.Process.Pid))))
	for field, unit := range map[string]string{"VmHWM:": "peak-MB", "RssAnon:": "unshared-MB"} {
		var kilobytes float64
		_, rest, _ := strings.Cut(status, field)
		must(fmt.Sscan(rest, &kilobytes))
		b.ReportMetric(kilobytes/1024, unit)
	}
}
