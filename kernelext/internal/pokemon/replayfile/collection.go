// Package replayfile finds the files of Showdown replays, and gathers their examples for a net.
package replayfile

import (
	"crypto/sha256"
	"errors"
	"io"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/replay"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const maxSize = 20 << 20

// A Tally counts the files of a collection, each under one heading, and the examples of those that it took.
type Tally struct {
	Files       int `json:"files"`
	Replays     int `json:"replays"`
	Duplicates  int `json:"duplicates"`
	OtherFormat int `json:"other_format"`
	BelowRating int `json:"below_rating"`
	Unrated     int `json:"unrated"`
	Damaged     int `json:"damaged"`

	Examples int `json:"examples"`
	Policies int `json:"policy_labels"`
	Values   int `json:"value_labels"`
	HeldOut  int `json:"held_out"`
}

// A Collection takes each battle once. Its zero value is empty, and takes any rating.
type Collection struct {
	MinRating int
	Tally

	seen map[[sha256.Size]byte]bool
	// examples has a slice for each replay, since one that grew would need twice the memory.
	examples [][]feature.Example
}

// Add counts a file, and takes its examples if it is wanted. An error says how the file is damaged.
func (c *Collection) Add(file string) error {
	if c.Files++; c.seen == nil {
		c.seen = map[[sha256.Size]byte]bool{}
	}
	err := c.read(file)
	if err != nil {
		c.Damaged++
	}
	return err
}

// Drain writes a file of examples, and lets go of them to make room for it.
func (c *Collection) Drain(w io.Writer) error {
	all := slices.Concat(c.examples...)
	c.examples = nil
	return learn.WriteExamples(w, all)
}

func (c *Collection) read(file string) error {
	text, err := textfile.Read(file, maxSize)
	if err != nil {
		return err
	}
	r, err := replay.Parse(text)
	switch flaw, flawed := errors.AsType[*replay.Error](err); {
	case flawed && flaw.Flaw == replay.OtherFormat:
		c.OtherFormat++
	case flawed:
		return message.Refusal(message.In("replay.flaw", flaw.Flaw), printable(flaw.Detail))
	case c.seen[r.ID]:
		c.Duplicates++
	case r.Rating == 0 && c.MinRating > 0:
		c.Unrated++
	case r.Rating < c.MinRating:
		c.BelowRating++
	default:
		c.seen[r.ID] = true
		c.take(r.Examples())
	}
	return nil
}

// printable keeps a quotation from a damaged file short, and out of the terminal's controls.
func printable(text string) string {
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 })
	return string(runes[:min(len(runes), 100)])
}

func (c *Collection) take(examples []feature.Example) {
	c.Replays, c.Examples, c.examples = c.Replays+1, c.Examples+len(examples), append(c.examples, slices.Clone(examples))
	for i := range examples {
		e := &examples[i]
		if slices.Max(e.Policy[:]) > 0 {
			c.Policies++
		}
		if e.Result != 0 {
			c.Values++
		}
		if learn.HeldOut(e.Game) {
			c.HeldOut++
		}
	}
}
