package host

import (
	"cmp"
	"os"
	"os/exec"
	"strconv"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Environment returns the settings that the environment's variables give. Showdown is as
// given unless $SAMUEL_REFEREE is set. Only a program's outermost layer calls it.
func Environment(showdown bool) Settings {
	if referee := os.Getenv("SAMUEL_REFEREE"); referee != "" {
		showdown = referee != "model"
	}
	seed, err := strconv.ParseUint(os.Getenv("SAMUEL_SEED"), 10, 64)
	return Settings{Lang: message.Detect(), Seed: seed, Seeded: err == nil, Showdown: showdown, Unattended: os.Getenv("SAMUEL_UNATTENDED") == "1"}
}

// Variables returns what to add to a command's environment, so that it neither waits nor installs where a cell would not.
func (s Settings) Variables() (variables []string) {
	if s.Unattended {
		variables = append(variables, "SAMUEL_UNATTENDED=1")
	}
	if !s.Showdown {
		variables = append(variables, "SAMUEL_REFEREE=model")
	}
	return variables
}

// compiled returns the run of a program that Go has compiled: a cell in GoNB, or a program in a terminal.
func compiled() *Run {
	h := Desktop("", Environment(true))
	h.Stdout, h.Start = os.Stdout, func() (Conn, error) { return startProcess(os.Getenv("SAMUEL_WORKER"), (*exec.Cmd).Start) }
	dir := cmp.Or(os.Getenv(FrontVariable), os.Getenv("GONB_TMP_DIR"))
	if dir != "" {
		h.Notes, h.Notebook = Folder(dir), Notebook()
	}
	console := lazyConsole(sync.OnceValue(func() display.Console {
		return display.Open(os.Getenv("GONB_PIPE"), os.Getenv("GONB_PIPE_BACK"), h.Unattended)
	}))
	h.Screen = console
	run := &Run{Host: h, signalled: dir != "", Stop: func(sentence string) { console().Stop(sentence) }}
	if os.Getenv(FrontVariable) != "" && os.Getenv("GONB_PIPE") != "" {
		run.markPlaces()
	}
	return run
}

// A lazyConsole leaves GoNB's pipes to the cell's other packages until lab has something to show.
type lazyConsole func() display.Console

func (c lazyConsole) Show(f display.Frame) error        { return c().Show(f) }
func (c lazyConsole) Ask(prompt string) (string, error) { return c().Ask(prompt) }
func (c lazyConsole) Watched() bool                     { return c().Watched() }
