package agentfile

import (
	"errors"
	"testing"

	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

func TestWrongWeightsAreRefused(t *testing.T) {
	file := func(change func(*weightsBody)) []byte {
		body := weightsBody{moment: momentOf(1, checkers.Vector{})}
		change(&body)
		data, err := body.seal()
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	expect := func(what string, err error, want Problem) {
		if e, ok := errors.AsType[*Error](err); !ok || e.Problem != want {
			t.Errorf("%s: %v, want %s", what, err, want)
		}
	}
	for what, change := range map[string]func(*weightsBody){
		"a missing weight": func(b *weightsBody) { delete(b.Weights, "men") },
		"an extra weight":  func(b *weightsBody) { b.Weights["luck"] = 1 },
		"a huge weight":    func(b *weightsBody) { b.Weights["men"] = 1e300 },
		"negative games":   func(b *weightsBody) { b.Games = -1 },
		"a future moment":  func(b *weightsBody) { b.History = []moment{momentOf(2, checkers.Vector{})} },
	} {
		_, err := DecodePlayer("a", file(change), checkers.Game{})
		expect(what, err, Damaged)
	}
	sound := file(func(*weightsBody) {})
	_, err := Decode("a", sound, checkers.Game{})
	expect("as a table", err, OtherKind)
	_, err = DecodePlayer("a", sound, tictactoe.Game{})
	expect("for another game", err, OtherGame)
}
