package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// stampedVersion is set by scripts/release.sh, through the linker.
var stampedVersion string

const system = runtime.GOOS + "/" + runtime.GOARCH

// version is the release's name. In a build from a clone, Go gives the tag or
// else the commit; "go run" gives neither.
func version() string {
	if stampedVersion != "" {
		return stampedVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// versionLine ends in "students" in the students' build, which is how the hub's configuration knows it.
func versionLine() string {
	if studentsBuild {
		return "samuel " + version() + " " + system + " students"
	}
	return "samuel " + version() + " " + system
}

func (a *app) withVersion(root *cobra.Command) {
	root.Version = versionLine()
	root.SetVersionTemplate("{{.Version}}\n")
	root.Flags().Bool("version", false, a.lang.Text("cli.flag.version"))
}
