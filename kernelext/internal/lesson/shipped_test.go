package lesson_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/testtool"
)

func TestMain(m *testing.M) {
	_ = os.Setenv("SAMUEL_REFEREE", "model") // or lesson 14 would install Showdown in the user's own folder
	scripttest.Main(m)
}

const (
	notebooks = "../../../notebooks"
	welcome   = "00-welcome"
)

var bothLangs = []message.Lang{message.English, message.Spanish}

func shippedMasters(t *testing.T) []*lesson.Master {
	var masters []*lesson.Master
	for _, path := range must(filepath.Glob(notebooks + "/source/*.md"))(t) {
		masters = append(masters, must(lesson.ReadMaster(path, message.English))(t))
	}
	if len(masters) == 0 {
		t.Fatal("there are no masters")
	}
	return masters
}

// eachEdition runs test on every shipped master in both languages, in parallel.
func eachEdition(t *testing.T, test func(t *testing.T, m *lesson.Master, lang message.Lang)) {
	for _, m := range shippedMasters(t) {
		for _, lang := range bothLangs {
			t.Run(m.Name+"/"+string(lang), func(t *testing.T) {
				t.Parallel()
				test(t, m, lang)
			})
		}
	}
}

// exercisesOf lists the names of a notebook's exercises, in order.
func exercisesOf(nb *lesson.Notebook) []string {
	var names []string
	for _, id := range ids(nb) {
		if name, ok := strings.CutPrefix(id, "exercise-"); ok {
			names = append(names, name)
		}
	}
	return names
}

// A verdict is one check, as the student sees it.
type verdict struct{ exercise, state, page string }

var (
	exerciseAttribute = regexp.MustCompile(`<div[^>]* data-exercise="([^"]+)"`)
	stateAttribute    = regexp.MustCompile(`<div[^>]* data-state="([^"]+)"`)
)

// runLesson runs a notebook in a folder laid out as "samuel lab" does, and returns its checks.
func runLesson(t *testing.T, nb *lesson.Notebook) []verdict {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "scripts"), os.DirFS("../../../scripts")); err != nil {
		t.Fatal(err)
	}
	dir = must(os.MkdirTemp(dir, "edition"))(t)
	if err := nb.Run(t.Context(), lesson.RunOptions{Dir: dir, CellTime: 2 * time.Minute}); err != nil {
		t.Fatal(err)
	}
	var verdicts []verdict
	for _, cell := range nb.Cells {
		for _, output := range cell.Outputs {
			data, _ := output["data"].(map[string]any)
			page := fmt.Sprint(data["text/html"])
			if name := exerciseAttribute.FindStringSubmatch(page); name != nil {
				verdicts = append(verdicts, verdict{name[1], stateAttribute.FindStringSubmatch(page)[1], fmt.Sprint(data["text/plain"])})
			}
		}
	}
	return verdicts
}

func TestCommittedEditionsAreUpToDate(t *testing.T) {
	const advice = "run: go run . lesson build notebooks/source --out notebooks"
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		want := must(must(m.Edition(lang, lesson.Students))(t).Encode())(t)
		got, err := os.ReadFile(filepath.Join(notebooks, string(lang), m.Name+".ipynb"))
		if err != nil || !bytes.Equal(got, want) {
			t.Error("the edition is missing or stale; " + advice)
		}
	})
	if editions, masters := must(filepath.Glob(notebooks+"/e[ns]/*.ipynb"))(t), shippedMasters(t); len(editions) != len(bothLangs)*len(masters) {
		t.Errorf("%d masters have %d editions", len(masters), len(editions))
	}
}

