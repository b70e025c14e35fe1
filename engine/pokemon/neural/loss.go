package neural

import (
	"math"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
)

// Loss is two cross-entropies in nats, each a mean over the examples that have that label.
// Calling every game a toss of a coin has a value loss of 0.693.
type Loss struct{ Value, Policy float64 }

// shareOfEach is how much one labelled example counts in each mean.
func shareOfEach(batch []*feature.Example) (each Loss) {
	var values, policies float64
	for _, e := range batch {
		if e.Result != 0 {
			values++
			each.Value = 1 / values
		}
		if taught(e) != 0 {
			policies++
			each.Policy = 1 / policies
		}
	}
	return each
}

// taught is the actions among which an example teaches how to choose: none if it has no policy label.
func taught(e *feature.Example) battle.Mask {
	if legalMass(e) > 0 {
		return e.Legal
	}
	return 0
}

// legalMass is the part of an example's policy that falls on legal actions. The rest is ignored.
func legalMass(e *feature.Example) (mass float32) {
	for a, share := range &e.Policy {
		if e.Legal.Has(battle.Action(a)) {
			mass += share
		}
	}
	return mass
}

// valueLoss reads (1+value)/2 as the chance of winning, and starts the loss's gradient on its way back.
func (p *pass) valueLoss(examples []*feature.Example, each float64) (loss float64) {
	for i, e := range examples {
		if e.Result == 0 {
			continue
		}
		lead, wins := p.lead(i), (1+float64(e.Value))/2
		loss += each * (wins*softplus(-2*lead) + (1-wins)*softplus(2*lead))
		grad := float32(each * (math.Tanh(lead) - float64(e.Value)))
		p.corrections.Grad[i] = grad
		p.tape.Param(p.trust).Grad[0] += grad * e.Lead
	}
	return loss
}

// softplus is log(1 + e^x), without overflow.
func softplus(x float64) float64 { return max(x, 0) + math.Log1p(math.Exp(-math.Abs(x))) }

// policyLoss is like valueLoss. The weight scales only the gradient.
func (p *pass) policyLoss(examples []*feature.Example, each float64, weight float32) (loss float64) {
	scores := p.scores()
	var grads [batchSize]actions
	for i, e := range examples {
		legal, mass := taught(e), legalMass(e)
		policy, offset := softmax(&scores[i], legal)
		for a := range policy {
			if legal.Has(battle.Action(a)) {
				target := e.Policy[a] / mass
				loss += each * float64(target) * (offset - float64(scores[i][a]))
				grads[i][a] = weight * float32(each) * (policy[a] - target)
			}
		}
	}
	for row, c := range p.batch.moveChoices {
		p.moveScores.Grad[2*row] = grads[c.position][battle.UseMove(c.place, false)]
		p.moveScores.Grad[2*row+1] = grads[c.position][battle.UseMove(c.place, true)]
	}
	for row, c := range p.batch.switchChoices {
		p.switchScores.Grad[row] = grads[c.position][battle.SwitchTo(c.place)]
	}
	return loss
}
