package view

import (
	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A BattleLog is a whole battle as one player heard it.
type BattleLog struct {
	// Names are that player's and its foe's.
	Names [2]string
	Lines []string
	// Referee is a sentence that says who applied the rules.
	Referee string
}

// maxTurnsShown keeps a battle that drags on from swelling a notebook. The last turns are the ones kept.
const maxTurnsShown = 80

// BattleReplay shows a battle a turn at a time.
func (p Painter) BattleReplay(l BattleLog) View {
	return compose("replay", nil, heading(p.Text("battle.replay", l.Names[0], l.Names[1])), p.battleStepper(l), remark(l.Referee))
}

func (p Painter) battleStepper(l BattleLog) piece {
	var frames []markup
	var story []piece
	tracker, from, turn := observe.NewTracker(), 0, 0
	for i, line := range l.Lines {
		tracker.Hear(line)
		if protocol.Parse(line).Kind != "turn" && i < len(l.Lines)-1 {
			continue
		}
		v := tracker.View()
		title, told := heading(p.Text("battle.after", turn)), p.battleStory(l.Lines[from:i+1], v.Seat)
		title.text = p.Text("battle.turn", turn) // the text has only the story, not where it led
		if turn == 0 {
			title = heading(p.Text("battle.preview"))
		}
		if i == len(l.Lines)-1 {
			told = stack(told, heading(p.battleResult(v, l.Names)))
		}
		frames = append(frames, stack(title, p.battlefield(v, l.Names, false), told).html)
		story, from, turn = append(story, title, told), i+1, v.Turn
	}
	var cut piece
	if len(frames) > maxTurnsShown {
		frames, cut = frames[len(frames)-maxTurnsShown:], aside(p.Text("battle.replay.cut", maxTurnsShown))
	}
	return stack(cut, piece{p.slides(frames), stack(story...).text})
}

// slides shows one frame at a time. The controls come first, because the frames differ in height.
func (p Painter) slides(frames []markup) markup {
	return el("div", attrs{"class", "stepper", "data-scripted", ""}, p.stepControls(len(frames)-1), el("div", nil, framed(frames, true)...))
}

func (p Painter) battleResult(v *observe.View, names [2]string) string {
	if v.Winner == observe.Nobody {
		return p.Text("battle.no-winner")
	}
	return p.Text("view.won", names[v.Winner])
}

// A BattleDuel is the paired games that player A has played against B so far.
type BattleDuel struct {
	A, B string
	arena.Score
	Planned int
	// Low and High are the ends of the 95% interval of A's share.
	Low, High float64
	// Lost is the shortest game that A lost, if it lost any.
	Lost    *BattleLog
	Referee string
}

// Add counts a game by its winner, where A is [match.Bot], and keeps A's log if it is worth showing.
func (d *BattleDuel) Add(winner int, log BattleLog) {
	switch winner {
	case match.Bot:
		d.Wins++
	case match.Draw:
		d.Draws++
	default:
		if d.Losses++; d.Lost == nil || len(log.Lines) < len(d.Lost.Lines) {
			d.Lost = &log
		}
	}
}

// BattleDuel shows a duel's tally, what can be concluded from it, and a game worth a look.
func (p Painter) BattleDuel(d BattleDuel) View {
	title := heading(p.Text("battle.duel", d.A, d.B, d.Planned))
	if d.Games() < d.Planned {
		return compose("duel", nil, title, p.bars(d.Score), remark(p.Text("view.duel.progress", d.Games(), d.Planned)))
	}
	var lost piece
	if d.Lost != nil {
		lost.html = folded(p.Text("battle.duel.lost", d.A), p.battleStepper(*d.Lost)).html
	}
	return compose("duel", nil, title, p.conclusion(d.A, d.B, d.Score, d.Low, d.High), lost, remark(d.Referee))
}
