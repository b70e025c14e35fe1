package qlearn

import (
	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
)

// ExamGames is the number of games against a random player behind each [Point].
const ExamGames = 1000

// soloExamGames are enough for a lone player, whose games are long and much alike.
const soloExamGames = 20

const (
	pointsPerRequest = 25
	maxPoints        = 200
)

// A Point of the learning curve is an exam: games against a random player, in
// both seats and without exploring, from which the agent learns nothing.
type Point struct {
	Episodes int `json:"episodes"`
	Wins     int `json:"wins"`
	Draws    int `json:"draws"`
	Losses   int `json:"losses"`
	// For a lone player, Paid is the mean of the rules' points in the exam, and
	// Earned their mean in the training games since the last one.
	Paid   float64 `json:"paid,omitempty"`
	Earned float64 `json:"earned,omitempty"`
}

// Curve returns the exams that [Agent.Chart] has set, oldest first.
func (a *Agent) Curve() []Point { return a.curve }

// Chart trains exactly as [Agent.Train] does, but stops now and then for an exam.
// After each it calls progress with the games played so far; an error from there ends the training.
func (a *Agent) Chart(episodes int, dice game.Dice, progress func(done int) error) error {
	if err := CheckEpisodes(episodes); err != nil {
		return err
	}
	a.Examine()
	stops := min(pointsPerRequest, episodes)
	for stop, done := 1, 0; stop <= stops; stop++ {
		games := episodes*stop/stops - done
		if err := a.Train(games, dice); err != nil {
			return err
		}
		done += games
		a.Examine()
		if err := progress(done); err != nil {
			return err
		}
	}
	return nil
}

// Examine adds the agent as it is now to its curve, unless it is there already.
func (a *Agent) Examine() {
	if n := len(a.curve); n > 0 && a.curve[n-1].Episodes == a.episodes {
		return
	}
	// Every exam has the same dice, so the curve moves only when the agent does.
	dice, policy := game.NewDice(0, 0), a.Policy()
	var score arena.Score
	games, paid, last := ExamGames, 0.0, Point{}
	if a.alone {
		games = soloExamGames
	}
	for i := range games {
		result := arena.Play(a.game, policy, game.Random(), game.Side(i%a.game.Players()), dice)
		score.Add(result)
		paid += result.Paid
	}
	if len(a.curve) > 0 {
		last = a.curve[len(a.curve)-1]
	}
	if len(a.curve) == maxPoints {
		a.curve = thin(a.curve)
	}
	a.curve = append(a.curve, Point{a.episodes, score.Wins, score.Draws, score.Losses, paid / float64(games), a.earnedSince(last.Episodes)})
	a.earned = 0
}

// thin drops the inner point whose neighbours are closest together.
func thin(curve []Point) []Point {
	gap := func(i int) int { return curve[i+1].Episodes - curve[i-1].Episodes }
	drop := 1
	for i := 2; i < len(curve)-1; i++ {
		if gap(i) < gap(drop) {
			drop = i
		}
	}
	return append(curve[:drop:drop], curve[drop+1:]...)
}
