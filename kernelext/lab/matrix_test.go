package lab_test

import (
	"math"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

func TestTheLikeliestKickIsExploitableAndTheMixIsNot(t *testing.T) {
	var s Solution
	var losses [2]float64
	var mixed, likeliest, keeper Average
	text, stopped := open(t, "en").cell(func() {
		s = Penalties.Solve()
		losses = [2]float64{Penalties.Exploit(s.Row...), Penalties.Exploit(1, 0)}
		mixed, likeliest = Penalties.Duel(Equilibrium, Detective, 50), Penalties.Duel(Mix(1, 0), Detective, 50)
		keeper = Penalties.Swap().Duel(Detective, Mix(1, 0), 50)
	})
	contains(t, text+stopped, "value of the game is +70", "Exploitability: 0.", "Exploitability: 10.", "no sign that Equilibrium", "Detective is exploiting Mix(1, 0)")
	if math.Abs(s.Row[0]-0.6) > 1e-9 || losses[0] != 0 || mixed.Low > 70 || mixed.High < 70 || likeliest.Mean > 61 || math.Abs(keeper.Mean+likeliest.Mean) > 1e-9 {
		t.Errorf("%+v %v %+v %+v %+v", s, losses, mixed, likeliest, keeper)
	}
}

func TestEachSeatSeesItselfOnTheRows(t *testing.T) {
	uneven := NewMatrix([]string{"a", "b"}, []string{"x", "y", "z"}, [][]float64{{1, 2, 3}, {4, 5, 6}})
	column := func(r Round) int {
		if r.Number() == 2 && (len(r.Moves()) != 3 || len(r.TheirMoves()) != 2 || r.Payoff(3, 1) != -3 || r.MyPast(1) != 3 || r.TheirPast(1) != 2 || r.TheirPast(2) != 0) {
			t.Errorf("the column player is given %+v", r)
		}
		return 3
	}
	var got Average
	if _, stopped := open(t, "en").cell(func() { got = uneven.Duel(Mix(0, 1), column, 2) }); got.Mean != 6 {
		t.Errorf("got %+v %s", got, stopped)
	}
}

func TestLearningFromRegretLessensExploitability(t *testing.T) {
	var first, late float64
	text, _ := open(t, "es").cell(func() { first, late = RockPaperScissors.Learn(1), RockPaperScissors.Learn(20_000) })
	if contains(t, text, "Piedra 100", "Papel 33"); first != 1 || late > 0.01 {
		t.Errorf("from %v to %v", first, late)
	}
}

func TestAPersonPlaysRoundsByNameOrNumber(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"lizard", "paper", "2", "3", "stop"}
	text, _ := n.cell(func() { RockPaperScissors.Play(Mix(1, 0, 0), 10) })
	contains(t, text, `"lizard" is not one of your moves`, "after 2 rounds: +2", "after 3 rounds: +1", "was stopped")
	text, _ = n.cell(func() { Penalties.Play(Detective, 5) })
	contains(t, text, "in 5 kicks", "Kicker (you)", "the last round")
}

func TestAMistakeWithAMatrixIsOneSentence(t *testing.T) {
	n, two := open(t, "en"), []string{"a", "b"}
	for want, code := range map[string]func(){
		"has no payoffs":                 func() { Show(NewMatrix(nil, nil, nil)) },
		"Row 2 has 1 payoff ":            func() { NewMatrix(two, two, [][]float64{{1, 2}, {3}}).Solve() },
		"row 1, column 2 is not":         func() { NewMatrix(two, two, [][]float64{{1, math.NaN()}, {3, 4}}).Solve() },
		"the payoffs are 1 × 2":          func() { NewMatrix(two, two, [][]float64{{1, 2}}).Solve() },
		"must lie within":                func() { NewMatrix(two, two, [][]float64{{1, 2}, {3, -1e300}}).Solve() },
		"matrix is empty":                func() { Matrix{}.Swap().Solve() },
		"3 weights, and the player":      func() { Penalties.Exploit(1, 1, 1) },
		"none negative":                  func() { Penalties.Exploit(2, -1) },
		"steps cannot be 0":              func() { Penalties.Learn(0) },
		"games cannot be 1":              func() { Penalties.Duel(Detective, Detective, 1) },
		"A player is missing":            func() { Penalties.Play(nil, 1) },
		"Mix(1), in round 1: This mix":   func() { Penalties.Play(Mix(1), 1) },
		"round 3: There is no move 3":    func() { Penalties.Duel(func(r Round) int { return r.Number() }, Detective, 2) },
		"this round cannot be seen yet":  func() { Penalties.Duel(Detective, func(r Round) int { return r.TheirPast(0) }, 2) },
		"This round belongs to no game:": func() { Detective(Round{}) },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, want)
	}
}
