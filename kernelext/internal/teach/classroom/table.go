package classroom

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/players"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A table is the game that a student is playing. It lasts until the server stops.
type table struct {
	view.Sitting
	// game is one of offeredGames, and foe one of offeredFoes.
	game, foe string
	// asked is the foe that the student chose, and home the one that they last chose for the agent's own game.
	asked, home string
	// births tells which of the student's agents the game began with.
	births int
	// turn counts every change, so that a click on an old board is known for one.
	turn int
}

// The games on the page, and their opponents: the student's agent or script, or a built-in player.
var (
	offeredGames = games.ForClass()
	offeredFoes  = []string{"agent", "script", "random", "greedy", "search:2", "search:3", "search:4", "mcts", "best"}
)

func (t *table) open() bool { return t.Fault == nil && !game.Over(t.Last()) }

// thinking reports whether the foe is to move.
func (t *table) thinking() bool { return t.open() && t.Last().Turn() != t.Person }

// gameOnTable returns the game that the student last chose.
func (s *student) gameOnTable() game.Game {
	s.playing.Lock()
	defer s.playing.Unlock()
	if s.table.States == nil {
		return rules
	}
	return s.table.Last().Game()
}

// usualFoe is for a student who names none. Their last choice follows them to any game
// but tic-tac-toe, where they find the opponent that they left.
func (s *student) usualFoe(name string) string {
	foe := s.table.asked
	if name == rules.Name() {
		foe = s.table.home
	}
	if foe == "" || foe == "script" && s.snapshot().Player == "" {
		return "agent"
	}
	return foe
}

// sit starts a game. The caller holds s.playing.
func (s *student) sit(name, foe string, person game.Side) error {
	foe = cmp.Or(foe, s.usualFoe(name))
	if !slices.Contains(offeredGames, name) || !slices.Contains(offeredFoes, foe) {
		return message.Refusal("classroom.request")
	}
	g, err := games.Open(name)
	if err != nil {
		return err
	}
	if foe == "script" && s.snapshot().Player == "" {
		return message.Refusal("classroom.no-player")
	}
	t := &s.table
	t.Sitting = view.Sitting{Record: game.NewRecord(g.Start()), Person: person, OnPage: true}
	t.game, t.foe, t.asked, t.turn = name, foe, foe, t.turn+1
	if _, t.births = s.counters(); g == rules {
		t.home = foe
	} else if foe == "agent" {
		t.foe = cmp.Or(games.Of(g).FirstFoe, "search:4") // the agent knows only its own game
	}
	return nil
}

// layTable starts a game if there is none, or if it is against an agent that has been reset or replaced.
func (s *student) layTable() error {
	if _, births := s.counters(); s.table.States == nil || s.table.foe == "agent" && s.table.births != births {
		return s.sit(rules.Name(), "agent", s.table.Person)
	}
	return nil
}

// play makes a move on the student's table, and counts a game that it ends.
func (c *Class) play(s *student, move game.Move) {
	t := &s.table
	if t.Add(move, t.Last().Play(move)); game.Over(t.Last()) && t.foe == "agent" {
		result := t.Last().Outcome().For(t.Person)
		// The tally is not worth a wait for the disk.
		c.work.Go(func() { _ = c.change(s, nil, func(r *record) { r.Tally[1+result]++ }) })
	}
}

// answer lets the foe move, if it is to.
func (c *Class) answer(s *student) error {
	for t := &s.table; t.thinking(); {
		move, err := c.foeMove(s, t)
		if err != nil {
			return err
		}
		if t.Fault == nil {
			c.play(s, move)
		}
	}
	return nil
}

func (c *Class) foeMove(s *student, t *table) (move game.Move, err error) {
	if t.foe == "script" {
		err = c.scripts.run(c.closing, func() error {
			t.Fault = withScript(c.closing, playerRole, s.snapshot().Player, nil, func(_ context.Context, script *script) error {
				player, err := script.Player()
				if err == nil {
					move, err = game.Ask(player, t.Last(), freshDice())
				}
				return err
			})
			return nil
		})
		return move, err
	}
	if t.foe != "agent" {
		err = c.thinking.run(c.closing, func() error {
			player, err := players.Open(t.Last().Game(), t.foe)
			if err == nil {
				move, err = player.Move(t.Last(), freshDice())
			}
			return err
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

// board draws the student's game. The caller holds s.playing.
func (c *Class) board(s *student, r *http.Request) (object, error) {
	p, shown := view.Painter{Lang: c.portal.Lang(r)}, s.table.Sitting
	if shown.Foe = p.Text(message.In("page.rival", s.table.foe)); s.table.foe == "agent" {
		b, err := c.brainOf(s)
		if err != nil {
			return nil, err
		}
		shown.Foe, shown.Values = p.Text("classroom.of-agent"), b.entries(shown.Last())
	}
	return object{"board": p.Play(shown).HTML, "turn": s.table.turn, "foe": s.table.foe, "game": s.table.game, "thinking": s.table.thinking()}, nil
}

// atTable changes the student's game, and draws it. A second request while the foe thinks is refused.
// With "?early" it does not wait for a foe that takes time: that one moves when the game is next asked for.
func (c *Class) atTable(s *student, r *http.Request, change func() error) (object, error) {
	if r.Method == http.MethodGet {
		s.playing.Lock()
	} else if !s.playing.TryLock() {
		return nil, portal.Refusal(http.StatusConflict, "classroom.stale")
	}
	defer s.playing.Unlock()
	if err := s.layTable(); err != nil {
		return nil, err
	}
	if err := change(); err != nil {
		return nil, err
	}
	if s.table.foe == "agent" || !r.URL.Query().Has("early") {
		if err := c.answer(s); err != nil {
			return nil, err
		}
	}
	return c.board(s, r)
}

func (c *Class) getGame(s *student, r *http.Request) (object, error) {
	return c.atTable(s, r, func() error { return nil })
}

func (c *Class) postGame(s *student, r *http.Request) (object, error) {
	request := struct{ Game, Foe, Starter string }{rules.Name(), "", "human"}
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	return c.atTable(s, r, func() error {
		person, known := map[string]game.Side{"human": game.First, "agent": game.Second, "alternate": s.table.Person.Other()}[request.Starter]
		if !known {
			return message.Refusal("classroom.request")
		}
		return s.sit(request.Game, request.Foe, person)
	})
}

func (c *Class) postMove(s *student, r *http.Request) (object, error) {
	var request struct {
		Turn int
		Move string
	}
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	return c.atTable(s, r, func() error {
		t := &s.table
		undoing := play.Undoes(t.Last(), request.Move)
		if request.Turn != t.turn || (t.thinking() || !t.open()) && !undoing {
			return portal.Refusal(http.StatusConflict, "classroom.stale")
		}
		if undoing {
			err := play.Undo(&t.Sitting)
			if err == nil {
				t.turn++
			}
			return err
		}
		move, err := play.ParseMove(t.Last(), request.Move)
		if err == nil {
			t.turn++
			c.play(s, move)
		}
		return err
	})
}
