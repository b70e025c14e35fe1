package agentfile

import (
	"errors"
	"testing"

	"github.com/samuel/samuel/engine/games/tictactoe"
)

func TestATableThatBreaksTheRulesIsRefusedWhateverItsChecksum(t *testing.T) {
	const sound = `{"rows":[{"board":"X........","moves":[2],"values":[1],"tries":[1]}]}`
	for _, body := range []string{
		sound,
		`[]`,
		`{"settings":{"alpha":2}}`,
		`{"episodes":-1}`,
		`{"rows":[{"board":"XX......."}]}`,
		`{"rows":[{"board":"X........","moves":[1],"values":[1],"tries":[1]}]}`,
		`{"rows":[{"board":"X........","moves":[2],"values":[],"tries":[1]}]}`,
		`{"rows":[{"board":"X........","moves":[2],"values":[1],"tries":[0]}]}`,
		`{"playing":[{"move":10,"after":"X........"}]}`,
		`{"latest":[{"before":"X........","move":1,"after":"XO......."}]}`,
	} {
		data, err := seal(tictactoe.Game{}, qTable, []byte(body))
		if err != nil {
			t.Fatal(err)
		}
		_, err = Decode("a", data, tictactoe.Game{})
		if e, ok := errors.AsType[*Error](err); (ok && e.Problem == Damaged) == (body == sound) {
			t.Errorf("%s: got %v", body, err)
		}
	}
}
