package kernel

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
		if err := s.writeFile(expand(c.Args[0]), c.Text, c.Verb == cell.AppendFile); err != nil {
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

// expand expands ~ and environment variables, as GoNB does.
func expand(path string) string {
	path = os.ExpandEnv(path)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[len("~/"):])
	}
	return path
}

func (s *Session) writeFile(path, text string, appending bool) (err error) {
	const maxAppended = 64 << 20
	var old []byte
	if appending {
		if old, err = s.host.Files.Read(path, maxAppended); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return s.host.Files.Write(path, slices.Concat(old, []byte(text)))
}