func TestLessonsRunUntouchedAndSolved(t *testing.T) {
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		for audience, want := range map[lesson.Audience]string{lesson.Students: "not-started", lesson.Teacher: "done"} {
			nb := must(m.Edition(lang, audience))(t)
			var checked []string
			for _, v := range runLesson(t, nb) {
				if checked = append(checked, v.exercise); v.state != want {
					t.Errorf("for %s, %s is not %s:\n%s", audience, v.exercise, want, v.page)
				}
			}
			if declared := exercisesOf(nb); !slices.Equal(slices.Compact(checked), declared) {
				t.Errorf("for %s, %q were checked, of %q", audience, checked, declared)
			}
			first := slices.IndexFunc(nb.Cells, func(c lesson.Cell) bool { return c.Kind == lesson.Code })
			if first < 0 || len(nb.Cells[first].Outputs) == 0 {
				t.Errorf("for %s, the first cell shows nothing", audience)
			}
		}
	})
}

func TestBothLanguagesHaveTheSameLesson(t *testing.T) {
	// shape is a notebook without its words: the kind of each cell, and how exercises' cells are graded.
	shape := func(nb *lesson.Notebook) []string {
		var cells []string
		for _, c := range nb.Cells {
			cells = append(cells, fmt.Sprint(c.Kind, c.Metadata["nbgrader"]))
		}
		return cells
	}
	for _, m := range shippedMasters(t) {
		for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
			english, spanish := must(m.Edition(message.English, audience))(t), must(m.Edition(message.Spanish, audience))(t)
			if !slices.Equal(shape(english), shape(spanish)) {
				t.Errorf("%s differs for %s:\n%q\n%q", m.Name, audience, shape(english), shape(spanish))
			}
			for i, c := range english.Cells[:min(len(english.Cells), len(spanish.Cells))] {
				if c.Kind == lesson.Markdown && c.Source == spanish.Cells[i].Source {
					t.Errorf("%s: cell %d is not translated", m.Name, i+1)
				}
			}
		}
	}
}

func TestLessonsHaveExercisesHintsAndNotes(t *testing.T) {
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		students, teacher := must(m.Edition(lang, lesson.Students))(t), must(m.Edition(lang, lesson.Teacher))(t)
		if m.Name == welcome {
			return
		}
		if names := exercisesOf(students); len(names) < 3 {
			t.Errorf("the only exercises are %q", names)
		}
		for _, c := range students.Cells {
			if strings.HasPrefix(c.ID, "exercise-") && !strings.Contains(c.Source, "Hints:") {
				t.Errorf("%s has no hints", c.ID)
			}
		}
		if len(teacher.Cells) <= len(students.Cells) {
			t.Error("there are no teacher's notes")
		}
	})
}

var localLink = regexp.MustCompile(`\]\(([^):#]+\.(?:ipynb|go))\)`)

func TestLinksLeadSomewhereAndTheWelcomePageEverywhere(t *testing.T) {
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		var linked []string
		for _, link := range localLink.FindAllStringSubmatch(strings.Join(sources(must(m.Edition(lang, lesson.Students))(t)), "\n"), -1) {
			linked = append(linked, link[1])
			path := filepath.Join(notebooks, string(lang), link[1])
			if strings.HasPrefix(link[1], "../scripts/") {
				path = filepath.Join(notebooks, link[1])
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("the link to %s is broken", link[1])
			}
		}
		if m.Name != welcome {
			return
		}
		other := bothLangs[1-slices.Index(bothLangs, lang)]
		for _, target := range shippedMasters(t) {
			want := target.Name + ".ipynb"
			if target.Name == welcome {
				want = "../" + string(other) + "/" + want
			}
			if !slices.Contains(linked, want) {
				t.Errorf("there is no link to %s", want)
			}
		}
	})
}

func TestEditionsPassNbformat(t *testing.T) {
	const validate = `
import json, sys, warnings, nbformat
warnings.simplefilter("error")
for path in sys.argv[1:]:
    print(path)
    with open(path, encoding="utf-8") as file:
        nbformat.validate(json.load(file))
`
	args := []string{"-c", validate}
	for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
		args = append(args, must(lesson.Build([]string{notebooks + "/source"}, t.TempDir(), audience, message.English))(t)...)
	}
	if out, err := exec.CommandContext(t.Context(), testtool.Python(t), args...).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, out)
	}
}

// An attempt is what a student might hand to a check, and words from the comment that it should get.
type attempt struct{ exercise, answer, comment string }

