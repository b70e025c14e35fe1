package uci

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	usualMoveTime = 100 * time.Millisecond
	// patience is how long an engine may take over an answer that no clock binds.
	patience = 10 * time.Second
)

// A Client is an outside engine as a chess player. A fault ends the engine's process and
// the next game starts another, so a fault costs one game. It serves one goroutine.
type Client struct {
	ctx      context.Context
	path     string
	settings []setting
	// moveTime is what the engine is asked to think for, and limit what it is waited for.
	moveTime, limit time.Duration
	running         *engineProcess
}

// Open starts the engine of a "PATH[,Option=Value…]", and refuses one that is missing, does not speak UCI or lacks
// an option. A moveTime of 0 means a tenth of a second, loosely kept. Every wait for the engine ends when ctx does.
func Open(ctx context.Context, spec string, moveTime time.Duration) (*Client, error) {
	path, settings, err := readSpec(spec)
	if err != nil {
		return nil, err
	}
	c := &Client{ctx: ctx, path: path, settings: settings, moveTime: cmp.Or(moveTime, usualMoveTime), limit: patience}
	if moveTime > 0 {
		c.limit = arena.Allowance(moveTime)
	}
	if err := c.NewGame(); err != nil {
		if ctx.Err() == nil && !message.Refused(err) {
			err = message.Refusal("chess.engine.not-uci", path, err)
		}
		return nil, err
	}
	return c, nil
}

// NewGame has the engine forget the last game, and starts it again if it has failed.
func (c *Client) NewGame() (err error) {
	defer c.dropAfter(&err)
	if c.running == nil {
		if err := c.start(); err != nil {
			return err
		}
	}
	_, err = c.running.ask(c.ctx, patience, "readyok", "ucinewgame", "isready")
	return err
}

func (c *Client) start() (err error) {
	if c.running, err = launch(c.path); err != nil {
		return err
	}
	greeting, err := c.running.ask(c.ctx, patience, "uciok", "uci")
	if err != nil {
		return err
	}
	commands, err := setOptions(c.path, optionsIn(greeting), c.settings)
	if err != nil {
		return err
	}
	_, err = c.running.ask(c.ctx, patience, "readyok", append(commands, "isready")...)
	return err
}

// Move asks the engine for its move on a [chess.Board].
func (c *Client) Move(s game.State, _ game.Dice) (_ game.Move, err error) {
	defer c.dropAfter(&err)
	if c.running == nil {
		if err := c.NewGame(); err != nil {
			return 0, err
		}
	}
	board := s.(chess.Board)
	// Waiting for "readyok" clears whatever the engine said after its last move.
	if _, err := c.running.ask(c.ctx, c.limit, "readyok", "position "+board.UCI(), "isready"); err != nil {
		return 0, err
	}
	answer, err := c.running.ask(c.ctx, c.limit, "bestmove", fmt.Sprint("go movetime ", max(1, c.moveTime.Milliseconds())))
	if err != nil {
		return 0, err
	}
	name := append(strings.Fields(answer[len(answer)-1]), "")[1]
	for _, m := range board.Moves() {
		if strings.EqualFold(chess.Move(m).UCI(), name) {
			return m, nil
		}
	}
	position := board.Position()
	return 0, message.Failure("chess.engine.illegal", excerpt(name), position.FEN())
}

// dropAfter ends an engine that has failed, since nothing that it says next can be trusted.
func (c *Client) dropAfter(err *error) {
	if *err != nil && c.running != nil {
		c.running.End()
		c.running = nil
	}
}

// Close ends the engine, which has a second to leave of its own accord.
func (c *Client) Close() {
	if c.running != nil {
		_, _ = c.running.ask(c.ctx, time.Second, endOfOutput, "quit")
		c.running.End()
		c.running = nil
	}
}
