package lesson_test

import (
	"fmt"
)

// earlyAttempts holds, for lessons 1 to 8, the usual mistakes and some unusual right answers.
var earlyAttempts = map[string][]attempt{
	"01-first-player": {
		{"takeCentre", player(preferring("4")), "chose 4. The centre is square 5"},
		{"takeCentre", player(""), "picks at random"},
		{"takeCentre", player(winning + preferring("5")), "Done"},
		{"thenCorner", player(preferring("1, 3, 7, 9, 5")), "Ask about the centre first"},
		{"thenCorner", player(preferring("5, 1, 3, 7")), "Corner 9 is free"},
		{"thenCorner", player(preferring("5, 9, 7, 3, 1")), "Done"},
		{"winIfYouCan", player(preferring("5") + winning), "before any other rule"},
		{"winIfYouCan", player(first("b.Moves()", "b.Wins(m) && !(b.Mine(5) && m%2 == 1)")), "Diagonals count too"},
		{"winIfYouCan", "lab.FiveSteps", "Done"},
	},
	"02-five-steps": {
		{"block", player(first("b.Moves()", "b.Wins(m) || b.FoeWins(m)")), "Finish looking for a win"},
		{"block", player(winning), "about to win"},
		{"allFive", player(winning + blocking + preferring("1, 3, 7, 9")), "while 5 is free"},
		{"allFive", player(winning + blocking + preferring("5, 1, 3, 7, 9")), "centre before the corners"},
		{"allFive", "lab.FiveSteps", "Done"},
		{"doNotTouch", `func(row []string, i int) []string { row[i] = "X"; return slices.Clone(row) }`, "alias"},
		{"doNotTouch", `func(row []string, i int) []string { slices.Clone(row)[i] = "X"; return row }`, "return the copy"},
		{"findFork", "4", "O blocks it on 7"},
		{"findFork", "3", "one of the free squares"},
		{"findFork", "10", "one of the free squares"},
		{"findFork", "6", "threatens nothing"},
	},
	"03-samuel": {
		{"worstMove", "ada, 1", "trains her first"},
		{"worstMove", "trained(), 5", "where X has played"},
		{"worstMove", "trained(), -0.2", "not its value"},
		{"worstMove", `trained(), trained().Move(lab.TicTacToe.Board("....X...."))`, "her favourite"},
		{"secondWin", "0.4", "smaller than the first"},
		{"secondWin", "0.2 + 1/5*(1-0.2)", "dropped the decimals"},
		{"secondWin", "0.16", "how much it rises"},
		{"championLoser", "lab.ClassicReward", "not of its opponent"},
		{"championLoser", reward(-1, 0, 0.3), "settle for drawing"},
		{"championLoser", reward(0, 5, 0), "Done"},
		{"championLoser", reward(-1, 1, -1), "Done"},
		{"championLoser", `lab.Script("../scripts/rewards/loser.go").Reward`, "Done"},
	},
	"04-q-table": {
		{"byHand", "0.56", "left out the discount"},
		{"byHand", "0.644", "take away the old value"},
		{"byHand", "0.744", "Nobody has won"},
		{"byHand", "0.22", "That is the surprise"},
		{"byHand", "0.54", "Do not round"},
		{"updateRule", update("old + 0.2*(reward+0.9*future-old)"), "Use the names"},
		{"updateRule", update("old + alpha*(gamma*future-old)"), "reward is missing"},
		{"updateRule", update("(1-alpha)*old + alpha*(reward+gamma*future)"), "Done"},
		{"bestFuture", future("0.0", "v > best"), "Every move here is bad"},
		{"bestFuture", future("row[0]", "v < best"), "That is the lowest"},
		{"bestFuture", future("-1.0", "v >= best"), "Done"},
	},
	"05-unbeatable": {
		{"catchHer", `trained(), "X..XO"`, "even at the end"},
		{"catchHer", `trained(), "XXXOO...."`, "already over"},
		{"catchHer", `trained(), "XOX...X.O"`, "came earlier"},
		{"catchHer", `trained(), "........."`, "is safe"},
		{"theirGain", worth("reward + gamma*foe"), "must be bad news"},
		{"theirGain", worth("-(reward + gamma*foe)"), "keep its sign"},
		{"theirGain", worth("gamma * (reward - foe)"), "only the opponent's value"},
		{"openings", "9", "Too many"},
		{"yourRecipe", recipe("lab.WithNegamax(), lab.WithSymmetry()"), "explores less and less"},
		{"yourRecipe", recipe("lab.WithNegamax(), lab.WithSymmetry(), lab.WithEpsilon(1), lab.WithAlpha(1), lab.WithLeastTried()"), "Done"},
	},
	"06-rewards": {
		{"arriveAlive", mazeReward(-1, 20, -1, -1), "needs a minus sign"},
		{"arriveAlive", mazeReward(-1, -2, -1, -1), "still jumps in"},
		{"arriveAlive", mazeReward(10, -1, -1, -1), "settles for the pit"},
		{"arriveAlive", mazeReward(10, -10, 1, 0), "no hurry"},
		{"arriveAlive", mazeReward(10, 0, 0, 0), "Done"},
		{"arriveAlive", "func(s lab.Step) float64 { return s.Points }", "Done"},
		{"followMoney", "18, 50", "first return"},
		{"followMoney", "17, 100", "earns nothing"},
		{"noLoophole", mazeReward(1000, -10, 1, 0), "pays only once"},
		{"noLoophole", mazeReward(10, -10, 1, -0.5), "still earn 0.5"},
		{"noLoophole", mazeReward(10, -10, 1, 1), "into a wall"},
		{"noLoophole", mazeReward(10, -10, -1, -1), "Keep the clue"},
		{"noLoophole", mazeReward(10, -10, 1, -1), "Done"},
		{"noLoophole", mazeReward(10, -10, 0, -1), "Done"},
		{"noLoophole", "func(s lab.Step) float64 { if s.Lost { return -10 }; return float64(s.Before.Distance() - s.After.Distance()) }", "Done"},
		{"noLoophole", `lab.Script("../scripts/rewards/closer.go").Reward`, "Keep the clue"},
	},
	"07-explore": {
		{"falseStep", "0.1", "chance that she explores"},
		{"falseStep", "1 / 40", "dropped the decimals"},
		{"twoFutures", "-114, -9", "swapped"},
		{"twoFutures", "-8, -113", "Add the reward"},
		{"impatient", "0.5", "still goes for the coin"},
		{"impatient", "0", "only the next move"},
		{"impatient", "0.1", "Done"},
		{"impatient", "0.4", "Done"},
		{"onIce", "0.05", "too slowly"},
		{"onIce", "1", "too much"},
		{"onIce", "0.2", "Done"},
		{"onIce", "0.6", "Done"},
	},
	"08-minimax": {
		{"scoreEnding", ending(fullIsDrawn, "10", "-10"), "won with the last move"},
		{"scoreEnding", ending("", "10", "0"), "with the capital letter"},
		{"scoreEnding", ending("", "10", "10"), "wrong side"},
		{"scoreEnding", ending("if b.Drawn() { return -10 }", "10", "-10"), "A draw is worth 0"},
		{"ownMinimax", minimax(ending(fullIsDrawn, "10", "-10"), "value", "Max", "Min"), "won with the last move"},
		{"ownMinimax", minimax(ending("", "10", "-10"), "value", "Max", "Max"), "O the lowest"},
		{"ownMinimax", minimax(ending("", "10", "-10"), "score", "Max", "Min"), "call itself"},
		{"ownMinimax", minimax(ending("", "10+empty", "-10-empty"), "value", "Max", "Min"), "Done"},
		{"hurryUp", ending("", "10+empty", "-10+empty"), "sooner must be lower"},
		{"hurryUp", ending("", "empty", "-empty"), "won with the last move"},
		{"hurryUp", ending("", "1+empty", "-1-empty"), "Done"},
		{"whenToCut", "func(sure, reply int) bool { return reply < sure }", "at best tie"},
		{"whenToCut", "func(sure, reply int) bool { return reply >= sure }", "keep looking"},
	},
}

