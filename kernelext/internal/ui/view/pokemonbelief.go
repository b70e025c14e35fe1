package view

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An Inquiry is what one player came to believe of one of its foe's Pokémon.
type Inquiry struct {
	Observer string
	// Truth is the Pokémon as its own trainer knew it at the start.
	Truth observe.Pokemon
	// Steps begin with what was believed before any clue.
	Steps []InquiryStep
}

// An InquiryStep is the clues of one turn, and what was believed after them.
type InquiryStep struct {
	Turn  int
	Clues []observe.Clue
	belief.Summary
}

// A secret is one hidden part of a set, with the chance of each possibility at each step.
type secret struct {
	title string
	truth []string
	steps []map[string]float64
}

func chances[T comparable](list []belief.Chance[T], name func(T) string) map[string]float64 {
	named := map[string]float64{}
	for _, c := range list {
		named[name(c.Of)] += c.P
	}
	return named
}

func (p Painter) secrets(q Inquiry) []secret {
	itemName := func(id dex.ItemID) string { return cmp.Or(id.String(), p.Text("battle.no-item")) }
	item := secret{title: p.Text("battle.secret.item"), truth: []string{itemName(q.Truth.Brought)}}
	ability := secret{title: p.Text("battle.secret.ability"), truth: []string{q.Truth.Ability.String()}}
	tera := secret{title: p.Text("battle.secret.tera"), truth: []string{p.typeName(q.Truth.Tera)}}
	moves := secret{title: p.Text("battle.secret.moves")}
	for _, move := range q.Truth.Moves {
		if move.ID != 0 {
			moves.truth = append(moves.truth, move.ID.String())
		}
	}
	for _, s := range q.Steps {
		item.steps = append(item.steps, chances(s.Items, itemName))
		moves.steps = append(moves.steps, chances(s.Moves, dex.MoveID.String))
		ability.steps = append(ability.steps, chances(s.Abilities, dex.AbilityID.String))
		tera.steps = append(tera.steps, chances(s.Teras, p.typeName))
	}
	return []secret{item, moves, ability, tera}
}

// rows are the truth and its chief rivals. They keep one order at every step, so that the bars can be followed.
func (s secret) rows() []string {
	const rivals, negligible = 4, 0.03
	peak := map[string]float64{}
	for _, step := range s.steps {
		for name, chance := range step {
			if chance >= negligible && !slices.Contains(s.truth, name) {
				peak[name] = max(peak[name], chance)
			}
		}
	}
	by := func(chance map[string]float64) func(a, b string) int {
		return func(a, b string) int { return cmp.Or(cmp.Compare(chance[b], chance[a]), strings.Compare(a, b)) }
	}
	rows := slices.SortedFunc(maps.Keys(peak), by(peak))
	rows = append(rows[:min(len(rows), rivals)], s.truth...)
	slices.SortFunc(rows, by(s.steps[0]))
	return rows
}

// odds is the table of a secret at one step, beside the step before.
func (p Painter) odds(s secret, step int) piece {
	var rows []any
	var texts []string
	for _, name := range s.rows() {
		chance, label, colour, before := s.steps[step][name], p.glossed(name), grey, ""
		if slices.Contains(s.truth, name) {
			label, colour = label+" ★", blue
		}
		now := p.Percent(chance, 0)
		if was := p.Percent(s.steps[max(step-1, 0)][name], 0); was != now {
			before = was + " → "
		}
		rows = append(rows, el("tr", nil, rowHeading(label).html, el("td", nil, el("span", class("before"), before), now, " ", meter(chance, colour))))
		texts = append(texts, label+" "+before+now)
	}
	head := el("thead", nil, el("tr", nil, el("th", attrs{"scope", "col"}, s.title), el("th", attrs{"scope", "col"}, p.Text("battle.secret.chance"))))
	return piece{el("table", nil, head, el("tbody", nil, rows...)), "  " + s.title + ": " + strings.Join(texts, "; ")}
}

// Beliefs shows a belief narrowing, a turn's clues at a time.
func (p Painter) Beliefs(q Inquiry) View {
	var frames []markup
	var all []piece
	secrets := p.secrets(q)
	for i, step := range q.Steps {
		title := p.Text("battle.beliefs.start")
		if i > 0 {
			title = p.Text("battle.turn", step.Turn)
		}
		var tables []piece
		for _, s := range secrets {
			tables = append(tables, p.odds(s, i))
		}
		frame := stack(heading(title), boxed("odds", stack(tables...)), p.speed(step.Speed, int(q.Truth.Stats[dex.Spe])), p.clues(step.Clues))
		frames, all = append(frames, frame.html), append(all, frame)
	}
	note := p.Text("battle.beliefs.legend")
	if len(q.Steps) == 1 {
		note += " " + p.Text("battle.beliefs.none")
	}
	return compose("beliefs", nil, heading(p.Text("battle.beliefs", q.Observer, q.Truth.Species.Name)), remark(note), piece{p.slides(frames), stack(all...).text})
}

func (p Painter) speed(believed [2]int, truth int) piece {
	if believed[0] == believed[1] {
		return remark(p.Text("battle.beliefs.speed.one", believed[0], truth))
	}
	return remark(p.Text("battle.beliefs.speed", believed[0], believed[1], truth))
}

// clueKeys name the sentence for each kind of clue.
var clueKeys = [observe.ClueKindCount]string{
	observe.ShowedMove: "move", observe.ShowedItem: "item", observe.ShowedAbility: "ability", observe.ShowedTera: "tera",
	observe.Entered: "entered", observe.HazardsHurt: "hazards-hurt", observe.HazardsMissed: "hazards-missed",
	observe.NoHeal: "no-heal", observe.NoOrb: "no-orb", observe.NoRecoil: "no-recoil", observe.NoHelmet: "no-helmet",
	observe.NoRegeneration: "no-regeneration", observe.ChangedMove: "changed-move", observe.UsedStatusMove: "status-move",
	observe.RanOut: "ran-out", observe.BestStat: "best-stat", observe.MovedFirst: "first", observe.MovedLast: "last",
	observe.Dealt: "dealt", observe.Took: "took",
}

func (p Painter) clues(clues []observe.Clue) piece {
	var sentences []string
	for _, c := range clues {
		about := c.Move.String()
		switch c.Kind {
		case observe.ShowedItem, observe.RanOut:
			about = cmp.Or(c.Item.String(), p.Text("battle.no-item"))
		case observe.ShowedAbility:
			about = c.Ability.String()
		case observe.ShowedTera:
			about = p.typeName(c.Tera)
		case observe.BestStat:
			about = p.effectName(c.Stat.String())
		}
		if sentence := p.Text(message.In("battle.clue", clueKeys[c.Kind]), p.glossed(about)); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return told(sentences)
}
