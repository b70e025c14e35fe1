package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/process"
)

// command returns a program to run with some variables added to the environment.
// Ctrl-C reaches only this process, which then ends the program and all that it has started.
func command(ctx context.Context, env []string, name string, args ...string) *exec.Cmd {
	cmd := process.Tidy(ctx, name, args...)
	cmd.Env = append(os.Environ(), env...)
	return cmd
}

// answer returns what a quick command prints.
func answer(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = complaint(string(exit.Stderr), err)
	}
	return strings.TrimSpace(string(out)), err
}

// openLog starts a log afresh. It is private because Jupyter writes its token there.
func (l *Launcher) openLog(name string) (*os.File, error) {
	if err := os.MkdirAll(l.path("logs"), 0o755); err != nil {
		return nil, err
	}
	return os.OpenFile(l.path("logs", name+".log"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o600)
}

// logged runs a command whose output is only of interest if it fails.
func logged(cmd *exec.Cmd, log io.Writer) error {
	var printed strings.Builder
	fmt.Fprintln(log, "$", cmd)
	cmd.Stdout = io.MultiWriter(log, &printed)
	cmd.Stderr = cmd.Stdout
	if err := cmd.Run(); err != nil {
		return complaint(printed.String(), err)
	}
	return nil
}

// complaint picks from a failed program's output the line most likely to say why:
// the last that speaks of an error, or else the very last.
func complaint(printed string, exit error) error {
	const longest = 200
	alarming := regexp.MustCompile(`(?i)error|critical|^go: .*: `)
	var last, lastAlarming string
	for line := range strings.Lines(printed) {
		line = strings.Join(strings.Fields(line), " ")
		last = cmp.Or(line, last)
		if alarming.MatchString(line) {
			lastAlarming = line
		}
	}
	line := []rune(cmp.Or(lastAlarming, last, exit.Error()))
	if len(line) > longest {
		line = append(line[:longest], '…')
	}
	return errors.New(strings.TrimSuffix(string(line), "."))
}

// searchPath puts folders before those of a PATH-like variable.
func searchPath(name string, folders ...string) string {
	if rest := os.Getenv(name); rest != "" {
		folders = append(folders, rest)
	}
	return name + "=" + strings.Join(folders, string(os.PathListSeparator))
}
