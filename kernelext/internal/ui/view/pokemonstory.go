package view

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A narrator puts the lines of a battle's log into words, as seen from one seat.
type narrator struct {
	Painter
	seat int
}

// battleStory tells some lines of a log, with a paragraph for each deed and what came of it.
func (p Painter) battleStory(lines []string, seat int) piece {
	var paragraphs []string
	fresh := true
	for _, text := range lines {
		l := protocol.Parse(text)
		switch l.Kind {
		case "", "move", "switch", "drag", "cant", "-terastallize":
			fresh = true
		}
		switch sentence := (narrator{p, seat}).tell(l); {
		case sentence == "":
		case fresh:
			paragraphs, fresh = append(paragraphs, sentence), false
		default:
			paragraphs[len(paragraphs)-1] += " " + sentence
		}
	}
	return told(paragraphs)
}

func told(paragraphs []string) piece {
	if len(paragraphs) == 0 {
		return piece{}
	}
	var items []any
	for _, text := range paragraphs {
		items = append(items, el("li", nil, text))
	}
	return piece{el("ul", class("told"), items...), "· " + strings.Join(paragraphs, "\n· ")}
}

// tell returns a line's sentence, or "" if it has nothing to say to a person.
func (n narrator) tell(l protocol.Line) string {
	if l.Has("silent") || l.Has("upkeep") {
		return ""
	}
	sentence, cause := n.event(l), l.From().Name
	if sentence == "" || cause == "" || cause == "lockedmove" {
		return sentence
	}
	return strings.TrimSuffix(sentence, ".") + " (" + n.effectName(cause) + ")."
}

func (n narrator) event(l protocol.Line) string {
	who := n.who(l.Arg(0))
	switch l.Kind {
	case "faint", "-crit", "-supereffective", "-resisted", "-immune", "-miss", "-fail", "-mustrecharge",
		"-clearboost", "-clearnegativeboost", "-clearallboost", "-swapsideconditions", "-transform", "-prepare":
		return n.Text(message.In("battle.told", l.Kind), who)
	case "move", "-item", "-enditem", "-ability", "-hitcount":
		return n.Text(message.In("battle.told", l.Kind), who, n.glossed(l.Arg(1)))
	case "switch", "drag":
		if id, _ := protocol.ParseIdent(l.Arg(0)); id.Name != protocol.ParseDetails(l.Arg(1)).Species {
			who = n.sided(id.Seat, nicknamed(id.Name, protocol.ParseDetails(l.Arg(1)).Species))
		}
		return n.Text(message.In("battle.told", l.Kind), who)
	case "replace", "detailschange", "-formechange":
		return n.Text(message.In("battle.told", l.Kind), who, protocol.ParseDetails(l.Arg(1)).Species)
	case "-damage", "-heal", "-sethp":
		c, _ := protocol.ParseCondition(l.Arg(1))
		return n.Text(message.In("battle.told", l.Kind), who, n.Percent(float64(protocol.Percent(c.HP, c.MaxHP))/100, 0))
	case "-status", "-curestatus":
		return n.Text(message.In("battle.told", l.Kind), who, n.effectName(l.Arg(1)))
	case "cant", "-start", "-end", "-activate", "-singleturn":
		return n.effect(l, who, message.In("battle.told", l.Kind))
	case "-boost", "-unboost", "-setboost":
		if stages, _ := strconv.Atoi(l.Arg(2)); stages != 0 {
			return n.Text(message.In("battle.told", l.Kind), who, n.effectName(l.Arg(1)), stages)
		}
	case "-terastallize":
		return n.Text(message.In("battle.told", l.Kind), who, n.typeName(dex.TypeNamed(l.Arg(1))))
	case "-sidestart", "-sideend":
		key := message.In("battle.told", l.Kind)
		if id, _ := protocol.ParseIdent(l.Arg(0)); id.Seat != n.seat {
			key = message.In(key, "foe")
		}
		return n.Text(key, n.glossed(protocol.ParseEffect(l.Arg(1)).Name))
	case "-weather", "-fieldstart", "-fieldend":
		if l.Arg(0) == battle.Clear.String() {
			return n.Text("battle.told.clear")
		}
		return n.Text(message.In("battle.told", l.Kind), n.effectName(protocol.ParseEffect(l.Arg(0)).Name))
	}
	return ""
}

// effect tells a line that names something which begins, ends or acts on a Pokémon.
func (n narrator) effect(l protocol.Line, who string, key message.Key) string {
	name := protocol.ParseEffect(l.Arg(1)).Name
	for _, paradox := range []string{"protosynthesis", "quarkdrive"} {
		if stat, ok := strings.CutPrefix(name, paradox); ok && stat != "" {
			return n.Text("battle.told.paradox", who, n.effectName(stat))
		}
	}
	switch {
	case name == "typechange":
		return n.Text("battle.told.typechange", who, n.typeName(dex.TypeNamed(l.Arg(2))))
	case strings.HasPrefix(name, "perish"):
		return n.Text("battle.told.perish", who, strings.TrimPrefix(name, "perish"))
	case name == "Protect" && l.Kind == "-activate":
		return n.Text("battle.told.protected", who)
	}
	return n.Text(key, who, n.effectName(name))
}

func (n narrator) who(ident string) string {
	id, _ := protocol.ParseIdent(ident)
	return n.sided(id.Seat, id.Name)
}

func (n narrator) sided(seat int, name string) string {
	if seat == n.seat {
		return name
	}
	return n.Text("battle.foe", name)
}

// nicknamed adds the species to a name that does not already tell it.
func nicknamed(name, species string) string {
	if strings.HasPrefix(species, name) {
		return species
	}
	return name + " (" + species + ")"
}

// glossed follows the name of a move, an item or an ability with its Spanish name, if the catalogue has it.
// The English stays, since that is what a student's code and Pokémon Showdown use.
func (p Painter) glossed(name string) string {
	if key, ok := message.Find("gloss.of", dex.ID(name)); ok && p.Text(key) != name {
		return name + " «" + p.Text(key) + "»"
	}
	return name
}

// effectName translates a status, a stat, a weather and the like, and glosses any other name.
func (p Painter) effectName(name string) string {
	if key, ok := message.Find("battle.word", dex.ID(name)); ok {
		return p.Text(key)
	}
	return p.glossed(name)
}

func (p Painter) typeName(t dex.Type) string {
	if t == dex.Typeless {
		return t.String()
	}
	return p.Text(message.In("battle.type", dex.ID(t.String())))
}
