package battle

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A cause is what a line gives as "[from]" and "[of]". It is worded only if the line is wanted.
type cause struct {
	kind, name string
	of         *fighter
	// quiet says that the log does not tell when it comes to nothing.
	quiet bool
}

func byMove(name string) cause { return cause{kind: "move: ", name: name} }

func (f *fighter) byItem() cause { return cause{kind: "item: ", name: f.Item.String()} }

// byOwnAbility is like byAbility, for a line that is about the ability's holder.
func (f *fighter) byOwnAbility() cause {
	return cause{kind: "ability: ", name: f.Ability.String()}
}

func (f *fighter) byAbility() cause {
	return cause{kind: "ability: ", name: f.Ability.String(), of: f}
}

func (c cause) String() string {
	words := ""
	if c.name != "" {
		words = "|[from] " + c.kind + c.name
	}
	if c.of != nil {
		words += "|[of] " + c.of.String()
	}
	return words
}

func (f *fighter) seat() string   { return "p" + strconv.Itoa(f.n+1) }
func (f *fighter) String() string { return f.seat() + "a: " + f.looks().Species.Base }

func (f *fighter) say(kind string, args ...string) {
	if f.b.Log != nil {
		f.write(cause{}, kind, args)
	}
}

func (f *fighter) sayWhy(why cause, kind string, args ...string) {
	if f.b.Log != nil {
		f.write(why, kind, args)
	}
}

func (f *fighter) write(why cause, kind string, args []string) {
	var line strings.Builder
	line.WriteString("|" + kind + "|" + f.String())
	for _, arg := range args {
		line.WriteByte('|')
		line.WriteString(arg)
	}
	f.b.Log(line.String() + why.String())
}

func (f *fighter) sayWhat(kind, prefix, name string) {
	if f.b.Log != nil {
		f.say(kind, prefix+name)
	}
}

func (f *fighter) sayNumber(kind string, n int) {
	if f.b.Log != nil {
		f.say(kind, strconv.Itoa(n))
	}
}

func (f *fighter) announce() { f.say("-ability", f.Ability.String()) }

func (f *fighter) sayMiss() {
	if f.b.Log != nil {
		f.say("-miss", f.foe.String())
	}
}

func (f *fighter) sayMove(u *use, why cause) {
	if f.b.Log != nil {
		why.of = nil
		f.sayWhy(why, "move", u.move.Name, u.target.String())
	}
}

// sayImmune credits the target's ability where nothing else accounts for its immunity.
func (u *use) sayImmune() {
	t := u.target
	if t.b.Log == nil {
		return
	}
	types, ability := t.side.Types(), t.shield()
	switch {
	case u.typ == dex.Ground && u.attacks() && ability.is(floats) && !types.Has(dex.Flying) && !t.grounded(),
		u.flags.Has(dex.Powder) && ability.is(powderproof) && !types.Has(dex.Grass):
		t.sayWhy(t.byOwnAbility(), "-immune")
	default:
		t.say("-immune")
	}
}

// sayFailure tells why a status move did nothing to its target.
func (u *use) sayFailure(t *fighter) {
	if t.b.Log == nil {
		return
	}
	switch status, refuses := u.move.Effect.Status, t.shield().refuses; {
	case status == dex.Healthy && u.flags.Has(dex.Heals) && t == u.user && t.full():
		t.say("-fail", "heal")
	case u.move.Effect.Boosts != dex.Boosts{} && t == u.user:
		for stat, change := range u.move.Effect.Boosts {
			if change != 0 {
				t.say("-boost", dex.Stat(stat).String(), "0")
			}
		}
	case status == dex.Healthy, t.Status != dex.Healthy && t.Status != status:
		u.user.say("-fail")
	case t.Status == status:
		t.say("-fail", status.String())
	case refuses != nil && refuses(t, status) && !t.immuneByType(status, u.user):
		t.sayWhy(t.byOwnAbility(), "-immune")
	default:
		t.say("-immune")
	}
}

