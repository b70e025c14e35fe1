package pgn

import (
	"errors"
	"strings"

	"github.com/samuel/samuel/engine/games/chess"
)

// readMove forgives wrong capitals, unless that could change the piece: Bxc3 and the Spanish Dxe5 are never pawns' moves.
func readMove(p *chess.Position, text string) (chess.Move, error) {
	m, err := p.ReadMove(text)
	if !errors.Is(err, chess.ErrIllegal) || len(text) < 2 {
		return m, err
	}
	first, rest := text[:1], strings.ToLower(text[1:])
	spellings := []string{first + rest, strings.ToUpper(first) + rest}
	if !strings.Contains("ABCD", first) || '1' <= rest[0] && rest[0] <= '8' && !strings.ContainsAny(rest[1:], "12345678") {
		spellings = append(spellings, strings.ToLower(text))
	}
	for _, spelling := range spellings {
		if m, err := p.ReadMove(spelling); !errors.Is(err, chess.ErrIllegal) {
			return m, err
		}
	}
	if inSpanish(p, first, rest) {
		return 0, ErrLetters
	}
	return 0, err
}

// inSpanish recognises "Cf3", "e8=D", and an "Re2" that the king (rey) can play.
func inSpanish(p *chess.Position, first, rest string) bool {
	if strings.EqualFold(first, "R") {
		_, err := p.ReadMove("K" + rest)
		return err == nil
	}
	rank := strings.LastIndexAny(rest, "12345678")
	if rank < 0 {
		return false
	}
	promoted := (rest[rank] == '1' || rest[rank] == '8') && strings.ContainsAny(rest[rank:], "catd")
	return promoted || strings.Contains("CATDt", first)
}
