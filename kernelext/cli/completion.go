package cli

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) completion() *cobra.Command {
	return a.command("completion SHELL", "cli.completion", func(cmd *cobra.Command, args []string) error {
		scripts := completionScripts(cmd.Root())
		write, known := scripts[strings.ToLower(args[0])]
		if !known {
			return message.Refusal("cli.completion.unknown", args[0], slices.Sorted(maps.Keys(scripts)))
		}
		return write(cmd.OutOrStdout())
	})
}

// completionScripts has the writer of each shell's script. A script asks the
// program at every Tab, so an upgrade does not outdate it.
func completionScripts(root *cobra.Command) map[string]func(io.Writer) error {
	return map[string]func(io.Writer) error{
		"bash":       func(w io.Writer) error { return root.GenBashCompletionV2(w, true) },
		"zsh":        root.GenZshCompletion,
		"fish":       func(w io.Writer) error { return root.GenFishCompletion(w, true) },
		"powershell": root.GenPowerShellCompletionWithDesc,
	}
}

// withCompletion has the Tab key fill in the arguments and the flags of cmd.
func withCompletion(cmd *cobra.Command) {
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		names, at := argumentNames(cmd), len(args)
		if strings.Contains(cmd.Use, "...") {
			at = min(at, len(names)-1)
		}
		if at >= len(names) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return argumentValue(cmd, names[at]).complete(cmd, args, typed)
	}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		_ = cmd.RegisterFlagCompletionFunc(f.Name, flagValue(cmd, f).complete) // it fails only for a flag that is unknown or done
	})
}

func (v value) complete(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	if v.names != nil {
		choices = slices.Clone(v.names(args))
	}
	untyped := func(choice string) bool { return !strings.HasPrefix(choice, typed) }
	if choices = slices.DeleteFunc(choices, untyped); len(choices) == 0 {
		return v.leaveToShell()
	}
	if len(choices) == 1 && strings.HasSuffix(choices[0], ":") {
		return choices, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	// A shell offers files only where there are no names, so these have to be listed here.
	return append(choices, slices.DeleteFunc(v.pathsHere(), untyped)...), cobra.ShellCompDirectiveNoFileComp
}

// leaveToShell has the shell offer paths, since it knows its own quoting and what ~ means.
func (v value) leaveToShell() ([]string, cobra.ShellCompDirective) {
	switch {
	case v.path == noPath:
		return nil, cobra.ShellCompDirectiveNoFileComp
	case v.path == folderPath:
		return nil, cobra.ShellCompDirectiveFilterDirs
	case len(v.extensions) > 0:
		return v.extensions, cobra.ShellCompDirectiveFilterFileExt
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// pathsHere lists what v can take from the working folder, and the folders that may lead to more.
func (v value) pathsHere() (paths []string) {
	entries, _ := os.ReadDir(".") // an unreadable folder offers nothing
	for _, entry := range entries {
		name := entry.Name()
		extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
		switch {
		case v.path == noPath, strings.HasPrefix(name, "."):
		case entry.IsDir():
			paths = append(paths, name+"/")
		case v.path == anyPath && (len(v.extensions) == 0 || slices.Contains(v.extensions, extension)):
			paths = append(paths, name)
		}
	}
	return paths
}
