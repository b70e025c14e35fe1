package scripted

import (
	"math"
	"strconv"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Choose is a student's player. It gives the number of an action, counted from 1.
type Choose func(*Sight, game.Dice) (int, error)

// A Judge is a student's evaluation.
type Judge func(*Sight) (float64, error)

// Numbers lists the legal actions among some, counted from 1.
func (s *Sight) Numbers(among battle.Mask) []int {
	numbers := []int{}
	for a := range (s.Legal & among).All() {
		numbers = append(numbers, int(a)+1)
	}
	return numbers
}

// Action returns the action that has a number, or says that it cannot be chosen.
func (s *Sight) Action(number int) (battle.Action, error) {
	if number >= 1 && number <= battle.ActionCount && s.Legal.Has(battle.Action(number-1)) {
		return battle.Action(number - 1), nil
	}
	if s.Legal == 0 {
		return 0, message.Failure("stadium.imagined")
	}
	var legal []string
	for _, n := range s.Numbers(s.Legal) {
		legal = append(legal, strconv.Itoa(n))
	}
	if s.Legal&^battle.Switches == 0 {
		return 0, message.Failure("stadium.must-send", number, legal)
	}
	return 0, message.Failure("stadium.illegal", number, legal)
}

// Opinion holds what a Judge said to the range from -1 to 1. A number far outside it is a mistake,
// because every position would then look like a sure win or a sure loss.
func Opinion(score float64) (float64, error) {
	const leeway = 2
	if math.IsNaN(score) {
		return 0, message.Failure("stadium.judge.nan")
	} else if math.Abs(score) > leeway {
		return 0, message.Failure("stadium.judge.range", score)
	}
	return min(max(score, -1), 1), nil
}

// A Fault is what went wrong in a student's function, and the moment of the battle at which it did.
type Fault struct {
	View *observe.View
	Err  error
}

func (f *Fault) Error() string { return f.Err.Error() }

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Err }

func (f *Fault) orNil() error {
	if f.Err == nil {
		return nil
	}
	return f
}

type chooser struct {
	choose Choose
	dice   game.Dice
	fault  Fault
}

// Player plays one game by the function, and forfeits at its first fault.
func (choose Choose) Player(seed uint64) match.Fallible {
	return &chooser{choose: choose, dice: game.NewDice(seed, 0)}
}

func (c *chooser) Err() error { return c.fault.orNil() }

func (c *chooser) Choose(v *observe.View) (a battle.Action) {
	s := Seen(v)
	number, err := c.choose(s, c.dice)
	if err == nil {
		a, err = s.Action(number)
	}
	c.fault = Fault{v, err}
	return a
}

// Judged is a player that searches by a [Judge].
type Judged struct {
	// Searcher is the roster's player.
	Searcher match.Player
	fault    Fault
}

// Err is the judge's first fault, or nil.
func (j *Judged) Err() error { return j.fault.orNil() }

// Choose asks the searcher.
func (j *Judged) Choose(v *observe.View) battle.Action {
	j.fault.View = v
	return j.Searcher.Choose(v)
}

// Player is one of the roster's searching players with this evaluation. It forfeits at the first fault.
func (judge Judge) Player(name string, o roster.Options, seed uint64) (*Judged, error) {
	j := &Judged{}
	o.Evaluate = func(state *battle.State) (score float64) {
		if j.fault.Err == nil {
			score, j.fault.Err = judge(Imagined(state))
		}
		if j.fault.Err == nil {
			score, j.fault.Err = Opinion(score)
		}
		return score
	}
	entrant, err := roster.Open(name, o)
	if err == nil {
		j.Searcher, err = entrant(seed)
	}
	return j, err
}
