package cli_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// mockEngine is a UCI engine that plays its first legal move, and notes what it hears in engine.log.
// Its option Fault makes it fail in one game, the first that finds no file called "failed".
func mockEngine() {
	log, err := os.OpenFile("engine.log", os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		panic(err)
	}
	var board game.State
	var fault string
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		fmt.Fprintln(log, input.Text())
		switch command, rest, _ := strings.Cut(input.Text(), " "); command {
		case "uci":
			fmt.Print("Mock 1.0\r\n\r\noption name Fault type combo default none var none var hang var die var flood var one line var cheat\r\n",
				"option name Skill Level type spin default 3 min -5 max 20\r\noption name Clear Hash type button\r\n",
				"option name UCI_Elo type spin default 1500 min 1000 max 2000\r\noption name UCI_LimitStrength type check default false\r\nuciok\r\n")
		case "quit":
			return
		case "isready":
			fmt.Println("readyok")
		case "setoption":
			fault = strings.TrimPrefix(rest, "name Fault value ")
		case "position":
			board = mockBoard(rest)
		case "go":
			if fault != "" && os.Mkdir("failed", 0o755) == nil {
				commitFault(fault)
			}
			fmt.Printf("info depth 1\nbestmove %s ponder a1a1\n", chess.Move(board.Moves()[0]).UCI())
		}
	}
}

func mockBoard(text string) game.State {
	from, moves, _ := strings.Cut(text, " moves ")
	board := chess.Game{}.Start()
	if fen, ok := strings.CutPrefix(from, "fen "); ok {
		board, _ = chess.Game{}.Parse(fen)
	}
	for name := range strings.FieldsSeq(moves) {
		m, _ := board.(chess.Board).ReadMove(name)
		board = board.Play(m)
	}
	return board
}

func commitFault(fault string) {
	switch fault {
	case "hang":
		time.Sleep(time.Minute)
	case "die":
		fmt.Fprintln(os.Stderr, "out of memory")
		os.Exit(3)
	case "flood":
		fmt.Print(strings.Repeat("info\n", 1<<20))
	case "one line":
		fmt.Print(strings.Repeat("info ", 1<<20))
	case "cheat":
		fmt.Println("bestmove e1e8")
	}
}

// samuel runs the command in a folder, and returns what it wrote and its exit status.
func samuel(t *testing.T, folder string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "samuel", append(args, "--lang", "en")...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, &out, &complaints
	err := cmd.Run()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		t.Fatal(err)
	}
	return out.String(), complaints.String(), cmd.ProcessState.ExitCode()
}

func TestStockfishBeatsARandomMover(t *testing.T) {
	engine := "uci:" + testtool.Stockfish(t) + ",Hash=1,skill level=20"
	out, complaints, _ := samuel(t, t.TempDir(), "match", "chess", engine, "random", "--games", "2", "--jobs", "2", "--json")
	if !strings.Contains(out, `"opponent_forfeits":0,"score":1,`) || complaints != "" {
		t.Errorf("got %s%s", out, complaints)
	}
}
