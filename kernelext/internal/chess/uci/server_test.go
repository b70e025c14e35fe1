package uci

import (
	"bufio"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestTheServersAnswers(t *testing.T) {
	const backRank = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"
	for commands, want := range map[string]string{
		"\ufeffuci\r\nisready":                                    `(?s)^id name SAMUEL.*option name Hash .*uciok\nreadyok\n$`,
		"joho debug on\n\nisready":                                `^readyok\n$`,
		backRank + "\ngo depth 3":                                 `score mate 1 .* pv a1a8\nbestmove a1a8\n$`,
		backRank + "\ngo mate 1":                                  `bestmove a1a8\n$`,
		backRank + "\ngo depth 3 searchmoves e1c1":                `bestmove e1c1\n$`,
		backRank + " moves a1a8\ngo movetime 10":                  `^bestmove 0000\n$`,
		backRank + "\ngo wtime -5 btime 1000":                     `bestmove [a-h]`,
		backRank + "\ngo nodes 1":                                 `^bestmove [a-h]`,
		"go infinite":                                             `bestmove [a-h]`,
		"go depth":                                                `must be followed by a whole number`,
		"position startpos moves e2e5\ngo depth 1":                `^info string "e2e5" is not a legal move in rnb.*\nbestmove 0000\n$`,
		"position fen 8/8/8/8/8/8/8/K7 w - -\ngo depth 1":         `^info string .*king.*\nbestmove 0000\n$`,
		"setoption name hash value 1\nsetoption name Hash":        `^info string Hash takes [^\n]*\n$`,
		"setoption name Skill Level value 3":                      `no option "Skill Level"`,
		"hello\nquit\nisready":                                    `^info string "hello" is not a UCI command[^\n]*\n$`,
		"position startpos moves " + shuffle + "e2e4\ngo depth 2": `bestmove [a-h][78]`,
	} {
		var out strings.Builder
		if err := Serve(t.Context(), strings.NewReader(commands), &out, message.English); err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("%q gave %v and\n%s", commands, err, &out)
		}
	}
}

func TestTheNullMovePassesTheTurn(t *testing.T) {
	for position, want := range map[string]string{
		"startpos moves 0000":                                   "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 1 1",
		"startpos moves e2e4 0000 d2d4":                         "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2",
		"fen 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9 moves 0000 0000": "4k3/8/8/3pP3/8/8/8/4K3 w - - 2 10",
	} {
		if board, err := readPosition(strings.Fields(position)); err != nil || board.String() != want {
			t.Errorf("%s gave %v, %v; want %s", position, board, err, want)
		}
	}
	if _, err := readPosition(strings.Fields("startpos moves e2e4 f7f6 d1h5 0000")); !message.Refused(err) {
		t.Errorf("a pass in check gave %v", err)
	}
}

// shuffle repeats the start three times, after which a chess program may well play on.
const shuffle = "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 "

func TestAnEndlessSearchAnswersAndWaitsForStop(t *testing.T) {
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(Serve(t.Context(), in, out, message.English)) }()
	lines := bufio.NewScanner(replies)
	for _, step := range [][2]string{{"position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo infinite", "info depth 7"}, {"isready", "readyok"}, {"stop", "bestmove a1a8"}} {
		go func() { _, _ = io.WriteString(commands, step[0]+"\n") }()
		for lines.Scan() && !strings.HasPrefix(lines.Text(), step[1]) {
			if !strings.HasPrefix(lines.Text(), "info depth") {
				t.Fatalf("after %q came %q", step[0], lines.Text())
			}
		}
	}
	if _ = commands.Close(); lines.Scan() || lines.Err() != nil {
		t.Errorf("the server went on with %q, %v", lines.Text(), lines.Err())
	}
}

func TestEachSideReadsItsOwnClock(t *testing.T) {
	black, err := readPosition(strings.Fields("startpos moves e2e4"))
	if err != nil {
		t.Fatal(err)
	}
	limits, endless, _ := readLimits(black.(chess.Board), strings.Fields("wtime 600000 btime 900 winc 5000 binc 0"))
	if endless || limits.Time <= 0 || limits.Time > 300*time.Millisecond {
		t.Errorf("with 0.9 s left, Black gets %+v", limits)
	}
}
