package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// callingMoves holds the moves that use or learn another.
func callingMoves() map[string]technique {
	var callable []dex.MoveID
	for id := range dex.MoveID(dex.MaxMoves) {
		if id.Data().Flags.Has(dex.ByMetronome) {
			callable = append(callable, id)
		}
	}
	return map[string]technique{
		"Sleep Talk": {calls: true, try: func(u *use) bool { return u.user.asleep() }, hit: talkInSleep},
		"Metronome":  {calls: true, hit: func(u *use) bool { return u.call(callable[u.user.pick(Whim, len(callable))]) }},
		"Copycat": {calls: true, hit: func(u *use) bool {
			latest := u.user.b.s.latest
			return latest == 0 || !latest.Data().Flags.Has(dex.NoCopycat) && u.call(latest)
		}},
		"Mimic": {hit: mimic}, "Sketch": {hit: sketch}, "Instruct": {hit: instruct},
	}
}

// call uses another move. The caller has then worked, whatever comes of that one.
func (u *use) call(id dex.MoveID) bool {
	u.delegated = true
	u.user.use(id, byMove(u.move.Name), false)
	return true
}

func talkInSleep(u *use) bool {
	f, callable := u.user, Mask(0)
	for i, id := range f.Moves {
		if id != 0 && !id.Data().Flags.Has(dex.NoSleepTalk|dex.Charges) {
			callable |= 1 << i
		}
	}
	if callable == 0 {
		return false
	}
	return u.call(f.Moves[callable.Nth(f.pick(Whim, callable.Count()))])
}

// learnable returns the place that the target's last move would take, or -1 if that cannot be learned.
func (u *use) learnable(refused dex.Flags) int {
	f, last := u.user, u.target.Last
	if f.side.copied != nil || last == 0 || last.Data().Flags.Has(refused) || slices.Contains(f.Moves[:], last) {
		return -1
	}
	return f.place(u.id)
}

// basePP is a move's PP with no PP Ups.
func basePP(id dex.MoveID) uint8 { return uint8(max(id.Data().PP*5/8, 1)) }

func withMove(b *Build, place int, id dex.MoveID) *Build {
	build := *b
	build.Moves[place] = id
	return shared(&build)
}

func mimic(u *use) bool {
	f, last, place := u.user, u.target.Last, u.learnable(dex.NoMimic)
	if place < 0 {
		return false
	}
	f.alter(withMove(f.Build, place, last))
	f.borrow(place, basePP(last))
	f.say("-start", "Mimic", last.String())
	return true
}

func sketch(u *use) bool {
	f, last, place := u.user, u.target.Last, u.learnable(dex.NoSketch)
	if place < 0 {
		return false
	}
	if f.side.own != nil {
		f.side.own = withMove(f.side.own, place, last)
	}
	f.Build, f.PP[place], f.tried = withMove(f.Build, place, last), basePP(last), f.tried&^(1<<place)
	f.say("-activate", "move: Sketch", last.String())
	return true
}

func instruct(u *use) bool {
	t := u.target
	place := t.place(t.Last)
	if t.Last == 0 || t.Last.Data().Flags.Has(dex.NoInstruct|dex.Charges|dex.Recharges) || techniques[t.side.Queued].braces || place >= 0 && t.PP[place] == 0 {
		return false
	}
	t.instructed = true
	t.sayWhy(cause{of: u.user}, "-singleturn", "move: Instruct")
	return true
}
