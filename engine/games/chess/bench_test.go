package chess

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkPerft counts beside Stockfish, which also counts the last ply in bulk and uses no table.
func BenchmarkPerft(b *testing.B) {
	start := Start()
	for _, c := range []struct {
		name, fen string
		depth     int
	}{{"start", start.FEN(), 6}, {"kiwipete", kiwipete, 5}, {"ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7}} {
		b.Run(c.name, func(b *testing.B) {
			ask := stockfish(b)
			p, _ := after(b, c.fen, "")
			var ways uint64
			var ours, theirs time.Duration
			for b.Loop() {
				began := time.Now()
				counted := NewBoard(*p).Perft(c.depth)
				ways, ours, began = ways+counted, ours+time.Since(began), time.Now()
				if reply := ask(fmt.Sprintf("position fen %s\ngo perft %d", c.fen, c.depth), "Nodes searched: "); reply != fmt.Sprint(counted) {
					b.Fatalf("we count %d, and Stockfish %s", counted, reply)
				}
				theirs += time.Since(began)
			}
			b.ReportMetric(float64(ways)/ours.Seconds()/1e6, "Mnodes/s")
			b.ReportMetric(theirs.Seconds()/ours.Seconds(), "×stockfish")
		})
	}
}

// stockfish starts it, and returns a way to send a command and get what follows a prefix in its reply.
func stockfish(b *testing.B) func(command, prefix string) string {
	path, err := exec.LookPath("stockfish")
	if err != nil {
		path = "/usr/games/stockfish"
	}
	cmd := exec.Command(path)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Skipf("Stockfish is needed: %v", err)
	}
	b.Cleanup(func() { _, _ = in.Close(), cmd.Wait() })
	lines := bufio.NewScanner(out)
	ask := func(command, prefix string) string {
		for fmt.Fprintln(in, command); lines.Scan(); {
			if rest, found := strings.CutPrefix(lines.Text(), prefix); found {
				return rest
			}
		}
		b.Fatal("Stockfish has ended")
		return ""
	}
	ask("isready", "readyok")
	return ask
}

// BenchmarkWinAtChess gives the engine a second for each position, with an empty table.
func BenchmarkWinAtChess(b *testing.B) {
	text, err := os.ReadFile("../../../../shared/data/chess/tactics/wacnew.epd")
	if err != nil {
		b.Skipf("the positions are not beside the project: %v", err)
	}
	var e Engine
	for b.Loop() {
		var missed []string
		positions, nodes, start := 0, 0, time.Now()
		for line := range strings.Lines(strings.TrimSpace(string(text))) {
			_, rest, _ := strings.Cut(line, " bm ")
			answers, name, _ := strings.Cut(rest, ";")
			board := boardAfter(b, strings.Join(strings.Fields(line)[:4], " "), "")
			e.forget()
			thought := e.Think(b.Context(), board, Limits{Time: time.Second}, nil)
			if !slices.ContainsFunc(strings.Fields(answers), func(answer string) bool {
				m, _ := board.position.ReadMove(answer)
				return m == thought.Line[0]
			}) {
				missed = append(missed, strings.TrimSpace(name))
			}
			positions, nodes = positions+1, nodes+thought.Nodes
		}
		b.Log("missed:", missed)
		b.ReportMetric(float64(positions-len(missed)), "solved")
		b.ReportMetric(float64(nodes)/time.Since(start).Seconds()/1e6, "Mnodes/s")
	}
}
