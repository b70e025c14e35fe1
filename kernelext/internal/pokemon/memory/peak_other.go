//go:build !linux && !darwin

package memory

func peak() (bytes int64, known bool) { return 0, false }
