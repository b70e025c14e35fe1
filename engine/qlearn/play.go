package qlearn

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A Report tells what one call of [Agent.Step] or [Agent.Episode] did.
type Report struct {
	// Game is the training game so far.
	Game game.Record
	// Entries are the values among which the last move was chosen.
	Entries []Entry
	// Explored says whether that move was an exploration, and Epsilon how likely that was.
	Explored bool
	Epsilon  float64
	// Ended says that the game is over, or has been cut short.
	Ended bool
	// Updates are in the order they were made. With two players there are none until the game ends.
	Updates []Update
}

// Step plays one move of the training game, and learns what it can. After an error the game is dropped.
func (a *Agent) Step(dice game.Dice) (Report, error) { return a.watch(1, dice) }

// Episode plays the rest of the training game and learns from it.
func (a *Agent) Episode(dice game.Dice) (Report, error) { return a.watch(a.limit, dice) }

// watch plays up to so many moves of one game, and records the updates.
func (a *Agent) watch(moves int, dice game.Dice) (report Report, err error) {
	a.watching = true
	defer func() { a.watching = false }()
	if a.alone && len(a.path) == 0 {
		a.latest = nil
	}
	earlier := len(a.latest)
	for ; moves > 0 && err == nil && !report.Ended; moves-- {
		report.Entries, report.Epsilon = a.Entries(a.at.state), a.epsilon
		report.Explored, err = a.move(dice)
		report.Ended = a.ended()
	}
	if report.Game = a.playing(); report.Ended {
		if !a.alone {
			a.latest, earlier = nil, 0
		}
		err = a.finish()
	}
	report.Updates = slices.Clone(a.latest[earlier:])
	return report, err
}

func (a *Agent) ended() bool { return a.at.outcome != game.Ongoing || len(a.path) >= a.limit }

// Train plays and learns from the given number of games. A game in progress is the first of them.
// It stops at an error of the reward, and with a [*game.SizeError] once the table has outgrown [MaxPositions].
func (a *Agent) Train(episodes int, dice game.Dice) error {
	if err := CheckEpisodes(episodes); err != nil || episodes == 0 {
		return err
	}
	for range episodes - 1 {
		for !a.ended() {
			if _, err := a.move(dice); err != nil {
				return err
			}
		}
		if err := a.finish(); err != nil {
			return err
		}
		if a.pause != nil {
			a.pause()
		}
	}
	_, err := a.Episode(dice) // watched, for Latest
	return err
}

// BetweenGames has [Agent.Train] call pause between two games, when the agent can be saved. Nil turns that off.
func (a *Agent) BetweenGames(pause func()) { a.pause = pause }

// CheckEpisodes returns a [*game.RangeError] unless one request may train for that many games.
func CheckEpisodes(episodes int) error { return game.CheckRange("episodes", episodes, 0, MaxEpisodes) }

func (a *Agent) move(dice game.Dice) (explored bool, err error) {
	c, explored := a.next.cell, a.next.explored
	if c == nil {
		c, explored = a.choose(a.at, dice)
	}
	t := turn{cell: c, to: c.next}
	if t.to == nil {
		t.to, t.reward = a.follow(c, dice)
	}
	a.path, a.at = append(a.path, t), t.to
	if a.alone {
		a.next, a.earned = plan{}, a.earned+t.reward
		if err = a.learnAtOnce(t, dice); err != nil {
			a.restart()
		}
	}
	return explored, err
}

func (a *Agent) restart() { a.path, a.at, a.next = a.path[:0], a.start, plan{} }

// follow asks the rules where a move leads, and remembers the answer if it is always the same.
func (a *Agent) follow(c *cell, dice game.Dice) (to *row, paid float64) {
	state, paid := game.Advance(c.row.state, c.move, dice)
	to = a.table.row(state)
	if _, varies := c.row.state.(game.Branching); !varies {
		c.next = to
	}
	return to, paid
}

// finish learns from the game that has just ended, and sets up the next.
func (a *Agent) finish() error {
	path := a.path
	if a.restart(); len(a.table.rows) > MaxPositions {
		return &game.SizeError{Game: a.game.Name(), Limit: MaxPositions}
	}
	if !a.alone {
		if err := a.judge(path); err != nil {
			return err
		}
		a.learn(path)
	}
	a.episodes++
	a.epsilon = a.settings.decayed(a.epsilon)
	return nil
}
