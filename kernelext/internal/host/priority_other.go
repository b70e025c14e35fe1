//go:build !unix && !windows

package host

import "os/exec"

func startLow(cmd *exec.Cmd) error { return cmd.Start() }
