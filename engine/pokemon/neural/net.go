// Package neural is a set transformer that judges a Pokémon battle and suggests what to do in it.
//
// Each move and each Pokémon becomes a token, a short list of numbers. The Pokémon attend to
// their own team and then to the other. Nothing tells the net a Pokémon's place in its team,
// or a move's place in its set, so what it learns holds in any order.
//
// A [Net] holds the weights, an [Evaluator] runs them, and a [Trainer] improves them.
package neural

import (
	"fmt"
	"slices"

	"github.com/samuel/samuel/engine/nn"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

// The largest net that can be made or read.
const (
	MaxWidth  = 512
	MaxBlocks = 8
)

// Config is the size of a net. It runs fastest when Width is a multiple of 16 and Width/Heads of 4.
type Config struct {
	// Width is how many numbers a token has.
	Width int
	// Blocks is how many times the Pokémon attend to each other.
	Blocks int
	// Heads is how many things a Pokémon can attend to at once. It must divide Width.
	Heads int
}

// String gives the size as width/blocks/heads.
func (c Config) String() string { return fmt.Sprintf("%d/%d/%d", c.Width, c.Blocks, c.Heads) }

// Check returns a [*ConfigError] if no net can have this size.
func (c Config) Check() error {
	if c.Width < 1 || c.Width > MaxWidth || c.Blocks < 1 || c.Blocks > MaxBlocks || c.Heads < 1 || c.Width%c.Heads != 0 {
		return &ConfigError{c}
	}
	return nil
}

// A ConfigError refuses a size.
type ConfigError struct{ Config Config }

func (e *ConfigError) Error() string {
	return fmt.Sprintf("neural: no net has the size %v: it needs a width from 1 to %d, 1 to %d blocks, and heads that divide the width",
		e.Config, MaxWidth, MaxBlocks)
}

// A Net may be shared by any number of goroutines, so long as no [Trainer] is in the middle of a step on it.
type Net struct {
	config  Config
	layers  *layers
	weights []float32
}

// New returns a net that has learnt nothing: its value is the rules' own, and its policy is even.
// It panics if the size fails [Config.Check].
func New(c Config, seed uint64) *Net {
	if err := c.Check(); err != nil {
		panic(err)
	}
	l := newLayers(c)
	return &Net{c, l, l.plan.Weights(seed)}
}

// Clone returns a net with the same weights, which can be trained apart.
func (n *Net) Clone() *Net { return &Net{n.config, n.layers, slices.Clone(n.weights)} }

// Config returns the net's size.
func (n *Net) Config() Config { return n.config }

// Size is the number of weights.
func (n *Net) Size() int { return len(n.weights) }

// layers names the parts of the weights. Their order in newLayers is part of the file format.
type layers struct {
	plan nn.Plan

	tags                  nn.Param
	move, member, moveset nn.Linear
	blocks                []block
	teams, field, summary nn.Linear

	// trust is how much of the rules' evaluation goes into the value.
	trust nn.Param
	value nn.Linear

	moveToken, moveUser, moveSummary, moveScore nn.Linear
	switchToken, switchSummary, switchScore     nn.Linear
}

type block struct {
	withinNorm, acrossNorm, thinkNorm nn.Norm
	within, across                    nn.Attention
	widen, narrow                     nn.Linear
}

func newLayers(c Config) *layers {
	// Layers that add to a token start quiet, and those that give an answer start silent.
	const full, quiet, silent = 1, 0.3, 0
	l, w := new(layers), c.Width
	p := &l.plan
	l.tags = p.Embedding(input.Tags, w, 0.02)
	l.move, l.member, l.moveset = p.Linear(input.MoveInputs, w, full), p.Linear(input.MemberInputs, w, full), p.Linear(w, w, full)
	for range c.Blocks {
		l.blocks = append(l.blocks, block{
			withinNorm: p.Norm(w), within: p.Attention(w, c.Heads, quiet),
			acrossNorm: p.Norm(w), across: p.Attention(w, c.Heads, quiet),
			thinkNorm: p.Norm(w), widen: p.Linear(w, 2*w, full), narrow: p.Linear(2*w, w, quiet),
		})
	}
	l.teams, l.field, l.summary = p.Linear(teamRows*w, 2*w, full), p.Linear(input.FieldInputs, 2*w, full), p.Linear(2*w, w, full)
	l.trust, l.value = p.Constant(1, 1), p.Linear(w, 1, silent)
	l.moveToken, l.moveUser, l.moveSummary = p.Linear(w, w, full), p.Linear(w, w, full), p.Linear(w, w, full)
	l.moveScore = p.Linear(w, 2, silent)
	l.switchToken, l.switchSummary, l.switchScore = p.Linear(w, w, full), p.Linear(w, w, full), p.Linear(w, 1, silent)
	return l
}
