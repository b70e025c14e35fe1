// Package script is the worker's side of package worker.
package script

// Serve answers the parent process until it goes, and returns the exit status.
func Serve() int { return 1 }
