package process

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

func ownGroup(syscall.Signal) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func killGroup(leader int) {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader)).Run() // it may have left already
}

// shellCommand hands line to cmd.exe as it is, because cmd.exe does not follow
// the quoting rules that package exec does.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := Command(ctx, "cmd.exe")
	cmd.SysProcAttr.CmdLine = `cmd.exe /S /C "` + line + `"`
	return cmd
}

// A keeper is a job whose processes Windows ends when its handle closes, as it does when this process ends.
type keeper struct{ job windows.Handle }

func newKeeper() (*keeper, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	return &keeper{job}, nil
}

func (k *keeper) start(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	// A line that has ended already cannot join.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(k.job, windows.Handle(handle)) })
	return nil
}

func (k *keeper) endAll() { _ = windows.CloseHandle(k.job) }

// OnParentExit calls gone if the process that started this one ends before ctx does.
func OnParentExit(ctx context.Context, gone func()) {
	parent, err := os.FindProcess(os.Getppid())
	if err != nil {
		return
	}
	go func() {
		if _, err := parent.Wait(); err == nil && ctx.Err() == nil {
			gone()
		}
	}()
}
