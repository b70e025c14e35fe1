package chess

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// Openings returns short, sound beginnings of games, each ending in a different [Board] that is about even.
// Without them, two players that use no chance would play the same two games over and over.
func Openings() (openings []game.Record) {
	for line := range strings.Lines(openingLines) {
		if line == "\n" || line[0] == '#' {
			continue
		}
		record := game.NewRecord(Game{}.Start())
		for name := range strings.FieldsSeq(line) {
			m, ok := record.Last().(Board).ReadMove(name)
			if !ok {
				panic("chess: " + name + " is not a move in the opening " + line)
			}
			record.Add(m, record.Last().Play(m))
		}
		openings = append(openings, record)
	}
	return openings
}

const openingLines = `
# Open games
e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7
e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4
e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6
e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5
e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4
e4 e5 Nf3 Nc6 Bb5 g6 c3 a6
e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6
e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5
e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7
e4 e5 Nf3 Nc6 Bc4 Nf6 d4 exd4
e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6
e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5
e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4
e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4 Nxd4 Bb4
e4 e5 Nf3 Nc6 Nc3 Nf6 g3 d5
e4 e5 Nf3 Nc6 c3 Nf6 d4 Nxe4
e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4
e4 e5 Nf3 Nf6 d4 Nxe4 Bd3 d5
e4 e5 Nc3 Nf6 f4 d5
e4 e5 Nc3 Nc6 g3 Bc5
e4 e5 Bc4 Nf6 d3 c6
e4 e5 f4 exf4 Nf3 d5
# Sicilian
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6
e4 c5 Nf3 d6 Bb5+ Bd7
e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5
e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6
e4 c5 Nf3 Nc6 Bb5 g6
e4 c5 Nf3 Nc6 Bb5 e6
e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6
e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6
e4 c5 Nf3 e6 d3 Nc6 g3 d5
e4 c5 c3 Nf6 e5 Nd5
e4 c5 c3 d5 exd5 Qxd5
e4 c5 Nc3 Nc6 g3 g6
e4 c5 Nc3 Nc6 f4 g6
# French
e4 e6 d4 d5 Nc3 Bb4 e5 c5
e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7
e4 e6 d4 d5 Nc3 Nf6 Bg5 dxe4
e4 e6 d4 d5 Nd2 c5
e4 e6 d4 d5 Nd2 Be7
e4 e6 d4 d5 e5 c5 c3 Nc6
e4 e6 d4 d5 exd5 exd5
e4 e6 d3 d5 Nd2 Nf6
# Caro-Kann
e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5
e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6
e4 c6 d4 d5 e5 Bf5
e4 c6 d4 d5 e5 c5
e4 c6 d4 d5 exd5 cxd5 c4 Nf6
e4 c6 d4 d5 exd5 cxd5 Bd3 Nc6
e4 c6 Nc3 d5 Nf3 Bg4
# Other answers to 1. e4
e4 d5 exd5 Qxd5 Nc3 Qa5
e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7
e4 d6 d4 Nf6 Nc3 e5 Nf3 Nbd7
e4 g6 d4 Bg7 Nf3 d6 c3 Nf6
e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 exd6 exd6
# Queen's Gambit
d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7
d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5
d4 d5 c4 e6 Nc3 Be7 Nf3 Nf6 Bf4 O-O
d4 d5 c4 e6 Nc3 c5 cxd5 exd5
d4 d5 c4 e6 Nf3 Nf6 Nc3 Bb4
d4 d5 c4 e6 Nf3 Nf6 Nc3 c5
d4 d5 c4 dxc4 Nf3 Nf6 e3 e6
d4 d5 c4 dxc4 e4 e5
d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5
d4 d5 c4 c6 Nf3 Nf6 Nc3 e6
d4 d5 c4 c6 Nf3 Nf6 Nc3 a6
d4 d5 c4 c6 Nf3 Nf6 e3 Bf5
d4 d5 c4 c6 cxd5 cxd5
# Other queen's pawn games
d4 d5 Bf4 Nf6 e3 c5
d4 d5 Nf3 Nf6 e3 e6 Bd3 c5
d4 d5 Nf3 Nf6 g3 c6
d4 d5 Nc3 Nf6 Bf4 e6
d4 Nf6 Bg5 d5
d4 Nf6 Bg5 Ne4 Bf4 c5
d4 Nf6 Nf3 e6 Bg5 c5
d4 Nf6 Nf3 g6 Bf4 Bg7
d4 f5 g3 Nf6 Bg2 g6
d4 e6 c4 f5 g3 Nf6 Bg2 d5
# Indian defences
d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O
d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O
d4 Nf6 c4 e6 Nc3 Bb4 Nf3 c5
d4 Nf6 c4 e6 Nc3 Bb4 f3 d5
d4 Nf6 c4 e6 Nf3 b6 g3 Ba6
d4 Nf6 c4 e6 Nf3 b6 a3 Bb7
d4 Nf6 c4 e6 Nf3 Bb4+ Bd2 Qe7
d4 Nf6 c4 e6 g3 d5 Bg2 Be7
d4 Nf6 c4 e6 g3 d5 Bg2 dxc4
d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O
d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3 O-O
d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6
d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5
d4 Nf6 c4 g6 Nc3 d5 Bf4 Bg7
d4 Nf6 c4 g6 g3 c6 Bg2 d5
d4 Nf6 c4 c5 Nf3 cxd4 Nxd4 e6
# English
c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5
c4 e5 Nc3 Nf6 Nf3 Nc6 e3 Bb4
c4 e5 Nc3 Nc6 g3 g6
c4 e5 g3 Nf6 Bg2 c6
c4 e5 Nc3 Bb4
c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7
c4 c5 Nf3 Nf6 Nc3 d5
c4 c5 Nf3 Nf6 g3 b6
c4 Nf6 Nc3 e6 e4 d5
c4 Nf6 Nc3 e6 Nf3 Bb4
# Other flank openings
Nf3 d5 c4 e6 g3 Nf6
Nf3 d5 c4 c6 e3 Nf6
Nf3 d5 c4 d4
Nf3 d5 g3 Bg4 Bg2 c6
Nf3 d5 b3 Nf6 Bb2 e6
Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O
Nf3 Nf6 g3 b5
b3 e5 Bb2 Nc6 e3 Nf6
g3 d5 Bg2 e5 d3 Nf6
f4 d5 Nf3 g6 g3 Bg7
`
