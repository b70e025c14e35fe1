package classroom

import (
	"context"
	"net/http"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/message"
	"github.com/samuel/samuel/kernelext/sitting"
	"github.com/samuel/samuel/kernelext/view"
)

// A table is the game that a student is playing. It lasts until the server stops.
type table struct {
	view.Sitting
	// foe is "agent", or "script" for the student's own player.
	foe string
	// turn counts every change, so that a click on an old board is known for one.
	turn int
}

func (t *table) open() bool { return t.Fault == nil && !game.Over(t.Last()) }

// sit starts a game. The caller holds s.playing.
func (c *Class) sit(s *student, foe, starter string) error {
	person, known := map[string]game.Side{"human": game.First, "agent": game.Second, "alternate": s.table.Person.Other()}[starter]
	if !known || foe != "agent" && foe != "script" {
		return message.Refusal("classroom.request")
	}
	if foe == "script" && s.snapshot().Player == "" {
		return message.Refusal("classroom.no-player")
	}
	t := table{view.Sitting{Record: game.NewRecord(rules.Start()), Person: person, OnPage: true}, foe, s.table.turn + 1}
	return c.answer(s, t)
}

// answer lets the foe move, and then makes t the student's table.
func (c *Class) answer(s *student, t table) error {
	for t.open() && t.Last().Turn() != t.Person {
		move, err := c.foeMove(s, &t)
		if err != nil {
			return err
		}
		if t.Fault == nil {
			t.Add(move, t.Last().Play(move))
		}
	}
	if s.table = t; game.Over(t.Last()) && t.foe == "agent" {
		// The tally is not worth a wait for the disk.
		c.work.Go(func() { _ = c.change(s, nil, func(r *record) { r.Tally[1+t.Last().Outcome().For(t.Person)]++ }) })
	}
	return nil
}

func (c *Class) foeMove(s *student, t *table) (move game.Move, err error) {
	if t.foe == "script" {
		err = c.scripts.run(c.closing, func() error {
			t.Fault = withScript(c.closing, playerRole, s.snapshot().Player, nil, func(_ context.Context, script *script) (err error) {
				move, err = game.Ask(script, t.Last(), freshDice())
				return err
			})
			return nil
		})
		return move, err
	}
	b, err := c.brainOf(s)
	if err != nil {
		return 0, err
	}
	t.Thoughts, t.Thought = b.entries(t.Last()), len(t.Moves)
	return b.policy().Move(t.Last(), freshDice())
}

// board draws the student's game, and starts one if there is none. The caller holds s.playing.
func (c *Class) board(s *student, r *http.Request) (object, error) {
	if s.table.States == nil {
		if err := c.sit(s, "agent", "human"); err != nil {
			return nil, err
		}
	}
	p, shown := view.Painter{Lang: c.langOf(r)}, s.table.Sitting
	if shown.Foe = p.Text("page.foe.player"); s.table.foe == "agent" {
		b, err := c.brainOf(s)
		if err != nil {
			return nil, err
		}
		shown.Foe, shown.Values = p.Text("classroom.of-agent"), b.entries(shown.Last())
	}
	return object{"board": p.Play(shown).HTML, "turn": s.table.turn, "foe": s.table.foe}, nil
}

// atTable changes the student's game, and draws it. A second request while the foe thinks is refused.
func (c *Class) atTable(s *student, r *http.Request, change func() error) (object, error) {
	if r.Method == http.MethodGet {
		s.playing.Lock()
	} else if !s.playing.TryLock() {
		return nil, refusal(http.StatusConflict, "classroom.stale")
	}
	defer s.playing.Unlock()
	if err := change(); err != nil {
		return nil, err
	}
	return c.board(s, r)
}

func (c *Class) getGame(s *student, r *http.Request) (object, error) {
	return c.atTable(s, r, func() error { return nil })
}

func (c *Class) postGame(s *student, r *http.Request) (object, error) {
	request := struct{ Foe, Starter string }{"agent", "human"}
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	return c.atTable(s, r, func() error { return c.sit(s, request.Foe, request.Starter) })
}

func (c *Class) postMove(s *student, r *http.Request) (object, error) {
	var request struct {
		Turn int
		Move string
	}
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	return c.atTable(s, r, func() error {
		t := s.table
		if t.States == nil || request.Turn != t.turn || !t.open() {
			return refusal(http.StatusConflict, "classroom.stale")
		}
		move, err := sitting.ParseMove(t.Last(), request.Move)
		if err != nil {
			return err
		}
		t.Add(move, t.Last().Play(move))
		t.turn++
		return c.answer(s, t)
	})
}
