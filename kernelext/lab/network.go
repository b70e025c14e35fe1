package lab

import (
	"bytes"
	"encoding/gob"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// The sizes of a notebook's nets. The largest is that of Glaubermon Max, which inspired them.
const (
	usualWidth, widthStep, maxWidth = 32, 8, 256
	usualBlocks, maxBlocks          = 1, 3
	heads                           = 2
)

// A Network is a neural net that judges a Pokémon battle, and suggests what to do in it.
type Network struct {
	name    string
	size    []int
	shipped bool
}

// Net makes a neural net. What it learns is kept under its name, with the notebook, until [Setup] or Reset
// sets it aside. Its size, if you give one, is its width and then its blocks; the usual is 32, 1. It is told
// what the bot's rules think of a battle, so before any training it judges as they do.
func Net(name string, size ...int) Network { return Network{name: name, size: slices.Clone(size)} }

// ShippedNet is the trained net that comes with the course. It cannot be changed, but a net of your own can Load what it Saves.
func ShippedNet() Network { return Network{shipped: true} }

// A brain is what a [Network] has learned, and how that went.
type brain struct {
	trainer *neural.Trainer
	curve   []view.LossPoint
}

// A storedBrain is a brain on the shelf. Its fields, and those of its points, are part of a stored format.
type storedBrain struct {
	Checkpoint []byte
	Curve      []view.LossPoint
}

// brainOf trains on one core, so that the sums are rounded alike however many a computer has.
func brainOf(net *neural.Net) *brain { return &brain{trainer: neural.NewTrainer(net, 1, 1)} }

// config is the size that was declared.
func (n Network) config() neural.Config {
	c := neural.Config{Width: usualWidth, Blocks: usualBlocks, Heads: heads}
	if len(n.size) > 0 {
		c.Width = n.size[0]
	}
	if len(n.size) > 1 {
		c.Blocks = n.size[1]
	}
	if len(n.size) > 2 || c.Width < widthStep || c.Width > maxWidth || c.Width%widthStep != 0 || c.Blocks < 1 || c.Blocks > maxBlocks {
		refuse("network.size", n.name, widthStep, maxWidth, maxBlocks)
	}
	return c
}

// fits reports whether the declaration allows a size. One that gives no size allows any.
func (n Network) fits(c neural.Config) bool {
	declared := n.config()
	return len(n.size) == 0 || c.Width == declared.Width && c.Blocks == declared.Blocks
}

func (n Network) net() *neural.Net {
	if n.shipped {
		return neural.Shipped()
	}
	return n.brain().trainer.Net()
}

func (n Network) id() agents.ID { return idOf(host.Net, n.name) }

// brain returns what the net has learned, in this cell or an earlier one.
func (n Network) brain() *brain {
	b := session().brains[n.name]
	if b == nil {
		data := load(n.id())
		if len(data) == 0 {
			return brainOf(neural.New(n.config(), 1))
		}
		var stored storedBrain
		mustDecode(n.id(), gob.NewDecoder(bytes.NewReader(data)).Decode(&stored))
		trainer, err := neural.ReadTrainer(bytes.NewReader(stored.Checkpoint), 1)
		mustDecode(n.id(), err)
		b = &brain{trainer, stored.Curve}
		n.hold(b)
	}
	if !n.fits(b.trainer.Net().Config()) {
		startAgain(n.id(), "lab.kept.outgrown")
		n.hold(nil)
		return n.brain()
	}
	return b
}

func (n Network) hold(b *brain) { put(&session().brains, n.name, b) }

func (n Network) keep(b *brain) {
	var checkpoint, data bytes.Buffer
	must(b.trainer.Write(&checkpoint))
	must(gob.NewEncoder(&data).Encode(storedBrain{checkpoint.Bytes(), b.curve}))
	store(n.id(), data.Bytes(), b.trainer.Steps())
	n.hold(b)
}

func (n Network) mustBeOwn() {
	if n.shipped {
		refuse("network.shipped.fixed")
	}
}

// Reset makes the net start again, and [Restore] brings back what it knew. No [Archive] loses its battles.
func (n Network) Reset() {
	n.mustBeOwn()
	startAgain(n.id(), "lab.kept.replaced")
	n.hold(nil)
}

// Status shows the net's size, and its loss if it has been trained here.
func (n Network) Status() {
	net := n.net()
	show(sentence("network.status", n.String(), net.Config().Width, net.Config().Blocks, net.Size()))
	if !n.shipped && len(n.brain().curve) > 0 {
		show(painter().Losses(n.name, n.brain().curve, 0))
	}
}

// String returns the net's name.
func (n Network) String() string {
	if n.shipped {
		return lang().Text("network.shipped")
	}
	return n.name
}
