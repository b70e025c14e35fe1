package view

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// UndoAnswer is what the undo button answers.
const UndoAnswer = "undo"

// Undo takes back the person's last move and any reply to it, and reports whether there was one.
func (s *Sitting) Undo() bool {
	for n := range slices.Backward(s.Moves) {
		if s.States[n].Turn() == s.Person {
			s.States, s.Moves, s.Fault = slices.Clip(s.States[:n+1]), slices.Clip(s.Moves[:n]), nil
			return true
		}
	}
	return false
}

// chessPlay is [Painter.Play] for chess.
func (p Painter) chessPlay(s Sitting, b chess.Board) View {
	n, result := len(s.Moves), s.result()
	d := drawing{state: b, marked: changed(s.States[max(0, n-1)], b), viewer: s.Person}
	live := result == "" && b.Turn() == s.Person
	at := stage{n, result, live, s.Asked}
	board, sheet := p.draw(d), p.scoresheet(s.Record, [2]string{p.Text("chessboard.you"), s.Foe}, s.Person, s.outcome())
	var advice piece
	if live {
		board.html, advice = p.movable(b, d), aside(p.Text("chessboard.how"))
		if !s.OnPage {
			advice = stack(advice, aside(p.Text("chessboard.box")))
		}
		if n < 2 && s.Slip == nil {
			advice.text = p.Text("chessboard.type")
		}
	}
	if result == "" {
		sheet.text = ""
	}
	slip := message.Key("chessboard.illegal")
	if checkedKing(b) != 0 {
		slip = "chessboard.illegal.check"
	}
	board.html += el("p", attrs{"class", "slip", "data-text", p.Text(slip)})
	side := stack(p.chessNews(s, b), p.trouble(cmp.Or(s.Fault, s.Slip)), p.chessControls(s, live), advice, sheet)
	// Without the last attribute, JupyterLab would take the keys for its own shortcuts.
	whole := attrs{"class", "chess-game", "data-here", p.Text("chessboard.here"), "data-goals", p.Text("chessboard.goals"), "data-lm-suppress-shortcuts", "true"}
	return at.compose(heading(p.Text("view.play", p.SideName(b, s.Person), s.Foe)),
		piece{el("div", whole, el("div", class("chess-table"), board.html), el("div", nil, side.html)), stack(board, side).text})
}

// outcome counts a forfeit as the person's win.
func (s Sitting) outcome() game.Outcome {
	if s.Fault != nil {
		return game.WinFor(s.Person)
	}
	return s.Last().Outcome()
}

// chessNews tells the foe's last move and what follows from it. chess.js has it read aloud.
func (p Painter) chessNews(s Sitting, b chess.Board) piece {
	var played piece
	if n := len(s.Moves); n > 0 && b.Turn() == s.Person {
		before, m := s.States[n-1].(chess.Board), s.Moves[n-1]
		path := before.Path(m)
		kind := p.Text(message.In("chessboard.kind", string(unicode.ToUpper(before.At(path[0]).Symbol))))
		played = paragraph(p.Text("chessboard.played", s.Foe, before.MoveName(m), kind, chessSquare(path[0]), chessSquare(path[1])))
	}
	var status piece
	switch result := s.result(); {
	case result == "drawn":
		status = heading(p.chessStanding(b))
	case result == "won", result == "lost":
		status = heading(p.Text("chessboard.checkmate") + " " + p.Text(message.In("view.play", result), s.Foe))
	case result != "":
		status = heading(p.Text(message.In("view.play", result), s.Foe))
	case b.Turn() != s.Person && checkedKing(b) != 0:
		status = paragraph(p.Text("chessboard.check") + " " + p.Text("view.play.thinking", s.Foe))
	case b.Turn() != s.Person:
		status = paragraph(p.Text("view.play.thinking", s.Foe))
	case checkedKing(b) != 0:
		status = heading(p.Text("chessboard.check") + " " + p.Text("chessboard.save"))
	default:
		status = piece{html: el("p", class("your-turn"), p.Text("view.play.click"))}
	}
	return piece{el("div", class("news"), status.html, played.html), stack(played, status).text}
}

// chessControls offers undo and stop. A page can undo even a finished game, whereas a cell has ended by then.
func (p Painter) chessControls(s Sitting, live bool) piece {
	if !live && !s.OnPage {
		return piece{}
	}
	// With nothing to undo the button stays, or one click too many would land on its neighbour.
	undo := attrs{"type", "button", "data-answer", UndoAnswer}
	if trial := s; !trial.Undo() {
		undo = append(undo, "disabled", "")
	}
	buttons := []any{el("button", undo, p.Text("chessboard.undo"))}
	if !s.OnPage {
		buttons = append(buttons, p.stopButton())
	}
	return piece{html: el("div", class("controls"), buttons...)}
}

// movable draws a board with a button on every square. Moving a piece presses a
// hidden button of that move's, so that a page has only those to listen to.
func (p Painter) movable(b chess.Board, d drawing) markup {
	var moves []any
	var origins []int
	for _, m := range b.Moves() {
		origins = append(origins, b.Path(m)[0])
		moves = append(moves, el("button", attrs{"type", "button", "data-move", b.MoveName(m), "data-uci", chess.Move(m).UCI()}))
	}
	board := p.chessboard(b, d, func(n int) markup {
		name := chessSquare(n)
		if symbol := b.At(n).Symbol; symbol != 0 {
			name += ", " + p.chessmanName(symbol)
		}
		a := attrs{"type", "button", "aria-label", name, "style", ifUntrusted("display:none")}
		if n != origins[0] {
			a = append(a, "tabindex", "-1") // Tab stops once on the board, and the arrows do the rest
		}
		if slices.Contains(origins, n) {
			a = append(a, "aria-pressed", "false")
		}
		return el("button", a)
	})
	return board.html + p.promotion(b.Turn()) + el("div", attrs{"hidden", "hidden"}, moves...)
}

func (p Painter) chessmanName(letter rune) string {
	kind, colour := string(unicode.ToUpper(letter)), message.Key("chessboard.piece.white")
	if unicode.IsLower(letter) {
		colour = "chessboard.piece.black"
	}
	if strings.Contains("QR", kind) {
		return p.Text(message.In(colour, "feminine"), p.Text(message.In("chessboard.kind", kind)))
	}
	return p.Text(colour, p.Text(message.In("chessboard.kind", kind)))
}

// promotion is the choice that chess.js shows when a pawn reaches the last rank.
func (p Painter) promotion(side game.Side) markup {
	var choices []any
	for _, letter := range []string{"QRBN", "qrbn"}[side] {
		name := p.Text(message.In("chessboard.kind", string(unicode.ToUpper(letter))))
		a := attrs{"type", "button", "data-become", string(unicode.ToLower(letter)), "aria-label", name, "title", name}
		choices = append(choices, el("button", a, chessman(letter)))
	}
	question := p.Text("chessboard.promote")
	return el("div", attrs{"class", "promotion", "role", "dialog", "aria-label", question, "hidden", "hidden"},
		el("div", nil, el("p", nil, question), el("div", nil, choices...), el("button", attrs{"type", "button"}, p.Text("chessboard.cancel"))))
}
