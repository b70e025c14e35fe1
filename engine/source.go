// Package engine holds, in the packages below it, the games and the algorithms.
// They know nothing of pages or languages. This package only quotes them, so that
// a lesson shows the code that really runs.
package engine

import (
	"embed"
	"maps"
	"slices"
	"strings"
)

//go:embed qlearn/update.go qlearn/choose.go qlearn/online.go games/tictactoe/fivesteps.go search/minimax.go search/tree.go search/montecarlo.go audit/audit.go matrix/regret.go ntuple/network.go ntuple/learn.go
var quoted embed.FS

// A quotation is a file and the starts of the functions to take from it.
type quotation struct {
	file      string
	functions []string
}

func quotations() map[string]quotation {
	return map[string]quotation{
		"update":     {"qlearn/update.go", []string{"update"}},
		"sarsa":      {"qlearn/online.go", []string{"(a *Agent) learnAtOnce"}},
		"choose":     {"qlearn/choose.go", []string{"(a *Agent) choose"}},
		"fivesteps":  {"games/tictactoe/fivesteps.go", []string{"FiveSteps"}},
		"minimax":    {"search/minimax.go", []string{"(mm *Minimax) score", "(mm *Minimax) scoreMove"}},
		"alphabeta":  {"search/tree.go", []string{"(e *explorer) alphaBeta"}},
		"montecarlo": {"search/montecarlo.go", []string{"(n *sapling) grow", "(n *sapling) mostPromising"}},
		"regret":     {"matrix/regret.go", []string{"(m *Matcher) Step", "(l learner) learn", "positivePart"}},
		"patterns":   {"ntuple/network.go", []string{"(n *Network) value"}},
		"td":         {"ntuple/learn.go", []string{"(sc *scanner) learn"}},
		"audit":      {"audit/audit.go", []string{"(a *auditor) explore"}},
	}
}

// Topics lists what [Source] can quote.
func Topics() []string { return slices.Sorted(maps.Keys(quotations())) }

// Source returns the functions behind a topic, with their comments, and the file
// that they are in. Both are empty for an unknown topic.
func Source(topic string) (code, file string) {
	q, ok := quotations()[topic]
	if !ok {
		return "", ""
	}
	data, _ := quoted.ReadFile(q.file) // embedded above
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	var functions []string
	for _, name := range q.functions {
		// gofmt leaves a blank line before a function's comment, and its last brace alone on a line.
		at := strings.Index(text, "\nfunc "+name+"(")
		from := strings.LastIndex(text[:at+1], "\n\n") + 2
		to := at + strings.Index(text[at:], "\n}\n") + 2
		functions = append(functions, text[from:to])
	}
	return strings.Join(functions, "\n\n"), "engine/" + q.file
}
