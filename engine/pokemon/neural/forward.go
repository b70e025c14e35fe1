package neural

import (
	"math"

	"github.com/samuel/samuel/engine/nn"
	"github.com/samuel/samuel/engine/pokemon/battle"
)

// A pass is one trip of a batch through the net.
type pass struct {
	*layers
	tape  *nn.Tape
	batch batch

	// What the net answers: a row for each position, each move choice and each switch choice.
	corrections, moveScores, switchScores nn.Matrix
	// The last block's shares of attention.
	withinShares, acrossShares []float32
}

// forward is the whole net.
func (p *pass) forward() {
	t, b := p.tape, &p.batch
	t.Reset()
	tags := t.Param(p.tags)
	moves := t.ReLU(t.Add(p.move.Apply(t, b.moves), t.Pool(tags, b.moves.Rows, b.moveTags)))
	members := t.Add(p.member.Apply(t, b.members), t.Pool(tags, b.members.Rows, b.memberTags))
	members = t.Add(members, p.moveset.Apply(t, t.Pool(moves, members.Rows, b.movesets)))

	for i := range p.blocks {
		members, p.withinShares, p.acrossShares = p.blocks[i].apply(t, members, b)
	}

	teams := t.Pool(members, teamRows*len(b.leads), b.teams).Reshape(teamRows * members.Cols)
	summary := t.ReLU(t.Add(p.teams.Apply(t, teams), p.field.Apply(t, b.fields)))
	summary = t.ReLU(p.summary.Apply(t, summary))
	p.corrections = p.value.Apply(t, summary)

	// Each action is scored from its own token, which is what makes the order of a team irrelevant.
	n := len(b.moveChoices)
	move := p.moveToken.Apply(t, t.Pool(moves, n, b.chosenMoves))
	move = t.Add(move, p.moveUser.Apply(t, t.Pool(members, n, b.moveUsers)))
	move = t.Add(move, t.Pool(p.moveSummary.Apply(t, summary), n, b.movePositions))
	p.moveScores = p.moveScore.Apply(t, t.ReLU(move))

	n = len(b.switchChoices)
	member := p.switchToken.Apply(t, t.Pool(members, n, b.chosenMembers))
	member = t.Add(member, t.Pool(p.switchSummary.Apply(t, summary), n, b.switchPositions))
	p.switchScores = p.switchScore.Apply(t, t.ReLU(member))
}

// apply lets each Pokémon look at its own team, then at the other, and then think it over.
func (l *block) apply(t *nn.Tape, x nn.Matrix, b *batch) (y nn.Matrix, within, across []float32) {
	seen, within := l.within.Apply(t, l.withinNorm.Apply(t, x), b.within)
	x = t.Add(x, seen)
	seen, across = l.across.Apply(t, l.acrossNorm.Apply(t, x), b.across)
	x = t.Add(x, seen)
	thought := l.narrow.Apply(t, t.ReLU(l.widen.Apply(t, l.thinkNorm.Apply(t, x))))
	return t.Add(x, thought), within, across
}

// lead is a position's value before tanh: the rules' evaluation, corrected by the net.
func (p *pass) lead(position int) float64 {
	return float64(p.tape.Param(p.trust).Data[0])*float64(p.batch.leads[position]) + float64(p.corrections.Data[position])
}

// actions holds a number for each action.
type actions = [battle.ActionCount]float32

// scores sorts the policy's logits by position and action. An action with no token scores 0.
func (p *pass) scores() (scores [batchSize]actions) {
	for row, c := range p.batch.moveChoices {
		scores[c.position][battle.UseMove(c.place, false)] = p.moveScores.Data[2*row]
		scores[c.position][battle.UseMove(c.place, true)] = p.moveScores.Data[2*row+1]
	}
	for row, c := range p.batch.switchChoices {
		scores[c.position][battle.SwitchTo(c.place)] = p.switchScores.Data[row]
	}
	return scores
}

// softmax shares a probability of 1 among the legal actions. The logarithm of one's share is its score less offset.
func softmax(scores *actions, legal battle.Mask) (policy actions, offset float64) {
	top := float32(math.Inf(-1))
	for a, score := range scores {
		if legal.Has(battle.Action(a)) {
			top = max(top, score)
		}
	}
	// The floor leaves every legal action some chance, and keeps gradients clear of the denormal numbers.
	const floor = -30
	var sum float32
	for a, score := range scores {
		if legal.Has(battle.Action(a)) {
			policy[a] = float32(math.Exp(float64(max(score-top, floor))))
			sum += policy[a]
		}
	}
	if sum == 0 {
		return policy, 0
	}
	for a := range policy {
		policy[a] /= sum
	}
	return policy, float64(top) + math.Log(float64(sum))
}
