package lab_test

import (
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

func TestCheckersBoard(t *testing.T) {
	n := open(t, "en")
	text, _ := n.cell(func() {
		b := Checkers.Board("W:W22,K30,K31:B10,18,1")
		m := b.Moves()[0]
		Show(b.Name(m), b.From(m), b.To(m), b.At(b.From(m)), b.At(30), b.MyMen(), b.MyKings(), b.TheirMen(), b.TheirKings(), b.Feature("Capture"))
	})
	contains(t, text, "22x15x6 22 6 o O 1 2 3 0 1")
	for want, code := range map[string]func(){
		"From":                  func() { TicTacToe.Start().From(1) },
		"MyMen":                 func() { TicTacToe.Start().MyMen() },
		"11-15":                 func() { Checkers.Start().To(-3) },
		"The features are men,": func() { Checkers.Start().Feature("luck") },
		"write K1":              func() { Checkers.Board("B:W1:B9") },
		"Arthur":                func() { Duel(TicTacToe, Samuel("Arthur").Move, Random, 1) },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, want)
	}
}

func TestApprenticeKeepsItsTraining(t *testing.T) {
	n, arthur, twin := open(t, "en"), Samuel("Arthur"), Samuel("Twin")
	n.cell(func() { arthur.Train(20) })
	text, _ := n.cell(func() {
		arthur.Train(10)
		arthur.Save("arthur")
		twin.Load("arthur.agent")
	})
	contains(t, text, "Arthur's weights after 30 games", "Twin's weights after 30 games")
	text, stopped := n.cell(func() {
		if w := arthur.Weight("men"); w <= 0 || w != twin.Weight("men") {
			t.Errorf("a man weighs %v, and %v in the file", w, twin.Weight("men"))
		}
		arthur.Explain(Checkers.Start())
		Duel(Checkers, arthur.Move, Search(1, twin.Evaluate), 2)
		arthur.Reset()
		Agent("Ada", Checkers).Load("arthur.agent")
	})
	contains(t, text, "Arthur's sum is 0.", "Arthur against Search")
	contains(t, stopped, "lab.Samuel")
	text, _ = n.cell(func() { Show(arthur) })
	contains(t, text, "after 0 games")
}
