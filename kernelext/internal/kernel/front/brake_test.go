package front

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samuel/samuel/kernelext/internal/kernel"
)

func TestACellCannotOutrunItsReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		const messages = 2000
		var still atomic.Bool
		queue := make(chan kernel.Message, messages)
		go func() {
			for sent := 0; sent < messages; time.Sleep(time.Millisecond) {
				if !still.Load() {
					queue <- kernel.Message{Content: make([]byte, 32<<10)}
					sent++
				}
			}
		}()
		passed, longest := brake(ctx, queue, still.Store), 0
		for range messages {
			<-passed
			longest = max(longest, len(queue))
			time.Sleep(10 * time.Millisecond)
		}
		if time.Sleep(time.Second); longest > 100 || still.Load() {
			t.Errorf("%d messages were queued, and the cell is held at the end: %v", longest, still.Load())
		}
	})
}
