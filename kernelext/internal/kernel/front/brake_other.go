//go:build !unix

package front

// hold has no signals to send here, where GoNB does not run either.
func (*gonb) hold(bool) {}
