package cli

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/pokemon/netfile"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// botFlags choose a Pokémon player and say how it searches.
type botFlags struct {
	name string
	// evaluate is the script whose Judge replaces its evaluation, if there is one.
	evaluate string
	// weights is the file whose net replaces the shipped one, if there is one.
	weights string
	options roster.Options
}

func (a *app) withBotFlags(cmd *cobra.Command, b *botFlags) {
	flags := cmd.Flags()
	flags.StringVar(&b.name, "bot", "hybrid", a.lang.Text("pokemon.flag.bot", roster.Names()))
	flags.StringVar(&b.evaluate, "evaluate", "", a.lang.Text("pokemon.flag.evaluate"))
	flags.StringVar(&b.weights, "weights", "", a.lang.Text("learn.flag.weights"))
	flags.Float64Var(&b.options.NetShare, "net-share", 0, a.lang.Text("learn.flag.net-share", bot.DefaultNetShare))
	flags.DurationVar(&b.options.MoveTime, "move-time", 100*time.Millisecond, a.lang.Text("pokemon.flag.move-time"))
	flags.IntVar(&b.options.Nodes, "nodes", 0, a.lang.Text("pokemon.flag.nodes"))
	flags.BoolVar(&b.options.Likeliest, "likeliest", false, a.lang.Text("pokemon.flag.likeliest"))
}

// settle checks the flags once they are parsed. With --nodes alone there is no clock, so that a run repeats.
func (b *botFlags) settle(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	if err := positive("move-time", b.options.MoveTime); err != nil {
		return err
	}
	if given("nodes") {
		if err := positive("nodes", b.options.Nodes); err != nil {
			return err
		} else if !given("move-time") {
			b.options.MoveTime = 0
		}
	}
	if b.evaluate != "" && b.weights == "" && !given("bot") { // a student's evaluation is measured with no net to help it
		b.name = "heuristic"
	}
	if err := notEmpty(cmd, "bot", "evaluate", "weights"); err != nil {
		return err
	}
	return b.settleNet(cmd)
}

// blends reports whether a player mixes a net's evaluation with the rules'.
func blends(name string) bool { return strings.EqualFold(name, "hybrid") }

func (b *botFlags) settleNet(cmd *cobra.Command) (err error) {
	shared, share := cmd.Flags().Changed("net-share"), b.options.NetShare
	switch {
	case shared && !blends(b.name):
		return message.Refusal("learn.no-blend", b.name)
	case shared && !(share > 0 && share <= 1):
		return message.Refusal("learn.share", cmd.Flag("net-share").Value.String())
	case b.weights == "":
		return nil
	case !blends(b.name) && !strings.EqualFold(b.name, "neural"):
		return message.Refusal("learn.no-net", b.name)
	}
	b.options.Net, err = netfile.ReadWeights(b.weights)
	return err
}

// isScript reports whether a Pokémon player's name is that of a script's file or folder.
func isScript(name string) bool {
	builtIn := slices.ContainsFunc(roster.Names(), func(known string) bool { return strings.EqualFold(known, name) })
	return strings.EqualFold(filepath.Ext(name), ".go") || !builtIn && isFolder(name)
}

// openBot returns the player that the flags describe: one of the roster's, or a script's Choose.
func (a *app) openBot(cmd *cobra.Command, b botFlags) (entrant match.Entrant, err error) {
	if strings.EqualFold(filepath.Ext(b.name), ".weights") {
		return nil, message.Refusal("pokemon.weights-as-player", b.name)
	}
	if !isScript(b.name) {
		if entrant, err = roster.Open(b.name, b.options); err != nil {
			return nil, message.Refusal("pokemon.unknown-player", b.name, roster.Names())
		}
	}
	switch searches := roster.Searches(b.name); {
	case b.evaluate != "" && !searches:
		return nil, message.Refusal("pokemon.no-search", "evaluate", b.name)
	case b.options.Likeliest && !searches:
		return nil, message.Refusal("pokemon.no-search", "likeliest", b.name)
	case b.evaluate != "":
		return a.scriptEntrant(cmd, b.evaluate, "Judge", func(s *worker.Script, seed uint64) (match.Fallible, error) {
			return scripted.Judge(s.Judge).Player(b.name, b.options, seed)
		})
	case isScript(b.name):
		return a.scriptEntrant(cmd, b.name, "Choose", func(s *worker.Script, seed uint64) (match.Fallible, error) {
			return scripted.Choose(s.Choose).Player(seed), nil
		})
	case searches:
		return interruptibleBot(cmd.Context(), entrant), nil
	}
	return entrant, nil
}

// A scriptedPlayer ends its script's process when it is closed.
type scriptedPlayer struct {
	match.Fallible
	script *worker.Script
}

func (p scriptedPlayer) Close() error { return p.script.Close() }

// scriptEntrant starts a script afresh for each game, so that no game depends on those before it.
// The script is tried at once, so that a mistake in it is refused before anything is played.
func (a *app) scriptEntrant(cmd *cobra.Command, path, function string, seat func(*worker.Script, uint64) (match.Fallible, error)) (match.Entrant, error) {
	prints := &sharedWriter{to: a.excerpt(cmd, path)}
	open := func(seed uint64) (*worker.Script, error) {
		return worker.Open(textfile.Local(), path, worker.Options{Seed: seed, Output: prints, Context: cmd.Context()})
	}
	trial, err := open(0)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(trial.Require(function), trial.Close()); err != nil {
		return nil, err
	}
	return func(seed uint64) (match.Player, error) {
		script, err := open(seed)
		if err != nil {
			return nil, err
		}
		player, err := seat(script, seed)
		if err != nil {
			return nil, cmp.Or(err, script.Close())
		}
		return scriptedPlayer{player, script}, nil
	}, nil
}

// A sharedWriter lets the scripts of games that are played at once take turns to print.
type sharedWriter struct {
	turn sync.Mutex
	to   io.Writer
}

func (w *sharedWriter) Write(text []byte) (int, error) {
	w.turn.Lock()
	defer w.turn.Unlock()
	return w.to.Write(text)
}
