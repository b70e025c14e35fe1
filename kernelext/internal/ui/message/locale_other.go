//go:build !windows

package message

// systemLocale has nothing to add where the environment carries the locale.
func systemLocale() string { return "" }
