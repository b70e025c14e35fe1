package own

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// A Position is a position of a [Game]. It is also a [game.Faced] if the game has a board, and [game.Branching] if it has dice.
type Position interface {
	game.State
	// Numbers returns a copy of the position's numbers.
	Numbers() []int
	// Passes reports whether the opponent had to pass, when the legal move m led to next.
	Passes(m game.Move, next game.State) bool

	bare() State
}

// A State is a [Position] with neither a board nor dice, and the part that all have in common.
type State struct {
	game    *Game
	numbers string
	turn    game.Side
}

// Algorithms ask a position which interfaces it has, so each form of game has a type.
type (
	board        struct{ State }
	rolling      struct{ State }
	rollingBoard struct{ board }
)

func (s State) bare() State { return s }

func (s State) dressed() Position {
	switch form := s.game.form; {
	case form.Dice && form.Columns > 0:
		return rollingBoard{board{s}}
	case form.Dice:
		return rolling{s}
	case form.Columns > 0:
		return board{s}
	}
	return s
}

// passed hands the turn over if the side to move must pass. So a pass is no move, and to
// a search it is an extra turn of the opponent's.
func (s State) passed() State {
	if s.game.form.Passes && s.ruling(AboutMoves).Pass {
		s.turn = s.turn.Other()
	}
	return s
}

// Numbers returns a copy of the position's numbers.
func (s State) Numbers() []int {
	numbers := make([]int, 0, strings.Count(s.numbers, " ")+1)
	for word := range strings.FieldsSeq(s.numbers) {
		n, _ := strconv.Atoi(word) // they were written from numbers
		numbers = append(numbers, n)
	}
	return numbers
}

// Game returns the position's rules.
func (s State) Game() game.Game { return s.game }

// Turn is the side to move.
func (s State) Turn() game.Side { return s.turn }

// Moves lists the legal moves.
func (s State) Moves() []game.Move { return slices.Clone(s.ruling(AboutMoves).Moves) }

// Outcome says how the game stands.
func (s State) Outcome() game.Outcome { return s.ruling(AboutMoves).Outcome }

// String writes the numbers and the side to move, as in "3 4 5 X".
func (s State) String() string { return strings.TrimSpace(s.numbers + " " + "XO"[s.turn:s.turn+1]) }

// Play returns the position after a legal move. With dice, it is the first of those that may follow.
func (s State) Play(m game.Move) game.State { return s.branches(m)[0].To }

func (s rolling) Branches(m game.Move) []game.Branch { return s.branches(m) }

func (s rollingBoard) Branches(m game.Move) []game.Branch { return s.branches(m) }

func (s State) branches(m game.Move) []game.Branch {
	branches := s.beforePasses(m)
	if s.game.form.Passes {
		branches = slices.Clone(branches)
		for i, b := range branches {
			branches[i].To = b.To.(Position).bare().passed().dressed()
		}
	}
	return branches
}

func (s State) beforePasses(m game.Move) []game.Branch {
	s.game.mu.Lock()
	defer s.game.mu.Unlock()
	d := s.dossier(AboutNext)
	for _, results := range d.rulings[AboutNext].Next[len(d.branches):] {
		branches := make([]game.Branch, len(results))
		for i, r := range results {
			next := s.game.state(r.Position, s.turn.Other())
			if r.Again {
				next.turn = s.turn
			}
			branches[i] = game.Branch{To: next.dressed(), Weight: max(1, r.Weight), Rolls: r.Rolls}
		}
		d.branches = append(d.branches, branches)
	}
	if branches := nth(d.branches, slices.Index(d.rulings[AboutMoves].Moves, m)); branches != nil {
		return branches
	}
	s.game.erratic = true // the rules have failed, or no longer list a move that they gave
	return []game.Branch{{To: s.dressed(), Weight: 1}}
}

// nth is list[i], or the zero value where the rules have left that out.
func nth[T any](list []T, i int) (item T) {
	if i >= 0 && i < len(list) {
		return list[i]
	}
	return item
}

// Passes reports whether the opponent had to pass, when the legal move m led to next.
func (s State) Passes(m game.Move, next game.State) bool {
	return next.Turn() == s.turn && !slices.ContainsFunc(s.beforePasses(m), func(b game.Branch) bool { return b.To == next })
}

// Judge is the rules' own guess, or 0 if they have none.
func (s State) Judge() float64 {
	if !s.game.form.Judged {
		return 0
	}
	return s.ruling(AboutValue).Value
}

// Picture is how the rules draw the position, or "".
func (s State) Picture() string { return s.ruling(AboutLook).Picture }

// MoveName is the name that the rules give a move, or else its number.
func (s State) MoveName(m game.Move) string {
	if name := nth(s.ruling(AboutLook).Names, slices.Index(s.Moves(), m)); name != "" {
		return name
	}
	return strconv.Itoa(int(m))
}

// ReadMove takes a move's number, unless some move's name could be mistaken for one.
func (s State) ReadMove(text string) (game.Move, bool) {
	numeric := func(name string) bool { return strings.Trim(name, "0123456789") == "" }
	n, err := strconv.Atoi(text)
	return game.Move(n), err == nil && slices.Contains(s.Moves(), game.Move(n)) && !slices.ContainsFunc(s.ruling(AboutLook).Names, numeric)
}

func (b board) Size() (columns, rows int) { return b.game.form.Columns, b.game.form.Rows }

func (b board) Face(square int) game.Face { return nth(b.ruling(AboutLook).Faces, square-1) }

func (b board) Click(m game.Move) int {
	return nth(b.ruling(AboutLook).Clicks, slices.Index(b.Moves(), m))
}

// At gives a text of several letters a symbol of its own, from a plane that Unicode leaves for private use.
func (b board) At(square int) game.Piece {
	const plane, size = 0xF0000, 0xFFFD
	switch face := b.Face(square); len([]rune(face.Text)) {
	case 0:
		return game.Piece{}
	case 1:
		return game.Piece{Side: face.Side, Symbol: []rune(face.Text)[0]}
	default:
		return game.Piece{Side: face.Side, Symbol: plane + rune(crc32.ChecksumIEEE([]byte(face.Text))%size)}
	}
}
