package belief

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// poolSize is how many sets are drawn ahead for each Pokémon, so that a sample need only pick one.
const poolSize = 64

// A suspect is a Pokémon whose set is hidden.
//
// Damage, speed and what fails to happen depend on its item, ability and spread alone, so
// their likelihood is one table with a cell for each combination, which every recipe shares.
// Its moves and Tera type bear only on the recipe, and through that on the rest.
type suspect struct {
	facts
	*prior
	// A cell's number is (item × len(abilities) + ability) × len(spreads) + spread.
	items      []dex.ItemID
	abilities  []dex.AbilityID
	likelihood []float64
	// stats holds each spread's, in the forme statsFor.
	stats    []dex.Stats
	statsFor *dex.Species
	clues    int

	// The rest is what conclude made of the above and of shown.
	shown      shown
	candidates []candidate
	// posterior holds the probability of each cell.
	posterior []float64
	pool      []guess
	likeliest *guess
}

// facts are what settles the shape of a suspect's table.
type facts struct {
	built     *dex.Species
	level     int
	item      dex.ItemID
	itemKnown bool
	ability   dex.AbilityID
}

func factsOf(p *observe.Pokemon) facts {
	if !p.BroughtKnown && p.Built.Item != 0 {
		return facts{p.Built, p.Level, p.Built.Item, true, p.Ability}
	}
	return facts{p.Built, p.Level, p.Brought, p.BroughtKnown, p.Ability}
}

// shown is everything else that a suspect's guesses depend on.
type shown struct {
	forme  *dex.Species
	gender byte
	moves  [4]dex.MoveID
	tera   dex.Type
	clues  int
}

// A candidate is a recipe in the light of what a Pokémon has shown.
type candidate struct {
	*recipe
	// fit is its prior weight times the chance of the moves and Tera type shown.
	fit float64
	// kits holds the chance of each item with each ability.
	kits []float64
	// layouts holds the weight of each set of places, as bits, that the shown moves may fill.
	layouts     [16]float64
	probability float64
}

// A guess is a whole set, ready for battle.
type guess struct {
	battle.Build
	item dex.ItemID
	pp   [4]uint8
}

func newSuspect(p *observe.Pokemon) *suspect {
	s := &suspect{facts: factsOf(p), prior: priorOf(p.Built)}
	s.items, s.abilities = s.prior.items, p.Built.Abilities
	if s.itemKnown {
		s.items = []dex.ItemID{s.item}
	}
	if s.ability != 0 || len(s.abilities) == 0 {
		s.abilities = []dex.AbilityID{s.ability}
	}
	s.likelihood = slices.Repeat([]float64{1}, len(s.items)*len(s.abilities)*len(s.spreads))
	s.posterior = make([]float64, len(s.likelihood))
	s.candidates = make([]candidate, len(s.recipes))
	for i := range s.recipes {
		s.candidates[i] = candidate{recipe: &s.recipes[i], kits: s.kitChances(&s.recipes[i])}
	}
	return s
}

func (s *suspect) kitChances(r *recipe) []float64 {
	chances := make([]float64, 0, len(s.items)*len(s.abilities))
	for _, item := range s.items {
		ofItem := strayItem * unlisted
		if at := slices.Index(s.prior.items, item); at >= 0 {
			ofItem = r.items[at]
		}
		for _, ability := range s.abilities {
			ofAbility := 1 / float64(max(len(s.built.Abilities), 1))
			if len(r.abilities) > 0 {
				ofAbility = strayAbility*ofAbility + (1-strayAbility)*share(r.abilities, ability)
			}
			chances = append(chances, ofItem*ofAbility)
		}
	}
	return chances
}

// kit returns the item and ability of a row of the table.
func (s *suspect) kit(row int) (dex.ItemID, dex.AbilityID) {
	return s.items[row/len(s.abilities)], s.abilities[row%len(s.abilities)]
}

func (s *suspect) rows() int { return len(s.items) * len(s.abilities) }

// row returns the cells of a table that share an item and an ability.
func (s *suspect) row(table []float64, row int) []float64 {
	return table[row*len(s.spreads):][:len(s.spreads)]
}

// statsAs returns each spread's stats in a forme.
func (s *suspect) statsAs(forme *dex.Species) []dex.Stats {
	if s.statsFor != forme {
		s.stats, s.statsFor = s.stats[:0], forme
		for _, sp := range s.spreads {
			s.stats = append(s.stats, sp.stats(forme, s.level))
		}
	}
	return s.stats
}

// conclude applies Bayes' rule and draws the pool, if there is anything new.
func (s *suspect) conclude(p *observe.Pokemon) {
	now := shown{p.Species, p.Gender, moveIDs(&p.Moves), cmp.Or(p.Tera, p.Built.Tera), s.clues}
	if now == s.shown {
		return
	}
	s.infer(now)
	// The seed depends on the evidence alone, so equal views give equal samples.
	s.pool = s.draw(poolSize, rand.New(rand.NewPCG(uint64(s.clues), uint64(s.built.Weight))))
}

func (s *suspect) infer(now shown) {
	newMoves := s.shown.forme == nil || now.moves != s.shown.moves
	s.shown = now
	clear(s.posterior)
	for i := range s.candidates {
		c := &s.candidates[i]
		if newMoves {
			c.layouts = s.layoutsOf(c.recipe)
		}
		if c.fit = c.weight * sum(c.layouts[:]); now.tera != dex.Typeless {
			c.fit *= c.teras[now.tera]
		}
		c.probability = 0
		for row, kit := range c.kits {
			likelihood, posterior := s.row(s.likelihood, row), s.row(s.posterior, row)
			weight, total := c.fit*kit, 0.0
			for j, chance := range c.spreads {
				joint := weight * chance * likelihood[j]
				posterior[j] += joint
				total += joint
			}
			c.probability += total
		}
	}
	scale := 1 / sum(s.posterior)
	normalize(s.posterior)
	top := &s.candidates[0]
	for i := range s.candidates {
		c := &s.candidates[i]
		if c.probability *= scale; c.probability > top.probability {
			top = c
		}
	}
	likeliest, _ := s.mode(top)
	s.likeliest = &likeliest
}

// layoutsOf sums, over every way to put the shown moves in different places of a recipe,
// the chance that those places hold them.
func (s *suspect) layoutsOf(r *recipe) [16]float64 {
	layouts := [16]float64{0: 1}
	for _, move := range s.shown.moves {
		if move == 0 {
			break
		}
		var next [16]float64
		stray := strayMove * (share(s.moves, move) + unlisted)
		for place := range 4 {
			chance := stray
			if place < len(r.moves) {
				chance += (1 - strayMove) * share(r.moves[place], move)
			}
			for filled, weight := range layouts {
				if filled>>place&1 == 0 {
					next[filled|1<<place] += weight * chance
				}
			}
		}
		layouts = next
	}
	return layouts
}

func moveIDs(moves *[4]observe.Move) [4]dex.MoveID {
	return [4]dex.MoveID{moves[0].ID, moves[1].ID, moves[2].ID, moves[3].ID}
}
