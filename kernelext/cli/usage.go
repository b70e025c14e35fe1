package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/kernelext/internal/message"
)

// langIn finds --lang before the flags are parsed, because the help and the
// parser's own errors need it. A bad value is refused later.
func langIn(args []string) message.Lang {
	for i, arg := range args {
		code, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			code, found = args[i+1], true
		}
		if lang, err := message.Parse(code); found && err == nil {
			return lang
		}
	}
	return message.Detect()
}

func (a *app) root() *cobra.Command {
	root := a.group("samuel", "cli.root", a.commands()...)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	lang := root.PersistentFlags().String("lang", string(a.lang), a.lang.Text("cli.flag.lang"))
	root.PersistentFlags().BoolP("help", "h", false, a.lang.Text("cli.flag.help"))
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		_, err := message.Parse(*lang)
		return err
	}
	root.SetFlagErrorFunc(flagError)
	cobra.AddTemplateFunc("translateDefaults", strings.NewReplacer("(default ", "("+a.lang.Text("cli.help.default")+" ").Replace)
	root.SetUsageTemplate(strings.NewReplacer(
		"Usage:", a.lang.Text("cli.help.usage"),
		"Examples:", a.lang.Text("cli.help.examples"),
		"Available Commands:", a.lang.Text("cli.help.commands"),
		"Global Flags:", a.lang.Text("cli.help.global-flags"),
		"Flags:", a.lang.Text("cli.help.flags"),
		`Use "{{.CommandPath}} [command] --help" for more information about a command.`,
		a.lang.Text("cli.help.more", "{{.CommandPath}}"),
		".FlagUsages |", ".FlagUsages | translateDefaults |",
	).Replace(root.UsageTemplate()))
	readInDecimal(root)
	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "help" {
			cmd.Short = a.lang.Text("cli.flag.help")
		}
	}
	return root
}

// A decimal is a whole-number flag for which 0700 is seven hundred, not an octal number.
type decimal struct{ pflag.Value }

func (d decimal) Set(text string) error {
	for len(text) > 1 && text[0] == '0' {
		text = text[1:]
	}
	return d.Value.Set(text)
}

func readInDecimal(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if strings.Contains(f.Value.Type(), "int") {
			f.Value = decimal{f.Value}
		}
	})
	for _, sub := range cmd.Commands() {
		readInDecimal(sub)
	}
}

// command returns a command whose arguments are those that use names: "match
// GAME A B" takes three, "[F]" is optional and "SOURCE..." repeats. Its help is
// the catalogue's key+".short", key+".example" and, if there is one, key+".long".
func (a *app) command(use, key string, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:     use,
		Short:   a.lang.Text(key + ".short"),
		Example: "  " + strings.ReplaceAll(a.lang.Text(key+".example"), "\n", "\n  "),
		Args:    checkArgs,
		RunE:    run,
	}
	if message.Has(key + ".long") {
		cmd.Long = cmd.Short + "\n\n" + a.lang.Text(key+".long")
	}
	return cmd
}

// group returns a command that only holds others, such as "lesson".
func (a *app) group(name, key string, commands ...*cobra.Command) *cobra.Command {
	cmd := a.command(name, key, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return message.Refusal("cli.command.near", args[0], cmd.CommandPath()+" "+near[0])
		}
		return message.Refusal("cli.command.unknown", args[0], cmd.CommandPath())
	})
	cmd.Args = cobra.ArbitraryArgs
	cmd.SuggestionsMinimumDistance = 2
	cmd.AddCommand(commands...)
	return cmd
}

func checkArgs(cmd *cobra.Command, args []string) error {
	names := strings.Fields(cmd.Use)[1:]
	usage := strings.Join(append([]string{cmd.CommandPath()}, names...), " ")
	if len(args) < len(names) && !strings.HasPrefix(names[len(args)], "[") {
		return message.Refusal("cli.args.missing", strings.TrimSuffix(names[len(args)], "..."), usage)
	}
	if len(args) > len(names) && !strings.Contains(cmd.Use, "...") {
		return message.Refusal("cli.args.extra", args[len(names)], usage)
	}
	return nil
}

func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return message.Refusal("cli.flag.unknown", e.GetSpecifiedName(), cmd.CommandPath())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return message.Refusal("cli.flag.no-value", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		key := "cli.flag.bad." + e.GetFlag().Value.Type()
		if !message.Has(key) {
			key = "cli.flag.bad.other"
		}
		return message.Refusal(key, e.GetFlag().Name, e.GetValue())
	}
	return message.Refusal("cli.flag.syntax", err.Error(), cmd.CommandPath())
}

// required refuses a command that lacks one of the named flags.
func required(cmd *cobra.Command, flags ...string) error {
	for _, name := range flags {
		if !cmd.Flags().Changed(name) {
			return message.Refusal("cli.flag.required", name, cmd.CommandPath())
		}
	}
	return nil
}
