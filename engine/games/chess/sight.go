package chess

import (
	"math/bits"
	"sync"
)

// The lines through a square.
const (
	alongFile = iota
	alongRank
	alongDiagonal
	alongAnti
)

// A sight is what each piece sees from one square of an empty board. It leaves the square itself out.
type sight struct {
	lines                      [4]set
	pawn                       [2]set // by side
	knight, king, bishop, rook set
}

// The tables are filled by the first position to be made, and not at start-up, for which every notebook cell would pay.
var (
	prepared sync.Once
	sights   [64]sight
	// between holds the squares that part two on one line.
	between [64][64]set
	// distances are in king's moves.
	distances [64][64]uint8
	// acrossFiles says which files a slider reaches, by its own file and by which of the
	// six inner files are blocked. acrossRanks does so for the ranks of the a-file.
	acrossFiles, acrossRanks [8][64]set
)

func distance(a, b int) int { return int(distances[a&63][b&63]) }

func sightFrom(square int) *sight { return &sights[square&63] }

// blockedFiles packs the obstacles on a line that crosses the files into six bits: the
// product stacks every rank upon the last. blockedRanks does the same for the a-file.
func blockedFiles(obstacles set) set { return obstacles * (fileA << 1) >> 58 }
func blockedRanks(obstacles set) set { return obstacles & fileA * 0x0080402010080400 >> 58 }

// bishopSees and rookSees are [slide] tuned, by what is known as kindergarten bitboards.
func bishopSees(square int, occupied set) set {
	lines, reach := &sights[square&63].lines, &acrossFiles[square&7]
	return reach[blockedFiles(occupied&lines[alongDiagonal])]&lines[alongDiagonal] | reach[blockedFiles(occupied&lines[alongAnti])]&lines[alongAnti]
}

func rookSees(square int, occupied set) set {
	return acrossFiles[square&7][occupied>>(square&56+1)&63]&(rank1<<(square&56)) | acrossRanks[square>>3&7][blockedRanks(occupied>>(square&7))]<<(square&7)
}

// slide returns what a piece on from sees along a line, up to and including the first obstacle each way.
func slide(from, line, occupied set) set {
	line &^= from
	below, above := line&occupied&(from-1), line&occupied&^(from-1)
	return line & (above ^ (above - only(bits.Len64(uint64(below|1))-1)))
}

func prepare() {
	prepareLogs()
	for square := range sights {
		at, s := only(square), &sights[square]
		s.lines = [4]set{fileOf(square) &^ at, rankOf(square) &^ at, diagonalOf(square) &^ at, antiOf(square) &^ at}
		s.pawn, s.knight, s.king = [2]set{pawnsSee(at, 8), pawnsSee(at, -8)}, knightsSee(at), kingSees(at)
		s.rook, s.bishop = s.lines[alongFile]|s.lines[alongRank], s.lines[alongDiagonal]|s.lines[alongAnti]
		for other := range 64 {
			files, ranks := square&7-other&7, square>>3-other>>3
			distances[square][other] = uint8(max(files, -files, ranks, -ranks))
		}
		for _, line := range s.lines {
			for others := line; others != 0; others &= others - 1 {
				other := others & -others
				between[square][other.first()] = line & ((at - 1) ^ (other - 1)) &^ other
			}
		}
	}
	for place := range 8 {
		for inner := range set(64) {
			var onFile set
			for rank := range 6 {
				onFile |= inner >> rank & 1 << (8*rank + 8)
			}
			acrossFiles[place][inner] = slide(only(place), rank1, inner<<1) * fileA
			acrossRanks[place][blockedRanks(onFile)] = slide(only(8*place), fileA, onFile)
		}
	}
}
