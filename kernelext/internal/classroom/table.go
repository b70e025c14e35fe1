package classroom

import (
	"context"
	"net/http"
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/players"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/sitting"
	"github.com/samuel/samuel/kernelext/internal/view"
)

// A table is the game that a student is playing. It lasts until the server stops.
type table struct {
	view.Sitting
	// game is one of offeredGames, and foe one of offeredFoes.
	game, foe string
	// turn counts every change, so that a click on an old board is known for one.
	turn int
}

// The games on the page, and their opponents: the student's agent or script, or a built-in player.
var (
	offeredGames = []string{"tictactoe", "mnk:4,4,3", "mnk:5,5,4", "mnk:7,7,5", "connect4", "checkers", "chess"}
	offeredFoes  = []string{"agent", "script", "random", "greedy", "search:2", "search:3", "search:4", "mcts", "best"}
)

func (t *table) open() bool { return t.Fault == nil && !game.Over(t.Last()) }

// gameOnTable returns the game that the student last chose.
func (s *student) gameOnTable() game.Game {
	s.playing.Lock()
	defer s.playing.Unlock()
	if s.table.States == nil {
		return rules
	}
	return s.table.Last().Game()
}

// standIn names the opponent that replaces the agent, which knows only tic-tac-toe.
func standIn(name string) string {
	if name == "chess" {
		return "random"
	}
	return "search:4"
}

// sit starts a game. The caller holds s.playing.
func (c *Class) sit(s *student, name, foe, starter string) error {
	person, known := map[string]game.Side{"human": game.First, "agent": game.Second, "alternate": s.table.Person.Other()}[starter]
	if !known || !slices.Contains(offeredGames, name) || !slices.Contains(offeredFoes, foe) {
		return message.Refusal("classroom.request")
	}
	g, err := games.Open(name)
	if err != nil {
		return err
	}
	if foe == "agent" && g != rules {
		foe = standIn(name)
	}
	if foe == "script" && s.snapshot().Player == "" {
		return message.Refusal("classroom.no-player")
	}
	t := table{view.Sitting{Record: game.NewRecord(g.Start()), Person: person, OnPage: true}, name, foe, s.table.turn + 1}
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

// board draws the student's game, and starts one if there is none. The caller holds s.playing.
func (c *Class) board(s *student, r *http.Request) (object, error) {
	if s.table.States == nil {
		if err := c.sit(s, rules.Name(), "agent", "human"); err != nil {
			return nil, err
		}
	}
	p, shown := view.Painter{Lang: c.langOf(r)}, s.table.Sitting
	if shown.Foe = p.Text("page.rival." + s.table.foe); s.table.foe == "agent" {
		b, err := c.brainOf(s)
		if err != nil {
			return nil, err
		}
		shown.Foe, shown.Values = p.Text("classroom.of-agent"), b.entries(shown.Last())
	}
	return object{"board": p.Play(shown).HTML, "turn": s.table.turn, "foe": s.table.foe, "game": s.table.game}, nil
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
	request := struct{ Game, Foe, Starter string }{rules.Name(), "agent", "human"}
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	return c.atTable(s, r, func() error { return c.sit(s, request.Game, request.Foe, request.Starter) })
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
		undoing := t.States != nil && sitting.Undoes(t.Last(), request.Move)
		if t.States == nil || request.Turn != t.turn || !t.open() && !undoing {
			return refusal(http.StatusConflict, "classroom.stale")
		}
		if t.turn++; undoing {
			if err := sitting.Undo(&t.Sitting); err != nil {
				return err
			}
			return c.answer(s, t)
		}
		move, err := sitting.ParseMove(t.Last(), request.Move)
		if err != nil {
			return err
		}
		t.Add(move, t.Last().Play(move))
		return c.answer(s, t)
	})
}
