package classroom_test

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// timeMoves plays games until ctx ends, and returns the median and the 99th percentile of a move, in milliseconds.
func timeMoves(ctx context.Context, c *client) (p50, p99 float64) {
	var times []float64
	var now status
	free := regexp.MustCompile(`data-move="(\d)"`)
	for ctx.Err() == nil {
		move := free.FindStringSubmatch(now.Board)
		if move == nil {
			now = parse(c.want(200, "POST /api/game", `{"starter": "alternate"}`))
			continue
		}
		start := time.Now()
		reply := c.want(200, "POST /api/move", fmt.Sprintf(`{"turn": %d, "move": %q}`, now.Turn, move[1]))
		times, now = append(times, time.Since(start).Seconds()*1000), parse(reply)
		time.Sleep(10 * time.Millisecond)
	}
	slices.Sort(times)
	return times[len(times)/2], times[len(times)*99/100]
}

// BenchmarkClass times one student's moves for 30 seconds while others train without pause. Any error fails it.
func BenchmarkClass(b *testing.B) {
	for _, c := range []struct {
		name                       string
		trainers, scripted, sticks int
	}{{"idle", 0, 0, 0}, {"endless-script", 0, 0, 1}, {"30-training", 30, 10, 0}, {"300-training", 300, 10, 0}} {
		b.Run(c.name, func(b *testing.B) {
			url, server := launch(b, b.TempDir())
			player, others := joined(b, url, "player"), make([]*client, c.trainers+c.sticks)
			player.want(200, "POST /api/train", `{"episodes": 5000}`)
			for i := range others {
				if others[i] = joined(b, url, fmt.Sprint("student ", i)); i < c.scripted {
					others[i].want(200, "PUT /api/script", quoted("kind", "reward", "source", loser))
				}
			}
			ctx, cancel := context.WithTimeout(b.Context(), 30*time.Second)
			defer cancel()
			var class sync.WaitGroup
			var jobs atomic.Int64
			for _, other := range others {
				class.Go(func() {
					for ; ctx.Err() == nil; jobs.Add(1) {
						if c.sticks > 0 {
							other.want(200, "PUT /api/script", quoted("kind", "player", "source", endless), "steps")
						} else {
							other.want(200, "POST /api/train", `{"episodes": 10000}`)
						}
					}
				})
			}
			p50, p99 := timeMoves(ctx, player)
			class.Wait()
			b.ReportMetric(p50, "move-p50-ms")
			b.ReportMetric(p99, "move-p99-ms")
			b.ReportMetric(float64(jobs.Load()), "jobs")
			report, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid)) // only Linux has it
			if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(report); peak != nil {
				kilobytes, _ := strconv.ParseFloat(string(peak[1]), 64)
				b.ReportMetric(kilobytes/1024, "peak-MB")
			}
		})
	}
}
