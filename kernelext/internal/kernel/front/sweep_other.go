//go:build !unix

package front

func claim(string) (release func()) { return func() {} }

func sweep(string) {}
