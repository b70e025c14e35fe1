package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// afflict gives it a status, if it can take one. The source may be nil.
func (f *fighter) afflict(status dex.Status, source *fighter, why cause) bool {
	if f.HP == 0 || f.Status != dex.Healthy || f.resists(status, source) {
		return false
	}
	f.Status, f.Toxic = status, 0
	if status == dex.Sleep {
		f.Sleep = uint8(2 + f.pick(Duration, 3))
	}
	f.sayWhy(why, "-status", status.String())
	if source == f.foe {
		f.run(f.ability.afflicted)
	}
	if f.item.is(prompt) {
		f.run(f.item.update)
	}
	return true
}

func (f *fighter) resists(status dex.Status, source *fighter) bool {
	return f.on(MistyTerrain) || status == dex.Sleep && (f.has(Uproar) || f.foe.has(Uproar)) || f.proofAgainst(status, source)
}

// proofAgainst is all that keeps off a status but Misty Terrain and an Uproar, which do not stop a Yawn from starting.
func (f *fighter) proofAgainst(status dex.Status, source *fighter) bool {
	ability := f.shield()
	return f.immuneByType(status, source) || source != f && f.side.Conditions[Safeguard] > 0 ||
		status == dex.Freeze && f.sky() == Sun || status == dex.Sleep && f.on(ElectricTerrain) ||
		ability.refuses != nil && ability.refuses(f, status) && (source != f || !ability.is(willing))
}

func (f *fighter) immuneByType(status dex.Status, source *fighter) bool {
	switch types := f.side.Types(); status {
	case dex.Burn:
		return types.Has(dex.Fire)
	case dex.Paralysis:
		return types.Has(dex.Electric)
	case dex.Poison, dex.Toxic:
		return (types.Has(dex.Poisonous) || types.Has(dex.Steel)) && (source == nil || !source.ability.is(corrosive))
	default:
		return status == dex.Freeze && types.Has(dex.Ice)
	}
}

func (f *fighter) cure(why cause) bool {
	if f.Status == dex.Healthy || f.HP == 0 {
		return false
	}
	f.sayWhy(why, "-curestatus", f.Status.String())
	f.Status, f.Sleep, f.Toxic = dex.Healthy, 0, 0
	return true
}

func (f *fighter) wake() {
	if f.Status == dex.Sleep {
		f.cure(cause{})
	}
}
