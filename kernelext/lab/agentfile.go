package lab

import (
	"bytes"
	"encoding/csv"
	"errors"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Save writes the agent to a file such as "ada.agent", for other notebooks and for commands.
func (l Learner) Save(path string) {
	path = named(path, ".agent")
	data, err := agentfile.Encode(l.agent())
	must(err)
	writeFile(path, data, isAgentOf(l.game.open()))
	show(sentence("lab.saved", l.name, path))
}

// Load replaces what the agent has learned by what a file holds. An agent declared
// without options also takes the file's settings.
func (l Learner) Load(path string) {
	path = named(path, ".agent")
	a, err := agentfile.Decode(path, readAgent(path), l.game.open())
	if must(err); len(l.options) > 0 {
		if a, err = a.Retune(l.settings()); errors.Is(err, qlearn.ErrOtherTable) {
			refuse("lab.agent.other-file", l.name)
		}
		must(err)
	}
	l.replace(a)
	l.keep(a)
	l.Status()
}

func readAgent(path string) []byte {
	text, err := texts().Text(path, maxFile)
	must(err)
	return []byte(text)
}

// isAgentOf refuses any file but an agent of g.
func isAgentOf(g game.Game) func(path string, data []byte) error {
	return func(path string, data []byte) error {
		text, err := texts().Decode(path, data)
		if err != nil {
			return err
		}
		return agents.Replaceable(path, text, g)
	}
}

// Export writes the whole Q-table to a file such as "ada.csv", for a spreadsheet.
func (l Learner) Export(path string) {
	a, rows := l.agent(), [][]any{tableHeading(lang())}
	for _, s := range a.Known() {
		for _, e := range a.Entries(s) {
			if e.Tries > 0 {
				rows = append(rows, []any{s.String(), painter().SideName(s, s.Turn()), game.MoveName(s, e.Move), e.Value, e.Tries})
			}
		}
	}
	path = named(path, ".csv")
	writeFile(path, lang().Sheet().Encode(rows), isTable)
	show(sentence("lab.exported", len(rows)-1, path))
}

func tableHeading(l message.Lang) (heading []any) {
	for _, column := range []string{"board", "turn", "move", "value", "tries"} {
		heading = append(heading, l.Text(message.In("view.column", column)))
	}
	return heading
}

// isTable refuses any file but an exported Q-table that still has its own columns and no others.
func isTable(path string, data []byte) error {
	for l, comma := range map[message.Lang]rune{message.English: ',', message.Spanish: ';'} {
		heading := tableHeading(l)
		if rows, ours := bytes.CutPrefix(data, l.Sheet().Encode([][]any{heading})); ours {
			reader := csv.NewReader(bytes.NewReader(rows))
			reader.Comma, reader.FieldsPerRecord = comma, len(heading)
			if _, err := reader.ReadAll(); err == nil {
				return nil
			}
		}
	}
	return atomicfile.Edited(path)
}
