package display

import "os"

// A Console is the screen of a compiled program, which has to end itself.
type Console interface {
	Screen
	// Stop ends the process as failed, with a sentence that says why.
	Stop(sentence string)
}

// Open returns the console on GoNB's two pipes, or without them the one on standard input and output.
func Open(out, back string, unattended bool) Console {
	if out != "" && back != "" {
		if link, err := openPipes(out, back, pause); err == nil {
			return newGoNB(link, os.Stdin, unattended)
		}
	}
	if unattended {
		return Terminal(nobody{}, os.Stdout)
	}
	return Terminal(os.Stdin, os.Stdout)
}

// nobody is the keyboard of an unattended run.
type nobody struct{}

func (nobody) Read([]byte) (int, error) { return 0, ErrNobody }
