package chess

import (
	"errors"
	"slices"
	"strings"
)

// Why a text is not a move.
var (
	ErrIllegal   = errors.New("no legal move has that name")
	ErrAmbiguous = errors.New("several legal moves have that name")
)

// UCI names the move by its squares, as in "e2e4" or "e7e8q".
func (m Move) UCI() string {
	return squareName(m.from()) + squareName(m.to()) + strings.TrimSpace(strings.ToLower(m.promotion().letter()))
}

// UCI writes the board as the arguments of UCI's "position" command: the earliest
// position that could still recur, and the moves since, so that an engine knows of repetitions.
func (b Board) UCI() string {
	first := b.position
	for earlier := range b.past {
		first = *earlier
	}
	words := []string{"fen", first.FEN()}
	if first == Start() {
		words = []string{"startpos"}
	}
	if b.trailLength() > 0 {
		words = append(words, "moves")
	}
	for i := range b.trailLength() {
		words = append(words, b.trailMove(i).UCI())
	}
	return strings.Join(words, " ")
}

func (k kind) letter() string { return letters[k : k+1] }

// castles returns the name of m if it is a castling.
func (p *Position) castles(m Move) string {
	switch distance := m.to() - m.from(); {
	case p.kinds[king]&only(m.from()) == 0:
	case distance == 2:
		return "O-O"
	case distance == -2:
		return "O-O-O"
	}
	return ""
}

// SAN names the legal move m as a scoresheet does, as in "Nbd2" or "exd8=Q#".
func (p *Position) SAN(m Move) string {
	name := p.castles(m)
	if name == "" {
		name = p.origin(m) + squareName(m.to())
	}
	if m.promotion() != nothing {
		name += "=" + m.promotion().letter()
	}
	switch next := p.Play(m); {
	case !next.InCheck():
		return name
	case next.Ending(nil) == Checkmate:
		return name + "#"
	}
	return name + "+"
}

// origin is what SAN writes before the last square: the piece, as much of its square as tells it from its rivals, and any capture.
func (p *Position) origin(m Move) string {
	moved, from, capture := p.kindAt(only(m.from())), squareName(m.from()), ""
	if moved == pawn {
		if m.from()&7 == m.to()&7 {
			return ""
		}
		return from[:1] + "x"
	}
	if p.theirs()&only(m.to()) != 0 {
		capture = "x"
	}
	var rivals set
	for _, other := range p.Moves() {
		if other != m && other.to() == m.to() {
			rivals |= only(other.from()) & p.kinds[moved]
		}
	}
	switch {
	case rivals == 0:
		from = ""
	case rivals&fileOf(m.from()) == 0:
		from = from[:1]
	case rivals&rankOf(m.from()) == 0:
		from = from[1:]
	}
	return moved.letter() + from + capture
}

// ReadMove finds a legal move by its name in SAN or UCI. It forgives castling with zeros, figurines,
// needless squares, and marks such as x, =, + and !? that are missing or wrong.
func (p *Position) ReadMove(text string) (Move, error) {
	text = strings.Map(plainly, strings.TrimRight(strings.TrimSpace(text), "+-=/#!?±∓⩲⩱∞"))
	if last := len(text) - 1; last > 0 && strings.IndexByte("qrbn", text[last]) >= 0 {
		text = text[:last] + strings.ToUpper(text[last:])
	}
	found := slices.DeleteFunc(p.Moves(), func(m Move) bool { return !p.goesBy(m, text) })
	switch len(found) {
	case 0:
		return 0, ErrIllegal
	case 1:
		return found[0], nil
	}
	return 0, ErrAmbiguous
}

// plainly drops a mark that does not tell one move from another, and spells the rest in one way.
func plainly(r rune) rune {
	switch {
	case strings.ContainsRune("x×:=-–—‑♙♟", r):
		return -1
	case r == '0' || r == 'o':
		return 'O'
	case r >= '♔' && r <= '♞':
		return rune("KQRBNP"[(r-'♔')%6])
	}
	return r
}

func (p *Position) goesBy(m Move, text string) bool {
	if strings.EqualFold(text, m.UCI()) {
		return true
	} else if name := p.castles(m); name != "" {
		return text == strings.ReplaceAll(name, "-", "")
	}
	moved, from := p.kindAt(only(m.from())), squareName(m.from())
	origin, ok := strings.CutSuffix(text, squareName(m.to())+strings.TrimSpace(m.promotion().letter()))
	if moved == pawn {
		return ok && (origin == from || origin == from[:1] || origin == "" && m.from()&7 == m.to()&7)
	}
	origin, named := strings.CutPrefix(origin, moved.letter())
	return ok && named && slices.Contains([]string{"", from[:1], from[1:], from}, origin)
}
