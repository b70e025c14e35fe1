package install

import (
	"context"
	"go/version"
	"os/exec"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Report says what a machine has for the course.
type Report struct {
	Home string `json:"home"`
	// Ready is true if "samuel lab" can start without installing JupyterLab.
	Ready bool `json:"ready"`
	// Kernel is the one that the lessons would run on if nothing more were installed.
	Kernel Kernel  `json:"kernel"`
	Checks []Check `json:"checks"`
}

// A Check is about one program.
type Check struct {
	Name    string `json:"name"`
	Found   bool   `json:"found"`
	Version string `json:"version"`
	Path    string `json:"path"`
	// Advice says, of one that is missing, what it is for and how to get it.
	Advice string `json:"advice"`
}

// Examine looks for everything that the course can use. It installs nothing.
func (l *Launcher) Examine(ctx context.Context) Report {
	lab, compiler := l.checkJupyter(ctx), l.checkGo(ctx)
	kernel, imports := l.checkTool(gonbTool), l.checkTool(goimportsTool)
	r := Report{Home: l.Home, Ready: lab.Found, Kernel: BuiltIn, Checks: []Check{lab, compiler, kernel, imports}}
	if compiler.Found && kernel.Found && imports.Found && l.obstacle() == nil {
		completion := Check{Name: "gopls"}
		completion.Path, completion.Found = l.findTool(tool{name: "gopls"})
		if !completion.Found {
			completion.Advice = l.Lang.Text("launch.advice.gopls")
		}
		r.Kernel, r.Checks = GoNB, append(r.Checks, completion)
	}
	if l.Lang == message.Spanish && lab.Found {
		menus := Check{Name: "menus-es", Found: l.hasPack(ctx, jupyter{program: lab.Path})}
		if !menus.Found {
			menus.Advice = l.Lang.Text("launch.advice.spanish")
		}
		r.Checks = append(r.Checks, menus)
	}
	return r
}

func (l *Launcher) checkJupyter(ctx context.Context) Check {
	j, found := l.findJupyter(ctx)
	c := Check{Name: "jupyterlab", Found: found, Version: j.version, Path: j.program}
	if available := installers(); !found && len(available) > 0 {
		c.Advice = l.Lang.Text("launch.advice.jupyter", available[0].name)
	} else if !found {
		c.Advice = l.Lang.Text(installAdvice())
	}
	return c
}

func (l *Launcher) checkGo(ctx context.Context) Check {
	c := Check{Name: "go"}
	if program, err := exec.LookPath("go"); err == nil {
		c.Path = program
		printed, _ := answer(command(ctx, []string{"GOTOOLCHAIN=local"}, program, "env", "GOVERSION")) // no version is an old one
		c.Version, _, _ = strings.Cut(printed, " ")
		c.Found = version.Compare(c.Version, "go"+goVersion) >= 0
	}
	if !c.Found {
		c.Advice = l.Lang.Text("launch.advice.go", goVersion)
	}
	return c
}

func (l *Launcher) checkTool(t tool) Check {
	c := Check{Name: t.name}
	if c.Path, c.Found = l.findTool(t); c.Found {
		return c
	}
	c.Advice = l.Lang.Text("launch.advice.tool", t.source)
	for _, err := range []error{l.earlierFailure(), l.obstacle()} {
		if err != nil {
			c.Advice = l.Lang.Text("launch.gonb.instead", err)
		}
	}
	return c
}
