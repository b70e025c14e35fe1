package lesson_test

// lateAttempts holds, for lessons 9 to 16, the usual mistakes and some unusual right answers.
var lateAttempts = map[string][]attempt{
	"09-arduino": {
		{"whichButton", "func(r, c int) int { return 3*r + c }", "count from 1"},
		{"whichButton", "func(r, c int) int { return 3*c + r + 1 }", "swapped"},
		{"onePress", `func(s string) int { return strings.Count(s, ".#") }`, "Bounces do not count"},
		{"onePress", `func(s string) int { return strings.Count(s, ".####") }`, "Three equal readings are enough"},
		{"onePress", `func(s string) int { return strings.Count(s, ".###") }`, "Letting go"},
		{"dawdle", "[]int{1, 5}", "only your own moves"},
		{"dawdle", "[]int{5, 2, 3}", "not had a chance"},
		{"dawdle", "[]int{1, 2, 4}", "wins at once on 7"},
		{"dawdle", "[]int{1, 9, 8, 3, 4}", "not had a chance"},
		{"dawdle", "[]int{1, 2, 9, 6}", "could win on 7, and plays 4"},
		{"howDeep", "2048 / 17", "take away the 263"},
		{"howDeep", "2048 - 263/17", "brackets"},
		{"howDeep", "8", "go deeper"},
	},
	"10-bigger-boards": {
		{"countGames", "func(free, depth int) int { return free * free * free }", "one square fewer"},
		{"countGames", "func(free, depth int) int { n := 1; for i := range depth { n = n*free - i }; return n }", "in brackets"},
		{"middleColumn", middle("b.Mine(n)", "!b.Mine(n)"), "free squares too"},
		{"middleColumn", middle("b.At(n) == `X`", "b.At(n) == `O`"), "wrong side"},
		{"middleColumn", middle("b.Mine(n)", "false"), "costs nothing"},
		{"middleColumn", middle("b.Mine(n)", "b.Theirs(n)"), "Done"},
		{"lineWorth", "func(own, other int) int { return own - other }", "blocked"},
		{"lineWorth", "func(own, other int) int { if other > 0 { return 0 }; return own }", "Done"},
		{"lineWorth", "func(own, other int) int { if other > 0 { return 0 }; return own ^ 2 }", "not a power"},
		{"lineWorth", "func(own, other int) int { if other > 0 { return 0 }; return own + 4 }", "Done"},
		{"randomGame", "func(b lab.Board) string { return b.Play(b.Random()).Winner() }", "stop too soon"},
		{"randomGame", "func(b lab.Board) string { for !b.Over() { b = b.Play(b.Moves()[0]) }; return b.Winner() }", "b.Random()"},
	},
	"11-checkers": {
		{"countPieces", "func(b lab.Board) float64 { return float64(b.TheirMen() - b.MyMen()) }", "Take theirs from yours"},
		{"countPieces", "func(b lab.Board) float64 { return float64(b.MyMen() + 2*b.MyKings()) }", "Take away the opponent's"},
		{"countPieces", `func(b lab.Board) float64 { return b.Feature("men") + b.Feature("kings") }`, "A king is worth more"},
		{"countPieces", `func(b lab.Board) float64 { return 2*b.Feature("men") + 3*b.Feature("kings") }`, "worth 1.5 men"},
		{"addUp", "-0.35", "how the opponent sees it"},
		{"addUp", "5*0.3 + 2*0.4 + 2*0.15", "only your own"},
		{"addUp", "-2*0.3 + 2*0.4 + 2*0.15", "a difference too"},
		{"writeRule", "func(w, n, guess, later, a float64) float64 { return w + a*later - guess*n }", "in brackets"},
		{"writeRule", "func(w, n, guess, later, a float64) float64 { return w + a*(guess-later)*n }", "wrong way"},
		{"writeRule", "func(w, n, guess, later, a float64) float64 { return w + a*(later-guess) }", "Multiply by the count"},
	},
	"12-chess": {
		{"countWays", ways("total += count(b.Play(m), depth)"), "depth-1"},
		{"countWays", ways("total = count(b.Play(m), depth-1)"), "only one move"},
		{"countWays", ways("_ = m; total += count(b, depth-1)"), "20 × 20 × 20"},
		{"howLong", "func(games, speed float64) float64 { return games / speed / 86400 }", "not years yet"},
		{"howLong", "func(games, speed float64) float64 { return games / speed / 365 * 24 * 60 * 60 }", "brackets"},
		{"howLong", "func(games, speed float64) float64 { return games / speed / 3e7 }", "Done"},
		{"horizon", "-10, 40", "how Black sees it"},
		{"horizon", "30, -50", "only the last capture"},
		{"horizon", "10, 40", "minus sign"},
		{"horizon", "10, -20", "another rook"},
		{"roomToMove", withMaterial("0"), "no gain"},
		{"roomToMove", withMaterial("float64((b.MyMobility() - b.TheirMobility()) / 10)"), "before you divide"},
		{"roomToMove", withMaterial("0.1 * float64(b.TheirMobility() - b.MyMobility())"), "against it"},
		{"roomToMove", withMaterial("0.1 * float64(b.MyMobility())"), "costs you nothing"},
		{"roomToMove", withMaterial("5 * float64(b.MyMobility() - b.TheirMobility())"), "less weight"},
		{"roomToMove", withMaterial("float64(b.TheirMaterial())"), "Both sides have the same"},
		{"roomToMove", `lab.Script("../scripts/evaluators/chess.go").Evaluate`, "Done"},
	},
	"13-choosing-at-once": {
		{"beatHabit", "func(r lab.Round) int { return max(1, r.TheirPast(1)) }", "only draws"},
		{"beatHabit", "func(r lab.Round) int { return (r.TheirPast(1)+1)%3 + 1 }", "loses to it"},
		{"beatHabit", "func(r lab.Round) int { return r.TheirPast(1) + 1 }", "no move 4"},
		{"beatHabit", "lab.Mix(1, 1, 1)", "no better than chance"},
		{"beatHabit", "lab.Mix(0, 1, 0)", "only draws"},
		{"beatHabit", "func(r lab.Round) int { return r.TheirPast(1)%3 + 1 }", "Done"},
		{"averageGoals", "75, 62.5", "equally often"},
		{"averageGoals", "0.8*60 + 0.2*85, 0.8*90 + 0.2*40", "down a column"},
		{"averageGoals", "84, 49", "wrong way round"},
		{"averageGoals", "66, 70", "The left is correct"},
		{"safeMix", "50", "dives right"},
		{"safeMix", "100", "dives left"},
		{"safeMix", "0.6", "percentage"},
		{"safeMix", "140", "percentage"},
		{"ownGame", "func() [][]float64 { return [][]float64{{0, -1, 2}, {1, 0, -1}, {-1, 1, 0}} }", "also loses 2"},
		{"ownGame", "func() [][]float64 { return [][]float64{{0, 1, -2}, {-1, 0, 1}, {2, -1, 0}} }", "column player's"},
		{"ownGame", "func() [][]float64 { return [][]float64{{0, -1, 2}, {1, 0}, {-2, 1, 0}} }", "three numbers"},
	},
	"14-hidden-information": {
		{"hardestHit", hitter("b.Power(m)"), "Multiply by the effect"},
		{"hardestHit", hitter("b.Power(m) + b.Effect(m)"), "Multiply by the effect"},
		{"hardestHit", hitter("b.Effect(m) * min(1, b.Power(m))"), "power counts too"},
		{"hardestHit", hitter("b.Power(m) * b.Effect(m) * b.Bonus(m) * b.Accuracy(m)"), "Done"},
		{"hardestHit", "func(b lab.Battle) int { return 1 }", "Action 1 cannot be chosen"},
		{"averagePayoff", "0.5, 0.1", "likelier case"},
		{"averagePayoff", "-0.25, 0.15", "equally likely"},
		{"averagePayoff", "-0.4, 0.16", "wrong way round"},
		{"averagePayoff", "-0.1, 0.3", "The attack is correct"},
		{"narrowBelief", "24 / 30 * 100", "drops the decimals"},
		{"narrowBelief", "0.8", "percentage"},
		{"narrowBelief", "60", "other way round"},
		{"narrowBelief", "100.0 * 40 / 60", "crossed out the Leftovers"},
		{"beTheJudge", judge("mine / 300"), "even battle"},
		{"beTheJudge", judge("-b.FoeTeam()[2].HP / 300"), "not =-"},
		{"beTheJudge", judge("mine - theirs"), "divide by 300"},
		{"beTheJudge", judge("(theirs - mine) / 300"), "wrong side"},
		{"beTheJudge", judge("(b.Me().HP - b.Foe().HP) / 300"), "Not yet"},
		{"beTheJudge", `lab.Script("../scripts/players/pokemon-judge.go").Judge`, "Done"},
	},
	"15-neural-player": {
		{"oneNeuron", neuron("b", "s += x[i] * w[i]", "s"), "below 0 becomes 0"},
		{"oneNeuron", neuron("b", "s += x[i] * w[i]", "math.Abs(s)"), "below 0 becomes 0"},
		{"oneNeuron", neuron("0.0", "s += x[i] * w[i]", "max(0, s)"), "bias is missing"},
		{"oneNeuron", neuron("b", "s = max(0, s+x[i]*w[i])", "s"), "only at the end"},
		{"oneNeuron", neuron("0.0", "s += w[i] * x[i]", "math.Max(s+b, 0)"), "Done"},
		{"stepDownhill", stepper("w + rate*slope"), "uphill"},
		{"stepDownhill", stepper("w - slope"), "a leap"},
		{"stepDownhill", stepper("-rate * slope"), "only the step"},
		{"whenToStop", "800", "memorised"},
		{"whenToStop", "0.43", "row of steps"},
		{"honestAnswer", answerer("low+high > 1", "low+high < 1", "yes"), "luck could explain"},
		{"honestAnswer", answerer("low >= 0.5", "high <= 0.5", "yes"), "luck could explain"},
		{"honestAnswer", answerer("low > 0.5", "false", "yes"), "does harm"},
		{"honestAnswer", answerer("low > 0.5", "high < 0.5", "sure"), "The answers are"},
		{"honestAnswer", answerer("low > 0.5", "high < 0.5", "Yes"), "Done"},
	},
	"16-league": {
		{"countPoints", "3 + 17/2, 12", "drops the decimals"},
		{"countPoints", "3, 11", "not a loss"},
		{"countPoints", "11.5, 5", "takes none away"},
		{"mendCleo", player(winning + blocking + first("[]int{5}", "!b.Mine(m)")), "taken"},
		{"mendCleo", player(winning + blocking), "still love it"},
		{"mendCleo", player(winning + blocking + preferring("5, 1, 3")), "Done"},
		{"countThreats", "func(b lab.Board, m int) int { a := b.Play(m); return squaresThat(a, a.Wins) }", "opponent's threats"},
		{"countThreats", "func(b lab.Board, m int) int { a := b.Play(m); return min(1, squaresThat(a, a.FoeWins)) }", "first threat"},
		{"makeForks", "lab.FiveSteps", "makes a fork"},
		{"makeForks", player(winning + blocking + first("b.Moves()", "len(b.Moves()) < 7 && doomed(b.Play(m))")), "Done"},
	},
	"18-patterns": {
		{"countFillings", "4 * 4", "two squares"},
		{"countFillings", "81", "two kinds of empty"},
		{"countFillings", "4 ^ 4", "not a power"},
		{"countFillings", "256", "Done"},
		{"makeLine", "func(f, s int) []int { return []int{f, f + s, f + 2*s} }", "four squares"},
		{"makeLine", "func(f, s int) []int { return []int{f + s, f + 2*s, f + 3*s, f + 4*s} }", "one step late"},
		{"makeLine", "func(f, s int) []int { return []int{f, f + 1, f + 2, f + 3} }", "plus the step"},
		{"makeLine", "func(f, s int) []int { return []int{f + 3*s, f + 2*s, f + s, f} }", "Done"},
		{"everyLine", design("false", "false"), "No pattern sees the line [1 9 17 25]"},
		{"everyLine", design("c <= 4", "false"), "runs off the board"},
		{"everyLine", design("r <= 3 && c <= 4", "r <= 3"), "comes back by the other"},
		{"everyLine", design("r <= 3 && c <= 3", "r <= 3 && c > 4"), "No pattern sees the line [4 12 20 28]"},
		{"everyLine", design("false", "r <= 3 && c >= 4"), "Done"},
	},
}

