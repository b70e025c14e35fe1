package cli

import (
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) perft() *cobra.Command {
	var position string
	cmd := a.command("perft GAME DEPTH", "command.perft", func(cmd *cobra.Command, args []string) error {
		g, err := a.openRules(cmd, args[0])
		if err != nil {
			return err
		}
		depth, err := strconv.Atoi(args[1])
		if err != nil || depth < 0 {
			return message.Refusal("command.perft.depth", args[1])
		}
		s := g.Start()
		if cmd.Flags().Changed("position") {
			if s, err = g.Parse(position); err != nil {
				return err
			}
		}
		start := time.Now()
		nodes, err := game.Perft(cmd.Context(), s, depth)
		if err != nil {
			return err
		}
		took := time.Since(start)
		text := a.lang.Text("command.perft.done", int(nodes), depth, a.seconds(took))
		return a.report(cmd, map[string]any{"nodes": nodes, "seconds": inSeconds(took)}, text)
	})
	cmd.Flags().StringVar(&position, "position", "", a.lang.Text("command.perft.position"))
	a.withJSON(cmd)
	cmd.SetFlagErrorFunc(negativeDepth)
	return cmd
}

// negativeDepth refuses a depth such as -1, which the parser takes for an unknown flag.
func negativeDepth(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if _, notNumber := strconv.Atoi(e.GetSpecifiedShortnames()); notNumber == nil {
			return message.Refusal("command.perft.depth", "-"+e.GetSpecifiedShortnames())
		}
	}
	return cmd.Parent().FlagErrorFunc()(cmd, err)
}
