package lab

import (
	"context"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/display"
	"github.com/samuel/samuel/kernelext/internal/sitting"
	"github.com/samuel/samuel/kernelext/internal/view"
)

// A Score is how the first player of a [Duel] fared.
type Score struct {
	// Wins, Draws and Losses count the games.
	Wins, Draws, Losses int
	// Forfeits are the losses that came from a fault, such as an illegal move.
	Forfeits int
	// Share is the fraction of the points won, a draw being half a point. With 95%
	// confidence, the true share lies between Low and High.
	Share, Low, High float64
}

func pair(g Game, a, b func(Board) int) (first, second contender) {
	first, second = opponent(g, a), opponent(g, b)
	tellApart(&first.badge, &second.badge)
	return first, second
}

// Duel plays a against b for so many games, taking turns to start, and shows the result.
// In chess, players that repeat a game are given a different opening for each pair of games.
func Duel(g Game, a, b func(Board) int, games int) Score {
	first, second := pair(g, a, b)
	must(game.CheckRange("games", games, 1, arena.MaxGames))
	rules, d := g.open(), dice()
	play := func(i int) arena.Result { return arena.Play(rules, first.Player, second.Player, game.Side(i%2), d) }
	duel := &chessDuel{a: first.Player, b: second.Player, dice: d, seen: map[string]bool{}}
	if _, ok := rules.(chess.Game); ok {
		play = duel.play
	}
	m, panel := view.Match{A: first.name, B: second.name, Planned: games}, newPanel()
	for i := range games {
		m.Add(play(i))
		m.Openings = duel.openings != nil
		panel.progress(func() view.View { return painter().Duel(m) })
	}
	panel.show(painter().Duel(m), false)
	return scoreOf(m.Score)
}

func scoreOf(s arena.Score) Score {
	low, high := s.Interval()
	return Score{s.Wins, s.Draws, s.Losses, s.Forfeits, s.Share(), low, high}
}

// Watch shows one game, move by move, in which a starts against b.
func Watch(g Game, a, b func(Board) int) {
	first, second := pair(g, a, b)
	show(painter().Replay(first.name, second.name, arena.Play(g.open(), first.Player, second.Player, game.First, dice())))
}

// Play lets you play against a player by clicking. You start.
func Play(g Game, foe func(Board) int) { sit(g.open().Start(), opponent(g, foe), game.First) }

// PlaySecond is [Play] with the other player starting.
func PlaySecond(g Game, foe func(Board) int) { sit(g.open().Start(), opponent(g, foe), game.Second) }

// PlayFrom is [Play] from a board of your choice. You take the side whose turn it is.
func PlayFrom(b Board, foe func(Board) int) {
	b.mustGoOn()
	s := b.position()
	sit(s, opponent(Game{func() (game.Game, error) { return s.Game(), nil }}, foe), s.Turn())
}

func opponent(g Game, player func(Board) int) contender {
	if g.open().Players() != 2 {
		refuse("lab.alone")
	}
	return contenderOf(g.open(), player)
}

// asker returns the way to ask the person, who is not there while an exercise is being checked.
func asker() func(prompt string) (string, error) {
	if checking != nil {
		return func(string) (string, error) { return "", display.ErrNobody }
	}
	return display.Current().Ask
}

func sit(start game.State, c contender, person game.Side) {
	_, err := sitting.Table{
		Start: start, Foe: c.Player, Name: c.name, Mind: c.agent, Person: person, Dice: dice(), Lang: lang(),
		Show: newPanel().show, Ask: asker(), StandIn: game.Random(),
	}.Play()
	must(err)
}

// A Verdict is what an [Audit] found.
type Verdict struct {
	// Unbeatable is true only if that has been proved.
	Unbeatable bool
	// Proven is false if the audit may have missed something.
	Proven bool
	// LosingFirst and LosingSecond count the games that the player may lose when it starts, and when it does not.
	LosingFirst, LosingSecond int
}

// auditTime is how long an audit may take before it tells what it has found so far.
const auditTime = 30 * time.Second

// Audit tries every game against a player. It shows a proof that the player never loses, or the shortest way to beat it.
func Audit(g Game, player func(Board) int) Verdict {
	c, panel := contenderOf(g.open(), player), newPanel()
	if watched() {
		panel.show(painter().Note(lang().Text("lab.auditing", c.name)), true)
	}
	ctx, cancel := context.WithTimeout(context.Background(), auditTime)
	defer cancel()
	v, err := audit.Run(ctx, g.open(), c.Player)
	must(err)
	panel.show(painter().Audit(c.name, g.open(), v, c.plain), false)
	return Verdict{v.Unbeatable(), v.Proven(), v.Seats[0].LosingLines, v.Seats[1].LosingLines}
}
