package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) lesson() *cobra.Command {
	return a.group("lesson", "lesson", forTeachers(a.lessonNew()), forTeachers(a.lessonCheck()),
		forTeachers(a.lessonBuild()), a.lessonRun(), forTeachers(a.lessonExport()))
}

// onMasters returns a command whose arguments name lessons. With none, it gets the whole course.
func (a *app) onMasters(name string, run func(cmd *cobra.Command, masters []*lesson.Master) error) *cobra.Command {
	cmd := a.command(name+" [SOURCE...]", message.In("lesson", name), func(cmd *cobra.Command, sources []string) error {
		masters, err := lesson.Course(a.shipped)
		if err == nil && len(sources) > 0 {
			masters, err = lesson.Load(sources, masters, a.lang)
		}
		if err != nil {
			return err
		}
		return run(cmd, masters)
	})
	cmd.Long = cmd.Short + "\n\n" + a.lang.Text("lesson.sources") + strings.TrimPrefix(cmd.Long, cmd.Short)
	a.withJSON(cmd)
	return cmd
}

// keepChosenLang narrows the masters to the language that --lang names, if it was given, and says which lack it.
func (a *app) keepChosenLang(cmd *cobra.Command, masters []*lesson.Master) {
	if !cmd.Flags().Changed("lang") {
		return
	}
	for _, m := range masters {
		if slices.Contains(m.Langs, a.lang) {
			m.Langs = []message.Lang{a.lang}
		} else {
			fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text(message.In("lesson.only", m.Langs[0]), m.Name))
		}
	}
}

// withSolutions gives cmd the --solutions flag, and returns whom the editions are then for.
func (a *app) withSolutions(cmd *cobra.Command) (audience func() lesson.Audience) {
	solutions := cmd.Flags().Bool("solutions", false, a.lang.Text("lesson.flag.solutions"))
	return func() lesson.Audience {
		if *solutions {
			return lesson.Teacher
		}
		return lesson.Students
	}
}

// withCellTime gives cmd the --cell-time flag.
func (a *app) withCellTime(cmd *cobra.Command, limit *time.Duration) {
	cmd.Flags().DurationVar(limit, "cell-time", 5*time.Minute, a.lang.Text("lesson.flag.cell-time"))
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *limit < 0 {
			return message.Refusal("lesson.cell-time")
		}
		return nil
	}
}
