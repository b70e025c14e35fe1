// Package parallel plays numbered games on several goroutines, for a series and for self-play.
package parallel

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each calls work for the numbers from 0 to n-1, on so many goroutines and at least one. It hands each
// result to done as it comes, one at a time. The first error of either ends the context that work
// is given, and is returned once the work under way has ended.
func Each[T any](ctx context.Context, n, jobs int, work func(context.Context, int) (T, error), done func(int, T) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		next    atomic.Int64
		handing sync.Mutex
		workers sync.WaitGroup
	)
	take := func() int { return int(next.Add(1)) - 1 }
	for range max(jobs, 1) {
		workers.Go(func() {
			for i := take(); i < n && ctx.Err() == nil; i = take() {
				result, err := work(ctx, i)
				if err == nil {
					handing.Lock()
					err = done(i, result)
					handing.Unlock()
				}
				if err != nil {
					stop(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}
