package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/chess/pgn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// numbered writes a move as a scoresheet does, as in "3... Nf6".
func numbered(before chess.Board, m game.Move) string {
	position := before.Position()
	return strconv.Itoa(position.Number()) + []string{". ", "... "}[before.Turn()] + before.MoveName(m)
}

// chessStory is the text form of a game: its moves in numbered pairs, and the last board with its coordinates.
func (p Painter) chessStory(r game.Record) string {
	const pairsInLine = 5
	var pairs, lines []string
	for n, m := range r.Moves {
		if before := r.States[n].(chess.Board); n == 0 || before.Turn() == game.First {
			pairs = append(pairs, numbered(before, m))
		} else {
			pairs[len(pairs)-1] += " " + before.MoveName(m)
		}
	}
	for line := range slices.Chunk(pairs, pairsInLine) {
		lines = append(lines, strings.Join(line, "  "))
	}
	return strings.Join(append(lines, p.draw(drawing{state: r.Last()}).text), "\n")
}

// chessStepper draws only the last board of a game, which may be hundreds of moves long. For
// chess.js, each position is a line: the squares that changed, each with its new letter, then
// the square of a king in check, and the caption.
func (p Painter) chessStepper(r game.Record, controls markup) piece {
	lines := make([]string, len(r.States))
	var before chess.Board
	for i, s := range r.States {
		b := s.(chess.Board)
		var changes []string
		for _, n := range changed(before, b) {
			changes = append(changes, chessSquare(n)+strings.Trim(string(b.At(n).Symbol), "\x00"))
		}
		var king string
		if n := checkedKing(b); n != 0 {
			king = chessSquare(n)
		}
		lines[i], before = strings.Join(changes, " ")+"|"+king+"|"+p.moveCaption(r, i), b
	}
	a := attrs{"class", "stepper", "data-scripted", "", "data-changes", strings.Join(lines, "\n")}
	caption := el("p", attrs{"class", "remark", "aria-live", "polite"}, p.moveCaption(r, len(r.Moves)))
	return piece{el("div", a, p.afterMove(r, len(r.Moves), "").html, caption, controls), p.story(r)}
}

// scoresheet shows a game of chess as PGN, to read, copy or download. The first of
// the names is that of the player on seat. For any other game it shows nothing.
func (p Painter) scoresheet(r game.Record, names [2]string, seat game.Side, outcome game.Outcome) piece {
	start, ok := r.States[0].(chess.Board)
	if !ok {
		return piece{}
	}
	g := pgn.Game{
		Tags:   [][2]string{{"Event", "SAMUEL"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "-"}, {"White", names[seat]}, {"Black", names[seat.Other()]}},
		Start:  start.Position(),
		Result: []string{game.Ongoing: "*", game.FirstWins: "1-0", game.SecondWins: "0-1", game.Drawn: "1/2-1/2"}[outcome],
	}
	for _, m := range r.Moves {
		g.Moves = append(g.Moves, chess.Move(m))
	}
	button := func(action string) markup {
		return el("button", attrs{"type", "button", "data-pgn", action}, p.Text(message.In("chessboard.pgn", action)))
	}
	text := strings.TrimSpace(g.String())
	controls := el("div", class("controls"), button("copy"), button("download"), el("span", attrs{"role", "status", "data-copied", p.Text("chessboard.pgn.copied")}))
	a := attrs{"class", "pgn", "data-scripted", "", "data-lm-suppress-shortcuts", "true"}
	return piece{el("details", a, el("summary", nil, p.Text("chessboard.pgn")), el("pre", attrs{"tabindex", "0"}, text), controls), "\n" + text}
}

// refereed is the scoresheet of a game between a and b. It has no text form, as the replay beside it tells the moves.
func (p Painter) refereed(a, b string, r arena.Result) piece {
	return piece{html: p.scoresheet(r.Record, [2]string{a, b}, r.Seat, r.Outcome).html}
}