func player(body string) string {
	return "func(b lab.Board) int {\n" + body + "\nreturn b.Random()\n}"
}

// first is a player's loop that plays the first of these squares to meet a condition.
func first(squares, condition string) string {
	return "for _, m := range " + squares + " { if " + condition + " { return m } }\n"
}

func preferring(squares string) string { return first("[]int{"+squares+"}", "b.Free(m)") }

func reward(won, lost, drew float64) string {
	return fmt.Sprintf("func(s lab.Step) float64 { if s.Won { return %v }; if s.Lost { return %v }; if s.Drew { return %v }; return 0 }", won, lost, drew)
}

// mazeReward pays for the goal, the pit, a step closer and any other move.
func mazeReward(goal, pit, closer, other float64) string {
	return fmt.Sprintf("func(s lab.Step) float64 { if s.Won { return %v }; if s.Lost { return %v }; "+
		"if s.After.Distance() < s.Before.Distance() { return %v }; return %v }", goal, pit, closer, other)
}

func update(sum string) string {
	return "func(old, reward, future, alpha, gamma float64) float64 { return " + sum + " }"
}

func future(start, condition string) string {
	return "func(row []float64) float64 { if len(row) == 0 { return 0 }; best := " + start +
		"; for _, v := range row { if " + condition + " { best = v } }; return best }"
}

func worth(sum string) string {
	return "func(reward, foe, gamma float64) float64 { return " + sum + " }"
}

func recipe(options string) string {
	return "func() []lab.Option { return []lab.Option{" + options + "} }"
}

// ending scores a finished game after a first rule, with these values for a win of X and of O.
func ending(rule, x, o string) string {
	return "func(b lab.Board) int { empty := strings.Count(b.String(), `.`); _ = empty; " + rule +
		"; return map[string]int{`X`: " + x + ", `O`: " + o + "}[b.Winner()] }"
}

// minimax values a board from those below it, with these functions of slices for X and for O.
func minimax(score, below, x, o string) string {
	return "func() (value func(lab.Board) int) { score := " + score + "; value = func(b lab.Board) int { if b.Over() { return score(b) }; " +
		"var all []int; for _, m := range b.Moves() { all = append(all, " + below + "(b.Play(m))) }; " +
		"if b.Turn() == `X` { return slices." + x + "(all) }; return slices." + o + "(all) }; return value }()"
}

func middle(good, bad string) string {
	return "func(b lab.Board) (v float64) { for n := 4; n < 42; n += 7 { if " + good + " { v += 3 }; if " + bad + " { v -= 2 } }; return v }"
}

// ways counts games by running a statement for each move.
func ways(statement string) string {
	return "func() (count func(lab.Board, int) int) { count = func(b lab.Board, depth int) (total int) { if depth == 0 { return 1 }; " +
		"for _, m := range b.Moves() { " + statement + " }; return total }; return count }()"
}

func withMaterial(term string) string {
	return "func(b lab.Board) float64 { return float64(b.MyMaterial()-b.TheirMaterial()) + " + term + " }"
}

const fullIsDrawn = "if empty == 0 { return 0 }"

var (
	winning  = first("b.Moves()", "b.Wins(m)")
	blocking = first("b.Moves()", "b.FoeWins(m)")
)

