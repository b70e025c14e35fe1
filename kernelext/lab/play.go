package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
)

// Play lets you play against a player by clicking. You start.
func Play(g Game, foe func(Board) int) { sit(g.open().Start(), opponent(g, foe), game.First) }

// PlaySecond lets you play against a player by clicking. The other player starts.
func PlaySecond(g Game, foe func(Board) int) { sit(g.open().Start(), opponent(g, foe), game.Second) }

// PlayFrom lets you play against a player from a board of your choice. You take the side whose turn it is.
func PlayFrom(b Board, foe func(Board) int) {
	b.mustGoOn()
	s := b.position()
	sit(s, opponent(Game{func() (game.Game, error) { return s.Game(), nil }}, foe), s.Turn())
}

// asker returns the way to ask the person, who is not there while an exercise is being checked.
func asker() func(prompt string) (string, error) {
	if session().checking != nil {
		return func(string) (string, error) { return "", display.ErrNobody }
	}
	return host.Current().Screen.Ask
}

func sit(start game.State, c contender, person game.Side) {
	_, err := play.Table{
		Start: start, Foe: c.Player, Name: c.name, Mind: c.agent, Person: person, Dice: dice(), Lang: lang(),
		Show: newPanel().show, Ask: asker(), StandIn: game.Random(),
	}.Play()
	must(err)
}
