package launch

import "syscall"

// ownGroup also ends the program if this process is killed, which only Linux can do.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
}
