package lab

import (
	"math"
	"path/filepath"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A ScriptFile is a .go file of your own, or a folder of them. Pass its Move, Reward, Evaluate, Decide, Choose or Judge wherever a function of yours would go.
type ScriptFile struct {
	path string
}

// Script names a .go file that has a function Move, Reward, Evaluate, Decide, Choose or Judge, or a folder
// whose .go files make one script. They are read when they are used, so your changes count at once.
func Script(path string) ScriptFile { return ScriptFile{path: path} }

type loadedScript struct {
	*worker.Script
	// saved are its files as they were saved, since decoding them may take a worker.
	saved []host.File
}

// open starts the script's worker, or a new one if a file has changed since.
func (f ScriptFile) open(function string) *worker.Script {
	loaded := session().scripts[f.path]
	if loaded.Script == nil || !inGame() {
		undecoded := texts()
		undecoded.Decode = func(_ string, data []byte) (string, error) { return string(data), nil }
		saved, err := worker.Read(undecoded, f.path)
		if must(err); loaded.Script == nil || !slices.Equal(saved.Files, loaded.saved) {
			loaded = f.reload(saved.Files)
		}
	}
	must(loaded.Require(function))
	return loaded.Script
}

func (f ScriptFile) reload(saved []host.File) loadedScript {
	source := host.Source{Name: f.path}
	for _, file := range saved {
		text, err := texts().Decode(file.Name, []byte(file.Text))
		must(err)
		source.Files = append(source.Files, host.File{Name: file.Name, Text: text})
	}
	prints := &worker.Excerpt{Name: filepath.Base(f.path), Lang: lang(), Show: func(line string) { show(view.View{Text: line}) }}
	script, err := worker.LoadSource(source, worker.Options{Seed: uint64(ownDice().IntN(math.MaxInt32)), Output: prints, Start: host.Current().Start})
	must(err)
	if old, ok := session().scripts[f.path]; ok {
		must(old.Close())
	}
	put(&session().scripts, f.path, loadedScript{script, saved})
	return session().scripts[f.path]
}

// Game is the game that the file declares with [NewGame].
func (f ScriptFile) Game() Game {
	return Game{sync.OnceValues(func() (game.Game, error) {
		script, err := worker.Open(texts(), f.path, worker.Options{Start: host.Current().Start})
		if err != nil {
			return nil, err
		}
		return script.Game(must)
	})}
}

// Move is the script's player.
func (f ScriptFile) Move(b Board) int {
	return contender{Player: f.open("Move"), badge: badge{name: filepath.Base(f.path)}}.move(b)
}

// Reward is the script's reward.
func (f ScriptFile) Reward(s Step) float64 {
	script, reward := f.open("Reward"), []float64{0}
	if p, ok := probing(s.Before); ok {
		p.reward = script.Rewards
	} else {
		must(script.Rewards([]game.Step{s.step()}, reward))
	}
	return reward[0]
}

// Evaluate is the script's opinion of a board: higher is better for the side to move.
func (f ScriptFile) Evaluate(b Board) float64 {
	if p, ok := probing(b); ok {
		p.script, p.name = f.open("Evaluate"), filepath.Base(f.path)
		return 0
	}
	score, err := f.open("Evaluate").Evaluate(b.position())
	must(err)
	return score
}
