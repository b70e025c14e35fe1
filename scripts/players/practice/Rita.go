//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move plays anywhere. /
// Juega en cualquier sitio.
func Move(b lab.Board) int {
	return b.Random()
}
