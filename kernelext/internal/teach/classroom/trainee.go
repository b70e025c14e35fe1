package classroom

import (
	"context"
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

// A trainee is the copy of an agent that a job works on.
type trainee struct {
	*qlearn.Agent
	// passedAt is the game after which the agent first could not be beaten, or 0.
	passedAt int
	// loss holds the agent's choices in a game that it could lose when it was last looked at.
	loss []choice
}

type choice struct {
	at   game.State
	move game.Move
}

// train plays so many games, with exams spread among them. It notes the very game that
// makes the agent unbeatable, so that the ranking does not depend on how many were asked for.
func (t *trainee) train(ctx context.Context, games, exams int, dice game.Dice) error {
	if exams > 0 {
		t.Examine()
	}
	stops := min(max(exams, 1), games)
	for stop, done := 1, 0; stop <= stops; stop++ {
		due := games*stop/stops - done
		if err := t.play(due, dice); err != nil {
			return err
		}
		if done += due; exams > 0 {
			t.Examine()
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (t *trainee) play(games int, dice game.Dice) error {
	for ; games > 0 && t.passedAt == 0; games-- {
		if err := t.Train(1, dice); err != nil {
			return err
		}
		if !t.beatable() {
			t.passedAt = t.Episodes()
		}
	}
	return t.Train(games, dice)
}

// beatable gives the audit's answer, quickly enough to be asked after every game: it stops
// at the first loss, and searches again only when the agent has learned to avoid that one.
func (t *trainee) beatable() bool {
	policy := t.Policy()
	if t.loss != nil && !slices.ContainsFunc(t.loss, func(c choice) bool { return !slices.Contains(policy(c.at), c.move) }) {
		return true
	}
	t.loss = nil
	return t.findLoss(rules.Start(), game.Second, map[game.State]bool{}) || t.findLoss(rules.Start(), game.First, map[game.State]bool{})
}

// findLoss reports whether the agent may lose from s in a seat, and then adds its choices on the way to t.loss.
func (t *trainee) findLoss(s game.State, seat game.Side, safe map[game.State]bool) bool {
	if game.Over(s) || safe[s] {
		return s.Outcome().For(seat) < 0
	}
	moves, own := s.Moves(), s.Turn() == seat
	if own {
		moves = t.Policy()(s)
	}
	for _, m := range moves {
		if t.findLoss(s.Play(m), seat, safe) {
			if own {
				t.loss = append(t.loss, choice{s, m})
			}
			return true
		}
	}
	safe[s] = true
	return false
}
