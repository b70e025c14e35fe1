package cli

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/course/site"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) lessonExport() *cobra.Command {
	var out string
	var runnable bool
	var options site.Options
	var audience func() lesson.Audience
	cmd := a.onMasters("export", func(cmd *cobra.Command, masters []*lesson.Master) (err error) {
		if err := required(cmd, "out"); err != nil {
			return err
		}
		if options.Jobs < 1 {
			return message.Refusal("lesson.export.jobs")
		}
		a.keepChosenLang(cmd, masters)
		if runnable && audience() == lesson.Teacher {
			return message.Refusal("lite.solutions")
		} else if runnable {
			return a.exportRunnable(cmd, out, masters)
		}
		options.Masters, options.Audience = masters, audience()
		if options.Examples, err = fs.Sub(a.shipped, "scripts"); err != nil {
			return err
		}
		options.Settings = host.Environment(false) // an export does not download Showdown unasked
		return a.export(cmd, out, options)
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("lesson.export.flag.out"))
	cmd.Flags().BoolVar(&runnable, "runnable", false, a.lang.Text("lite.flag.runnable"))
	cmd.Flags().IntVar(&options.Jobs, "jobs", min(runtime.GOMAXPROCS(0), 8), a.lang.Text("lesson.export.flag.jobs"))
	audience = a.withSolutions(cmd)
	a.withCellTime(cmd, &options.CellTime)
	return cmd
}

func (a *app) export(cmd *cobra.Command, out string, options site.Options) error {
	bar := progress(1, a.lang.Text("lesson.progress"))
	options.Start = func(cells int) func() {
		bar.ChangeMax(max(cells, 1))
		return func() { _ = bar.Add(1) }
	}
	result, err := site.Export(cmd.Context(), out, options)
	if _ = bar.Clear(); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(warning))
	}
	for i, page := range result.Pages {
		result.Pages[i] = filepath.Join(out, page)
	}
	index := filepath.Join(out, "index.html")
	return a.report(cmd, map[string]any{"index": index, "pages": result.Pages}, a.lang.Text("lesson.export.done", len(result.Pages), index))
}

// exportRunnable writes the site that runs in a browser.
func (a *app) exportRunnable(cmd *cobra.Command, out string, masters []*lesson.Master) error {
	s, err := lite.New(masters, a.shipped)
	if err == nil {
		err = s.Check(out)
	}
	if err != nil {
		return err
	}
	launcher, err := install.New(a.shipped, a.lang, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	kit, err := launcher.Kit(cmd.Context())
	if err == nil {
		err = s.Write(out, kit)
	}
	if err != nil {
		return err
	}
	for _, warning := range s.Warnings() {
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(warning))
	}
	data := map[string]any{"index": filepath.Join(out, "index.html"), "pages": s.Pages()}
	return a.report(cmd, data, a.lang.Text("lite.done", len(s.Pages()), out))
}
