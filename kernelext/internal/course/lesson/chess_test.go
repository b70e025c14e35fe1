package lesson_test

import (
	"os"
	"strings"
	"testing"
)

func TestChessIsExplainedBeforeAGameIsReplayed(t *testing.T) {
	master, err := os.ReadFile("../../../../notebooks/source/12-chess.md")
	if err != nil {
		t.Fatal(err)
	}
	before, _, _ := strings.Cut(string(master), "lab.Duel(")
	for term, times := range map[string]int{"`O-O`": 2, "`exd5`": 2, "=Q`": 2, "stalemate": 1, "ahogado": 1, "fifty": 1, "cincuenta": 1} {
		if strings.Count(before, term) < times {
			t.Errorf("%s is not explained in time", term)
		}
	}
}
