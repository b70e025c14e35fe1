//go:build !linux && !darwin

package cli

func peakMemory() (bytes int64, known bool) { return 0, false }