func reward(won, lost, drew float64) string {
	return fmt.Sprintf("func(s lab.Step) float64 { if s.Won { return %v }; if s.Lost { return %v }; if s.Drew { return %v }; return 0 }", won, lost, drew)
}

// mazeReward pays for the goal, the pit, a step closer and any other move.
func mazeReward(goal, pit, closer, other float64) string {
	return fmt.Sprintf("func(s lab.Step) float64 { if s.Won { return %v }; if s.Lost { return %v }; "+
		"if s.After.Distance() < s.Before.Distance() { return %v }; return %v }", goal, pit, closer, other)
}

func update(sum string) string {
	return "func(old, reward, future, alpha, gamma float64) float64 { return " + sum + " }"
}

func future(start, condition string) string {
	return "func(row []float64) float64 { if len(row) == 0 { return 0 }; best := " + start +
		"; for _, v := range row { if " + condition + " { best = v } }; return best }"
}

func worth(sum string) string {
	return "func(reward, foe, gamma float64) float64 { return " + sum + " }"
}

func recipe(options string) string {
	return "func() []lab.Option { return []lab.Option{" + options + "} }"
}

// ending scores a finished game after a first rule, with these values for a win of X and of O.
func ending(rule, x, o string) string {
	return "func(b lab.Board) int { empty := strings.Count(b.String(), `.`); _ = empty; " + rule +
		"; return map[string]int{`X`: " + x + ", `O`: " + o + "}[b.Winner()] }"
}

// minimax values a board from those below it, with these functions of slices for X and for O.
func minimax(score, below, x, o string) string {
	return "func() (value func(lab.Board) int) { score := " + score + "; value = func(b lab.Board) int { if b.Over() { return score(b) }; " +
		"var all []int; for _, m := range b.Moves() { all = append(all, " + below + "(b.Play(m))) }; " +
		"if b.Turn() == `X` { return slices." + x + "(all) }; return slices." + o + "(all) }; return value }()"
}

const fullIsDrawn = "if empty == 0 { return 0 }"
