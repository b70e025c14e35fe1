package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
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
	lang := root.PersistentFlags().String("lang", string(a.lang), a.lang.Text("cli.flag.lang"))
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		_, err := message.Parse(*lang)
		return err
	}
	root.SetFlagErrorFunc(flagError)
	a.withVersion(root)
	a.withHelp(root)
	walk(root, a.translateArguments)
	walk(root, readInDecimal)
	walk(root, withCompletion)
	return root
}

// walk visits cmd and every command below it.
func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		walk(sub, visit)
	}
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
}

// command returns a command whose arguments are those that use names: "match
// GAME A B" takes three, "[F]" is optional and "SOURCE..." repeats. Its help is
// the catalogue's key+".short", key+".example" and, if there is one, key+".long".
func (a *app) command(use string, key message.Key, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:         use,
		Short:       a.lang.Text(message.In(key, "short")),
		Example:     "  " + strings.ReplaceAll(a.lang.Text(message.In(key, "example")), "\n", "\n  "),
		Annotations: map[string]string{untranslatedUse: use},
		Args:        checkArgs,
		RunE:        run,
	}
	if long, ok := message.Find(key, "long"); ok {
		cmd.Long = cmd.Short + "\n\n" + a.lang.Text(long)
	}
	return cmd
}

// untranslatedUse is the annotation that keeps what [app.command] was given.
const untranslatedUse = "use"

// argumentNames returns the bare names of a command's arguments, such as GAME, in order.
func argumentNames(cmd *cobra.Command) (names []string) {
	for _, word := range strings.Fields(cmd.Annotations[untranslatedUse])[1:] {
		names = append(names, strings.Trim(word, "[]."))
	}
	return names
}

// group returns a command that only holds others, such as "lesson".
func (a *app) group(name string, key message.Key, commands ...*cobra.Command) *cobra.Command {
	cmd := a.command(name, key, showHelp)
	cmd.Args = cobra.ArbitraryArgs
	cmd.SuggestionsMinimumDistance = 2
	cmd.AddCommand(commands...)
	return cmd
}

func checkArgs(cmd *cobra.Command, args []string) error {
	names, usage := strings.Fields(cmd.Use)[1:], synopsis(cmd)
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
		key, ok := message.Find("cli.flag.bad", e.GetFlag().Value.Type())
		if !ok {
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
