// Package crowd measures the real class server under a whole class, on loopback:
//
//	go test -run '^$' -bench . -benchtime 1x ./kernelext/internal/test/crowd
package crowd
