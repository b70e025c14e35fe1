package qlearn

import "github.com/samuel/samuel/engine/game"

// A Report tells what one call of [Agent.Step] or [Agent.Episode] did.
type Report struct {
	// Game is the training game so far.
	Game game.Record
	// Entries are the values among which the last move was chosen.
	Entries []Entry
	// Explored says whether that move was an exploration, and Epsilon how likely that was.
	Explored bool
	Epsilon  float64
	// Updates are in the order they were made. There are none until the game ends.
	Updates []Update
}

// Step plays one move of the training game. If the game ends, the agent learns from it.
// After an error the game is dropped, and the table is as it was before the game.
func (a *Agent) Step(dice game.Dice) (Report, error) {
	report := Report{Entries: a.Entries(a.at.state), Epsilon: a.epsilon}
	report.Explored = a.move(dice)
	report.Game = a.Playing()
	if a.at.outcome == game.Ongoing {
		return report, nil
	}
	a.watching, a.latest = true, nil
	defer func() { a.watching = false }()
	err := a.finish()
	report.Updates = a.latest
	return report, err
}

// Episode plays the rest of the training game and learns from it.
func (a *Agent) Episode(dice game.Dice) (Report, error) {
	for {
		if report, err := a.Step(dice); err != nil || game.Over(report.Game.Last()) {
			return report, err
		}
	}
}

// Train plays and learns from the given number of games. A game in progress is the first of them.
func (a *Agent) Train(episodes int, dice game.Dice) error {
	if err := CheckEpisodes(episodes); err != nil || episodes == 0 {
		return err
	}
	for range episodes - 1 {
		for a.at.outcome == game.Ongoing {
			a.move(dice)
		}
		if err := a.finish(); err != nil {
			return err
		}
	}
	_, err := a.Episode(dice) // watched, for Latest
	return err
}

// CheckEpisodes returns a [*game.RangeError] unless one request may train for that many games.
func CheckEpisodes(episodes int) error { return game.CheckRange("episodes", episodes, 0, MaxEpisodes) }

func (a *Agent) move(dice game.Dice) (explored bool) {
	c, explored := a.choose(a.at, dice)
	t := turn{cell: c, to: c.next}
	if t.to == nil {
		t.to, t.reward = a.follow(c, dice)
	}
	a.path, a.at = append(a.path, t), t.to
	return explored
}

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
	a.path, a.at = a.path[:0], a.start
	if len(a.table.rows) > MaxPositions {
		return &game.SizeError{Game: a.game.Name(), Limit: MaxPositions}
	}
	if err := a.judge(path); err != nil {
		return err
	}
	a.learn(path)
	a.episodes++
	a.epsilon = a.settings.decayed(a.epsilon)
	return nil
}
