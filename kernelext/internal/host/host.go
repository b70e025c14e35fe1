// Package host is all that lab and the interpreter need from the place where they run.
// A terminal, GoNB, the built-in kernel, the grader and a browser each fill in a [Host],
// and nothing that is given one asks which it is.
package host

import (
	"io"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Host is the place where a program runs.
type Host struct {
	// Screen shows views and asks a person. Stdout takes what an interpreted program prints.
	Screen display.Screen
	Stdout io.Writer
	Files  Files
	Notes  Notes
	Start  Starter
	Clock  Clock
	Settings
}

// Settings are a host's plain values.
type Settings struct {
	// Lang is the language until a cell chooses one. So is Seed, if Seeded; otherwise the seed is drawn at random.
	Lang   message.Lang
	Seed   uint64
	Seeded bool
	// Showdown lets Pokémon Showdown referee, even if it has to be installed first.
	Showdown bool
	// Unattended says that nobody is there, whatever a front end claims.
	Unattended bool
	// NoLeagues refuses a league, which starts a worker for each entry.
	NoLeagues bool
	// NoShell refuses a cell's ! lines, where there are no other programs to run.
	NoShell bool
	// Notebook is the path, among the host's files, of the notebook whose cells are run. It is empty if there is none,
	// and then agents last only as long as the Notes.
	Notebook string
}

// Desktop returns a host on this machine, with paths that start from dir, and nothing kept yet.
// The caller gives it a Screen and a Stdout.
func Desktop(dir string, s Settings) Host {
	return Host{Files: Disk(dir), Notes: &Memory{}, Start: Self, Clock: SystemClock{}, Settings: s}
}

// Language returns the language that a cell last chose, or else that of the settings.
func (h Host) Language() message.Lang {
	if lang, err := message.Parse(string(h.Notes.Recall(LanguageNote))); err == nil {
		return lang
	}
	return h.Lang
}

// A Clock paces animations and progress. No result depends on it.
type Clock interface {
	Now() time.Time
	Sleep(time.Duration)
}

// SystemClock is the [Clock] of package time.
type SystemClock struct{}

// Now implements [Clock].
func (SystemClock) Now() time.Time { return time.Now() }

// Sleep implements [Clock].
func (SystemClock) Sleep(d time.Duration) { time.Sleep(d) }
