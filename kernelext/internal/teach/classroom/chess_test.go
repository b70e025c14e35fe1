package classroom_test

import (
	"fmt"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestPagePlaysChess(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.press("#tab-code")
	p.choose("[name=kind]", "player")
	p.try(browsertest.ChessFoe)
	p.choose("[name=game]", "chess")
	p.choose("[name=foe]", "script")
	board := browsertest.Chessboard{Page: p.Page, Within: "#board", Ready: `!document.body.hasAttribute("data-busy")`}
	board.Tour()
	for _, scheme := range []string{"light", "dark"} {
		p.Scheme(scheme)
		p.Accessible("chess, " + scheme)
	}

	p.press("#game button")
	for _, move := range [][2]string{{"e2", "e4"}, {"f1", "c4"}, {"d1", "h5"}, {"h5", "f7"}} {
		p.Drag(board.Square(move[0]), board.Square(move[1]))()
		p.settle()
	}
	board.Hears("Checkmate. You have won!")
	board.Shows(".checked", "e8")
	p.Screenshot("mate")
	p.press(`#board [data-answer="undo"]`)
	board.Reach(6)

	p.phone()
	p.choose("[name=starter]", "agent")
	board.Shows("tr:first-child td:nth-child(2)", "h1")
	p.Swipe(board.Square("e7"), board.Square("e5"))
	board.Reach(3)
	board.Shows(".bP", "e5 h7 g7 f7 d7 c7 b7 a7")
	p.Screenshot("phone")
}

func TestUndoNeedsAMoveOfChess(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	answer := func(turn int, move string) string { return fmt.Sprintf(`{"turn": %d, "move": %q}`, turn, move) }
	now := parse(ana.want(200, "POST /api/game", quoted("game", "chess", "foe", "random", "starter", "agent"), `data-ply=\"1\"`))
	ana.want(422, "POST /api/move", answer(now.Turn, "undo"), "")
	ana.want(200, "POST /api/move", answer(now.Turn, "a6"), `data-ply=\"3\"`)
	ana.want(409, "POST /api/move", answer(now.Turn, "undo"), "")
	ana.want(200, "POST /api/move", answer(now.Turn+1, "undo"), `data-ply=\"1\"`)

	now = parse(ana.want(200, "POST /api/game", "{}", `data-ply=\"0\"`))
	ana.want(200, "POST /api/move", answer(now.Turn, "5"), `data-ply=\"2\"`)
	ana.want(422, "POST /api/move", answer(now.Turn+1, "undo"), "")
}

func TestAPlayerIsTriedInTheGameOnTheTable(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	source := quoted("kind", "player", "source", "func Evaluate(b lab.Board) float64 { return float64(b.MyMaterial() - b.TheirMaterial()) }")
	ana.want(200, "PUT /api/script?lang=en", source, "choose that game first")
	ana.want(200, "POST /api/game", quoted("game", "chess"), "")
	ana.want(200, "PUT /api/script", source, `"hasPlayer":true`)
	ana.want(200, "POST /api/game", quoted("game", "chess", "foe", "script", "starter", "agent"), `data-ply=\"1\"`)
}

func TestChessStartsAgainstTheRandomPlayer(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	ana.want(200, "POST /api/game?lang=en", quoted("game", "chess", "starter", "agent"), "the random player played")
	for _, foe := range []string{"greedy", "search:2", "search:3", "search:4", "mcts", "best"} {
		ana.want(200, "POST /api/game?lang=en", quoted("game", "chess", "foe", foe), "against the computer (")
	}
}

func TestPageFollowsTheChosenGame(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.press("#tab-code")
	p.choose("[name=kind]", "player")
	p.has(0, ".elsewhere:not([hidden])")
	for _, g := range [][2]string{{"connect4", "Evaluate"}, {"checkers", "MyMen"}, {"chess", "MyMaterial"}} {
		p.choose("[name=game]", g[0])
		p.has(2, ".elsewhere:not([hidden])")
		p.holds("the starter of "+g[0], fmt.Sprintf(`document.querySelector("#editor textarea").value.includes(%q)`, g[1]))
	}
	p.holds("the random opponent", `document.querySelector("[name=foe]").value === "random"`)
	p.has(1, "#functions:not([hidden])")
	p.try(browsertest.ChessFoe)
	p.choose("[name=game]", "tictactoe")
	p.holds("keeping the student's code", `!document.querySelector("#editor textarea").value.includes("1 2 3")`)
}
