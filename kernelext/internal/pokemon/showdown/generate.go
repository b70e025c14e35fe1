package showdown

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
)

//go:embed generate.cjs
var generateScript string

// A Generation is some made-up teams that Showdown's validator accepts for Gen 9 OU.
type Generation struct {
	Teams []dex.Team
	// Moves, Items and Abilities name all that the format allows.
	Moves, Items, Abilities []string
}

// Generate makes so many teams. They take every move, item and ability in turn, so the first [Covering] use them all.
func (i Installation) Generate(ctx context.Context, seed uint64, count int) (*Generation, error) {
	p, err := i.Run(ctx, generateScript)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	var reply struct {
		Generation
		Teams []string
	}
	if err := p.Ask(request{"seed": fmt.Sprintf("gen5,%016x", seed), "count": count}, &reply); err != nil {
		return nil, err
	}
	for _, text := range reply.Teams {
		parsed, err := team.Parse(text)
		if err != nil {
			return nil, err
		}
		reply.Generation.Teams = append(reply.Generation.Teams, parsed)
	}
	return &reply.Generation, nil
}

// Covering is how many generated teams use everything that is legal.
const Covering = 60

// InTurn deals the teams one after another, for a [Check].
func (g *Generation) InTurn() func(*rand.Rand) dex.Team {
	dealt := 0
	return func(*rand.Rand) dex.Team {
		dealt++
		return g.Teams[(dealt-1)%len(g.Teams)]
	}
}
