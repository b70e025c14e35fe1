package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A longRun is a command that goes on until it is stopped, among the files of testdata/interrupt.
type longRun struct {
	// line is the command, and typed is what waits on its input, which stays open.
	line, typed string
	// before is run first, to make its input or an earlier output. prepare may add to line.
	before  []string
	prepare func(*testing.T, *desk) (more []string)
	// atWork says that it has really begun.
	atWork evidence
	// server is set if Ctrl-C is its usual end, which is then a success.
	server bool
	// leaves matches the new files that it may leave. then is a command that shows them to be whole, by saying says.
	leaves, then, says string
}

const (
	tinyNet   = "--width 4 --games 3 --nodes 10 --rounds 0 --seed 1"
	solutions = "lesson build endless.md --solutions --out built"
	replays   = "pokemon eval --bot random --opponent random --referee model --games 2 --seed 1 --replays replays"
)

var longRuns = []longRun{
	{line: "train tictactoe --episodes 10000000 --out ada.agent", before: []string{"train tictactoe --episodes 10 --out ada.agent"}, atWork: busy},
	{line: "train checkers --episodes 1000000 --out ada.agent", before: []string{"train checkers --episodes 1 --out ada.agent"}, atWork: busy},
	{line: "train connect4 --method patterns --episodes 10000000 --out pia.agent", before: []string{"train connect4 --method patterns --episodes 1 --out pia.agent"}, atWork: busy},
	{line: "train tictactoe --episodes 10000000 --reward coins.go --out new.agent", atWork: delegating},
	{line: "audit connect4 search:30 --time 1h", atWork: busy},
	{line: "audit tictactoe endless.go --time 1h", atWork: delegating},
	{line: "policy tictactoe mcts:300000", atWork: busy},
	{line: "solve connect4 --time 1h", typed: "4\n", atWork: busy},
	{line: "solve tictactoe", typed: "XX.OO....\n", atWork: said("XX.OO.... 3")},
	{line: "match tictactoe endless.go endless.go", atWork: delegating},
	{line: "match connect4 search:30,endless.go random", atWork: delegating},
	{line: "match connect4 search:30 search:30", atWork: busy},
	{line: "match chess best best --move-time 1h --jobs 2 --pgn games.pgn", atWork: busy},
	{
		line: "match chess random uci:bin/engine --move-time 1h --pgn games.pgn", atWork: exists("hung"),
		leaves: `^(games\.pgn|failed|hung)$`, then: "pgn games.pgn --json", says: `"result":"1-0"`,
	},
	{line: "league tictactoe entries", before: []string{"league tictactoe quick --games 2"}, atWork: delegating},
	{line: "play tictactoe rules", atWork: said("Your move")},
	{line: "play chess search:30 --second", atWork: busy},
	{line: "perft chess 12", atWork: busy},
	{line: "uci", typed: "go infinite\n", atWork: said("info depth")},
	{line: "pgn many.pgn", prepare: manyGames, atWork: said("0-1")},
	{line: "run program.go", atWork: delegating},
	{line: "script check endless.go", atWork: delegating},
	{line: "serve --addr 127.0.0.1:0", atWork: said("http://"), server: true, leaves: `^samuel-class(/class\.db|/work)?$`},
	{line: "lesson run built/en/endless.ipynb --out old.ipynb", before: []string{solutions, "lesson new", "lesson build nim.md --out blank", "lesson run blank/en/nim.ipynb --out old.ipynb"}, atWork: delegating},
	{line: "lesson export endless.md --solutions --out site", atWork: delegating},
	{line: "lesson check endless.md", atWork: delegating},
	{
		line: "grade built/en --lesson endless.md --out marks", atWork: delegating,
		before: []string{"lesson new", "lesson build nim.md --out blank", "grade blank/en --lesson nim.md --out marks", solutions},
	},
	{
		line: "pokemon eval --bot simple --games 100000 --journal games.jsonl", prepare: withShowdown, atWork: holds("games.jsonl", `"game":1,`),
		leaves: `^games\.jsonl$`, then: "pokemon eval --referee model --journal games.jsonl", says: "different --bot",
	},
	{line: "pokemon eval --bot heuristic --referee model --move-time 1h", atWork: busy, leaves: `^home/journals$`},
	{line: "pokemon eval --bot simple", prepare: withoutShowdown, atWork: exists("hung"), leaves: `^(hung|home/showdown)$`},
	{line: "pokemon check-model --games 100000", prepare: withShowdown, atWork: refereeing},
	{line: "pokemon import --out old.examples", before: []string{replays, "pokemon import replays --out old.examples"}, prepare: manyReplays, atWork: busy},
	{
		line: "pokemon train --dir run --steps 1000000 --out old/net.weights " + tinyNet, before: []string{"pokemon train --dir old --steps 1 " + tinyNet},
		atWork: said("The net imitates"), leaves: `^run(/(\.lock|checkpoint|games-0+\.examples))?$`,
		then: "pokemon train --dir run --steps 1 " + tinyNet, says: "began with --steps 1000000",
	},
	{line: "pokemon server --port 0", prepare: withShowdown, atWork: said("127.0.0.1:"), server: true},
	{line: "pokemon play", prepare: withServer, atWork: said("is waiting")},
}

