package display

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

// A gonb is the screen of a cell that GoNB has compiled and started.
type gonb struct {
	link       *pipes
	answers    *bufio.Reader
	unattended bool
}

func newGoNB(link *pipes, answers io.Reader, unattended bool) *gonb {
	return &gonb{link, bufio.NewReader(answers), unattended}
}

func (g *gonb) Show(f Frame) error {
	forms := map[string]any{"text/plain": f.Text}
	if f.HTML != "" {
		forms["text/html"] = f.HTML
	}
	return g.link.send(envelope{Data: forms, DisplayID: f.ID})
}

// Ask has GoNB open an input box, whose line then arrives on standard input.
func (g *gonb) Ask(prompt string) (string, error) {
	if g.unattended {
		return "", ErrNobody
	}
	if err := g.link.send(envelope{Data: map[string]any{inputKey: inputRequest{Prompt: prompt}}}); err != nil {
		return "", err
	}
	return readLine(g.answers)
}

func (g *gonb) Watched() bool { return !g.unattended }

// Stop sends the sentence down the pipe, where it keeps its place after the
// views. GoNB would take standard error for a stack trace, and show it twice.
func (g *gonb) Stop(sentence string) {
	forms := map[string]any{"text/plain": sentence, StopType: sentence}
	if err := g.link.send(envelope{Data: forms}); err != nil {
		fmt.Fprintln(os.Stderr, sentence)
	}
	os.Exit(1) // the only way to tell GoNB that the cell failed, so that "Run All" stops
}
