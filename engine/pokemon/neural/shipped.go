package neural

import (
	_ "embed" // for the weights
	"strings"
	"sync"
)

//go:embed shipped.weights
var shippedWeights string

var (
	shipped     *Net
	shippedOnce sync.Once
)

// Shipped returns the trained net that comes with SAMUEL, which docs/pokemon-net.md describes.
// Everyone shares it, so train only a [Net.Clone].
func Shipped() *Net {
	shippedOnce.Do(func() {
		var err error
		if shipped, err = Read(strings.NewReader(shippedWeights)); err != nil {
			panic("neural: the shipped weights must be trained again: " + err.Error())
		}
	})
	return shipped
}