// attempts holds, for each lesson, the usual mistakes and some unusual right answers.
var attempts = map[string][]attempt{
	"01-first-player": {
		{"takeCentre", player(preferring("4")), "chose 4. The centre is square 5"},
		{"takeCentre", player(""), "picks at random"},
		{"takeCentre", player(winning + preferring("5")), "Done"},
		{"thenCorner", player(preferring("1, 3, 7, 9, 5")), "Ask about the centre first"},
		{"thenCorner", player(preferring("5, 1, 3, 7")), "Corner 9 is free"},
		{"thenCorner", player(preferring("5, 9, 7, 3, 1")), "Done"},
		{"winIfYouCan", player(preferring("5") + winning), "before any other rule"},
		{"winIfYouCan", player(first("b.Moves()", "b.Wins(m) && !(b.Mine(5) && m%2 == 1)")), "Diagonals count too"},
		{"winIfYouCan", "lab.FiveSteps", "Done"},
	},
	"02-five-steps": {
		{"block", player(first("b.Moves()", "b.Wins(m) || b.FoeWins(m)")), "Finish looking for a win"},
		{"block", player(winning), "about to win"},
		{"allFive", player(winning + blocking + preferring("1, 3, 7, 9")), "while 5 is free"},
		{"allFive", player(winning + blocking + preferring("5, 1, 3, 7, 9")), "centre before the corners"},
		{"allFive", "lab.FiveSteps", "Done"},
		{"doNotTouch", `func(row []string, i int) []string { row[i] = "X"; return slices.Clone(row) }`, "alias"},
		{"doNotTouch", `func(row []string, i int) []string { slices.Clone(row)[i] = "X"; return row }`, "return the copy"},
		{"findFork", "4", "O blocks it on 7"},
		{"findFork", "6", "threatens nothing"},
	},
	"03-samuel": {
		{"worstMove", "ada, 1", "trains her first"},
		{"worstMove", "trained(), -0.2", "not its value"},
		{"worstMove", `trained(), trained().Move(lab.TicTacToe.Board("....X...."))`, "her favourite"},
		{"secondWin", "0.4", "shorter than the first"},
		{"secondWin", "0.16", "how much it rises"},
		{"championLoser", "lab.ClassicReward", "not of its opponent"},
		{"championLoser", reward(-1, 0, 0.3), "settle for drawing"},
		{"championLoser", reward(0, 5, 0), "Done"},
		{"championLoser", reward(-1, 1, -1), "Done"},
		{"championLoser", `lab.Script("../scripts/rewards/loser.go").Reward`, "Done"},
	},
	"04-q-table": {
		{"byHand", "0.56", "left out the discount"},
		{"byHand", "0.644", "take away the old value"},
		{"byHand", "0.744", "Nobody has won"},
		{"byHand", "0.54", "Do not round"},
		{"updateRule", update("old + 0.2*(reward+0.9*future-old)"), "Use the names"},
		{"updateRule", update("old + alpha*(gamma*future-old)"), "reward is missing"},
		{"updateRule", update("(1-alpha)*old + alpha*(reward+gamma*future)"), "Done"},
		{"bestFuture", future("0.0", "v > best"), "Every move here is bad"},
		{"bestFuture", future("row[0]", "v < best"), "That is the lowest"},
		{"bestFuture", future("-1.0", "v >= best"), "Done"},
	},
	"05-unbeatable": {
		{"catchHer", `trained(), "XXXOO...."`, "already over"},
		{"catchHer", `trained(), "XOX...X.O"`, "came earlier"},
		{"catchHer", `trained(), "........."`, "is safe"},
		{"theirGain", worth("reward + gamma*foe"), "must be bad news"},
		{"theirGain", worth("-(reward + gamma*foe)"), "keep its sign"},
		{"theirGain", worth("gamma * (reward - foe)"), "only the opponent's value"},
		{"openings", "9", "Too many"},
		{"yourRecipe", recipe("lab.WithNegamax(), lab.WithSymmetry()"), "explores less and less"},
		{"yourRecipe", recipe("lab.WithNegamax(), lab.WithSymmetry(), lab.WithEpsilon(1), lab.WithAlpha(1), lab.WithLeastTried()"), "Done"},
	},
	"06-rewards": {
		{"arriveAlive", mazeReward(-1, 20, -1, -1), "needs a minus sign"},
		{"arriveAlive", mazeReward(-1, -2, -1, -1), "still jumps in"},
		{"arriveAlive", mazeReward(10, -1, -1, -1), "settles for the pit"},
		{"arriveAlive", mazeReward(10, -10, 1, 0), "no hurry"},
		{"arriveAlive", mazeReward(10, 0, 0, 0), "Done"},
		{"arriveAlive", "func(s lab.Step) float64 { return s.Points }", "Done"},
		{"followMoney", "18, 50", "first return"},
		{"followMoney", "17, 100", "earns no prize"},
		{"noLoophole", mazeReward(1000, -10, 1, 0), "pays only once"},
		{"noLoophole", mazeReward(10, -10, 1, -0.5), "still earn 0.5"},
		{"noLoophole", mazeReward(10, -10, 1, 1), "into a wall"},
		{"noLoophole", mazeReward(10, -10, -1, -1), "Keep the clue"},
		{"noLoophole", mazeReward(10, -10, 1, -1), "Done"},
		{"noLoophole", mazeReward(10, -10, 0, -1), "Done"},
		{"noLoophole", "func(s lab.Step) float64 { if s.Lost { return -10 }; return float64(s.Before.Distance() - s.After.Distance()) }", "Done"},
		{"noLoophole", `lab.Script("../scripts/rewards/closer.go").Reward`, "Done"},
	},
	"07-explore": {
		{"falseStep", "0.1", "chance that she explores"},
		{"falseStep", "1 / 40", "dropped the decimals"},
		{"twoFutures", "-114, -9", "swapped"},
		{"twoFutures", "-8, -113", "Add the reward"},
		{"impatient", "0.5", "still goes for the coin"},
		{"impatient", "0", "only the next move"},
		{"impatient", "0.1", "Done"},
		{"impatient", "0.4", "Done"},
		{"onIce", "0.05", "too slowly"},
		{"onIce", "1", "too much"},
		{"onIce", "0.2", "Done"},
		{"onIce", "0.6", "Done"},
	},
	"08-minimax": {
		{"scoreEnding", ending(fullIsDrawn, "10", "-10"), "won with the last move"},
		{"scoreEnding", ending("", "10", "10"), "wrong side"},
		{"scoreEnding", ending("if b.Drawn() { return -10 }", "10", "-10"), "A draw is worth 0"},
		{"ownMinimax", minimax(ending(fullIsDrawn, "10", "-10"), "value", "Max", "Min"), "won with the last move"},
		{"ownMinimax", minimax(ending("", "10", "-10"), "value", "Max", "Max"), "O the lowest"},
		{"ownMinimax", minimax(ending("", "10", "-10"), "score", "Max", "Min"), "call itself"},
		{"ownMinimax", minimax(ending("", "10+empty", "-10-empty"), "value", "Max", "Min"), "Done"},
		{"hurryUp", ending("", "10+empty", "-10+empty"), "sooner must be lower"},
		{"hurryUp", ending("", "empty", "-empty"), "won with the last move"},
		{"hurryUp", ending("", "1+empty", "-1-empty"), "Done"},
		{"whenToCut", "func(sure, reply int) bool { return reply < sure }", "at best tie"},
		{"whenToCut", "func(sure, reply int) bool { return reply >= sure }", "keep looking"},
	},
	"09-arduino": {
		{"whichButton", "func(r, c int) int { return 3*r + c }", "count from 1"},
		{"whichButton", "func(r, c int) int { return 3*c + r + 1 }", "swapped"},
		{"onePress", `func(s string) int { return strings.Count(s, ".#") }`, "Bounces do not count"},
		{"onePress", `func(s string) int { return strings.Count(s, ".####") }`, "Three equal readings are enough"},
		{"onePress", `func(s string) int { return strings.Count(s, ".###") }`, "Letting go"},
		{"dawdle", "[]int{1, 5}", "only your own moves"},
		{"dawdle", "[]int{1, 2, 4}", "wins at once on 7"},
		{"dawdle", "[]int{1, 9, 8, 3, 4}", "not had a chance"},
		{"dawdle", "[]int{1, 2, 9, 6}", "could win on 7, and plays 4"},
		{"howDeep", "2048 / 17", "take away the 263"},
		{"howDeep", "2048 - 263/17", "brackets"},
		{"howDeep", "8", "go deeper"},
	},
	"10-bigger-boards": {
		{"countGames", "func(free, depth int) int { return free * free * free }", "one square fewer"},
		{"middleColumn", middle("b.At(n) == `X`", "b.At(n) == `O`"), "wrong side"},
		{"middleColumn", middle("b.Mine(n)", "false"), "costs nothing"},
		{"middleColumn", middle("b.Mine(n)", "b.Theirs(n)"), "Done"},
		{"lineWorth", "func(own, other int) int { return own - other }", "blocked"},
		{"lineWorth", "func(own, other int) int { if other > 0 { return 0 }; return own }", "Done"},
		{"randomGame", "func(b lab.Board) string { return b.Play(b.Random()).Winner() }", "stop too soon"},
		{"randomGame", "func(b lab.Board) string { for !b.Over() { b = b.Play(b.Moves()[0]) }; return b.Winner() }", "b.Random()"},
	},
	"11-checkers": {
		{"countPieces", "func(b lab.Board) float64 { return float64(b.TheirMen() - b.MyMen()) }", "Take theirs from yours"},
		{"countPieces", "func(b lab.Board) float64 { return float64(b.MyMen() + 2*b.MyKings()) }", "Take away the opponent's"},
		{"countPieces", `func(b lab.Board) float64 { return b.Feature("men") + b.Feature("kings") }`, "A king is worth more"},
		{"countPieces", `func(b lab.Board) float64 { return 2*b.Feature("men") + 3*b.Feature("kings") }`, "worth 1.5 men"},
		{"addUp", "-0.35", "how the opponent sees it"},
		{"addUp", "5*0.3 + 2*0.4 + 2*0.15", "only your own"},
		{"writeRule", "func(w, n, guess, later, a float64) float64 { return w + a*(guess-later)*n }", "wrong way"},
		{"writeRule", "func(w, n, guess, later, a float64) float64 { return w + a*(later-guess) }", "Multiply by the count"},
	},
	"12-chess": {
		{"countWays", ways("total += count(b.Play(m), depth)"), "depth-1"},
		{"countWays", ways("total = count(b.Play(m), depth-1)"), "only one move"},
		{"countWays", ways("_ = m; total += count(b, depth-1)"), "20 × 20 × 20"},
		{"howLong", "func(games, speed float64) float64 { return games / speed / 86400 }", "not years yet"},
		{"howLong", "func(games, speed float64) float64 { return games / speed / 365 * 24 * 60 * 60 }", "brackets"},
		{"howLong", "func(games, speed float64) float64 { return games / speed / 3e7 }", "Done"},
		{"horizon", "-10, 40", "how Black sees it"},
		{"horizon", "30, -50", "only the last capture"},
		{"horizon", "10, 40", "another rook"},
		{"roomToMove", withMaterial("0"), "no gain"},
		{"roomToMove", withMaterial("float64((b.MyMobility() - b.TheirMobility()) / 10)"), "before you divide"},
		{"roomToMove", withMaterial("0.1 * float64(b.TheirMobility() - b.MyMobility())"), "against it"},
		{"roomToMove", withMaterial("0.1 * float64(b.MyMobility())"), "costs you nothing"},
		{"roomToMove", withMaterial("5 * float64(b.MyMobility() - b.TheirMobility())"), "less weight"},
		{"roomToMove", withMaterial("float64(b.TheirMaterial())"), "Both sides have the same"},
		{"roomToMove", `lab.Script("../scripts/evaluators/chess.go").Evaluate`, "Done"},
	},
	"13-choosing-at-once": {
		{"beatHabit", "func(r lab.Round) int { return max(1, r.TheirPast(1)) }", "only draws"},
		{"beatHabit", "func(r lab.Round) int { return (r.TheirPast(1)+1)%3 + 1 }", "loses to it"},
		{"beatHabit", "func(r lab.Round) int { return r.TheirPast(1) + 1 }", "no move 4"},
		{"beatHabit", "lab.Mix(1, 1, 1)", "no better than chance"},
		{"beatHabit", "lab.Mix(0, 1, 0)", "only draws"},
		{"beatHabit", "func(r lab.Round) int { return r.TheirPast(1)%3 + 1 }", "Done"},
		{"averageGoals", "75, 62.5", "equally often"},
		{"averageGoals", "0.8*60 + 0.2*85, 0.8*90 + 0.2*40", "down a column"},
		{"averageGoals", "84, 49", "wrong way round"},
		{"averageGoals", "66, 70", "The left is correct"},
		{"safeMix", "50", "dives right"},
		{"safeMix", "100", "dives left"},
		{"safeMix", "0.6", "percentage"},
		{"safeMix", "140", "percentage"},
		{"ownGame", "func() [][]float64 { return [][]float64{{0, -1, 2}, {1, 0, -1}, {-1, 1, 0}} }", "also loses 2"},
		{"ownGame", "func() [][]float64 { return [][]float64{{0, 1, -2}, {-1, 0, 1}, {2, -1, 0}} }", "column player's"},
		{"ownGame", "func() [][]float64 { return [][]float64{{0, -1, 2}, {1, 0}, {-2, 1, 0}} }", "three numbers"},
	},
	"14-hidden-information": {
		{"hardestHit", hitter("b.Power(m)"), "Multiply by the effect"},
		{"hardestHit", hitter("b.Power(m) + b.Effect(m)"), "Multiply by the effect"},
		{"hardestHit", hitter("b.Effect(m) * min(1, b.Power(m))"), "power counts too"},
		{"hardestHit", hitter("b.Power(m) * b.Effect(m) * b.Bonus(m) * b.Accuracy(m)"), "Done"},
		{"hardestHit", "func(b lab.Battle) int { return 1 }", "Action 1 cannot be chosen"},
		{"averagePayoff", "0.5, 0.1", "likelier case"},
		{"averagePayoff", "-0.25, 0.15", "equally likely"},
		{"averagePayoff", "-0.4, 0.16", "wrong way round"},
		{"averagePayoff", "-0.1, 0.3", "The attack is correct"},
		{"narrowBelief", "24 / 30 * 100", "drops the decimals"},
		{"narrowBelief", "0.8", "percentage"},
		{"narrowBelief", "60", "other way round"},
		{"narrowBelief", "100.0 * 40 / 60", "crossed out the Leftovers"},
		{"beTheJudge", judge("mine / 300"), "even battle"},
		{"beTheJudge", judge("mine - theirs"), "divide by 300"},
		{"beTheJudge", judge("(theirs - mine) / 300"), "wrong side"},
		{"beTheJudge", judge("(b.Me().HP - b.Foe().HP) / 300"), "Not yet"},
		{"beTheJudge", `lab.Script("../scripts/players/pokemon-judge.go").Judge`, "Done"},
	},
	"15-neural-player": {
		{"oneNeuron", neuron("b", "s += x[i] * w[i]", "s"), "below 0 becomes 0"},
		{"oneNeuron", neuron("b", "s += x[i] * w[i]", "math.Abs(s)"), "below 0 becomes 0"},
		{"oneNeuron", neuron("0.0", "s += x[i] * w[i]", "max(0, s)"), "bias is missing"},
		{"oneNeuron", neuron("b", "s = max(0, s+x[i]*w[i])", "s"), "only at the end"},
		{"oneNeuron", neuron("0.0", "s += w[i] * x[i]", "math.Max(s+b, 0)"), "Done"},
		{"stepDownhill", stepper("w + rate*slope"), "uphill"},
		{"stepDownhill", stepper("w - slope"), "a leap"},
		{"stepDownhill", stepper("-rate * slope"), "only the step"},
		{"whenToStop", "800", "memorised"},
		{"whenToStop", "0.43", "row of steps"},
		{"honestAnswer", answerer("low+high > 1", "low+high < 1", "yes"), "luck could explain"},
		{"honestAnswer", answerer("low >= 0.5", "high <= 0.5", "yes"), "luck could explain"},
		{"honestAnswer", answerer("low > 0.5", "false", "yes"), "does harm"},
		{"honestAnswer", answerer("low > 0.5", "high < 0.5", "sure"), "The answers are"},
		{"honestAnswer", answerer("low > 0.5", "high < 0.5", "Yes"), "Done"},
	},
	"16-league": {
		{"countPoints", "3 + 17/2, 12", "drops the decimals"},
		{"countPoints", "3, 11", "not a loss"},
		{"countPoints", "11.5, 5", "takes none away"},
		{"mendCleo", player(winning + blocking + first("[]int{5}", "!b.Mine(m)")), "taken"},
		{"mendCleo", player(winning + blocking), "still love it"},
		{"mendCleo", player(winning + blocking + preferring("5, 1, 3")), "Done"},
		{"countThreats", "func(b lab.Board, m int) int { a := b.Play(m); return squaresThat(a, a.Wins) }", "opponent's threats"},
		{"countThreats", "func(b lab.Board, m int) int { a := b.Play(m); return min(1, squaresThat(a, a.FoeWins)) }", "first threat"},
		{"makeForks", "lab.FiveSteps", "makes a fork"},
		{"makeForks", player(winning + blocking + first("b.Moves()", "len(b.Moves()) < 7 && doomed(b.Play(m))")), "Done"},
	},
}

