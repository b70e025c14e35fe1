package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Sitting is a game between a person and a player, as it stands.
type Sitting struct {
	game.Record
	Foe    string
	Person game.Side
	// Thoughts are the values among which the foe chose its move number Thought, if it is an agent.
	Thoughts []qlearn.Entry
	Thought  int
	// Slip is what was wrong with the person's last answer, and Fault why the foe forfeited.
	Slip, Fault error
	// Stopped is set if the person gave up, and Asked once they have been asked for a move.
	Stopped, Asked bool
	// OnPage is set where there is no box to type in. Values, if any, are an agent's
	// for the position now, which the page shows when the board is pointed at.
	OnPage bool
	Values []qlearn.Entry
	// Paid is what the rules have paid, in a game for one.
	Paid float64
}

func (s Sitting) result() string {
	switch last := s.Last(); {
	case s.Stopped:
		return "stopped"
	case s.Fault != nil:
		return "forfeit"
	case game.Over(last):
		return []string{"lost", "drawn", "won"}[1+last.Outcome().For(s.Person)]
	}
	return ""
}

func (p Painter) moveButton(s game.State, m game.Move) markup {
	name := game.MoveName(s, m)
	a := attrs{"type", "button", "data-move", name, "aria-label", p.Text("view.play.move", name)}
	if moving, ok := s.(game.Moving); ok {
		a = append(a, "data-path", spaced(moving.Path(m)))
	}
	return el("button", a, name)
}

// valuedButton is a move's button with the agent's value for it inside.
func (p Painter) valuedButton(s game.State, e qlearn.Entry, among []qlearn.Entry) square {
	name, value := game.MoveName(s, e.Move), entrySquare(e, scaleOf(among), 2, e.Tries > 0 && slices.Contains(qlearn.Best(among), e.Move))
	peek := el("span", class("peek"), el("span", attrs{"style", value.paint}, el("small", class("corner"), name), value.html))
	spoken := el("span", class("spoken"), p.Text("view.play.valued", name, strings.TrimSuffix(value.text, "★")))
	seen := el("span", attrs{"aria-hidden", "true"}, name, peek)
	return square{piece: piece{el("button", attrs{"type", "button", "data-move", name}, seen, spoken), name}}
}

// clickable draws a position with a button for each legal move.
func (p Painter) clickable(d drawing, values []qlearn.Entry) piece {
	d.free = func(m game.Move) square {
		if i := slices.IndexFunc(values, func(e qlearn.Entry) bool { return e.Move == m }); i >= 0 {
			return p.valuedButton(d.state, values[i], values)
		}
		return square{piece: piece{p.moveButton(d.state, m), game.MoveName(d.state, m)}}
	}
	if movesBySquare(d.state) != nil {
		return p.draw(d)
	}
	if own := p.lookOf(d.state).clickable; own != nil {
		return own(d)
	}
	moves := d.state.Moves()
	if faced, ok := d.state.(game.Faced); ok {
		d.live = true
		_, moves = clicksOf(faced, moves)
	}
	var buttons []any
	for _, m := range moves {
		buttons = append(buttons, p.moveButton(d.state, m))
	}
	return stack(p.draw(d), piece{el("div", class("controls"), buttons...), p.Text("view.play.moves", moveNames(d.state, d.state.Moves()))})
}

// Stops are the answers that leave a game.
func Stops() []string { return []string{StopAnswer, "q", "quit", "exit", "salir", "parar"} }

// stopButtonFor answers with a word that no move has taken for its name.
func (p Painter) stopButtonFor(s game.State) markup {
	names := moveNames(s, s.Moves())
	free := slices.IndexFunc(Stops(), func(word string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
	})
	return el("button", attrs{"type", "button", "data-answer", Stops()[max(0, free)]}, p.Text("view.play.stop"))
}

// Play shows a game against a person. On their turn, the board can be clicked.
func (p Painter) Play(s Sitting) View {
	if own := p.lookOf(s.Last()).play; own != nil {
		return own(s)
	}
	n, result := len(s.Moves), s.result()
	d := drawing{state: s.Last(), marked: changed(s.States[max(0, n-1)], s.Last()), viewer: s.Person}
	at, board := stage{ply: n, result: result, asked: s.Asked}, p.draw(d)
	var status piece
	switch {
	case result != "":
		status = heading(p.textFor(s.Last().Game(), message.In("view.play", result), s.Foe))
	case s.Last().Turn() == s.Person:
		at.live = true
		board = p.clickable(d, s.Values)
		status = piece{html: el("p", class("your-turn"), p.Text("view.play.yours")+" ", p.stopButtonFor(s.Last()))}
		if s.OnPage {
			status = paragraph(p.Text("view.play.click"))
		}
	default:
		status = paragraph(p.Text("view.play.thinking", s.Foe))
	}
	thoughts, news := piece{}, p.news(s)
	if s.Thoughts != nil {
		before, move := s.States[s.Thought], s.Moves[s.Thought]
		thoughts = stack(aside(p.Text("view.play.thoughts", s.Foe)), p.heat(before, s.Thoughts, []game.Move{move}))
		if news.text == "" {
			thoughts.text = p.Text("view.play.played", s.Foe, game.MoveName(before, move))
		} else {
			thoughts.text = ""
		}
	}
	if _, moving := s.Last().(game.Moving); moving && s.Thoughts == nil && n > 0 && s.Last().Turn() == s.Person {
		status = stack(paragraph(p.Text("view.play.played", s.Foe, game.MoveName(s.States[n-1], s.Moves[n-1]))), status)
	}
	title := heading(p.Text("view.play", p.SideName(s.Last(), s.Person), s.Foe))
	if s.Last().Game().Players() == 1 {
		if title = heading(p.Text("view.maze.wander", n, s.Paid)); game.Over(s.Last()) {
			status = heading(p.standing(s.Last()))
		}
	}
	return at.compose(title, beside(stack(aside(p.textFor(s.Last().Game(), "view.play.board")), board), thoughts), news, p.trouble(cmp.Or(s.Fault, s.Slip)), status)
}
