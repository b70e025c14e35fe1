package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// A factor is a multiplier in 4096ths, which is how the games round.
type factor int

const (
	unchanged     factor = 4096
	halved        factor = 2048
	threeQuarters factor = 3072
	plusTenth     factor = 4505
	plusFifth     factor = 4915
	plusThirty    factor = 5325
	plusHalf      factor = 6144
	doubled       factor = 8192
)

func (f factor) and(g factor) factor { return (f*g + 2048) >> 12 }
func (f factor) of(n int) int        { return (n*int(f) + 2047) >> 12 }

// onlyIf is f where the condition holds, and changes nothing otherwise.
func (f factor) onlyIf(condition bool) factor {
	if condition {
		return f
	}
	return unchanged
}

// A modifier scales one number of an attack. A nil one leaves it alone.
type modifier func(*use) factor

func (f factor) with(m modifier, u *use) factor {
	if m == nil {
		return f
	}
	return f.and(m(u))
}

// scaling multiplies a number of every attack that passes a test.
func scaling(by factor, test func(*use) bool) modifier {
	return func(u *use) factor { return by.onlyIf(test(u)) }
}

func ofType(t dex.Type) func(*use) bool       { return func(u *use) bool { return u.typ == t } }
func flagged(flags dex.Flags) func(*use) bool { return func(u *use) bool { return u.flags.Has(flags) } }

func always(*use) bool           { return true }
func physical(u *use) bool       { return u.category == dex.Physical }
func special(u *use) bool        { return u.category == dex.Special }
func superEffective(u *use) bool { return u.doublings > 0 }
