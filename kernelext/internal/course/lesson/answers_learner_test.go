package lesson_test

import "strings"

// changed returns code with each of some texts replaced by the next.
func changed(code string, oldNew ...string) string {
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(code, oldNew[i]) {
			panic(oldNew[i] + " is not in " + code)
		}
		code = strings.ReplaceAll(code, oldNew[i], oldNew[i+1])
	}
	return code
}

const rightChoice = `func(q lab.Table, b lab.Board, epsilon float64) int {
	if lab.Chance(epsilon) { return b.Random() }
	best, top := 0, -9.0
	for _, m := range b.Moves() { if q.Get(b, m) > top { best, top = m, q.Get(b, m) } }
	return best
}`

const rightUpdate = `func(q lab.Table, b lab.Board, move int, alpha, gamma float64) {
	next, old, target, best := b.Play(move), q.Get(b, move), 0.0, -1.0
	for _, m := range next.Moves() { best = max(best, q.Get(next, m)) }
	if next.Lost() { target = 1 }
	if !next.Over() { target += -gamma * best }
	q.Set(b, move, old+alpha*(target-old))
}`

const rightLoop = `func(games int, choose func(lab.Board) int, learn func(lab.Board, int)) {
	for range games { b := lab.TicTacToe.Start()
		for !b.Over() { m := choose(b); learn(b, m); b = b.Play(m) }
	}
}`

func choosing(comment string, oldNew ...string) attempt {
	return attempt{"exploreOrExploit", changed(rightChoice, oldNew...), comment}
}

func updating(comment string, oldNew ...string) attempt {
	return attempt{"theUpdate", changed(rightUpdate, oldNew...), comment}
}

func looping(comment string, oldNew ...string) attempt {
	return attempt{"theLoop", changed(rightLoop, oldNew...), comment}
}

const theStep = "old+alpha*(target-old)"

// learnerAttempts holds, for lesson 17, the usual mistakes and some unusual right answers.
var learnerAttempts = map[string][]attempt{"17-your-learner": {
	choosing("will be your player", "lab.Chance(epsilon)", "rand.Float64() < epsilon", "> top", ">= top"),
	choosing("wrong way round", "lab.Chance", "!lab.Chance"),
	choosing("should always explore", "lab.Chance(epsilon)", "false"),
	choosing("must never explore", "lab.Chance(epsilon)", "lab.Chance(0.5)"),
	choosing("about 120 times", "lab.Chance(epsilon)", "lab.Chance(epsilon) || lab.Chance(epsilon)"),
	choosing("cannot start at 0", "0, -9.0", "b.Moves()[0], 0.0"),
	choosing("cannot start at 0", "-9.0", "0.0"),
	choosing("lowest value", "-9.0", "9.0", "> top", "< top"),
	choosing("place in the list", "_, m :=", "i, m :=", "top = m,", "top = i,"),
	choosing("only read", "return best", "q.Set(b, best, top); return best"),

	{"byHand", "0.52", "minus sign"},
	{"byHand", "0.61", "worst move"},
	{"byHand", "-0.05", "by γ"},
	{"byHand", "-0.54", "That is the target"},

	updating("all the learning", theStep, "(1-alpha)*old + alpha*target", "next.Lost()", "b.Wins(move)", "-1.0", "math.Inf(-1)"),
	updating("needs a minus sign", "-gamma", "gamma"),
	updating("board before the move", "next.Moves()", "b.Moves()", "Get(next", "Get(b"),
	updating("board before the move", "Get(next", "Get(b"),
	updating("only for legal moves", "next.Moves()", "b.Moves()"),
	updating("only for legal moves", "next.Moves()", "[]int{1, 2, 3, 4, 5, 6, 7, 8, 9}"),
	updating("needs a minus sign", "-gamma * best", "best"),
	updating("Do not add the replies up", "-1.0", "0.0", "best = max(best, q.Get(next, m))", "best += q.Get(next, m)"),
	updating("for _, m", "for _, m :=", "for m :="),
	updating("best value starts at 0", "-1.0", "0.0"),
	updating("worst reply", "max(", "min(", "-1.0", "1.0"),
	updating("worst reply", "q.Get(next", "-q.Get(next", "-gamma", "gamma"),
	updating("just one of the replies", "max(best, q.Get(next, m))", "q.Get(next, m)"),
	updating("α is missing", theStep, "target+0*old"),
	updating("old value is forgotten", theStep, "alpha*(target-old)"),
	updating("old value is forgotten", theStep, "old+alpha*target-old"),
	updating("grow without end", theStep, "old+alpha*target"),
	updating("moves away", "target-old", "old-target"),
	updating("wrong way round", theStep, "alpha*old+(1-alpha)*target"),
	updating("swapped", "alpha, gamma float64", "gamma, alpha float64"),
	updating("γ is missing", "-gamma * best", "-best"),
	updating("future is missing", "-gamma", "0"),
	updating("function is given", "-gamma", "-0.8"),
	updating("function is given", "-gamma", "-0.9", "+alpha", "+0.5"),
	updating("no future", "!next.Over()", "true"),
	updating("no future", "!next.Over()", "!next.Lost()"),
	updating("no future", "!next.Over()", "true", "-1.0", "math.Inf(-1)"),
	updating("after the game has ended", "if next.Lost()", "best = max(best, q.Get(next, next.Moves()[0]))\nif next.Lost()"),
	updating("wrong side", "target = 1", "target = -1"),
	updating("gets no reward", "next.Lost()", "b.Lost()"),
	updating("gets no reward", "next.Lost()", `next.Winner() == "X"`),
	updating("gets no reward", "next.Lost()", `next.Lost() && len(b.Moves()) > 1`),
	updating("whole reward", "target = 1", "target = gamma"),
	updating("a draw is worth 0", "next.Lost()", "next.Over()"),
	updating("changes another value", "q.Set(b, move,", "q.Set(next, next.Random(),"),
	updating("has not changed", "q.Set(", `lab.NewTable("other").Set(`),
	updating("even the last", "if next.Lost()", "if next.Over() { return }\nif next.Lost()"),

	looping("parts are ready", "learn(b, m)", "defer learn(b, m)"),
	looping("after the move", "learn(b, m); b = b.Play(m)", "b = b.Play(m); learn(b, m)"),
	looping("twice on the same board", "b = b.Play(m)", "b.Play(m)"),
	looping("twice on the same board", "b.Play(m)", "b.Play(choose(b))"),
	looping("finished 1", "for range games { b := lab.TicTacToe.Start()", "b := lab.TicTacToe.Start()\nfor range games {"),
	looping("asks for another move", "!b.Over()", "!b.Lost()"),
	looping("too many games", "range games", "range games + 1"),
	looping("both sides", "learn(b, m)", `if b.Turn() == "X" { learn(b, m) }`),
	looping("even the last", "learn(b, m)", "if !b.Play(m).Over() { learn(b, m) }"),

	{"proveIt", `lab.NewTable("e").Symmetric(), ` + changed(rightLoop, "range games", "range games / 100") + `, lab.Random,
		func(b lab.Board, m int) { lab.NewTable("e").Symmetric().Set(b, m, 0) }, lab.Minimax`, "never tried"},
	{"proveIt", `lab.NewTable("e"), func(int, func(lab.Board) int, func(lab.Board, int)) {}, lab.Random, func(lab.Board, int) {}, lab.Minimax`, "still empty"},
}}