// otherCommands end at once, or need a Jupyter and are stopped by the tests that have one.
var otherCommands = []string{
	"help", "completion", "doctor", "patterns", "script new", "lesson new", "lesson build", "lesson copy",
	"lab", "kernel install", "kernel serve", "kernel front", "hub-server",
}

func TestEveryCommandIsKnownToBeLongOrNot(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
		name := strings.TrimPrefix(cmd.CommandPath(), "samuel ")
		long := slices.ContainsFunc(longRuns, func(r longRun) bool { return strings.HasPrefix(r.line+" ", name+" ") })
		if !cmd.HasSubCommands() && long == slices.Contains(otherCommands, name) {
			t.Errorf("%q must be in either longRuns or otherCommands", name)
		}
	}
	visit((&app{lang: message.English}).root())
}

func TestCtrlCLeavesNoProcessAndNoDamagedFile(t *testing.T) {
	for _, r := range longRuns {
		// A terminal signals the whole group, and "kill" or an editor's stop button only its leader.
		for whom, sign := range map[string]int{"group": -1, "leader": 1} {
			t.Run(r.line+" "+whom, func(t *testing.T) {
				t.Parallel()
				r.interrupt(t, sign)
			})
		}
	}
}

func (r longRun) interrupt(t *testing.T, sign int) {
	d, args := newDesk(t), strings.Fields(r.line)
	for _, line := range r.before {
		if output, status := d.finish(t, line); status != 0 {
			t.Fatalf("%s: %s", line, output)
		}
	}
	if r.prepare != nil {
		args = append(args, r.prepare(t, d)...)
	}
	before := d.files(t)
	s := d.start(t, r.typed, args...)
	s.await(t, r.atWork)
	must(t, syscall.Kill(sign*s.id, syscall.SIGINT))

	if status := s.wait(t); r.server && status != 0 || !r.server && status != exitInterrupted {
		t.Errorf("it exits with %d, after saying: %s", status, s.output())
	}
	s.awaitNobody(t)
	after := d.files(t)
	for name, old := range before {
		if now, kept := after[name]; !kept || now != old {
			t.Errorf("%s has changed", name)
		}
		delete(after, name)
	}
	for name := range after {
		if r.leaves == "" || !regexp.MustCompile(r.leaves).MatchString(name) {
			t.Errorf("%s is left behind", name)
		}
	}
	if r.then != "" {
		if output, _ := d.finish(t, r.then); !strings.Contains(output, r.says) {
			t.Errorf("%s says: %s", r.then, output)
		}
	}
}

func TestAHungEngineDoesNotOutliveAKill(t *testing.T) {
	s := newDesk(t).start(t, "", strings.Fields("match chess random uci:bin/lone-engine --move-time 1h")...)
	s.await(t, exists("hung"))
	must(t, syscall.Kill(s.id, syscall.SIGKILL))
	s.wait(t)
	s.awaitNobody(t)
}

func manyGames(t *testing.T, d *desk) []string {
	must(t, os.WriteFile(filepath.Join(d.dir, "many.pgn"), []byte(strings.Repeat("1. f3 e5 2. g4 Qh4# 0-1\n\n", 500_000)), 0o644))
	return nil
}

func manyReplays(*testing.T, *desk) []string { return slices.Repeat([]string{"replays"}, 10_000) }

func withShowdown(t *testing.T, d *desk) []string {
	testtool.Long(t)
	d.env = append(d.env, showdown.FolderVariable+"="+showdowntest.Need(t).Folder)
	return nil
}

// withoutShowdown makes this the first use, with an npm that never ends.
func withoutShowdown(t *testing.T, d *desk) []string {
	showdowntest.Need(t) // for its Node.js
	d.env = append(d.env, showdown.FolderVariable+"=", "PATH="+filepath.Join(d.dir, "bin")+":"+os.Getenv("PATH"))
	return nil
}

func withServer(t *testing.T, _ *desk) []string {
	d := newDesk(t)
	withShowdown(t, d)
	server := d.start(t, "", "pokemon", "server", "--port", "0")
	server.await(t, said("127.0.0.1:"))
	return []string{"--server", regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(server.output())}
}
