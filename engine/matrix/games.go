package matrix

// RockPaperScissors has its moves in that order. A win pays 1.
func RockPaperScissors() Game {
	return Game{rows: 3, cols: 3, payoffs: []float64{
		0, -1, 1,
		1, 0, -1,
		-1, 1, 0,
	}}
}

// Penalties is a kicker, on the rows, against a keeper. Each picks left or
// right, and a payoff is the goals in 100 such kicks. The numbers are invented:
// this kicker is better to the left.
func Penalties() Game {
	return Game{rows: 2, cols: 2, payoffs: []float64{
		60, 90,
		85, 40,
	}}
}
