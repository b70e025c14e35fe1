package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/server"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A visit is one run of "pokemon play".
type visit struct {
	app *app
	cmd *cobra.Command
	// These are flags.
	bot                       botFlags
	address, name, teams, foe string
	games                     int

	client *server.Client
	// entrant is nil when the person at the screen plays.
	entrant match.Entrant
	screen  display.Screen
}

func (a *app) pokemonPlay() *cobra.Command {
	v := &visit{app: a}
	v.cmd = a.command("play", "server.play", func(*cobra.Command, []string) error { return v.run() })
	flags, text := v.cmd.Flags(), a.lang.Text
	a.withBotFlags(v.cmd, &v.bot)
	flags.Lookup("bot").Usage = text("server.flag.bot", roster.Names())
	flags.StringVar(&v.address, "server", "", text("server.flag.server"))
	flags.StringVar(&v.name, "name", "SamuelBot", text("server.flag.name"))
	flags.StringVar(&v.teams, "teams", "gold", text("server.flag.teams", scripted.TeamNames()))
	flags.StringVar(&v.foe, "challenge", "", text("server.flag.challenge"))
	flags.IntVar(&v.games, "games", 0, text("server.flag.games"))
	a.withSeed(v.cmd)
	a.withJSON(v.cmd)
	return v.cmd
}

// settle refuses all that it can before anything is sent.
func (v *visit) settle() (err error) {
	if v.address == "" {
		return message.Refusal("server.missing")
	}
	if err := positive("games", v.games); err != nil && v.cmd.Flags().Changed("games") {
		return err
	}
	if err := cmp.Or(v.bot.settle(v.cmd), notEmpty(v.cmd, "teams", "challenge")); err != nil {
		return err
	}
	if v.foe != "" {
		v.games = max(v.games, 1)
	}
	if strings.EqualFold(v.bot.name, "me") {
		v.screen = display.Terminal(v.cmd.InOrStdin(), v.battleOutput())
		return nil
	}
	v.entrant, err = v.app.openBot(v.cmd, v.bot)
	return err
}

// battleOutput is where a person sees the battle, which must not be among the JSON.
func (v *visit) battleOutput() io.Writer {
	if v.app.json {
		return v.cmd.ErrOrStderr()
	}
	return v.cmd.OutOrStdout()
}

func (v *visit) run() error {
	if err := v.settle(); err != nil {
		return err
	}
	teams, err := scripted.Teams(v.teams, textfile.Local())
	if err != nil {
		return err
	}
	if v.client, err = server.Dial(v.cmd.Context(), v.address, v.name); err != nil {
		return err
	}
	defer v.client.Close()
	v.client.OnThrottle = func() { v.app.teller(v.cmd)("server.throttled") }
	// A check uses up as much of a public server's patience as a battle. Any other team is judged as its battle begins.
	const checkedFirst = 5
	for _, t := range teams[:min(len(teams), checkedFirst)] {
		if err := v.client.Validate(v.cmd.Context(), t); err != nil {
			return err
		}
	}
	rng := rand.New(rand.NewPCG(v.app.seed, 0))
	for played := 0; err == nil && (v.games == 0 || played < v.games); played++ {
		err = v.battle(teams[rng.IntN(len(teams))], rng.Uint64())
	}
	if errors.Is(err, play.ErrStopped) {
		return nil
	}
	return err
}

func (v *visit) begin(t team.Named) (*server.Battle, error) {
	if v.foe == "" {
		v.app.teller(v.cmd)("server.waiting", v.name, v.address)
		return v.client.Accept(v.cmd.Context(), t)
	}
	v.app.teller(v.cmd)("server.challenging", v.name, v.foe)
	return v.client.Challenge(v.cmd.Context(), v.foe, t)
}

// battle plays one, and reports it.
func (v *visit) battle(t team.Named, seed uint64) error {
	b, err := v.begin(t)
	if err != nil {
		return err
	}
	if v.entrant == nil {
		err = v.sit(b)
	} else {
		err = v.enter(b, seed)
	}
	if err != nil {
		return err
	}
	end := b.View()
	result := map[int]string{observe.Me: "win", observe.Foe: "loss", observe.Nobody: "draw"}[end.Winner]
	return v.app.report(v.cmd, map[string]any{
		"opponent": b.Foe, "result": result, "turns": end.Turn, "invalid": b.Invalid, "longest_ms": b.Longest.Milliseconds(),
	}, v.app.lang.Text(message.In("server.result", result), v.name, b.Foe, end.Turn))
}

func (v *visit) enter(b *server.Battle, seed uint64) error {
	player, err := v.entrant(seed)
	if err != nil {
		return err
	}
	if closer, ok := player.(io.Closer); ok {
		defer func() { _ = closer.Close() }() // its battle is over either way
	}
	err = b.Play(v.cmd.Context(), player)
	if fault, ok := errors.AsType[*scripted.Fault](err); ok {
		return message.Failure("stadium.fault", v.name, fault.View.Turn, fault.Err)
	}
	return err
}

func (v *visit) sit(b *server.Battle) error {
	ctx := v.cmd.Context()
	person := &play.Trainer{
		Foe: b.Foe, Log: b.Log, Lang: v.app.lang,
		Ask:  func(prompt string) (string, error) { return display.AskUntil(ctx, v.screen, prompt) },
		Show: func(shown view.View, _ bool) { fmt.Fprintf(v.battleOutput(), "\n%s\n", shown.Text) },
	}
	err := b.Play(ctx, person)
	if err == nil || errors.Is(err, play.ErrStopped) {
		person.Finish(b.View())
	}
	return err
}
