package match

import (
	"context"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/internal/parallel"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// The players of a [Series].
const (
	Bot      = 0
	Opponent = 1
)

// A Series is a match in blocks of two games, which are numbered from 0. Both games of a block have
// the same teams in the same seats and the same seed, and the players change places. A game depends
// only on its number, so a series can be played in any order, resumed or made longer.
type Series struct {
	Referee Referee
	// Entrants and Names are indexed by Bot and Opponent.
	Entrants [2]Entrant
	Names    [2]string
	// Teams take turns to meet each other. With none, each block composes two of its own.
	Teams []dex.Team
	Games int
	Seed  uint64
	// MaxTurns is as in [Setup].
	MaxTurns int
	// TimeLimit, unless zero, is the time past which a decision counts as a timeout.
	// The choice stands all the same, so a slow machine does not change the game.
	TimeLimit time.Duration
	// Jobs is how many games are played at once, and at least one.
	Jobs int
	// Skip, unless nil, says which games have been played already.
	Skip func(game int) bool
}

// A Record is a finished game of a series. Its Winner is Bot, Opponent or Draw, and its arrays
// are indexed likewise.
type Record struct {
	Game int
	Result
}

// SeatOf returns the seat that Bot or Opponent has in a game of a series.
func SeatOf(player, game int) int { return (player + game) % 2 }

// stream returns the random numbers of a block; block -1 has those of the whole series.
func (s Series) stream(block int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], s.Seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(block))
	return rand.New(rand.NewChaCha8(key))
}

// pairing returns the places in Teams, which must not be empty, of the teams in a game's two seats.
// In every n blocks each of n teams has each seat once, and no pair recurs until all have met.
func (s Series) pairing(game int) [2]int {
	n, block := len(s.Teams), game/2
	order := s.stream(-1).Perm(n)
	gap := 1 + block/n%max(n-1, 1)
	return [2]int{order[block%n], order[(block+gap)%n]}
}

// deal returns a game's setup, and the seed for the player in each seat.
func (s Series) deal(game int) (setup Setup, seeds [2]uint64) {
	rng := s.stream(game / 2)
	setup = Setup{Seed: rng.Uint64(), MaxTurns: s.MaxTurns}
	seeds = [2]uint64{rng.Uint64(), rng.Uint64()}
	for player, name := range s.Names {
		setup.Names[SeatOf(player, game)] = name
	}
	for seat := range setup.Teams {
		if len(s.Teams) == 0 {
			setup.Teams[seat] = team.Compose(rng)
		} else {
			setup.Teams[seat] = s.Teams[s.pairing(game)[seat]]
		}
	}
	return setup, seeds
}

// Play plays the games, and hands each to done as it ends, one at a time. It stops at the first
// error, whether of the referee, of an entrant or of done. A game that is cut short is not handed over.
func (s Series) Play(ctx context.Context, done func(Record, *Game) error) error {
	play := func(ctx context.Context, game int) (*Game, error) {
		if s.Skip != nil && s.Skip(game) {
			return nil, nil
		}
		return s.play(ctx, game)
	}
	return parallel.Each(ctx, s.Games, s.Jobs, play, func(game int, g *Game) error {
		if g == nil {
			return nil
		}
		return done(record(game, g.Result()), g)
	})
}

func (s Series) play(ctx context.Context, game int) (*Game, error) {
	setup, seeds := s.deal(game)
	var players [2]Player
	for player, enter := range s.Entrants {
		seat := SeatOf(player, game)
		p, err := enter(seeds[seat])
		if err != nil {
			return nil, err
		}
		if closer, ok := p.(io.Closer); ok {
			defer func() { _ = closer.Close() }() // its game is over either way
		}
		players[seat] = p
	}
	g, err := NewGame(s.Referee, setup)
	if err != nil {
		return nil, err
	}
	g.timeLimit = s.TimeLimit
	return g, g.playOut(ctx, players)
}

// record turns a result by seats into one by players.
func record(game int, r Result) Record {
	if SeatOf(Bot, game) == 1 {
		if r.Winner != Draw {
			r.Winner = 1 - r.Winner
		}
		slices.Reverse(r.Invalid[:])
		slices.Reverse(r.Timeouts[:])
		slices.Reverse(r.Times[:])
	}
	return Record{game, r}
}
