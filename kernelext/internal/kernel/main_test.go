package kernel

import (
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sessionIn returns a session on a desktop's host.
func sessionIn(dir string, lang message.Lang) *Session {
	return NewSession(host.Desktop(dir, host.Settings{Lang: lang}), dir)
}
