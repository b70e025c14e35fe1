package lab

import (
	"context"
	"time"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Verdict is what an [Audit] found.
type Verdict struct {
	// Unbeatable is true only if that has been proved.
	Unbeatable bool
	// Proven is false if the audit may have missed something.
	Proven bool
	// LosingFirst and LosingSecond count the games that the player may lose when it starts, and when it does not.
	LosingFirst, LosingSecond int
}

// auditTime is how long an audit may take before it tells what it has found so far.
const auditTime = 30 * time.Second

// Audit tries every game against a player. It shows a proof that the player never loses, or the shortest way to beat it.
func Audit(g Game, player func(Board) int) Verdict {
	c, panel := contenderOf(g.open(), player), newPanel()
	if watched() {
		panel.show(sentence("lab.auditing", c.name), true)
	}
	ctx, cancel := context.WithTimeout(context.Background(), auditTime)
	defer cancel()
	writes := session().tableWrites
	v, err := audit.Run(ctx, g.open(), c.Player)
	if must(err); session().tableWrites != writes {
		v.Doubt = message.Failure("table.audited")
	}
	panel.show(painter().Audit(c.name, g.open(), v, c.plain), false)
	if rules, ok := g.open().(*own.Game); ok && v.Unbeatable() && !rules.Reading().Whole {
		show(sentence("engine.audit.rules.assumed"))
	}
	return Verdict{v.Unbeatable(), v.Proven(), v.Seats[0].LosingLines, v.Seats[1].LosingLines}
}

// showDoubt says why nothing is certain from s on, if the game's rules are to blame.
func showDoubt(s game.State) {
	if doubt := audit.RulesDoubt(s); doubt != nil {
		show(sentence("engine.audit.rules.unproven", doubt))
	}
}
