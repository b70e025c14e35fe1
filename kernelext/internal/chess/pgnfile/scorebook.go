// Package pgnfile keeps the games of a chess match in a PGN file.
package pgnfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/chess/pgn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Book is the PGN file of a match. Each game is written as it comes, so a match that is stopped keeps them.
type Book struct {
	file *os.File
	// names are those of players A and B.
	names [2]string
	lang  message.Lang
	games int
}

// Create begins the book of a match between the named players, and refuses a file that exists.
func Create(path string, names [2]string, lang message.Lang) (*Book, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil, message.Refusal("command.exists", path)
	case errors.Is(err, fs.ErrNotExist):
		return nil, message.Refusal("common.no-file", filepath.Dir(path))
	case err != nil:
		return nil, err
	}
	return &Book{file: file, names: names, lang: lang}, nil
}

// Games counts those that have been written.
func (b *Book) Games() int { return b.games }

// Add writes down the game that has that number in the match.
func (b *Book) Add(number int, r arena.Result) error {
	termination, details := "normal", string(r.Last().(chess.Board).Ending())
	if r.Fault != nil {
		termination, details = "rules infraction", b.lang.Explain(r.Fault)
	}
	if _, late := errors.AsType[*arena.TimeError](r.Fault); late {
		termination = "time forfeit"
	}
	g := pgn.Game{
		Tags: [][2]string{
			{"Event", "samuel match"}, {"Date", time.Now().Format("2006.01.02")}, {"Round", strconv.Itoa(number)},
			{"White", b.names[r.Seat]}, {"Black", b.names[r.Seat.Other()]},
			{"PlyCount", strconv.Itoa(len(r.Moves))}, {"Termination", termination}, {"TerminationDetails", details},
		},
		Start:  chess.Start(),
		Result: map[game.Outcome]string{game.FirstWins: "1-0", game.SecondWins: "0-1", game.Drawn: "1/2-1/2"}[r.Outcome],
	}
	for _, m := range r.Moves {
		g.Moves = append(g.Moves, chess.Move(m))
	}
	if _, err := b.file.WriteString(g.String() + "\n"); err != nil {
		return err
	}
	b.games++
	return nil
}

// Close leaves no empty file, which would stand in the way of the next try.
func (b *Book) Close() error {
	err := b.file.Close()
	if b.games == 0 {
		return os.Remove(b.file.Name())
	}
	return err
}
