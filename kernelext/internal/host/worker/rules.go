package worker

import (
	"context"
	"os"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// Game returns the game that the script declares. The script must then be used for nothing else.
// A fault of the rules in play goes to failed.
func (s *Script) Game(failed func(error)) (game.Game, error) {
	m, err := s.ask(wire.New(wire.Rules), nil)
	if err != nil {
		return nil, err
	}
	referee := func(position []int, turn game.Side) (own.Ruling, error) {
		m, err := s.ask(Question(position, turn), nil)
		if err != nil {
			return own.Ruling{}, err
		}
		return RulingIn(m), nil
	}
	reading := readingIn(m)
	return own.New(m.Text(), m.Ints(), referee, failed).ReadBy(func() own.Reading { return reading }), nil
}

// ReadRules reads the rules that a compiled program gives to lab.NewGame on a line of a
// file. Without the file or a worker it gives the zero Reading, which vouches for nothing.
func ReadRules(path string, line int) own.Reading {
	source, err := os.ReadFile(path)
	if err != nil {
		return own.Reading{}
	}
	w, err := start(context.Background(), "", nil)
	if err != nil {
		return own.Reading{}
	}
	defer w.stop()
	m, err := w.ask(wire.New(wire.ReadRules).PutText(string(source)).PutInt(line), func(*wire.Message) (*wire.Message, error) { return nil, nil })
	if err != nil {
		return own.Reading{}
	}
	return readingIn(m)
}

// Report begins an answer with what reading a game's rules found.
func Report(r own.Reading) *wire.Message {
	return wire.New(wire.Done).PutBool(r.Random).PutBool(r.Memory).PutBool(r.Whole)
}

func readingIn(m *wire.Message) own.Reading {
	return own.Reading{Random: m.Bool(), Memory: m.Bool(), Whole: m.Bool()}
}

// Question asks for a ruling. It goes either way: to the worker that holds the rules, or from one whose script is playing by them.
func Question(position []int, turn game.Side) *wire.Message {
	return wire.New(wire.Rule).PutInts(position).PutInt(int(turn))
}

// Answer adds g's ruling on a question to a reply.
func Answer(g *own.Game, question, reply *wire.Message) *wire.Message {
	r := g.At(question.Ints(), game.Side(question.Int())).Ruling()
	reply.PutInt(int(r.Outcome)).PutText(r.Picture)
	for i, m := range r.Moves {
		reply.PutInt(int(m)).PutInts(r.Next[i])
	}
	return reply
}

// RulingIn reads what [Answer] wrote.
func RulingIn(m *wire.Message) own.Ruling {
	r := own.Ruling{Outcome: game.Outcome(m.Int()), Picture: m.Text()}
	for m.More() {
		r.Moves, r.Next = append(r.Moves, game.Move(m.Int())), append(r.Next, m.Ints())
	}
	return r
}
