package view_test

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func TestATreeShowsItsBestLineAndItsCuts(t *testing.T) {
	for name, c := range map[string]struct {
		moves []game.Move
		want  map[string]int
	}{
		"small, so all unfolded":  {[]game.Move{1, 2, 3, 4, 8, 5}, map[string]int{" open=": 6, `"node best"`: 4, `"node pruned"`: 2, ">draw<": 1, ">O wins<": 2, ">≤": 0}},
		"big, so just the best":   {[]game.Move{1, 9, 3, 2}, map[string]int{" open=": 3, `"node best"`: 4}},
		"no bounds without a cut": {[]game.Move{1, 2, 3, 4, 8, 5, 6}, map[string]int{"✂": 0, "≤": 0, "≥": 0}},
	} {
		s := tictactoe.Game{}.Start()
		for _, m := range c.moves {
			s = s.Play(m)
		}
		plan := search.Plan{Prune: true, Keep: view.TreeLevels(s)}
		root, err := search.Explore(s, plan)
		if err != nil {
			t.Fatal(err)
		}
		page := view.Painter{Lang: message.English}.Tree(root, plan).HTML
		for text, want := range c.want {
			if got := strings.Count(page, text); got != want {
				t.Errorf("%s: %q appears %d times, not %d", name, text, got, want)
			}
		}
	}
}