// hitter is a Pokémon player that takes the move m with the highest score.
func hitter(score string) string {
	return "func(b lab.Battle) int { best, most := b.Random(), 0.0; for _, m := range b.Moves() { if s := " + score + "; s > most { best, most = m, s } }; return best }"
}

// judge is an evaluation that may use the HP of both teams, mine and theirs.
func judge(score string) string {
	return "func(b lab.Battle) float64 { mine, theirs := 0.0, 0.0; for i, p := range b.MyTeam() { mine += p.HP; theirs += b.FoeTeam()[i].HP }; return " + score + " }"
}

// neuron starts a sum s, adds to it for each input x[i] and weight w[i], and gives a result. Its bias is b.
func neuron(start, add, result string) string {
	return "func(x, w []float64, b float64) float64 { s := " + start + "; for i := range x { " + add + " }; return " + result + " }"
}

// stepper moves a weight w, given its slope and a rate.
func stepper(result string) string {
	return "func(loss func(float64) float64, w, rate float64) float64 { slope := (loss(w+0.001) - loss(w-0.001)) / 0.002; return " + result + " }"
}

// answerer says its word for yes, or no, on two conditions about an interval from low to high.
func answerer(helps, harms, yes string) string {
	return "func(low, high float64) string { if " + helps + ` { return "` + yes + `" }; if ` + harms + ` { return "no" }; return "cannot tell" }`
}

