package lab

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
)

// inGame reports whether this is a student's function that lab has called.
func inGame() bool { return bridge.Dice() != nil }

// dice returns those of the game under way, or else the notebook's.
func dice() game.Dice {
	if inGame() {
		return bridge.Dice()
	}
	return ownDice()
}

// seed draws a seed for something that has dice of its own.
func seed() uint64 { return uint64(dice().IntN(math.MaxInt32)) }

// ownDice are the notebook's. Each cell that rolls takes the next stream of the seed.
func ownDice() game.Dice {
	if session().dice == nil {
		var seed, stream uint64
		if _, err := fmt.Sscan(string(recall("dice")), &seed, &stream); err != nil {
			if seed = host.Current().Seed; !host.Current().Seeded {
				seed = rand.Uint64()
			}
		}
		remember("dice", fmt.Append(nil, seed, stream+1))
		session().dice = game.NewDice(seed, stream)
	}
	return session().dice
}
