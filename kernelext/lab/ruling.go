package lab

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func playerOf(side game.Side) int { return int(side) + 1 }

// referee puts a question to a student's rules, and holds their answer to what the engine needs.
func (r Rules) referee(q own.Question) (ruling own.Ruling, err error) {
	position, player := q.Position, playerOf(q.Turn)
	err = attempt(noDice("Rules"), func() {
		switch q.Topic {
		case own.AboutMoves:
			ruling = r.aboutMoves(position, player)
		case own.AboutNext:
			for _, m := range q.Moves {
				ruling.Next = append(ruling.Next, r.results(position, player, m))
			}
		case own.AboutLook:
			ruling = r.aboutLook(position, player, q.Moves)
		default:
			ruling.Value = r.value(position, player)
		}
	})
	if err != nil {
		return ruling, message.Refusal("lab.rules.failed", position, player, err)
	}
	return ruling, nil
}

// consult calls one of the rules' functions that may not roll, on a copy of the position.
func consult[T any](function string, position []int, call func(position []int) T) (answer T) {
	must(attempt(noDice(function), func() { answer = call(slices.Clone(position)) }))
	return answer
}

func (r Rules) aboutMoves(position []int, player int) (ruling own.Ruling) {
	if ruling.Moves = r.moves(position, player); ruling.Moves != nil {
		return ruling
	}
	if ruling.Pass = r.Passes && r.moves(position, 3-player) != nil; ruling.Pass {
		return ruling
	}
	winner := 3 - player
	if r.Winner != nil {
		winner = consult("Winner", position, func(p []int) int { return r.Winner(p, player) })
	}
	if winner < 0 || winner > 2 {
		refuse("lab.rules.winner", winner)
	}
	return own.Ruling{Outcome: []game.Outcome{game.Drawn, game.FirstWins, game.SecondWins}[winner]}
}

func (r Rules) moves(position []int, player int) (moves []game.Move) {
	const maxMoves = 1000
	given := consult("Moves", position, func(p []int) []int { return r.Moves(p, player) })
	if len(given) > maxMoves {
		refuse("lab.rules.many", maxMoves)
	}
	for _, m := range given {
		if m < 1 || slices.Contains(moves, game.Move(m)) {
			refuse("lab.rules.move", m)
		}
		moves = append(moves, game.Move(m))
	}
	return moves
}

func (r Rules) value(position []int, player int) float64 {
	value := consult("Evaluate", position, func(p []int) float64 { return r.Evaluate(p, player) })
	if math.IsNaN(value) {
		refuse("own.nan")
	}
	return value
}

func (r Rules) aboutLook(position []int, player int, moves []game.Move) (ruling own.Ruling) {
	if r.Draw != nil {
		ruling.Picture = consult("Draw", position, r.Draw)
	}
	if r.MoveName != nil {
		ruling.Names = r.names(position, player, moves)
	}
	if r.Columns > 0 {
		ruling.Faces, ruling.Clicks = r.faces(position), r.clicks(position, player, moves)
	}
	return ruling
}

// fits reports whether a text is one line of at most so many letters.
func fits(text string, letters int) bool {
	return utf8.RuneCountInString(text) <= letters && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func (r Rules) names(position []int, player int, moves []game.Move) (names []string) {
	const maxName = 30
	for _, m := range moves {
		name := strings.TrimSpace(consult("MoveName", position, func(p []int) string { return r.MoveName(p, player, int(m)) }))
		switch twin := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) }); {
		case name == "" || !fits(name, maxName):
			refuse("own.name", int(m), maxName)
		case twin >= 0:
			refuse("own.name.twice", int(moves[twin]), int(m), name)
		}
		names = append(names, name)
	}
	return names
}

// texts lists what the squares show.
func (r Rules) texts(position []int) (texts []string) {
	squares := r.Columns * r.Rows
	if r.Grid != nil {
		if texts = consult("Grid", position, r.Grid); len(texts) != squares {
			refuse("own.grid", len(texts), r.Columns, r.Rows, squares)
		}
		return texts
	}
	if len(position) < squares {
		refuse("own.grid.short", len(position), r.Columns, r.Rows, squares)
	}
	for i, n := range position[:squares] {
		if n < 0 || n > 2 {
			refuse("own.grid.number", i+1, n)
		}
		texts = append(texts, []string{"", "X", "O"}[n])
	}
	return texts
}

func (r Rules) faces(position []int) (faces []game.Face) {
	const maxFace = 8
	for i, text := range r.texts(position) {
		if text = strings.TrimSpace(text); text == "" || text == "." {
			faces = append(faces, game.Face{})
			continue
		}
		if !fits(text, maxFace) {
			refuse("own.grid.long", i+1, maxFace)
		}
		owner := 1 + slices.Index([]string{"X", "O"}, text)
		if r.Owner != nil {
			owner = consult("Owner", position, func(p []int) int { return r.Owner(p, i+1) })
		}
		if owner < 0 || owner > 2 {
			refuse("own.owner", i+1, owner)
		}
		faces = append(faces, game.Face{Text: text, Side: game.Side(max(0, owner-1)), Owned: owner > 0})
	}
	return faces
}

func (r Rules) clicks(position []int, player int, moves []game.Move) (clicks []int) {
	for _, m := range moves {
		square, squares := int(m), r.Columns*r.Rows
		if r.Click != nil {
			square = consult("Click", position, func(p []int) int { return r.Click(p, player, int(m)) })
		} else if square > squares {
			square = 0
		}
		if square < 0 || square > squares {
			refuse("own.click", int(m), square, squares)
		}
		clicks = append(clicks, square)
	}
	return clicks
}
