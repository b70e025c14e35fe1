package lab

import (
	"context"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A Learner is an agent: a player that learns by playing against itself. [Agent] makes one.
type Learner struct {
	name    string
	game    Game
	options []Option
	// scratch marks an exercise's own agent, which no other cell sees.
	scratch bool
}

// Agent makes a player that learns by filling a Q-table, its list of what each move is worth on each board. What
// it learns is kept under its name, with the notebook, until [Setup] or Reset sets it aside.
func Agent(name string, g Game, options ...Option) Learner {
	return Learner{name: name, game: g, options: slices.Clone(options)}
}

// Step plays one move of a training game. When the game ends, it shows each update in numbers.
func (l Learner) Step() { l.advance((*qlearn.Agent).Step, painter().Step) }

// Episode plays the rest of the training game, and shows each update in numbers.
func (l Learner) Episode() { l.advance((*qlearn.Agent).Episode, painter().Episode) }

// advance plays some of the training game, and draws what came of it.
func (l Learner) advance(play func(*qlearn.Agent, game.Dice) (qlearn.Report, error), draw func(string, *qlearn.Agent, qlearn.Report) view.View) {
	var report qlearn.Report
	a := l.learn(func(a *qlearn.Agent, _ func()) (err error) {
		report, err = play(a, dice())
		return err
	})
	show(draw(l.name, a, report))
}

// frameTime slows a quick training down, so that its curve can be seen to grow.
const frameTime = 45 * time.Millisecond

// Train plays so many training games, under a live learning curve. If you stop it, the agent keeps those played so far.
func (l Learner) Train(games int) {
	must(qlearn.CheckEpisodes(games))
	panel, goal := newPanel(), l.Games()+games
	a := l.learn(func(a *qlearn.Agent, pause func()) error {
		if session().checking != nil {
			return a.Train(games, dice())
		}
		return a.Chart(games, dice(), func(done int) error {
			if pause(); done < games && watched() {
				host.Current().Clock.Sleep(frameTime - panel.age())
				panel.show(painter().Curve(l.name, a, goal), true)
			}
			return nil
		})
	})
	panel.show(painter().Curve(l.name, a, goal), false)
}

// TrainUntilUnbeatable trains the agent until an audit proves that it cannot lose, or until it has played limit
// more games. It returns how many games the agent has played in all, or 0 if it can still be beaten.
func (l Learner) TrainUntilUnbeatable(limit int) int {
	must(qlearn.CheckEpisodes(limit))
	panel, goal := newPanel(), l.Games()+limit
	var v audit.Verdict
	a := l.learn(func(a *qlearn.Agent, pause func()) (err error) {
		for ; ; pause() {
			if v, err = audit.Run(context.Background(), a.Game(), a.Policy()); err != nil || v.Unbeatable() || a.Episodes() == goal {
				return err
			}
			panel.progress(func() view.View {
				return sentence("view.curve.training", l.name, a.Episodes(), goal)
			})
			// Audits come 2% apart, which is as close as the answer needs to be.
			if err := a.Train(min(max(10, a.Episodes()/50), goal-a.Episodes()), dice()); err != nil {
				return err
			}
		}
	})
	if doubt := audit.RulesDoubt(a.Game().Start()); doubt != nil {
		panel.show(sentence("engine.audit.rules.unproven", doubt), false)
		return 0
	}
	if !v.Unbeatable() {
		panel.show(sentence("lab.agent.beatable", l.name, goal, v.Seats[0].LosingLines+v.Seats[1].LosingLines), false)
		return 0
	}
	panel.show(sentence("lab.agent.unbeatable", l.name, a.Episodes()), false)
	return a.Episodes()
}

// Reset makes the agent start again. [Restore] brings back what it knew.
func (l Learner) Reset() { l.replace(l.newborn()) }

// Table shows the first rows of the Q-table, with the last changes marked.
func (l Learner) Table() { show(painter().Table(l.name, l.agent())) }

// Heatmap shows the value of every move on a board such as "X...O....", and the agent's
// choice. In a maze it shows every square; give it "" for the start.
func (l Learner) Heatmap(board string) {
	show(painter().Heatmap(l.name, l.agent(), l.board(board)))
}

// Status shows the agent's games, the boards that it knows, and its settings.
func (l Learner) Status() { show(painter().Status(l.name, l.agent())) }

// Move is the agent as a player: it takes the move with the highest value, and learns nothing.
func (l Learner) Move(b Board) int {
	a := l.agent()
	if b.position().Game().Name() != a.Game().Name() {
		refuse("lab.agent.plays", l.name)
	}
	player := a.Policy()
	if b.position().Game() != a.Game() {
		// The same rules, declared twice: the table knows its own copy's positions.
		player = func(s game.State) []game.Move { return a.Policy()(l.board(s.String())) }
	}
	return contender{Player: player, badge: badge{name: l.name}, agent: a}.move(b)
}

// board reads a position as the agent's table knows it.
func (l Learner) board(text string) game.State {
	return Game{func() (game.Game, error) { return l.agent().Game(), nil }}.Board(text).position()
}

// Value returns the Q-table's value for a move on a board such as "X...O....". It is 0 for a move never tried.
func (l Learner) Value(board string, move int) float64 {
	s := l.board(board)
	must(game.Check(s, game.Move(move)))
	return l.agent().Entries(s)[slices.Index(s.Moves(), game.Move(move))].Value
}

// Games counts the games that the agent has learned from.
func (l Learner) Games() int { return l.agent().Episodes() }

// States counts the boards in the Q-table.
func (l Learner) States() int { return l.agent().States() }

// Epsilon returns ε, the chance that the next training move explores.
func (l Learner) Epsilon() float64 { return l.agent().Epsilon() }

// String returns the agent's name.
func (l Learner) String() string { return l.name }
