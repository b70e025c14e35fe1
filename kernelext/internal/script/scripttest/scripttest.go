// Package scripttest lets a test binary be its own worker.
package scripttest

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/script"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Main is the body of a TestMain. It runs the tests, or serves as the worker
// when one of them starts this binary again. Its Showdown is never the one in the user's own home.
func Main(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "worker" {
		os.Exit(script.Main(func(installing func()) (script.Referee, error) {
			return showdown.Installer{Home: os.Getenv("SAMUEL_HOME")}.Lasting(installing)
		}))
	}
	os.Exit(m.Run())
}

// Host returns a host in dir that asks nobody, and writes views and prints to out.
func Host(dir string, out io.Writer) host.Host {
	h := host.Desktop(dir, host.Settings{Lang: message.English})
	h.Screen, h.Stdout = display.Terminal(strings.NewReader(""), out), out
	return h
}
