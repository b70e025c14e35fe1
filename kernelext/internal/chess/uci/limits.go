package uci

import (
	"strconv"
	"time"

	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// readLimits reads what follows "go". A search with no limit is endless. A number that cannot be read counts as 1.
func readLimits(board chess.Board, words []string) (limits chess.Limits, endless bool, err error) {
	given := map[string]int{}
	for i, word := range words {
		switch word {
		case "infinite", "ponder":
			endless = true
		case "depth", "nodes", "mate", "movetime", "wtime", "btime", "winc", "binc", "movestogo":
			n, unread := strconv.Atoi(append(words[i+1:len(words):len(words)], "")[0])
			if unread != nil {
				err = message.Refusal("uciserver.number", word)
			}
			given[word] = min(max(n, 1), 1<<31-1)
		default:
			if m, ok := board.ReadMove(word); ok { // it follows "searchmoves"
				limits.Among = append(limits.Among, chess.Move(m))
			}
		}
	}
	span := func(name string) time.Duration { return time.Duration(given[name]) * time.Millisecond }
	if side := string("wb"[board.Turn()]); given[side+"time"] > 0 {
		clock := chess.OnTheClock(span(side+"time"), span(side+"inc"), given["movestogo"])
		limits.Time, limits.Enough = clock.Time, clock.Enough
	}
	if fixed := span("movetime"); fixed > 0 && (limits.Time == 0 || fixed < limits.Time) {
		limits.Time, limits.Enough = fixed, 0
	}
	// Reductions may hide a mate until the search is well past its length.
	limits.Depth, limits.Nodes = max(given["depth"], min(given["mate"], 100)*6), given["nodes"]
	return limits, endless || limits.Time == 0 && limits.Depth == 0 && limits.Nodes == 0, err
}
