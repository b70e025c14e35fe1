package view

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (p Painter) chessLook() look {
	return look{
		side:     func(side game.Side) string { return p.Text(message.In("chessboard", colourKey(side))) },
		standing: func(s game.State) string { return p.chessStanding(s.(chess.Board)) },
		caption:  func(before game.State, m game.Move) string { return numbered(before.(chess.Board), m) },
		board:    func(d drawing) piece { return p.chessboard(d.state.(chess.Board), d, nil) },
		play:     func(s Sitting) View { return p.chessPlay(s, s.Last().(chess.Board)) },
		story:    p.chessStory,
		stepper:  p.chessStepper,
	}
}

const chessSide = 8

// chessSquare names a square that counts from 1 at a8.
func chessSquare(n int) string {
	return string([]byte{'a' + byte((n-1)%chessSide), '8' - byte((n-1)/chessSide)})
}

// chessman draws the piece with a FEN's letter. Without styles it is still a legible symbol.
// chess.js draws the same in a replay.
func chessman(letter rune) markup {
	i := strings.IndexRune("KQRBNPkqrbnp", letter)
	if i < 0 {
		return ""
	}
	symbol := string('♔' + rune(i))
	if letter == 'p' {
		symbol += "\ufe0e" // or it may be drawn as an emoji
	}
	return el("b", class(string("wb"[i/6])+string(unicode.ToUpper(letter))), symbol)
}

// checkedKing returns the square of the king that is in check, or 0.
func checkedKing(b chess.Board) int {
	position := b.Position()
	for n := 1; position.InCheck() && n <= chessSide*chessSide; n++ {
		if b.At(n).Symbol == rune("Kk"[b.Turn()]) {
			return n
		}
	}
	return 0
}

// chessboard draws a position from the viewer's side. If over is not nil, it gives what lies on top of each square.
func (p Painter) chessboard(b chess.Board, d drawing, over func(n int) markup) piece {
	order := []int{0, 1, 2, 3, 4, 5, 6, 7}
	if d.viewer == game.Second {
		slices.Reverse(order)
	}
	var rows [][]any
	var texts []string
	for _, row := range order {
		var cells []any
		if rank := string(rune('8' - row)); d.size == "" {
			cells, texts = append(cells, el("th", attrs{"scope", "row", "style", centred}, rank)), append(texts, rank+" ")
		}
		for _, column := range order {
			n := row*chessSide + column + 1
			inside := chessman(b.At(n).Symbol)
			if over != nil {
				inside += over(n)
			}
			cells, texts = append(cells, el("td", chessCell(b, d, n), inside)), append(texts, string(max('.', b.At(n).Symbol)))
		}
		rows = append(rows, cells)
	}
	text := layOut(texts, len(texts)/chessSide)
	if d.size == "" {
		files, names := []any{el("th", attrs{"aria-hidden", "true"})}, []string{"  "}
		for _, column := range order {
			file := string(rune('a' + column))
			files, names = append(files, el("th", attrs{"scope", "col", "style", centred}, file)), append(names, file)
		}
		rows = append(rows, files)
		text += "\n" + layOut(names, len(names)) + "\n" + p.Text("chessboard.key")
	}
	position := b.Position()
	a := attrs{"class", strings.TrimSpace("chess " + d.size), "aria-label", p.Text("view.board", position.FEN())}
	return piece{boardTable(a, "background-color:#f1ead6;color:#000", d.size, len(rows[0]), rows), text}
}

func chessCell(b chess.Board, d drawing, n int) (a attrs) {
	if (n+(n-1)/chessSide)%2 == 0 {
		a = attrs{"bgcolor", "#86a58c"}
	}
	var classes []string
	if slices.Contains(d.marked, n) {
		classes = append(classes, "marked")
	}
	if unicode.ToUpper(b.At(n).Symbol) == 'K' && n == checkedKing(b) {
		classes = append(classes, "checked")
	}
	if classes != nil {
		a = append(a, "class", strings.Join(classes, " "))
	}
	if d.size == "" {
		a = append(a, "style", centred, "data-at", chessSquare(n))
	}
	return a
}

func colourKey(side game.Side) string { return []string{"white", "black"}[side] }

// chessStanding says whose turn it is and whether they are in check, or why the game is over.
func (p Painter) chessStanding(b chess.Board) string {
	switch {
	case b.Ending() == chess.Checkmate:
		return p.Text("chessboard.checkmate") + " " + p.Text(message.In("chessboard.won", colourKey(b.Turn().Other())))
	case b.Ending() != chess.Unfinished:
		return p.Text(message.In("chessboard", b.Ending()))
	case checkedKing(b) != 0:
		return p.Text("chessboard.check") + " " + p.Text(message.In("chessboard.turn", colourKey(b.Turn())))
	}
	return p.Text(message.In("chessboard.turn", colourKey(b.Turn())))
}
