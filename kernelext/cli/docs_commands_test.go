package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var (
	// quickLine matches the commands that end by themselves, and need no other program.
	quickLine = regexp.MustCompile(`^(--version|train|audit|policy|match|league|solve|perft|script|lesson)\b`)
	// slowLine matches those of them that train for long, run the whole course, or need the reader's own files.
	slowLine   = regexp.MustCompile(`\bcheckers\b|uci:|\.zip\b|^lesson export --`)
	echoedText = regexp.MustCompile(`^echo (\S+) \|`)
)

// The lines of a page run in order and in one folder, since one often reads what another wrote.
func TestTheDocsCommandLinesWork(t *testing.T) {
	eachPage(t, func(t *testing.T, page docPage) {
		var folder lessonsFolder
		for _, block := range page.blocks {
			if block.language != "sh" && block.language != "console" {
				continue
			}
			for line := range strings.Lines(block.text) {
				line = strings.TrimPrefix(line, "$ ")
				for _, args := range invocations(line) {
					if _, err := parse(message.English, args); err != nil {
						t.Fatalf("%s%v", line, err)
					}
					if words := strings.Join(args, " "); !quickLine.MatchString(words) || slowLine.MatchString(words) {
						continue
					}
					if folder.dir == "" {
						folder = newLessonsFolder(t)
					}
					var typed string
					if echoed := echoedText.FindStringSubmatch(line); echoed != nil {
						typed = echoed[1] + "\n"
					}
					folder.run(t, typed, args...)
				}
			}
		}
	})
}

var (
	flagName    = regexp.MustCompile(`(?:^|[ \[])--([a-z][a-z-]*)`)
	commandWord = regexp.MustCompile(`^[a-z][a-z-]*$`)
)

func hasFlag(cmd *cobra.Command, name string) bool {
	cmd.InitDefaultHelpFlag()
	return cmd.Flag(name) != nil
}

// mentioned finds the command of a synopsis, such as "perft GAME DEPTH [--position P]", which must have its flags.
func mentioned(from *cobra.Command, synopsis string) (*cobra.Command, error) {
	cmd, rest, err := from.Find(strings.Fields(synopsis))
	if err != nil || cmd.HasSubCommands() && len(rest) > 0 && commandWord.MatchString(rest[0]) {
		return from, fmt.Errorf("there is no command %q", synopsis)
	}
	for _, flag := range flagName.FindAllStringSubmatch(synopsis, -1) {
		if !hasFlag(cmd, flag[1]) {
			return cmd, fmt.Errorf("%s has no --%s", cmd.CommandPath(), flag[1])
		}
	}
	return cmd, nil
}

// A flag that stands alone belongs to one of the commands that its page names.
func TestTheDocsNameOnlyCommandsAndFlagsThatExist(t *testing.T) {
	eachPage(t, func(t *testing.T, page docPage) {
		root, text := (&app{lang: message.English}).root(), page.prose
		for _, block := range page.blocks {
			text += block.text
		}
		var named []*cobra.Command
		walk(root, func(cmd *cobra.Command) {
			if path := strings.TrimPrefix(cmd.CommandPath(), "samuel "); cmd == root || strings.Contains(text, path) {
				named = append(named, cmd)
			}
		})
		for _, span := range spans(page.prose) {
			for _, args := range invocations(span) {
				if _, err := mentioned(root, strings.Join(args, " ")); err != nil {
					t.Error(err)
				}
			}
			if !strings.HasPrefix(span, "--") {
				continue
			}
			for _, flag := range flagName.FindAllStringSubmatch(span, -1) {
				if !slices.ContainsFunc(named, func(cmd *cobra.Command) bool { return hasFlag(cmd, flag[1]) }) {
					t.Errorf("no command on this page has --%s", flag[1])
				}
			}
		}
	})
}

// commandRows returns the columns of the table of commands: synopses, what they do, and their JSON keys.
func commandRows(t *testing.T) (rows [][]string) {
	_, table, _ := strings.Cut(readPage(t, "docs/commands.md").prose, "| `samuel …` |")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.Lines(table) {
		if strings.HasPrefix(row, "| `") {
			rows = append(rows, columns(row))
		}
	}
	if len(rows) == 0 {
		t.Fatal("docs/commands.md has no table of commands")
	}
	return rows
}

func TestTheTableOfCommandsIsTrue(t *testing.T) {
	root := (&app{lang: message.English}).root()
	for _, row := range commandRows(t) {
		last := root
		for _, synopsis := range spans(row[0]) {
			cmd, err := mentioned(cmp.Or(last.Parent(), root), synopsis) // as "check" after "lesson new"
			if err != nil {
				cmd, err = mentioned(root, synopsis)
			}
			if last = cmd; err != nil {
				t.Error(err)
			}
		}
	}
}
