package view

import "strconv"

// StopAnswer is what the stop button answers.
const StopAnswer = "stop"

// A stage is how a person's game stands, for view.js and the class page.
type stage struct {
	// ply counts the moves so far.
	ply int
	// result is set once the game has ended.
	result string
	// live is set while an answer is awaited, and asked once one has been given.
	live, asked bool
}

// compose stacks the pieces of a game that a person plays.
func (s stage) compose(pieces ...piece) View {
	a := attrs{"data-ply", strconv.Itoa(s.ply)}
	if s.result != "" {
		a = append(a, "data-result", s.result)
	}
	if s.live {
		a = append(a, "data-live", "", "data-scripted", "")
	}
	if s.asked {
		a = append(a, "data-asked", "")
	}
	return compose("play", a, pieces...)
}

func (p Painter) stopButton() markup {
	return el("button", attrs{"type", "button", "data-answer", StopAnswer}, p.Text("view.play.stop"))
}

// trouble explains an error, if there is one.
func (p Painter) trouble(err error) piece {
	if err == nil {
		return piece{}
	}
	return problem(p.Explain(err))
}
