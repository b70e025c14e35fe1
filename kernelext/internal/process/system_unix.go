//go:build unix

package process

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

func killGroup(leader int) { _ = syscall.Kill(-leader, syscall.SIGKILL) } // it may have left already

func shellCommand(ctx context.Context, line string) *exec.Cmd {
	shell, err := exec.LookPath("bash")
	if err != nil {
		shell = "/bin/sh"
	}
	return Command(ctx, shell, "-c", line)
}

// A keeper is a small process that outlasts this one by a moment, to end the groups
// that it has been told of. It acts when its input closes, which even kill -9 brings about.
type keeper struct {
	cmd    *exec.Cmd
	orders io.WriteCloser
	// mark is in the environment of all that the lines start. On Linux it gives away a daemon that has left its group.
	mark string
}

const keeperScript = `
groups=
while read -r order group; do
	case $order in
	keep) groups="$groups $group" ;;
	forget) groups=$(for g in $groups; do [ "$g" = "$group" ] || echo "$g"; done) ;;
	esac
done
for g in $groups; do kill -s KILL -- "-$g"; done
for file in $(grep -lF "$1" /proc/[0-9]*/environ); do
	file=${file#/proc/}
	kill -s KILL "${file%/environ}"
done`

func newKeeper() (*keeper, error) {
	k := &keeper{mark: "SAMUEL_SHELL_" + rand.Text() + "=1"}
	k.cmd = exec.Command("/bin/sh", "-c", keeperScript, "keeper", k.mark)
	k.cmd.Dir, k.cmd.SysProcAttr = "/", &syscall.SysProcAttr{Setpgid: true} // out of reach of a signal to this process's group
	var err error
	if k.orders, err = k.cmd.StdinPipe(); err == nil {
		err = k.cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	return k, nil
}

func (k *keeper) start(cmd *exec.Cmd) error {
	cmd.Env = append(cmd.Environ(), k.mark)
	if err := cmd.Start(); err != nil {
		return err
	}
	group := cmd.Process.Pid
	fmt.Fprintln(k.orders, "keep", group)
	go func() {
		for syscall.Kill(-group, 0) == nil {
			time.Sleep(time.Second / 4)
		}
		fmt.Fprintln(k.orders, "forget", group) // its number may go to a stranger
	}()
	return nil
}

func (k *keeper) endAll() {
	_ = k.orders.Close()
	_ = k.cmd.Wait() // it fails if some had left already
}

// OnParentExit calls gone if the process that started this one ends before ctx does.
func OnParentExit(ctx context.Context, gone func()) {
	parent := os.Getppid() // an orphan is adopted, so this changes
	go func() {
		for tick := time.Tick(time.Second / 2); os.Getppid() == parent; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
		}
		gone()
	}()
}
