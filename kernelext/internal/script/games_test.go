package script_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/search"
)

// The games of scripts/games are held to rules and solvers that share no code with them, or with the engine.

func exampleGame(t *testing.T, name string) string {
	return read(t, "../../../scripts/games/"+name+".go")
}

// pigChance returns the chance that the side to move wins Pig to 20 with perfect play, after rolling and after holding.
func pigChance() func(mine, theirs, pot int) (roll, hold float64) {
	const goal = 20
	var wins [goal][goal][goal]float64
	chance := func(mine, theirs, pot int) (roll, hold float64) {
		roll = 1 - wins[theirs][mine][0]
		for die := 2; die <= 6; die++ {
			if mine+pot+die >= goal {
				roll++
			} else {
				roll += wins[mine][theirs][pot+die]
			}
		}
		return roll / 6, 1 - wins[theirs][mine+pot][0]
	}
	for range 300 {
		for mine := range goal {
			for theirs := range goal {
				for pot := range goal - mine {
					roll, hold := chance(mine, theirs, pot)
					if wins[mine][theirs][pot] = roll; pot > 0 {
						wins[mine][theirs][pot] = max(roll, hold)
					}
				}
			}
		}
	}
	return chance
}

func TestPigIsSolvedAndAuditedAsADirectComputationSays(t *testing.T) {
	g, err := load(t, exampleGame(t, "pig")).Game(func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	states, err := game.Positions(g, 10_000)
	if err != nil || len(states) < 1000 {
		t.Fatal(len(states), err)
	}
	chance, perfect := pigChance(), &search.Minimax{}
	for _, s := range slices.DeleteFunc(states, game.Over) {
		p := s.(own.Position).Numbers()
		roll, hold := chance(p[1+s.Turn()], p[2-s.Turn()], p[0])
		want := []float64{20*roll - 10, 20*hold - 10}[:len(s.Moves())]
		if got, err := perfect.Values(s); !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
			t.Fatalf("%v: %v, want %v (%v)", s, got, want, err)
		}
	}
	v, err := audit.Run(t.Context(), g, perfect)
	if err != nil || !v.Proven() {
		t.Fatal(v.Doubt, err)
	}
	first, _ := chance(0, 0, 0)
	for seat, want := range []float64{1 - first, first} {
		if risk := v.Seats[seat].Risk; math.Abs(risk.Low-want) > 1e-9 || math.Abs(risk.High-want) > 1e-9 {
			t.Errorf("seat %d: the risk is %v, want %v", seat, risk, want)
		}
	}
}

// kalahResults is plain minimax for three pits a side. The mover's pits and store come first.
func kalahResults(p []int) (results []int) {
	for pit := range 3 {
		if p[pit] == 0 {
			continue
		}
		q, last := slices.Clone(p), (pit+p[pit])%7
		q[pit] = 0
		for i := range p[pit] {
			q[(pit+1+i)%7]++
		}
		if last < 3 && q[last] == 1 && q[6-last] > 0 {
			q[3], q[last], q[6-last] = q[3]+1+q[6-last], 0, 0
		}
		switch mine, theirs := q[0]+q[1]+q[2], q[4]+q[5]+q[6]; {
		case mine == 0 || theirs == 0:
			results = append(results, max(-1, min(mine+q[3]-theirs-q[7], 1)))
		case last == 3:
			results = append(results, slices.Max(kalahResults(q)))
		default:
			results = append(results, -slices.Max(kalahResults(slices.Concat(q[4:], q[:4]))))
		}
	}
	return results
}

// othelloResults is plain minimax on a 4×4 board with a margin, whose rows are 5 bits apart.
func othelloResults(mine, theirs uint32) (results []int) {
	for square := range 16 {
		var turned uint32
		at := square/4*5 + square%4
		for _, step := range []int{-6, -5, -4, -1, 1, 4, 5, 6} {
			line, i := uint32(0), at+step
			for ; i >= 0 && theirs>>i&1 == 1; i += step {
				line |= 1 << i
			}
			if i >= 0 && mine>>i&1 == 1 {
				turned |= line
			}
		}
		if turned == 0 || (mine|theirs)>>at&1 == 1 {
			continue
		}
		a, b := mine|turned|1<<at, theirs&^turned
		if replies := othelloResults(b, a); replies != nil {
			results = append(results, -slices.Max(replies))
		} else if again := othelloResults(a, b); again != nil {
			results = append(results, slices.Max(again))
		} else {
			results = append(results, max(-1, min(strings.Count(fmt.Sprintf("%b", a), "1")-strings.Count(fmt.Sprintf("%b", b), "1"), 1)))
		}
	}
	return results
}

