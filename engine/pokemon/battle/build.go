package battle

import (
	"cmp"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// alter gives it another build until it leaves the battle.
func (f *fighter) alter(build *Build) {
	f.side.own, f.Build = cmp.Or(f.side.own, f.Build), shared(build)
}

// borrow gives a place the PP of a move that is not its own.
func (f *fighter) borrow(place int, pp uint8) {
	if side := f.side; side.borrowed>>place&1 == 0 {
		side.borrowed, side.ownPP[place] = side.borrowed|1<<place, f.PP[place]
	}
	f.PP[place], f.tried = pp, f.tried&^(1<<place)
}

// revert ends the Illusion of the Pokémon in battle, and all that has altered its build.
func (s *Side) revert() {
	if s.guise = 0; s.own == nil {
		return
	}
	p := s.Out()
	for place, pp := range s.ownPP {
		if s.borrowed>>place&1 != 0 {
			p.PP[place] = pp
		}
	}
	p.Build, s.own, s.copied, s.borrowed, s.ownPP = s.own, nil, nil, 0, [4]uint8{}
}

// inForme returns a build as it is in another forme. Without its set, the stats move with the base stats.
func inForme(b *Build, forme *dex.Species) *Build {
	build := *b
	for stat := dex.Atk; stat <= dex.Spe; stat++ {
		build.Stats[stat] += int16(2 * int(forme.Stats[stat]-b.Species.Stats[stat]) * int(b.Level) / 100)
	}
	if build.Species = forme; b.set != nil {
		set := *b.set
		set.Species = forme
		build.Stats = set.Stats()
	}
	return shared(&build)
}

// changeForme lasts until it leaves the battle, or for good.
func (f *fighter) changeForme(name string, forGood bool) {
	forme := dex.SpeciesNamed(name)
	if f.alter(inForme(f.Build, forme)); forGood {
		f.side.own = inForme(f.side.own, forme)
		f.sayForme()
	} else {
		f.say("-formechange", name)
	}
	f.Types = forme.Types
	f.Volatiles.Remove(Wooded)
}

// copies holds the builds that battles have altered, so that a search does not make one at every node.
var copies struct {
	sync.Mutex
	builds map[Build]*Build
}

// shared returns a build equal to b that will never change.
func shared(b *Build) *Build {
	const most = 1 << 12
	copies.Lock()
	defer copies.Unlock()
	if kept := copies.builds[*b]; kept != nil {
		return kept
	}
	if copies.builds == nil || len(copies.builds) == most {
		copies.builds = map[Build]*Build{}
	}
	copies.builds[*b] = new(*b)
	return copies.builds[*b]
}
