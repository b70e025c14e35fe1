package qlearn

import (
	"slices"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
)

// ExamGames is the number of games against a random player behind each [Point].
const ExamGames = 1000

// soloExamGames are enough for a lone player, whose games are long and much alike.
const soloExamGames = 20

// A curve is kept short, however long the training: it is stored in the agent's file, and redrawn as it grows.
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

// Curve returns the exams that [Agent.Chart] and [Agent.Examine] have set, oldest first.
func (a *Agent) Curve() []Point { return slices.Clone(a.curve) }

// Chart trains exactly as [Agent.Train] does, but stops now and then for an exam.
// After each it calls progress, unless that is nil, with the games played so far; an
// error from there ends the training.
func (a *Agent) Chart(episodes int, dice game.Dice, progress func(done int) error) error {
	return a.chart(episodes, dice, progress, a.Examine)
}

// Sketch is [Agent.Chart] for a caller that wants only a lone player's Earned, and its last exam.
// The other exams are left out: a lost walker makes them cost far more than the training.
func (a *Agent) Sketch(episodes int, dice game.Dice, progress func(done int) error) error {
	if !a.alone {
		return a.Chart(episodes, dice, progress)
	}
	end := a.episodes + episodes
	return a.chart(episodes, dice, progress, func() {
		if a.episodes == end {
			a.Examine()
		} else {
			a.examine(0)
		}
	})
}

func (a *Agent) chart(episodes int, dice game.Dice, progress func(done int) error, stopped func()) error {
	if err := CheckEpisodes(episodes); err != nil {
		return err
	}
	stopped()
	stops := min(pointsPerRequest, episodes)
	for stop, done := 1, 0; stop <= stops; stop++ {
		games := episodes*stop/stops - done
		if err := a.Train(games, dice); err != nil {
			return err
		}
		done += games
		stopped()
		if progress == nil {
			continue
		}
		if err := progress(done); err != nil {
			return err
		}
	}
	return nil
}

// Examine adds the agent as it is now to its curve, unless it is there already.
func (a *Agent) Examine() {
	if a.alone {
		a.examine(soloExamGames)
	} else {
		a.examine(ExamGames)
	}
}

func (a *Agent) examine(games int) {
	if n := len(a.curve); n > 0 && a.curve[n-1].Episodes == a.episodes {
		return
	}
	// Every exam has the same dice, so the curve moves only when the agent does.
	dice, policy := game.NewDice(0, 0), a.Policy()
	var score arena.Score
	paid, last := 0.0, Point{}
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
	a.curve = append(a.curve, Point{
		Episodes: a.episodes, Wins: score.Wins, Draws: score.Draws, Losses: score.Losses,
		Paid: paid / float64(max(1, games)), Earned: a.earnedSince(last.Episodes),
	})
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

// earnedSince is the mean of what the rules paid for each training game since the last exam.
func (a *Agent) earnedSince(episodes int) float64 {
	return a.earned / float64(max(1, a.episodes-episodes))
}