// design lists Connect Four's lines across and down, and those to the right and to the left that meet a condition.
func design(right, left string) string {
	return "func() (all [][]int) { for n := 1; n <= 42; n++ { r, c := (n-1)/7+1, (n-1)%7+1; " +
		"add := func(fits bool, s int) { if fits { all = append(all, []int{n, n + s, n + 2*s, n + 3*s}) } }; " +
		"add(c <= 4, 1); add(r <= 3, 7); add(" + right + ", 8); add(" + left + ", 6) }; return all }"
}

func middle(good, bad string) string {
	return "func(b lab.Board) (v float64) { for n := 4; n < 42; n += 7 { if " + good + " { v += 3 }; if " + bad + " { v -= 2 } }; return v }"
}

// ways counts games by running a statement for each move.
func ways(statement string) string {
	return "func() (count func(lab.Board, int) int) { count = func(b lab.Board, depth int) (total int) { if depth == 0 { return 1 }; " +
		"for _, m := range b.Moves() { " + statement + " }; return total }; return count }()"
}

func withMaterial(term string) string {
	return "func(b lab.Board) float64 { return float64(b.MyMaterial()-b.TheirMaterial()) + " + term + " }"
}

// hitter is a Pokémon player that takes the move m with the highest score.
func hitter(score string) string {
	return "func(b lab.Battle) int { best, most := b.Random(), 0.0; for _, m := range b.Moves() { if s := " + score + "; s > most { best, most = m, s } }; return best }"
}

// judge is an evaluation that may use the HP of both teams, mine and theirs.
func judge(score string) string {
	return "func(b lab.Battle) float64 { mine, theirs := 0.0, 0.0; for i, p := range b.MyTeam() { mine += p.HP; theirs += b.FoeTeam()[i].HP }; return " + score + " }"
}

// neuron starts a sum s, adds to it for each input x[i] and weight w[i], and gives a result. Its bias is b.
func neuron(start, add, result string) string {
	return "func(x, w []float64, b float64) float64 { s := " + start + "; for i := range x { " + add + " }; return " + result + " }"
}

// stepper moves a weight w, given its slope and a rate.
func stepper(result string) string {
	return "func(loss func(float64) float64, w, rate float64) float64 { slope := (loss(w+0.001) - loss(w-0.001)) / 0.002; return " + result + " }"
}

// answerer says its word for yes, or no, on two conditions about an interval from low to high.
func answerer(helps, harms, yes string) string {
	return "func(low, high float64) string { if " + helps + ` { return "` + yes + `" }; if ` + harms + ` { return "no" }; return "cannot tell" }`
}
