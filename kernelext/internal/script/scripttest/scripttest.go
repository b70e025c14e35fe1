// Package scripttest lets a test binary be its own worker.
package scripttest

import (
	"os"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/script"
)

// Main is the body of a TestMain. It runs the tests, or serves as the worker
// when one of them starts this binary again. Its Showdown is never the one in the user's own home.
func Main(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "worker" {
		os.Exit(script.Main(func(installing func()) (script.Referee, error) {
			return showdown.Installer{Home: os.Getenv("SAMUEL_HOME")}.Lasting(installing)
		}))
	}
	worker.UseSelf()
	os.Exit(m.Run())
}
