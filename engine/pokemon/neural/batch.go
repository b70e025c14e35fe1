package neural

import (
	"slices"

	"github.com/samuel/samuel/engine/nn"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

const (
	// batchSize is how many positions go through the net together: enough to fill the kernels,
	// and few enough to stay in the processor's cache.
	batchSize = 16
	// teamRows is how many tokens sum a position up: each side's team, and its Pokémon in battle.
	teamRows = 4
	// none stands for the row of a token that does not exist.
	none = -1
)

// A batch is some positions laid out for the net. Only the Pokémon that are standing and the moves
// that exist get rows, and links say which rows belong together.
type batch struct {
	moves, members, fields nn.Matrix
	leads                  []float32

	moveTags, memberTags nn.Links // from the embeddings
	movesets             nn.Links // from moves to their Pokémon
	teams                nn.Links // from Pokémon to each position's teamRows
	within, across       []nn.Look

	// The policy scores only what can be chosen.
	moveChoices, switchChoices []choice
	chosenMoves, chosenMembers nn.Links // from a choice's own token
	moveUsers                  nn.Links // from the Pokémon in battle
	movePositions              nn.Links // from the summary
	switchPositions            nn.Links
}

// A choice is a move or a Pokémon, by its place, in one of the batch's positions.
type choice struct{ position, place int }

func (b *batch) reset() {
	b.moves = nn.Matrix{Cols: input.MoveInputs, Data: b.moves.Data[:0]}
	b.members = nn.Matrix{Cols: input.MemberInputs, Data: b.members.Data[:0]}
	b.fields = nn.Matrix{Cols: input.FieldInputs, Data: b.fields.Data[:0]}
	b.leads, b.within, b.across = b.leads[:0], b.within[:0], b.across[:0]
	b.moveChoices, b.switchChoices = b.moveChoices[:0], b.switchChoices[:0]
	for _, links := range [...]*nn.Links{
		&b.moveTags, &b.memberTags, &b.movesets, &b.teams,
		&b.chosenMoves, &b.chosenMembers, &b.moveUsers, &b.movePositions, &b.switchPositions,
	} {
		links.Reset()
	}
}

// add lays out one more position, whose policy is wanted for the given actions.
func (b *batch) add(p *feature.Position, wanted battle.Mask, tags *dropout) {
	position := len(b.leads)
	b.leads = append(b.leads, p.Lead)
	input.Field(&p.Inputs, addRow(&b.fields))
	var teams [2]nn.Span
	for side := range teams {
		teams[side].Start = b.members.Rows
		for slot := range 6 {
			if !input.Standing(&p.Inputs, side, slot) {
				continue
			}
			member, moves := b.addMember(p, side, slot, tags)
			b.teams.Add(position*teamRows+side, member, 1.0/6)
			if slot == input.Out(&p.Inputs, side) {
				b.teams.Add(position*teamRows+2+side, member, 1)
			}
			if side == 0 && slot == input.Out(&p.Inputs, side) {
				b.offerMoves(position, member, moves, wanted)
			}
			if side == 0 && wanted.Has(battle.SwitchTo(slot)) {
				b.chosenMembers.Add(len(b.switchChoices), member, 1)
				b.switchPositions.Add(len(b.switchChoices), position, 1)
				b.switchChoices = append(b.switchChoices, choice{position, slot})
			}
		}
		teams[side].End = b.members.Rows
	}
	for side, team := range teams {
		b.within = append(b.within, nn.Look{Queries: team, Keys: team})
		b.across = append(b.across, nn.Look{Queries: team, Keys: teams[1-side]})
	}
}

// addMember returns the rows of a Pokémon and of its moves.
func (b *batch) addMember(p *feature.Position, side, slot int, tags *dropout) (member int, moves [4]int) {
	member = b.members.Rows
	for _, tag := range input.Member(&p.Inputs, side, slot, addRow(&b.members)) {
		b.memberTags.Add(member, tags.keep(tag), 1)
	}
	first := b.moves.Rows
	for place := range moves {
		row := b.moves.Rows
		inputs := addRow(&b.moves)
		tag := input.Move(&p.Inputs, side, slot, place, inputs)
		if tag == 0 {
			moves[place] = none
			b.moves.Rows, b.moves.Data = row, b.moves.Data[:row*b.moves.Cols]
			continue
		}
		moves[place] = row
		b.moveTags.Add(row, tags.keep(tag), 1)
	}
	share := 1 / float32(b.moves.Rows-first)
	for row := first; row < b.moves.Rows; row++ {
		b.movesets.Add(member, row, share)
	}
	return member, moves
}

func (b *batch) offerMoves(position, user int, moves [4]int, wanted battle.Mask) {
	for place, move := range moves {
		if move != none && (wanted.Has(battle.UseMove(place, false)) || wanted.Has(battle.UseMove(place, true))) {
			row := len(b.moveChoices)
			b.chosenMoves.Add(row, move, 1)
			b.moveUsers.Add(row, user, 1)
			b.movePositions.Add(row, position, 1)
			b.moveChoices = append(b.moveChoices, choice{position, place})
		}
	}
}

// addRow gives m one more row, of zeros, and returns it.
func addRow(m *nn.Matrix) []float32 {
	end := len(m.Data)
	m.Rows, m.Data = m.Rows+1, slices.Grow(m.Data, m.Cols)[:end+m.Cols]
	clear(m.Data[end:])
	return m.Data[end:]
}
