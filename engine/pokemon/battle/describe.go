package battle

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// Details describes it as Showdown's protocol does, as in "Kingambit, L50, F, tera:Dark".
func (p *Pokemon) Details() string {
	details := p.Species.Name
	switch {
	case p.Terastallized && details == "Ogerpon":
		details += "-Teal-Tera"
	case p.Terastallized && p.Species.Base == "Ogerpon":
		details += "-Tera"
	case p.Spent && details == "Mimikyu":
		details += "-Busted"
	}
	if p.Level != 100 {
		details += ", L" + strconv.Itoa(int(p.Level))
	}
	if p.Gender != 0 {
		details += ", " + string(p.Gender)
	}
	return details + p.teraDetail()
}

func (p *Pokemon) teraDetail() string {
	if !p.Terastallized {
		return ""
	}
	return ", tera:" + p.Tera.String()
}

// Health gives its HP and status as Showdown's protocol does, as in "120/341 brn" or, if not exact, "36/100 brn".
func (p *Pokemon) Health(exact bool) string {
	hp, full := int(p.HP), int(p.Stats[dex.HP])
	if hp == 0 {
		return "0 fnt"
	}
	if !exact {
		hp, full = protocol.Percent(hp, full), 100
	}
	return strings.TrimSpace(strconv.Itoa(hp) + "/" + strconv.Itoa(full) + " " + p.Status.String())
}
