package lab_test

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	. "github.com/samuel/samuel/kernelext/lab"
)

// A room is a cell whose outputs make one page of the gallery.
type room struct {
	name string
	draw func()
}

// gallery draws every view. To look at it, set SAMUEL_SCREENSHOTS to a folder.
func gallery(n *notebook, players string) []room {
	// midway keeps only the frame in which a game waits for the answer after these.
	midway := func(play func(), answers ...string) {
		shown := len(n.frames)
		n.answers = append(answers, "stop")
		play()
		n.frames = append(n.frames[:shown], n.frames[len(n.frames)-2])
	}
	walker := Agent("Vera", Maze("S.$#G\n.#...\n..CP."))
	arthur, big := Samuel("Arthur"), Pokemon("gold", "silver")
	fork := TicTacToe.Board("XO..X.OX.")
	exercise := func(test func(Trial)) { Exercise{Title: "Gana", Hints: []string{"Mira la fila."}, Test: test}.Check() }
	return []room{
		{"agents", func() {
			ada.Train(3000)
			ada.Step()
			ada.Episode()
			ada.Table()
			ada.Heatmap("X...O....")
			ada.Status()
			midway(func() { Play(TicTacToe, ada.Move) }, "1")
		}},
		{"tables", func() {
			var sizes, updates []float64
			for range 30 {
				learn(eva, 100)
				sizes, updates = append(sizes, float64(eva.Size())), append(updates, float64(eva.Updates()))
			}
			Plot("valores", sizes, "actualizaciones", updates)
			eva.Heatmap(TicTacToe.Board("X...O...."))
			Heatmap(ConnectFour.Board("4453"), func(_ Board, m int) int { return m - 4 })
			Heatmap(Cliff.Start(), func(b Board, m int) int { return -b.Play(m).Distance() })
		}},
		{"players", func() {
			Show(fork, "Hola")
			Duel(TicTacToe, Random, FiveSteps, 20)
			Audit(TicTacToe, FiveSteps)
			exercise(func(t Trial) { t.FailAt(fork, "Aquí podías ganar.") })
			exercise(func(Trial) {})
			Source("choose")
			midway(func() { Arduino("YOU_START") }, "1")
			League(TicTacToe, players, 2)
		}},
		{"mazes", func() {
			walker.Train(300)
			walker.Step()
			walker.Heatmap("")
			Walk(Cliff, Random)
			walker.Vary(20, "alpha", 0.1, 0.2, 0.4, 0.6, 0.8, 1)
		}},
		{"search", func() {
			Scores(fork)
			PrunedTree(fork, 0)
			CountNodes(fork, 0)
			Truth(ConnectFour.Board("2252576253462244111563365343671"))
			arthur.Train(4)
			arthur.Explain(Checkers.Start())
			midway(func() { Play(Chess, Random) }, "e4")
		}},
		{"patterns", func() {
			pia := Patterns("Pia", ConnectFour, [][]int{{36, 37, 38, 39}, {18, 25, 32, 39}, {18, 24, 30, 31, 36}})
			pia.Train(2000)
			pia.Status()
			pia.Pattern(1)
		}},
		{"matrices", func() {
			Penalties.Solve()
			RockPaperScissors.Duel(Mix(2, 1, 1), Detective, 4)
			RockPaperScissors.Learn(200)
			midway(func() { RockPaperScissors.Play(Equilibrium, 5) }, "1", "2")
		}},
		{"battles", func() {
			Show(redAndBlue)
			midway(func() { big.Play(Bot(500)) }, "9", "1")
			redAndBlue.Duel(hardestHit, Trainer("simple"), 20)
			big.Watch(hardestHit, Bot(2000))
			big.Inside(2)
			big.Beliefs()
			redAndBlue.Watch(func(b Battle) int {
				if b.Turn() == 1 {
					Show(b)
				}
				return b.Random()
			}, hardestHit)
			exercise(func(t Trial) { redAndBlue.Watch(func(Battle) int { t.Fail("Aquí no."); return 0 }, hardestHit) })
		}},
		{"nets", func() {
			archive.Record(10)
			nora.Train(archive, 60)
			nora.Values(big)
			nora.Policy(big, 1)
			nora.Attention(big, 1)
		}},
	}
}

