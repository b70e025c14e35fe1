// Package uci speaks the Universal Chess Interface from both ends: it plays
// outside engines, and offers the built-in one to chess programs.
package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var errQuit = errors.New("uci: told to quit")

type server struct {
	lang   message.Lang
	engine chess.Engine
	// board is nil after a position that was refused, since a move for the one before would mislead.
	board game.State

	writing sync.Mutex
	out     io.Writer

	// stop ends the search, if there is one. One that is endless waits for that.
	stop      context.CancelFunc
	endless   bool
	searching sync.WaitGroup
}

// Serve is a chess engine that obeys the commands of in until "quit", their end or that of ctx.
// It reports a command that it cannot follow as an "info string", and goes on.
func Serve(ctx context.Context, in io.Reader, out io.Writer, lang message.Lang) error {
	ctx, cancel := context.WithCancel(ctx)
	s := &server{lang: lang, out: out, board: chess.Game{}.Start(), stop: func() {}}
	defer s.searching.Wait()
	defer cancel()
	err := textfile.EachLine(ctx, in, func(line string) error {
		if quit := s.obey(ctx, strings.Fields(line)); quit {
			return errQuit
		}
		return nil
	})
	if errors.Is(err, errQuit) {
		return nil
	}
	s.settle()
	return cmp.Or(err, ctx.Err())
}

func (s *server) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.out, format+"\n", args...)
}

func (s *server) complain(err error) {
	s.say("info string %s", strings.Join(strings.Fields(s.lang.Explain(err)), " "))
}

// settle waits for the search to end, and ends one that never would.
func (s *server) settle() {
	if s.endless {
		s.stop()
	}
	s.searching.Wait()
}

// obey skips words until it meets a command, as the protocol asks.
func (s *server) obey(ctx context.Context, words []string) (quit bool) {
	for i, word := range words {
		var err error
		switch rest := words[i+1:]; word {
		case "uci":
			s.say("id name SAMUEL\nid author The SAMUEL authors\noption name Hash type spin default %d min 1 max %d\nuciok", chess.DefaultTable, chess.MaxTable)
		case "isready":
			s.say("readyok")
		case "ucinewgame":
			s.settle()
			err = s.engine.NewGame()
		case "setoption":
			s.settle()
			err = s.setOption(rest)
		case "position":
			s.board, err = readPosition(rest)
		case "go":
			s.settle()
			err = s.search(ctx, rest)
		case "stop", "ponderhit":
			s.stop()
		case "debug", "register":
		case "quit":
			return true
		default:
			continue
		}
		if err != nil {
			s.complain(err)
		}
		return false
	}
	if len(words) > 0 {
		s.complain(message.Refusal("uciserver.command", words[0]))
	}
	return false
}

// cutAt parts words at the first that is mark.
func cutAt(words []string, mark string) (before, after []string) {
	if i := slices.Index(words, mark); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

func (s *server) setOption(words []string) error {
	named, value := cutAt(words, "value")
	_, name := cutAt(named, "name")
	if name := strings.Join(name, " "); !strings.EqualFold(name, "Hash") {
		return message.Refusal("uciserver.option", name)
	}
	size, err := strconv.Atoi(strings.Join(value, " "))
	if err != nil || size < 1 || size > chess.MaxTable {
		return message.Refusal("uciserver.hash", chess.MaxTable)
	}
	s.engine.Table = size
	return nil
}

func readPosition(words []string) (game.State, error) {
	start, moves := cutAt(words, "moves")
	board := chess.Game{}.Start()
	if !slices.Equal(start, []string{"startpos"}) {
		_, fen := cutAt(start, "fen")
		var err error
		if board, err = (chess.Game{}).Parse(strings.Join(fen, " ")); err != nil {
			return nil, err
		}
	}
	for _, name := range moves {
		next, ok := after(board.(chess.Board), name)
		if !ok {
			return nil, message.Refusal("uciserver.move", name, board.String())
		}
		board = next
	}
	return board, nil
}

// nullMove is how the protocol says that a side passes.
const nullMove = "0000"

func after(board chess.Board, move string) (_ game.State, legal bool) {
	if move == nullMove {
		return afterPassing(board.Position())
	}
	m, ok := board.ReadMove(move)
	if !ok {
		return nil, false
	}
	return board.Play(m), true
}

// afterPassing hands the turn over, with no capture en passant and no past to repeat.
// A side in check cannot pass, since its king would be taken.
func afterPassing(p chess.Position) (_ game.State, legal bool) {
	fields := strings.Fields(p.FEN())
	quiet, _ := strconv.Atoi(fields[4]) // a FEN's counters are numbers
	turn, number := "b", p.Number()
	if p.Turn() == game.Second {
		turn, number = "w", number+1
	}
	next, err := chess.ParseFEN(fmt.Sprintf("%s %s %s - %d %d", fields[0], turn, fields[2], quiet+1, number))
	if err != nil {
		return nil, false
	}
	return chess.NewBoard(next), true
}

// search always ends in a "bestmove", for which the other program is waiting.
func (s *server) search(ctx context.Context, words []string) error {
	board, ok := s.board.(chess.Board)
	if !ok {
		s.say("bestmove 0000")
		return nil
	}
	limits, endless, err := readLimits(board, words)
	ctx, stop := context.WithCancel(ctx)
	s.stop, s.endless = stop, endless
	start := time.Now()
	s.searching.Go(func() {
		defer stop()
		thought := s.engine.Think(ctx, board, limits, func(t chess.Thought) { s.inform(t, time.Since(start)) })
		if endless {
			<-ctx.Done()
		}
		if len(thought.Line) == 0 {
			s.say("bestmove 0000")
		} else {
			s.say("bestmove %s", thought.Line[0].UCI())
		}
	})
	return err
}

func (s *server) inform(t chess.Thought, took time.Duration) {
	score, line := fmt.Sprint("cp ", t.Value), ""
	if t.Mate != 0 {
		score = fmt.Sprint("mate ", t.Mate)
	}
	for _, m := range t.Line {
		line += " " + m.UCI()
	}
	s.say("info depth %d score %s nodes %d nps %.0f time %d pv%s", t.Depth, score, t.Nodes, float64(t.Nodes)/max(took.Seconds(), 1e-6), took.Milliseconds(), line)
}
