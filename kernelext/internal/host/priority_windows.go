package host

import (
	"os/exec"
	"syscall"
)

func startLow(cmd *exec.Cmd) error {
	const belowNormalPriorityClass = 0x4000
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: belowNormalPriorityClass}
	return cmd.Start()
}
