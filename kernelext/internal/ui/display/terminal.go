package display

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
)

// Terminal returns a screen that prints the text form of each frame to out and
// reads answers from in.
func Terminal(in io.Reader, out io.Writer) Console { return &terminal{bufio.NewReader(in), out} }

type terminal struct {
	in  *bufio.Reader
	out io.Writer
}

func (t *terminal) Show(f Frame) error {
	if f.Interim {
		return nil
	}
	_, err := fmt.Fprintln(t.out, strings.TrimRight(f.Text, "\n")+"\n")
	return err
}

func (t *terminal) Ask(prompt string) (string, error) {
	if _, err := io.WriteString(t.out, prompt); err != nil {
		return "", err
	}
	return readLine(t.in)
}

func (*terminal) Watched() bool { return false }

func (*terminal) Stop(sentence string) {
	fmt.Fprintln(os.Stderr, sentence)
	os.Exit(1)
}

func readLine(in *bufio.Reader) (string, error) {
	line, err := in.ReadString('\n')
	if err != nil && line == "" {
		return "", ErrNobody
	}
	return strings.TrimSpace(line), nil
}
