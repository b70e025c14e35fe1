package cli

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/handout"
)

func (a *app) lessonCopy() *cobra.Command {
	var dir string
	cmd := a.command("copy", "handout.copy", func(cmd *cobra.Command, _ []string) error {
		dir, err := filepath.Abs(dir)
		if err != nil {
			return err
		}
		result, err := handout.To(dir, a.shipped, a.lang)
		lines := result.Sentences(a.lang, dir)
		if err = cmp.Or(err, result.Unread); len(lines) == 0 && err == nil {
			lines = []string{a.lang.Text("handout.nothing", dir)}
		}
		for _, line := range lines {
			fmt.Fprintln(cmd.OutOrStdout(), line)
		}
		return err
	})
	a.withLessonsDir(cmd, &dir)
	return cmd
}

// withLessonsDir gives cmd the --dir flag, for a student's folder.
func (a *app) withLessonsDir(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "dir", "samuel-lessons", a.lang.Text("handout.flag.dir"))
}
