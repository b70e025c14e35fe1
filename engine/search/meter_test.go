package search

import (
	"testing"
	"time"
)

func TestOnlyASearchWithNoBudgetOfNodesGetsAClockUnasked(t *testing.T) {
	for _, c := range []struct {
		nodes   int
		limit   time.Duration
		clocked bool
	}{{1000, 0, false}, {0, 0, true}, {1000, time.Hour, true}} {
		m := newMeter(c.nodes, c.limit)
		if m.deadline.IsZero() == c.clocked {
			t.Errorf("%+v has the deadline %v", c, m.deadline)
		}
		for range 1000 {
			if !m.visit() {
				t.Fatalf("%+v stopped at node %d", c, m.nodes)
			}
		}
	}
}
