package front

import (
	"context"
	"time"

	"github.com/samuel/samuel/kernelext/internal/kernel"
)

// brake passes GoNB's messages on, and holds a cell still until those that it has caused have been read.
// GoNB queues without limit, so a flood would fill the memory, and Stop would wait for the whole queue.
func brake(ctx context.Context, arrived <-chan kernel.Message, hold func(still bool)) <-chan kernel.Message {
	const (
		stretch = 256 << 10             // the bytes between one halt and the next
		drained = 20 * time.Millisecond // a silence that shows the queue to be empty
	)
	passed := make(chan kernel.Message)
	go func() {
		for bytes := 0; ctx.Err() == nil; {
			var silence <-chan time.Time
			if bytes >= stretch {
				silence = time.After(drained)
			}
			select {
			case <-ctx.Done():
			case <-silence:
				bytes = 0
				hold(false)
			case m := <-arrived:
				if bytes += len(m.Header) + len(m.Content); bytes >= stretch && silence == nil {
					hold(true)
				}
				select {
				case <-ctx.Done():
				case passed <- m:
				}
			}
		}
	}()
	return passed
}
