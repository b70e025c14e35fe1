package league_test

import (
	"testing"

	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
)

func TestMain(m *testing.M) { scripttest.Main(m) }
