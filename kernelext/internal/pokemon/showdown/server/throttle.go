package server

import (
	"context"
	"errors"
	"strings"
	"time"
)

// A public server takes 12 battles and validations in 3 minutes from one address, and a message every 600 ms.
// It queues five messages, and drops any more.
const (
	retryAfter  = 10 * time.Second
	messageTime = 600 * time.Millisecond
)

// errThrottled is the server's answer when it has had too many battles and validations of late.
var errThrottled = errors.New("server: throttled")

func isThrottle(popup string) bool { return strings.Contains(popup, "Due to high load") }

// patiently tries something until the server has room for it.
func patiently[T any](ctx context.Context, c *Client, try func() (T, error)) (T, error) {
	for waited := false; ; waited = true {
		result, err := try()
		if !errors.Is(err, errThrottled) {
			return result, err
		}
		if !waited && c.OnThrottle != nil {
			c.OnThrottle()
		}
		if err := c.idle(ctx, c.retryAfter); err != nil {
			return result, err
		}
	}
}

// idle lets some time pass, and goes on taking note of challenges.
func (c *Client) idle(ctx context.Context, pause time.Duration) error {
	soon, cancel := context.WithTimeout(ctx, pause)
	defer cancel()
	for {
		if _, err := c.next(soon); soon.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return err
		}
	}
}
