package dex

// The type chart is indexed by the attack's type and then by the defender's. Its size spares a check of bounds.
var doublings = [32][32]int8{
	Normal:    {Rock: -1, Steel: -1},
	Fire:      {Grass: 1, Ice: 1, Bug: 1, Steel: 1, Fire: -1, Water: -1, Rock: -1, Dragon: -1},
	Water:     {Fire: 1, Ground: 1, Rock: 1, Water: -1, Grass: -1, Dragon: -1},
	Electric:  {Water: 1, Flying: 1, Electric: -1, Grass: -1, Dragon: -1},
	Grass:     {Water: 1, Ground: 1, Rock: 1, Fire: -1, Grass: -1, Poisonous: -1, Flying: -1, Bug: -1, Dragon: -1, Steel: -1},
	Ice:       {Grass: 1, Ground: 1, Flying: 1, Dragon: 1, Fire: -1, Water: -1, Ice: -1, Steel: -1},
	Fighting:  {Normal: 1, Ice: 1, Rock: 1, Dark: 1, Steel: 1, Poisonous: -1, Flying: -1, Psychic: -1, Bug: -1, Fairy: -1},
	Poisonous: {Grass: 1, Fairy: 1, Poisonous: -1, Ground: -1, Rock: -1, Ghost: -1},
	Ground:    {Fire: 1, Electric: 1, Poisonous: 1, Rock: 1, Steel: 1, Grass: -1, Bug: -1},
	Flying:    {Grass: 1, Fighting: 1, Bug: 1, Electric: -1, Rock: -1, Steel: -1},
	Psychic:   {Fighting: 1, Poisonous: 1, Psychic: -1, Steel: -1},
	Bug:       {Grass: 1, Psychic: 1, Dark: 1, Fire: -1, Fighting: -1, Poisonous: -1, Flying: -1, Ghost: -1, Steel: -1, Fairy: -1},
	Rock:      {Fire: 1, Ice: 1, Flying: 1, Bug: 1, Fighting: -1, Ground: -1, Steel: -1},
	Ghost:     {Psychic: 1, Ghost: 1, Dark: -1},
	Dragon:    {Dragon: 1, Steel: -1},
	Dark:      {Psychic: 1, Ghost: 1, Fighting: -1, Dark: -1, Fairy: -1},
	Steel:     {Ice: 1, Rock: 1, Fairy: 1, Fire: -1, Water: -1, Electric: -1, Steel: -1},
	Fairy:     {Fighting: 1, Dragon: 1, Dark: 1, Fire: -1, Poisonous: -1, Steel: -1},
}

var immune = [32][32]bool{
	Normal:    {Ghost: true},
	Electric:  {Ground: true},
	Fighting:  {Ghost: true},
	Poisonous: {Steel: true},
	Ground:    {Flying: true},
	Psychic:   {Dark: true},
	Ghost:     {Normal: true},
	Dragon:    {Fairy: true},
}

// Doublings is how many times an attack's damage is doubled by the defender's types,
// and is negative where it is halved. An immunity counts as neither.
func (t Type) Doublings(defender Types) int {
	row := &doublings[t&31]
	return int(row[defender[0]&31] + row[defender[1]&31])
}

// Misses reports whether one of the defender's types is immune to the attack.
func (t Type) Misses(defender Types) bool {
	row := &immune[t&31]
	return row[defender[0]&31] || row[defender[1]&31]
}

// Against is the multiplier of an attack on the defender's types, from 0 to 4.
func (t Type) Against(defender Types) float64 {
	if t.Misses(defender) {
		return 0
	}
	return float64(int(1)<<(t.Doublings(defender)+2)) / 4
}

// Against is the highest multiplier that an attack of one of these types has on the defender's.
func (ts Types) Against(defender Types) float64 {
	if ts[1] == Typeless {
		return ts[0].Against(defender)
	}
	return max(ts[0].Against(defender), ts[1].Against(defender))
}
