package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/chess/pgn"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const maxPGN = 256 << 20

type readGame struct {
	Game   int               `json:"game"`
	Plies  int               `json:"plies"`
	FEN    string            `json:"fen"`
	Result string            `json:"result"`
	Tags   map[string]string `json:"tags"`
}

func (a *app) pgn() *cobra.Command {
	cmd := a.command("pgn FILE", "chess.pgn", func(cmd *cobra.Command, args []string) error {
		text, err := textfile.Read(args[0], maxPGN)
		if err != nil {
			return err
		}
		var games, bad int
		for g, err := range pgn.Read(text) {
			if games++; err != nil && cmd.Context().Err() == nil {
				bad++
				fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(err))
			} else if err := a.reportGame(cmd, games, &g); err != nil {
				return err
			}
		}
		switch {
		case games == 0:
			return message.Refusal("chess.pgn.empty", args[0])
		case bad > 0:
			return message.Refusal("chess.pgn.left", bad, games)
		}
		return nil
	})
	a.withJSON(cmd)
	return cmd
}

func (a *app) reportGame(cmd *cobra.Command, number int, g *pgn.Game) error {
	last := g.Last()
	data := readGame{number, len(g.Moves), last.FEN(), g.Result, map[string]string{}}
	for _, tag := range g.Tags {
		data.Tags[tag[0]] = cmp.Or(data.Tags[tag[0]], tag[1])
	}
	if g.Passed {
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text("chess.pgn.passed", strconv.Itoa(number), data.Plies))
	}
	if due := forcedResult(&last); due != "" && g.Result != "*" && g.Result != due {
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text("chess.pgn.contradicts", strconv.Itoa(number), g.Result, due, a.lang.Text(message.In("chessboard", last.Ending(nil)))))
	}
	name := func(side string) string {
		return cmp.Or(strings.Join(strings.FieldsFunc(g.Tag(side), unicode.IsControl), " "), "?")
	}
	return a.report(cmd, data, a.lang.Text("chess.pgn.game", strconv.Itoa(number), name("White"), name("Black"), g.Result, data.Plies, data.FEN))
}

// forcedResult returns the only result that a last position allows, or "". Repetition and
// fifty moves force none, as people may play on without claiming the draw.
func forcedResult(p *chess.Position) string {
	switch p.Ending(nil) {
	case chess.Checkmate:
		if p.Turn() == game.First {
			return "0-1"
		}
		return "1-0"
	case chess.Stalemate, chess.InsufficientMaterial:
		return "1/2-1/2"
	}
	return ""
}
