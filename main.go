// Samuel is a hands-on course in game AI. Run "samuel lab" to open the lessons.
package main

import (
	"embed"
	"os"

	"github.com/samuel/samuel/kernelext/cli"
)

// The binary carries the lessons, and the sources that GoNB compiles cells against.
//
//go:embed engine notebooks/es notebooks/en notebooks/source scripts/arduino scripts/evaluators scripts/games scripts/players scripts/rewards
//go:embed kernelext/arduino kernelext/display kernelext/internal kernelext/lab kernelext/league kernelext/message
//go:embed kernelext/sitting kernelext/store kernelext/view kernelext/worker
var shipped embed.FS

func main() { os.Exit(cli.Main(shipped)) }