func TestChecksRecogniseTheUsualAnswers(t *testing.T) {
	const prelude = `var ada = lab.Agent("Ada", lab.TicTacToe)
func trained() lab.Learner {
	if ada.Games() == 0 {
		ada.Train(5000)
	}
	return ada
}
%%
lab.Setup("en", 1)`
	for name, attempts := range attempts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			nb := must(lesson.ReadNotebook(filepath.Join(notebooks, "en", name+".ipynb")))(t)
			nb.Cells = slices.DeleteFunc(nb.Cells, func(c lesson.Cell) bool { return !strings.HasPrefix(c.ID, "exercise-") })
			nb.Cells = append(nb.Cells, lesson.Cell{Kind: lesson.Code, Source: prelude})
			for _, a := range attempts {
				nb.Cells = append(nb.Cells, lesson.Cell{Kind: lesson.Code, Source: "%%\n" + a.exercise + ".Check(" + a.answer + ")"})
			}
			verdicts := runLesson(t, nb)
			if len(verdicts) != len(attempts) {
				t.Fatalf("%d attempts got %d verdicts", len(attempts), len(verdicts))
			}
			for i, a := range attempts {
				if !strings.Contains(verdicts[i].page, a.comment) {
					t.Errorf("%s.Check(%s) does not say %q:\n%s", a.exercise, a.answer, a.comment, verdicts[i].page)
				}
			}
		})
	}
}
