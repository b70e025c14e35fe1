package lab

import (
	"bytes"
	"errors"

	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// Save writes the net to a file such as "nora.weights", for other notebooks and for commands.
func (n Network) Save(path string) {
	path = named(path, ".weights")
	var data bytes.Buffer
	must(n.net().Write(&data))
	writeFile(path, data.Bytes(), isNet)
	show(sentence("network.saved", n.String(), path))
}

// isNet refuses any file but a net's weights, of whatever layout.
func isNet(path string, data []byte) error {
	_, err := neural.Read(bytes.NewReader(data))
	if _, other := errors.AsType[*neural.LayoutError](err); err != nil && !other {
		return atomicfile.Foreign(path)
	}
	return nil
}

// Load replaces what the net has learned by what a file holds. A net declared without a size takes the file's.
func (n Network) Load(path string) {
	n.mustBeOwn()
	path = named(path, ".weights")
	net := readNet(path)
	if c := net.Config(); c.Width > maxWidth || c.Blocks > maxBlocks {
		refuse("network.file.big", path, maxWidth, maxBlocks)
	} else if !n.fits(c) {
		refuse("network.file.size", path, c.Width, c.Blocks, n.name)
	}
	n.Reset()
	n.keep(brainOf(net))
	n.Status()
}

func readNet(path string) *neural.Net {
	data, err := host.Current().Files.Read(path, maxFile)
	must(err)
	net, err := neural.Read(bytes.NewReader(data))
	if _, other := errors.AsType[*neural.LayoutError](err); other || errors.Is(err, neural.ErrNewer) {
		refuse("network.file.version", path)
	} else if errors.Is(err, neural.ErrDamaged) {
		refuse("network.file.damaged", path)
	}
	must(err)
	return net
}
