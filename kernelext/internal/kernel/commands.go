package kernel

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// obey carries out one of a cell's % or ! lines.
func (s *Session) obey(ctx context.Context, c cell.Command, out outlets) error {
	say := func(key message.Key, args ...any) { fmt.Fprintln(out.stdout, s.lang().Text(key, args...)) }
	switch c.Verb {
	case cell.Help:
		say("kernel.help")
	case cell.List:
		fmt.Fprintln(out.stdout, s.listing())
	case cell.Reset:
		s.memory = cell.Memory{}
		say("kernel.reset")
	case cell.Remove:
		for _, name := range c.Args {
			var found bool
			if s.memory, found = s.memory.Forget(name); found {
				say("kernel.removed", name)
			} else {
				say("kernel.not-removed", name)
			}
		}
	case cell.WriteFile, cell.AppendFile:
		if err := writeFile(s.resolve(c.Args[0]), c.Text, c.Verb == cell.AppendFile); err != nil {
			return err
		}
		say("kernel.written", c.Args[0])
	case cell.Shell:
		return s.shell(ctx, c.Text, out)
	}
	return nil
}

func (s *Session) listing() string {
	var lines []string
	for kind := cell.Import; kind <= cell.Func; kind++ {
		if names := s.memory.Names(kind); len(names) > 0 {
			lines = append(lines, fmt.Sprintf("%-6s %s", kind, strings.Join(names, ", ")))
		}
	}
	if len(lines) == 0 {
		return s.lang().Text("kernel.list.empty")
	}
	return strings.Join(lines, "\n")
}

// resolve expands ~ and environment variables, and starts from the cells' folder.
func (s *Session) resolve(path string) string {
	path = os.ExpandEnv(path)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[len("~/"):])
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.options.Dir, path)
}

func writeFile(path, text string, appending bool) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return message.Refusal("common.folder", path)
	} else if err == nil {
		mode = info.Mode().Perm()
	}
	if !appending {
		return atomicfile.Write(path, []byte(text), mode)
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, mode)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	return errors.Join(err, f.Close())
}
