package players_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/players"
)

func TestEveryPlayerMovesUntilTheGameIsOver(t *testing.T) {
	typed := strings.NewReplacer("DEPTH", "2", "PLAYOUTS", "10")
	for name, texts := range map[string][2]string{
		"tictactoe": {"X...O....", "XXXOO...."},
		"checkers":  {"B:W6:B1", "B:WK32:BK1:H80"},
		"chess":     {"7k/8/6K1/8/8/8/8/R7 w - -", "7k/8/8/8/8/8/8/K7 w - -"},
		"maze":      {"1,1", "4,7"},
	} {
		g, _ := games.Open(name)
		going, err1 := g.Parse(texts[0])
		over, err2 := g.Parse(texts[1])
		if err := errors.Join(err1, err2); err != nil {
			t.Fatal(err)
		}
		for _, player := range players.Names(g) {
			if player == "uci:PATH" {
				continue
			}
			t.Run(name+" "+player, func(t *testing.T) {
				p, err := players.Open(g, typed.Replace(player))
				if err != nil {
					t.Fatal(err)
				}
				if _, err := game.Ask(p, going, game.NewDice(1, 0)); err != nil {
					t.Error(err)
				}
				_, err = p.Move(over, game.NewDice(1, 0))
				if _, ok := errors.AsType[*game.MoveError](err); !ok {
					t.Errorf("after the end: got %v", err)
				}
			})
		}
	}
}

func TestABadNameGivesNoPlayer(t *testing.T) {
	g, _ := games.Open("connect4")
	for _, name := range []string{"", "rules", "search", "search:0", "search:65", "search:x", "mcts:-1", "random:1"} {
		if p, err := players.Open(g, name); p != nil || err == nil {
			t.Errorf("%q gives %v, %v", name, p, err)
		}
	}
}
