// Package maze is a game for one player, drawn as text:
//
//	S..#.      S start    G goal    # wall    . floor
//	.#$..      $ coin     P pit     C cliff
//	..P.G
//
// Every move costs a point, and a coin pays ten, once. A pit ends the walk and
// the cliff sends the walker back to the start; each costs a hundred.
package maze

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unique"

	"github.com/samuel/samuel/engine/game"
)

// The tiles.
const (
	Start = 'S'
	Goal  = 'G'
	Wall  = '#'
	Floor = '.'
	Coin  = '$'
	Pit   = 'P'
	Cliff = 'C'
)

// The limits of a map. Every coin doubles the number of positions.
const (
	maxSide  = 20
	maxCoins = 6
)

// The flaws that a map or a position can have.
const (
	badTile   game.Flaw = "maze-tile"   // Details: the symbol
	ragged    game.Flaw = "maze-ragged" // Details: the row, its length, and the first row's
	badCounts game.Flaw = "maze-counts" // Details: maxSide and maxCoins
	noWay     game.Flaw = "maze-no-way"
	noSquare  game.Flaw = "maze-square"
)

// A Maze is a map, and how slippery its floor is. Equal mazes are ==. Only [New] makes one.
type Maze struct {
	// layout is interned, so that a position is small and quick to compare.
	layout unique.Handle[layout]
}

type layout struct {
	tiles   string
	columns int
	// slip is the chance, in thousandths, that a move goes to one side or the other.
	slip int
}

// CliffWalk is example 6.6 of Sutton and Barto's "Reinforcement Learning".
func CliffWalk() (game.Game, error) {
	return New(strings.Repeat("............/", 3)+"SCCCCCCCCCCG", 0)
}

// New reads a map whose rows are parted by line breaks or slashes. Spaces and case do not
// matter. It may have 20 squares a side and 6 coins, and needs a safe way from its one start to a goal.
// Slip is the chance that a move goes to one side or the other. The game is a [Maze].
func New(text string, slip float64) (game.Game, error) {
	refuse := func(flaw game.Flaw, details ...any) (game.Game, error) {
		return nil, &game.PositionError{Text: text, Flaw: flaw, Details: details}
	}
	if err := game.CheckRange("slip", slip, 0, 1); err != nil {
		return nil, err
	}
	l, rows := layout{slip: int(math.Round(1000 * slip))}, 0
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("/\r\n", r) }) {
		row = strings.Join(strings.Fields(strings.ReplaceAll(row, "…", "...")), "")
		for _, r := range row {
			if !strings.ContainsRune("SG#.$PC", unicode.ToUpper(r)) || r > unicode.MaxASCII {
				return refuse(badTile, string(r))
			}
		}
		if row == "" {
			continue
		}
		if rows++; rows > 1 && len(row) != l.columns {
			return refuse(ragged, rows, len(row), l.columns)
		}
		l.tiles, l.columns = l.tiles+strings.ToUpper(row), len(row)
	}
	count := func(tile rune) int { return strings.Count(l.tiles, string(tile)) }
	if count(Start) != 1 || count(Goal) == 0 || count(Coin) > maxCoins || max(rows, l.columns) > maxSide {
		return refuse(badCounts, maxSide, maxCoins)
	}
	m := Maze{unique.Make(l)}
	if m.start().Distance() < 0 {
		return refuse(noWay)
	}
	return m, nil
}

// Map writes the rows with slashes between them.
func (m Maze) Map() string {
	var rows []string
	for l, at := m.layout.Value(), 0; at < len(l.tiles); at += l.columns {
		rows = append(rows, l.tiles[at:at+l.columns])
	}
	return strings.Join(rows, "/")
}

// Name holds the whole map, and the chance of slipping if there is one.
func (m Maze) Name() string {
	if slip := m.layout.Value().slip; slip > 0 {
		return fmt.Sprintf("maze:%s,%v", m.Map(), float64(slip)/1000)
	}
	return "maze:" + m.Map()
}

// Players returns 1.
func (Maze) Players() int { return 1 }

// MoveLimit ends a walk that goes round in circles.
func (m Maze) MoveLimit() int { return max(100, 10*len(m.layout.Value().tiles)) }

// Start returns the walker on S.
func (m Maze) Start() game.State { return m.start() }

func (m Maze) start() Walker {
	return Walker{maze: m, at: strings.IndexByte(m.layout.Value().tiles, Start)}
}

// Parse reads "row,column", counted from 1, and then "$n" for each coin that has been taken.
func (m Maze) Parse(text string) (game.State, error) {
	l := m.layout.Value()
	place, coins, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "$")
	rowText, columnText, _ := strings.Cut(place, ",")
	row, _ := strconv.Atoi(rowText) // 0, which is refused, if it is no number
	column, _ := strconv.Atoi(columnText)
	w := Walker{maze: m, at: (row-1)*l.columns + column - 1}
	ok := row >= 1 && row <= len(l.tiles)/l.columns && column >= 1 && column <= l.columns
	for coin := range strings.FieldsFuncSeq(coins, func(r rune) bool { return r == Coin }) {
		n, _ := strconv.Atoi(coin)
		if ok = ok && n >= 1 && n <= strings.Count(l.tiles, "$"); ok {
			w.taken |= 1 << (n - 1)
		}
	}
	if ok {
		w, ok = w.On(w.at + 1)
	}
	if !ok {
		return nil, &game.PositionError{Text: text, Flaw: noSquare}
	}
	return w, nil
}
