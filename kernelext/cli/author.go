package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// createFile writes a new file, with the extension added if the path lacks it, and returns its path.
func createFile(path, extension, text string) (string, error) {
	if !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return "", message.Refusal("command.exists", path)
	} else if err != nil {
		return "", err
	}
	_, err = f.WriteString(text)
	return path, errors.Join(err, f.Close())
}

func (a *app) lessonNew() *cobra.Command {
	var from string
	cmd := a.command("new [FILE]", "lesson.new", func(cmd *cobra.Command, args []string) (err error) {
		path, text := append(args, "nim")[0], lesson.Example(a.lang)
		if cmd.Flags().Changed("from") {
			if path, text, err = a.copyOfLesson(from, args); err != nil {
				return err
			}
		}
		if path, err = createFile(path, ".md", text); err != nil {
			return err
		}
		return a.report(cmd, nil, a.lang.Text("lesson.new.written", path))
	})
	cmd.Flags().StringVar(&from, "from", "", a.lang.Text("lesson.new.flag.from"))
	return cmd
}

// copyOfLesson returns one of the course's masters, named after the file in args.
func (a *app) copyOfLesson(from string, args []string) (path, text string, err error) {
	course, err := lesson.Course(a.shipped)
	if err != nil {
		return "", "", err
	}
	original, found := lesson.Named(course, from)
	if !found {
		var names []string
		for _, m := range course {
			names = append(names, m.Name)
		}
		return "", "", message.Refusal("lesson.new.unknown", from, strings.Join(names, ", "))
	}
	path = append(args, a.lang.Text("lesson.new.copy", original.Name))[0]
	name := filepath.Base(path)
	if extension := filepath.Ext(name); strings.EqualFold(extension, ".md") {
		name = strings.TrimSuffix(name, extension)
	}
	if m, taken := lesson.Named(course, name); taken && m.Name == name {
		return "", "", message.Refusal("lesson.new.taken", name)
	}
	return path, original.Renamed(name), nil
}
