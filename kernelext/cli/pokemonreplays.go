package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
)

// prepareReplays makes the folder of --replays, and refuses it if a game yet to be played would replace someone's file.
func (e *evaluation) prepareReplays(book *evalJournal) error {
	if e.replays == "" {
		return nil
	}
	if info, err := os.Stat(e.replays); err == nil && !info.IsDir() {
		return atomicfile.Foreign(e.replays)
	}
	played := map[int]bool{}
	for _, r := range book.Records {
		played[r.Game] = true
	}
	for number := range e.series.Games {
		if played[number] {
			continue
		}
		if err := e.replay(book.Settings.Seed, number).Check(); err != nil {
			return err
		}
	}
	return os.MkdirAll(e.replays, 0o755)
}

func (e *evaluation) replay(seed uint64, number int) atomicfile.Output {
	names := slices.Clone(e.series.Names[:])
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, filepath.Ext(name))
	}
	name := fmt.Sprintf("%s-%d-%04d.log", strings.Join(names, "-vs-"), seed, number+1)
	return atomicfile.Output{Path: filepath.Join(e.replays, name), Replaces: isBattleLog}
}

// isBattleLog refuses a file with any line that is not of Showdown's protocol, such as a reader's remark.
func isBattleLog(path string) error {
	data, err := os.ReadFile(path)
	for line := range strings.Lines(string(data)) {
		if strings.TrimSpace(line) != "" && line[0] != '|' {
			return atomicfile.Edited(path)
		}
	}
	return err
}

// saveReplay writes what the bot was told in a game.
func (e *evaluation) saveReplay(number int, g *match.Game) error {
	if e.replays == "" {
		return nil
	}
	blank := func(line string) bool { return line == "|request|" } // the model's come to a Game without their text
	log := strings.Join(slices.DeleteFunc(slices.Clone(g.Log(match.SeatOf(match.Bot, number))), blank), "\n") + "\n"
	return e.replay(e.series.Seed, number).Write([]byte(log))
}