func plainResults(name string, p []int, player int) []int {
	if name == "own:kalah" {
		return kalahResults(slices.Concat(p[4*player-4:], p[:4*player-4]))
	}
	var discs [3]uint32
	for square, disc := range p {
		discs[disc] |= 1 << (square/4*5 + square%4)
	}
	return othelloResults(discs[player], discs[3-player])
}

// tour scores the boards of random games, from Othello's move number %d on, and audits Kalah and Pig.
const tour = `
func main() {
	lab.Setup("en", 1)
	for i, g := range []lab.Game{Kalah, Othello} {
		for range 6 {
			for b, n := g.Start(), 0; !b.Over(); b, n = b.Play(b.Random()), n+1 {
				if n >= i*%d {
					scores := lab.Scores(b)
					fmt.Println("scored", g, b, scores)
				}
			}
		}
	}
	lab.Audit(Kalah, lab.Minimax)
	lab.Audit(Pig, lab.Minimax)
}
`

func tourOfTheGames(t *testing.T, from int) string {
	source := "package main\nimport (\"fmt\"; \"github.com/samuel/samuel/kernelext/lab\")\n"
	for _, name := range []string{"kalah", "othello", "pig"} {
		_, declarations, _ := strings.Cut(exampleGame(t, name), "\n)\n")
		source += declarations
	}
	return source + fmt.Sprintf(tour, from)
}

func checkTour(t *testing.T, output string) {
	t.Helper()
	scored := 0
	for line := range strings.Lines(output) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] != "scored" {
			continue
		}
		var p, want []int
		for _, word := range words[2:] {
			n, err := strconv.Atoi(word)
			if err != nil {
				break
			}
			p = append(p, n)
		}
		for _, result := range plainResults(words[1], p, 1+strings.Index("XO", words[2+len(p)])) {
			want = append(want, search.Win*result)
		}
		if scored++; !strings.Contains(line, fmt.Sprint(want)) {
			t.Errorf("want %v in %s", want, line)
		}
	}
	first, _ := pigChance()(0, 0, 0)
	if slices.Max(kalahResults([]int{2, 2, 2, 0, 2, 2, 2, 0})) != 1 || !strings.Contains(output, "Playing X, it never loses.\nPlaying O, it can lose") ||
		!strings.Contains(output, fmt.Sprintf("its chance of losing is %.1f%%", 100*first)) || scored < 50 {
		t.Errorf("%d boards were scored, and the audits say\n%s", scored, output[max(0, len(output)-1500):])
	}
}

func TestTheExampleGamesAgreeWithPlainMinimaxWhenInterpreted(t *testing.T) {
	output, err := interpret(t, tourOfTheGames(t, 6))
	if err != nil {
		t.Fatal(err)
	}
	checkTour(t, output)
}

func TestTheExampleGamesAgreeWithPlainMinimaxWhenCompiled(t *testing.T) {
	if testing.Short() {
		t.Skip("a long test: scripts/test.sh --all runs it")
	}
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, []byte(tourOfTheGames(t, 0)), 0o644); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "run", path).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	checkTour(t, string(output))
}

func TestAScriptPlaysAGameWithDiceThatAnotherDeclares(t *testing.T) {
	g, err := load(t, exampleGame(t, "pig")).Game(func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	// It holds if exactly two faces of the die would end the game.
	timid := load(t, `func Move(b lab.Board) int {
		ends := 0.0
		for _, o := range b.Outcomes(1) {
			if o.Board.Over() { ends += o.Chance }
		}
		if ends > 0.3 && ends < 0.4 { return 2 }
		return 1
	}`)
	for position, want := range map[string]game.Move{"5 10 0 X": 2, "4 10 0 X": 1} {
		s, _ := g.Parse(position)
		if m, err := timid.Move(s, game.NewDice(1, 0)); m != want {
			t.Errorf("%s: move %d (%v)", position, m, err)
		}
	}
}
