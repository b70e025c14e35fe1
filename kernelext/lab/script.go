package lab

import (
	"bytes"
	"math"
	"path/filepath"
	"sync"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A ScriptFile is a .go file of your own. Pass its Move, Reward, Evaluate, Decide, Choose or Judge wherever a function of yours would go.
type ScriptFile struct {
	path string
}

// Script names a .go file that has a function Move, Reward, Evaluate, Decide, Choose or Judge. The file is read
// when it is used, so your changes count at once.
func Script(path string) ScriptFile { return ScriptFile{path: path} }

type loadedScript struct {
	*worker.Script
	data []byte
}

// open starts the script's worker, or a new one if the file has changed since.
func (f ScriptFile) open(function string) *worker.Script {
	loaded := session().scripts[f.path]
	if loaded.Script == nil || !inGame() {
		data, err := texts().Read(f.path, worker.MaxSource)
		if must(err); loaded.Script == nil || !bytes.Equal(data, loaded.data) {
			loaded = f.reload(data)
		}
	}
	must(loaded.Require(function))
	return loaded.Script
}

func (f ScriptFile) reload(data []byte) loadedScript {
	source, err := texts().Decode(f.path, data)
	must(err)
	prints := &worker.Excerpt{Name: filepath.Base(f.path), Lang: lang(), Show: func(line string) { show(view.View{Text: line}) }}
	script, err := worker.Load(f.path, source, worker.Options{Seed: uint64(ownDice().IntN(math.MaxInt32)), Output: prints, Start: host.Current().Start})
	must(err)
	if old, ok := session().scripts[f.path]; ok {
		must(old.Close())
	}
	put(&session().scripts, f.path, loadedScript{script, data})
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