func (f *fighter) sayBoost(stat dex.Stat, change int8, why cause) {
	if f.b.Log == nil {
		return
	}
	if why.kind == "ability: " {
		why.of.say("-ability", why.name, "boost")
		why = cause{}
	}
	if change > 0 {
		f.sayWhy(why, "-boost", stat.String(), strconv.Itoa(int(change)))
	} else {
		f.sayWhy(why, "-unboost", stat.String(), strconv.Itoa(int(-change)))
	}
}

// fatigue names the cause of the confusion that ends a rampage.
const fatigue = "fatigue"

func (f *fighter) sayStart(v Volatile, why cause) {
	if f.b.Log == nil {
		return
	}
	move := why.name
	if why.kind != "ability: " {
		why = cause{}
	}
	switch v {
	case Flinch, Rampage, DefenseCurl, Minimize, Stockpile, Micle, LockOn:
	case GastroAcid:
		f.say("-endability")
	case Confusion:
		if move == fatigue {
			f.say("-start", "confusion", "[fatigue]")
		} else {
			f.sayWhy(why, "-start", "confusion")
		}
	case Taunt, HealBlock, LeechSeed, Yawn, Ingrain, Imprison:
		f.say("-start", "move: "+v.String())
	case Protect, QuickGuard, WideGuard:
		f.say("-singleturn", v.String())
	case Endure, Roost:
		f.say("-singleturn", "move: "+v.String())
	case DestinyBond, GlaiveRush:
		f.say("-singlemove", v.String())
	case Recharge:
		f.say("-mustrecharge")
	case Bound:
		f.sayWhy(cause{of: f.foe}, "-activate", "move: "+move)
	case Trapped:
		f.say("-activate", "trapped")
	case Disable:
		f.sayWhy(why, "-start", "Disable", f.Disabled.String())
	case FlashFire, SlowStart:
		f.say("-start", "ability: "+v.String())
	default:
		f.sayWhy(why, "-start", v.String())
	}
}

func (f *fighter) saySide(kind string, c Condition, why cause) {
	if f.b.Log != nil {
		f.b.Log("|" + kind + "|" + f.seat() + ": Player " + strconv.Itoa(f.n+1) + "|move: " + c.String() + why.String())
	}
}

func (b *Simulator) sayField(why cause, kind, prefix, name string) {
	if b.Log != nil {
		b.Log(strings.TrimSuffix("|"+kind+"|"+prefix+name, "|") + why.String())
	}
}

func (b *Simulator) sayTurn() {
	if b.Log != nil {
		b.Log("|turn|" + strconv.Itoa(int(b.s.Turn)))
	}
}

func (f *fighter) sayHP(kind string, why cause) {
	if f.b.Log != nil {
		if why.of == f {
			why.of = nil
		}
		f.split("|"+kind+"|"+f.String()+"|", f.Pokemon, why.String())
	}
}

func (f *fighter) saySwitch(verb string, why cause) {
	if f.b.Log != nil {
		details := f.Details()
		if f.side.guise != 0 {
			details = (&Pokemon{Build: f.looks().Build}).Details() + f.teraDetail()
		}
		f.split("|"+verb+"|"+f.String()+"|"+details+"|", f.Pokemon, why.String())
	}
}

// sayForme tells of a change of forme, which the model keeps in other ways than by species.
func (f *fighter) sayForme() {
	if f.b.Log != nil {
		f.say("detailschange", f.Details())
	}
}

func (f *fighter) sayRevived(p *Pokemon) {
	if f.b.Log != nil {
		f.split("|-heal|"+f.seat()+": "+p.Species.Base+"|", p, byMove("Revival Blessing").String())
	}
}

// sayOfMember writes a line about a Pokémon of its team that is not in battle.
func (f *fighter) sayOfMember(p *Pokemon, kind, text string) {
	if f.b.Log != nil {
		f.b.Log("|" + kind + "|" + f.seat() + ": " + p.Species.Base + "|" + text)
	}
}

// split writes a line with a Pokémon's health twice: exactly for its trainer, and in percent for the rest.
func (f *fighter) split(before string, p *Pokemon, after string) {
	f.b.Log("|split|" + f.seat())
	f.b.Log(before + p.Health(true) + after)
	f.b.Log(before + p.Health(false) + after)
}
