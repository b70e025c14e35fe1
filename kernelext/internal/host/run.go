package host

import (
	"reflect"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
)

// A Program is Go source with a func main. It may use all of lab.
type Program struct {
	// Name is the file that faults name, unless Source has //line directives.
	Name, Source string
	// Files, if there are any, take the place of Source.
	Files []File
	// Seed seeds math/rand.
	Seed uint64
	// Cell marks a notebook cell, which has no step budget and may have unused imports.
	Cell bool
	// Graded marks an answer. Its prints are dropped, and it checks only the exercise in the variable called Exercise.
	Graded   bool
	Exercise string
}

// Code returns what the program is made of.
func (p Program) Code() Source {
	if len(p.Files) > 0 {
		return Source{p.Name, p.Files}
	}
	return OneFile(p.Name, p.Source)
}

// A Run is one program on its host, and its state. With each new run, lab starts afresh too.
type Run struct {
	Host
	// Stop ends the program as failed, with a sentence that says why. It does not return.
	Stop func(sentence string)
	// Place, if not nil, says in which of the student's lines an error has just come about. An interpreter does that by itself.
	Place func(cause error) error
	// Interpreter is nil in a compiled program.
	Interpreter Interpreter
	// Exercises, if not nil, holds the only exercises that are checked, by name. Each replaces the program's own.
	Exercises map[string]any
	// Dice are those of the student's function that is being called, or nil.
	Dice game.Dice
	// Script holds the files of a script, and is nil in a cell or a whole program.
	Script []File
	// Keep, if lab has set it, stores what the program has changed. An interpreter calls it with
	// true before the program ends or waits for a person, and with false when it shows something.
	Keep func(now bool)
	// signalled marks a compiled cell, which Stop reaches as the interrupt signal.
	signalled bool
}

// An Interpreter knows of a program what Go's runtime knows of a compiled one.
type Interpreter interface {
	// Name returns the name under which an interpreted function of one parameter was declared, if any.
	Name(function reflect.Value) (name string, interpreted bool)
	// IsMethod reports whether a function is a compiled type's method, which the program has bound to a value.
	IsMethod(function reflect.Value) bool
	// RulesHere notes where the program is giving rules to lab.NewGame, and returns the way to read them.
	RulesHere() (read func() own.Reading)
}

// current is how lab's plain functions find their run. A process has one at a time.
var current *Run

// Begin makes r the run of this process, in place of any other.
func Begin(r *Run) { current = r }

// Current returns the run given to [Begin]. A compiled program, which is given none, finds its own.
func Current() *Run {
	if current == nil {
		current = compiled()
	}
	return current
}
