package lab

import (
	"strings"

	"github.com/samuel/samuel/engine"
)

// Source shows the engine's real code for a topic: "update", "choose", "sarsa",
// "fivesteps", "minimax", "alphabeta", "montecarlo", "regret", "patterns", "td" or "audit".
func Source(topic string) {
	code, file := engine.Source(strings.ToLower(topic))
	if code == "" {
		refuse("lab.source", topic, engine.Topics())
	}
	show(painter().Source(file, code))
}
