// Samuel is a hands-on course in game AI. Run "samuel lab" to open the lessons.
package main

import (
	"embed"
	"io/fs"
	"os"

	"github.com/samuel/samuel/kernelext/cli"
)

// The binary carries the lessons, and the sources that GoNB compiles cells against.
//
//go:embed engine notebooks/es notebooks/en scripts/arduino scripts/evaluators scripts/games scripts/players scripts/rewards
//go:embed kernelext/lab kernelext/internal/files kernelext/internal/host kernelext/internal/league kernelext/internal/ui
//go:embed kernelext/internal/pokemon/scripted kernelext/internal/pokemon/teamfile
var shipped embed.FS

// carried is shipped together with what only the teacher's build has.
type carried struct{}

func (carried) Open(name string) (fs.File, error) {
	if file, err := shipped.Open(name); err == nil {
		return file, nil
	}
	return teachers.Open(name)
}

func main() { os.Exit(cli.Main(carried{})) }
