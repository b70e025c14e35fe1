package display

import "os"

// detect returns GoNB's screen inside a GoNB cell, and the terminal elsewhere.
func detect() Screen {
	unattended := os.Getenv("SAMUEL_UNATTENDED") == "1"
	out, back := os.Getenv("GONB_PIPE"), os.Getenv("GONB_PIPE_BACK")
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
