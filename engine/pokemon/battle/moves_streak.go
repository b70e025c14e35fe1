package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// streakMoves holds the moves that change when they are used turn after turn.
func streakMoves() map[string]technique {
	return map[string]technique{
		"Rollout": {
			try: func(u *use) bool {
				if f := u.user; !f.has(Rollout) && f.Status != dex.Sleep {
					f.Volatiles.Add(Rollout)
					f.Locked, f.Timers[Rollout] = u.id, 1
				}
				return true
			},
			power: func(u *use) int { return u.move.Power << u.user.rolls << count(u.user.has(DefenseCurl)) },
			after: func(u *use) {
				const most = 5
				if f := u.user; f.has(Rollout) {
					f.rolls++
					f.Timers[Rollout] = uint8(1 + count(f.rolls < most))
				}
			},
		},
		"Fury Cutter": {
			power: func(u *use) int { return u.move.Power << u.user.cuts },
			after: func(u *use) {
				f := u.user
				f.Volatiles.Add(FuryCutter)
				f.cuts, f.Timers[FuryCutter] = min(f.cuts+1, 2), 2
			},
		},
		"Echoed Voice": {
			prepare: func(u *use) {
				if s := u.user.b.s; s.EchoTurns < 2 && !u.estimate {
					s.Echo, s.EchoTurns = min(s.Echo+1, 5), 2
				}
			},
			power: func(u *use) int { return u.move.Power * int(max(u.user.b.s.Echo, 1)) },
		},
		"Uproar": {before: func(u *use) {
			u.target.wake()
			u.user.wake()
		}},
		"Ally Switch": {try: sidestep},
	}
}

// sidestep always fails in a single battle, but rolls its dice as a protecting move does.
func sidestep(u *use) bool {
	f := u.user
	if u.blocked = f.chance(Whim, 1, oddsAfter(f.sidesteps)); u.blocked {
		f.Volatiles.Add(AllySwitch)
		f.sidesteps, f.Timers[AllySwitch] = saturated(f.sidesteps), 2
	} else {
		f.stop(AllySwitch)
	}
	return false
}

// keepTime counts the uses of one move in a row, for the item Metronome. The turn that a move was wound up in counts too.
func (u *use) keepTime(wound bool) {
	f := u.user
	if f.streakMove == u.id && (f.worked || wound) {
		f.streak = min(f.streak+1, 5)
	} else {
		f.streakMove, f.streak = u.id, uint8(count(wound))
	}
}