// The themes are JupyterLab's. It gives its page a color-scheme and these variables.
var themes = []struct {
	name, system, ink string
	paper             color.Gray
}{{"light", "dark", "rgba(0,0,0,.87)", color.Gray{Y: 0xff}}, {"dark", "light", "rgba(255,255,255,.87)", color.Gray{Y: 0x11}}}

func TestEveryViewFitsItsPageAndReadsWellInBothThemes(t *testing.T) {
	sources, _ := filepath.Abs("../internal/ui/view")
	players, _ := filepath.Abs("../../scripts/players/practice")
	n, pages, all := open(t, "es"), http.NewServeMux(), ""
	rooms := gallery(n, players)
	for _, r := range rooms {
		n.run(t, r.draw)
		page := `<!doctype html><html lang="es"><meta charset="utf-8"><title>Galería</title><body style="width:860px;font-family:sans-serif">`
		for _, f := range n.frames {
			page += f.HTML
		}
		all += page
		pages.HandleFunc("/"+r.name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) })
	}
	for _, kind := range kindsOfView(t, sources) {
		// Only the class page and a command draw these two.
		if !strings.Contains(all, `data-view="`+kind+`"`) && kind != "fault" && kind != "training-run" {
			t.Errorf("the gallery has no %q view", kind)
		}
	}

	server := httptest.NewServer(pages)
	t.Cleanup(server.Close)
	p := browsertest.Open(t, server.URL+"/"+rooms[0].name)
	for _, r := range rooms {
		p.Do("updates "+r.name, chromedp.Navigate(server.URL+"/"+r.name))
		if r.name == "battles" {
			p.Click("[data-view=beliefs] [data-step=back]")
			p.Wait(`(view => view.querySelector(".frame:nth-last-child(2)").checkVisibility() && !view.querySelector(".frame:last-child").checkVisibility())(document.querySelector("[data-view=beliefs]"))`)
		}
		browsertest.Eval[bool](p, `document.querySelectorAll(".samuel > details").forEach(d => d.open = true) ?? true`)
		if hidden := browsertest.Eval[[]string](p, `[...document.querySelectorAll(".samuel, .wide")].filter(box => box.scrollWidth > box.clientWidth).map(box => box.closest(".samuel").dataset.view)`); len(hidden) > 0 {
			t.Errorf("in %s, part of %q is out of sight", r.name, hidden)
		}
		p.Accessible(r.name)
		inspect(t, p, r.name)
		// An untrusted notebook drops the style sheets, and shows every frame of a replay. The last will do.
		browsertest.Eval[bool](p, `document.querySelectorAll("style, .stepper .frame:not(:last-child)").forEach(e => e.remove()) ?? true`)
		inspect(t, p, r.name+"-untrusted")
	}
}

// inspect tries the page in each theme, on a system that prefers the other.
func inspect(t *testing.T, p *browsertest.Page, name string) {
	t.Helper()
	for i, theme := range themes {
		style := fmt.Sprintf(";color-scheme:%s;background:#%[2]x%[2]x%[2]x;--jp-layout-color0:#%[2]x%[2]x%[2]x;color:%[3]s;--jp-content-font-color1:%[3]s", theme.name, theme.paper.Y, theme.ink)
		browsertest.Eval[string](p, fmt.Sprintf("document.body.style.cssText += %q", style))
		p.Scheme(theme.system)
		p.Legible(name + "-" + theme.name)
		if at, found := patchOf(themes[1-i].paper, p.Picture(name+"-"+theme.name)); found {
			t.Errorf("%s has a box of %s paper in the %s theme, at %v", name, theme.system, theme.name, at)
		}
	}
}

// patchOf looks for a piece of the picture that is all of one colour, and too big to be part of a letter or a piece.
func patchOf(paper color.Color, picture image.Image) (image.Point, bool) {
	const width, height = 48, 8
	want := color.RGBAModel.Convert(paper)
	for y := 0; y+height < picture.Bounds().Dy(); y += height {
		for x := 0; x+width < picture.Bounds().Dx(); x += width / 2 {
			n := 0
			for n < width*height && color.RGBAModel.Convert(picture.At(x+n%width, y+n/width)) == want {
				n++
			}
			if n == width*height {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func kindsOfView(t *testing.T, folder string) (kinds []string) {
	files, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`compose\("([a-z-]+)"`).FindAllSubmatch(source, -1) {
			kinds = append(kinds, string(match[1]))
		}
	}
	if len(kinds) == 0 {
		t.Fatal("found no views in", folder)
	}
	return kinds
}
