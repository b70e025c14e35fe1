package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// printed runs a command in this process, and returns what it wrote.
func printed(t *testing.T, lang message.Lang, args ...string) (string, error) {
	var out strings.Builder
	root := (&app{lang: lang}).root()
	root.SetOut(&out)
	root.SetErr(t.Output())
	root.SetArgs(args)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

// eachHelp visits every command, the hidden ones too, with what its --help prints.
func eachHelp(t *testing.T, lang message.Lang, visit func(cmd *cobra.Command, help string)) {
	walk((&app{lang: lang}).root(), func(cmd *cobra.Command) {
		help, err := printed(t, lang, append(strings.Fields(cmd.CommandPath())[1:], "--help")...)
		if err != nil {
			t.Errorf("%s --help: %v", cmd.CommandPath(), err)
		}
		visit(cmd, help)
	})
}

// invocations returns the arguments of each samuel in some lines of a shell.
func invocations(lines string) (found [][]string) {
	for _, call := range regexp.MustCompile(`(?m)(?:^ *|\| |\$\()samuel\b((?: +(?:"[^"]*"|'[^']*'|[^\s"|<>#)]+))*)`).FindAllStringSubmatch(lines, -1) {
		args := regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`).FindAllString(call[1], -1)
		for i := range args {
			args[i] = strings.Trim(args[i], `"'`)
		}
		found = append(found, args)
	}
	return found
}

// parse reads a command line as the program does, and stops short of running it.
func parse(lang message.Lang, args []string) (path string, err error) {
	root := (&app{lang: lang}).root()
	cmd, rest, err := root.Find(args)
	if err == nil {
		cmd.InitDefaultHelpFlag()
		err = cmd.ParseFlags(rest)
	}
	if err == nil && cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		err = showHelp(cmd, cmd.Flags().Args())
	}
	if err == nil && !slices.Contains(args, "--help") {
		err = cmd.ValidateArgs(cmd.Flags().Args())
	}
	return cmd.CommandPath(), err
}

func TestEveryHelpHasAnExampleThatParses(t *testing.T) {
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		eachHelp(t, lang, func(cmd *cobra.Command, help string) {
			_, examples, _ := strings.Cut(help, "\n"+lang.Text("cli.help.examples")+"\n")
			examples, _, _ = strings.Cut(examples, "\n\n")
			shown := false
			for _, args := range invocations(examples) {
				path, err := parse(lang, args)
				if err != nil {
					t.Errorf("%s, in %s: %q: %v", cmd.CommandPath(), lang, args, err)
				}
				shown = shown || strings.HasPrefix(path, cmd.CommandPath())
			}
			if !shown {
				t.Errorf("%s has no example of itself in %s:\n%s", cmd.CommandPath(), lang, help)
			}
		})
	}
}

// A text that the catalogue lacks comes out as its key.
func TestNoHelpShowsAKey(t *testing.T) {
	key := regexp.MustCompile(`(?m)(^|  )[a-z-]+(\.[a-z-]+)+( \(|$)`)
	eachHelp(t, message.English, func(cmd *cobra.Command, help string) {
		if found := key.FindString(help); found != "" {
			t.Errorf("the help of %s shows %q", cmd.CommandPath(), found)
		}
	})
}

func TestTheSpanishHelpHasNoEnglishLeft(t *testing.T) {
	english := regexp.MustCompile(`(?i)[ \[(](the|of|to|and|for|with|is|flags?|commands?|default|usage|string|int|duration|true|false)[ \])\n:]`)
	eachHelp(t, message.Spanish, func(cmd *cobra.Command, help string) {
		if found := english.FindString(help); found != "" {
			t.Errorf("the help of %s has %q:\n%s", cmd.CommandPath(), found, help)
		}
		for _, name := range argumentNames(cmd) {
			if len(name) > 1 && regexp.MustCompile(`\b`+name+`\b`).MatchString(help) {
				t.Errorf("the help of %s has %s, which cli.txt should translate", cmd.CommandPath(), name)
			}
		}
		inEnglish, _ := printed(t, message.English, append([]string{"help"}, strings.Fields(cmd.CommandPath())[1:]...)...)
		for line := range strings.Lines(help) {
			typed := strings.Contains(cmd.Example+"\n", line) || strings.Contains(line, "~/")
			if !typed && slices.Contains(slices.Collect(strings.Lines(inEnglish)), line) {
				t.Errorf("the help of %s has the same line in both languages: %s", cmd.CommandPath(), line)
			}
		}
	})
}

func TestTheHelpCommandIsTheHelpFlag(t *testing.T) {
	eachHelp(t, message.English, func(cmd *cobra.Command, want string) {
		if got, err := printed(t, message.English, append([]string{"help"}, strings.Fields(cmd.CommandPath())[1:]...)...); got != want || err != nil {
			t.Errorf("help for %s: %v\n%s", cmd.CommandPath(), err, got)
		}
	})
	_, err := printed(t, message.Spanish, "help", "pokemon", "evall")
	if !message.Refused(err) || !strings.Contains(message.Spanish.Explain(err), "¿querías decir «samuel pokemon eval»?") {
		t.Errorf("a misspelt topic: %v", err)
	}
}
