package view_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func TestAnAxisWritesPercentagesAsItsLanguageDoes(t *testing.T) {
	agent, err := qlearn.New(tictactoe.Game{}, qlearn.Classic())
	if err != nil {
		t.Fatal(err)
	}
	for lang, want := range map[message.Lang]string{message.English: ">100%<", message.Spanish: ">100\u00a0%<"} {
		_, picture, _ := strings.Cut(view.Painter{Lang: lang}.Curve("ada", agent, 100).HTML, ";base64,")
		picture, _, _ = strings.Cut(picture, `"`)
		if got, err := base64.StdEncoding.DecodeString(picture); err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%v: no %q in %s, %v", lang, want, got, err)
		}
	}
}

func TestUntrainedWeightsClaimNoGames(t *testing.T) {
	got := view.Painter{Lang: message.English}.Weights("arthur", &checkers.Learner{}, 0).HTML
	if !strings.Contains(got, "No games yet") {
		t.Errorf("the heading counts games that were never played: %s", got)
	}
}
