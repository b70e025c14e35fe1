//go:build !unix

package front

// interrupt has no signals to send here, where GoNB does not run either.
func (g *gonb) interrupt(int) { g.end() }
