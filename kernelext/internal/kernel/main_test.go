package kernel

import (
	"testing"

	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
