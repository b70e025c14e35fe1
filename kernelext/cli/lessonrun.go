package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) lessonRun() *cobra.Command {
	var out string
	var options lesson.RunOptions
	cmd := a.command("run NOTEBOOK", "lesson.run", func(cmd *cobra.Command, args []string) error {
		if err := required(cmd, "out"); err != nil {
			return err
		}
		nb, err := lesson.ReadNotebook(args[0])
		if err != nil {
			return err
		}
		if err := nb.CheckResult(out, args[0]); err != nil {
			return err
		}
		bar := progress(nb.Runnable(), a.lang.Text("lesson.progress"))
		options.Dir, options.Lang, options.Ran = filepath.Dir(args[0]), a.lang, func() { _ = bar.Add(1) }
		options.Settings = host.Environment(true)
		failure := nb.Run(cmd.Context(), options)
		_ = bar.Clear()
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		if err := nb.SaveResult(out, args[0]); err != nil {
			return err
		}
		if failure != nil {
			return message.Failure("lesson.at.file", args[0], failure)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), out)
		return err
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("lesson.run.flag.out"))
	a.withCellTime(cmd, &options.CellTime)
	return cmd
}
