//go:build unix

package solver

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var pons = flag.String("pons", "", "a checkout of PascalPons/connect4, to compare with")

func processorSeconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// BenchmarkBesidePons reports means for a position. Our time includes emptying the table, and his does not.
func BenchmarkBesidePons(b *testing.B) {
	if *pons == "" {
		b.Skip("give -pons")
	}
	peer := filepath.Join(b.TempDir(), "pons")
	build := exec.Command("g++", "-std=c++11", "-O3", "-DNDEBUG", "-I", *pons, "-o", peer, "testdata/pons.cpp", filepath.Join(*pons, "Solver.cpp"))
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for _, set := range sets {
		b.Run(set, func(b *testing.B) {
			cases := readSet(b, set)
			if set == "L1_R2" {
				cases = cases[:100]
			}
			var input strings.Builder
			for _, c := range cases {
				input.WriteString(c.columns + "\n")
			}
			var nodes, seconds, hisNodes, hisSeconds float64
			for b.Loop() {
				run := exec.Command(peer)
				run.Stdin = strings.NewReader(input.String())
				out, err := run.Output()
				if _, unread := fmt.Sscan(string(out), &hisNodes, &hisSeconds); err != nil || unread != nil {
					b.Fatal(err, unread)
				}
				start := processorSeconds()
				nodes = float64(solveAll(b, cases))
				seconds = processorSeconds() - start
			}
			n := float64(len(cases))
			for unit, value := range map[string]float64{
				"ns/op": 0, "nodes": nodes / n, "pons-nodes": hisNodes / n, "x-nodes": nodes / hisNodes,
				"µs": 1e6 * seconds / n, "pons-µs": 1e6 * hisSeconds / n, "x-time": seconds / hisSeconds,
			} {
				b.ReportMetric(value, unit)
			}
		})
	}
}
