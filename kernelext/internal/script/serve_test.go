package script_test

import (
	"errors"
	"net"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script"
)

// A pipe leads to a worker inside this process.
type pipe struct{ net.Conn }

func (pipe) Name() string  { return "pipe" }
func (pipe) Death() string { return "closed" }

func TestAWorkerServesOverAnyConnection(t *testing.T) {
	ends := make(chan error)
	s, err := worker.Load("mine.go", player("_ = b.Random()\nfor {\n}"), worker.Options{MoveSteps: 1000, Start: func() (host.Conn, error) {
		near, far := net.Pipe()
		go func() { ends <- script.Serve(far, nil, nil) }()
		return pipe{near}, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 { // the second move starts another worker
		_, err = s.Move(start, game.NewDice(1, 0))
		if fault, ok := errors.AsType[*worker.Fault](err); !ok || !fault.Limit {
			t.Fatalf("an endless loop gave %v", err)
		}
		if end := <-ends; end == nil || end.Error() != err.Error() {
			t.Errorf("Serve returned %v", end)
		}
	}
}
