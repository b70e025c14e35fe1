package server

// Hurry makes a throttled client try again at once.
func (c *Client) Hurry() { c.retryAfter = 0 }
