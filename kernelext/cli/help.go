package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// withHelp replaces all of cobra's help, which speaks only English.
func (a *app) withHelp(root *cobra.Command) {
	help := a.command("help [COMMAND...]", "cli.help", func(_ *cobra.Command, words []string) error {
		topic, rest, err := root.Find(words)
		if err != nil {
			return err
		}
		return showHelp(topic, rest)
	})
	root.SetHelpCommand(help)
	root.AddCommand(help)
	root.PersistentFlags().BoolP("help", "h", false, a.lang.Text("cli.flag.help"))
	root.SetUsageFunc(a.writeUsage)
}

// showHelp shows the help of cmd, unless the words after its name ask for a command that it does not hold.
func showHelp(cmd *cobra.Command, words []string) error {
	if len(words) == 0 || !cmd.HasSubCommands() {
		return cmd.Help()
	}
	if near := cmd.SuggestionsFor(words[0]); len(near) > 0 {
		return message.Refusal("cli.command.near", words[0], cmd.CommandPath()+" "+near[0])
	}
	return message.Refusal("cli.command.unknown", words[0], cmd.CommandPath())
}

// writeUsage writes the part of the help that follows a command's description.
func (a *app) writeUsage(cmd *cobra.Command) error {
	w := tabwriter.NewWriter(cmd.OutOrStderr(), 0, 0, 2, ' ', 0)
	form := synopsis(cmd)
	if cmd.HasSubCommands() {
		form += " " + a.placeholder("COMMAND")
	}
	fmt.Fprintf(w, "%s\n  %s %s\n", a.lang.Text("cli.help.usage"), form, a.lang.Text("cli.help.any-flags"))
	fmt.Fprintf(w, "\n%s\n%s\n", a.lang.Text("cli.help.examples"), cmd.Example)
	if cmd.HasSubCommands() {
		fmt.Fprintf(w, "\n%s\n", a.lang.Text("cli.help.commands"))
		for _, sub := range cmd.Commands() {
			if !sub.Hidden {
				fmt.Fprintf(w, "  %s\t%s\n", sub.Name(), sub.Short)
			}
		}
	}
	a.writeFlags(w, "cli.help.flags", cmd, cmd.LocalNonPersistentFlags())
	a.writeFlags(w, "cli.help.global-flags", cmd, cmd.Root().PersistentFlags())
	if cmd.HasSubCommands() {
		fmt.Fprintf(w, "\n%s\n", a.lang.Text("cli.help.more", cmd.CommandPath()))
	}
	return w.Flush()
}

// synopsis is a command with its arguments, as in "samuel match GAME A B".
func synopsis(cmd *cobra.Command) string {
	return cmd.CommandPath() + strings.TrimPrefix(cmd.Use, cmd.Name())
}

func (a *app) writeFlags(w io.Writer, heading message.Key, cmd *cobra.Command, flags *pflag.FlagSet) {
	if flags.HasAvailableFlags() {
		fmt.Fprintf(w, "\n%s\n", a.lang.Text(heading))
	}
	flags.VisitAll(func(f *pflag.Flag) {
		name, usage := "--"+f.Name+" "+a.placeholder(flagValue(cmd, f).placeholder), f.Usage
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, f.DefValue) {
			usage = a.lang.Text("cli.help.default", usage, f.DefValue)
		}
		if !f.Hidden {
			fmt.Fprintf(w, "  %s\t%s\n", strings.TrimSpace(name), usage)
		}
	})
}

// translateArguments renames the arguments of cmd throughout its help. The
// catalogue calls them by their English names in both languages.
func (a *app) translateArguments(cmd *cobra.Command) {
	var pairs []string
	for _, name := range argumentNames(cmd) {
		pairs = append(pairs, name, a.placeholder(name))
	}
	translate := strings.NewReplacer(pairs...).Replace
	cmd.Use, cmd.Short, cmd.Long = translate(cmd.Use), translate(cmd.Short), translate(cmd.Long)
}

// placeholder returns the reader's word for a name such as GAME or FILE.
func (a *app) placeholder(name string) string {
	if key, ok := message.Find("cli.placeholder", strings.ToLower(name)); ok {
		return a.lang.Text(key)
	}
	return name
}
