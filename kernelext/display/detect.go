package display

import "os"

func detect() Screen { return Terminal(os.Stdin, os.Stdout) }
