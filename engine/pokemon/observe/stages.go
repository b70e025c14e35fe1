package observe

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// stages reads the lines that change stat stages, and ignores any other.
func (r *reader) stages(side int, l protocol.Line) {
	own, other := &r.Sides[side].Active.Boosts, &r.Sides[1-side].Active.Boosts
	switch l.Kind {
	case "-boost", "-unboost", "-setboost":
		stat, ok := dex.StatNamed(l.Arg(1))
		n, err := strconv.ParseInt(l.Arg(2), 10, 6)
		if !ok || err != nil {
			return
		}
		switch l.Kind {
		case "-boost":
			n += int64(own[stat])
		case "-unboost":
			n = int64(own[stat]) - n
		}
		own[stat] = int8(min(max(n, -6), 6))
	case "-clearboost":
		*own = dex.Boosts{}
	case "-copyboost":
		*own = *other
	case "-clearnegativeboost", "-clearpositiveboost", "-invertboost", "-swapboost":
		for stat, stage := range own {
			switch {
			case l.Kind == "-clearnegativeboost":
				own[stat] = max(stage, 0)
			case l.Kind == "-clearpositiveboost":
				own[stat] = min(stage, 0)
			case l.Kind == "-invertboost":
				own[stat] = -stage
			case l.Arg(2) == "" || strings.Contains(l.Arg(2), dex.Stat(stat).String()):
				own[stat], other[stat] = other[stat], stage
			}
		}
	}
}
