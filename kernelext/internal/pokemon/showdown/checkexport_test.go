package showdown

import (
	"context"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// BothLogs plays a check's games, and gives the model's log and Showdown's, in steps, up to the first disagreement or the last blow.
func (i Installation) BothLogs(ctx context.Context, c Check, each func(model, showdown [][]string)) error {
	p, err := i.Run(ctx, checkScript)
	if err != nil {
		return err
	}
	defer p.Close()
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	for range c.Games {
		teams := [2]dex.Team{c.Deal(rng), c.Deal(rng)}
		r, err := record(p, teams, rng)
		if err != nil {
			return err
		}
		s, model, showdown := r.start(teams), [][]string{r.Opening}, [][]string{r.Opening}
		for _, step := range r.Steps {
			log, wrong := step.replay(&s)
			if len(wrong) > 0 || step.After.Over {
				break
			}
			model, showdown = append(model, exactLines(log)), append(showdown, exactLines(step.Log))
		}
		each(model, showdown)
	}
	return nil
}
