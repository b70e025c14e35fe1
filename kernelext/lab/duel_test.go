package lab_test

import (
	"strings"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

func firstMove(b Board) int { return b.Moves()[0] }
func lastMove(b Board) int  { return b.Moves()[len(b.Moves())-1] }
func hopeful(Board) float64 { return 1 }
func gloomy(Board) float64  { return -1 }

func TestPlayersWithOneNameAreToldApartByTheirCode(t *testing.T) {
	n := open(t, "en")
	for want, players := range map[string][2]func(Board) int{
		"firstMove against lastMove":                   {firstMove, lastMove},
		"Search(1, hopeful) against Search(1, gloomy)": {Search(1, hopeful), Search(1, gloomy)},
		"Your player against lastMove":                 {func(b Board) int { return b.Random() }, lastMove},
		"Random against your player":                   {Random, lastMove},
		"Your player (1) against your player (2)":      {lastMove, lastMove},
	} {
		contains(t, n.run(t, func() { Duel(TicTacToe, players[0], players[1], 2) }), want)
	}
}

func TestADuelGivesOpeningsOnlyToPlayersThatWouldRepeatTheirGames(t *testing.T) {
	n := open(t, "en")
	var fixed Score
	contains(t, n.run(t, func() { fixed = Duel(TicTacToe, firstMove, lastMove, 2000) }), "after the first 2", "different games")
	if width := fixed.High - fixed.Low; width < 0.1 || width > 0.2 {
		t.Errorf("a few hundred different games gave %+v", fixed)
	}
	if text := n.run(t, func() { Duel(TicTacToe, firstMove, Random, 1000) }); strings.Contains(text, "different games") || strings.Contains(text, "opening") {
		t.Errorf("varied games gave:\n%s", text)
	}
}

func TestAMatrixGameThatRepeatsHasNoInterval(t *testing.T) {
	var same Average
	text := open(t, "en").run(t, func() { same = Penalties.Duel(Mix(1, 0), Mix(1, 0), 50) })
	if contains(t, text, "there is no interval"); same != (Average{60, 40, 90}) || strings.Contains(text, "95%") {
		t.Errorf("got %+v:\n%s", same, text)
	}
}

func TestChessPlayersThatRepeatAGameGetOpenings(t *testing.T) {
	n := open(t, "en")
	duel := func(games int) (text string, boards int) {
		met := map[string]bool{}
		text = n.run(t, func() {
			Duel(Chess, func(b Board) int { met[b.String()] = true; return firstMove(b) }, lastMove, games)
		})
		return text, len(met)
	}
	_, few := duel(2)
	text, many := duel(12)
	if contains(t, text, "12 games", "another opening"); many < 3*few || strings.Contains(text, "forfeit") {
		t.Errorf("two games met %d boards, and twelve met %d:\n%s", few, many, text)
	}
	if text := n.run(t, func() { Duel(Chess, Random, Random, 4) }); strings.Contains(text, "opening") {
		t.Errorf("varied games gave:\n%s", text)
	}
}

func TestChessIsNotSearchedToItsEnd(t *testing.T) {
	n := open(t, "en")
	for _, search := range []func(){func() { CountNodes(Chess.Start(), 0) }, func() { Tree(Chess.Start(), 0) }} {
		_, stopped := n.cell(search)
		contains(t, stopped, "give a depth")
	}
}

func TestAMazesViewsSpeakOfWalks(t *testing.T) {
	for language, words := range map[string][]string{"en": {"game", "board"}, "es": {"partida", "tablero", "jugada"}} {
		walker := Agent("Vera", Cliff)
		text := open(t, language).run(t, func() {
			walker.Table()
			walker.Step()
			walker.Episode()
			walker.Train(5)
			walker.Table()
			walker.Status()
		})
		for _, word := range words {
			if strings.Contains(strings.ToLower(text), word) {
				t.Errorf("%q is in:\n%s", word, text)
			}
		}
	}
}
