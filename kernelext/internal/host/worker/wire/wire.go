// Package wire is the protocol between a worker and its parent: plain structs, sent with
// encoding/gob over any connection. They take turns. The parent sends a request, and the
// worker ends its turn with the answer or with [Failed]. Before that it may send prints and
// frames, and ask for dice, a ruling, a person's answer, a file or a note.
//
// A new message is a type in this file and a line in [kinds].
package wire

import (
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// greeting is the first line that each side writes. Its number changes with the protocol.
const greeting = "samuel worker 4\n"

// A Message is one of [kinds].
// Gob sends a field that is -0 as 0, so numbers from students' code travel alone or in slices.
type Message = any

func kinds() []Message {
	return []Message{
		Survey{}, Outline{}, Load{}, Loaded{}, Require{}, Move{}, Choices{}, Chosen{}, Search{}, Evaluate{}, Rewards{}, Rewarded{}, Decide{}, Choose{}, Judge{},
		Rules{}, Declared{}, ReadRules{}, own.Reading{}, Rule{}, own.Ruling{},
		Run{}, Show{}, Ask{}, Typed{}, ReadFile{}, ListFiles{}, WriteFile{}, RemoveFile{}, Recall{}, Remember{}, Stored{},
		Decode{}, Decoded{},
		OpenReferee{}, Installing{}, Validate{}, Team{}, StartBattle{}, Started{}, PlayChoice{}, match.Channels{}, CloseBattle{},
		Done{}, Failed{}, Print{}, Roll{}, Pulse{}, int(0), float64(0),
	}
}

// A script, and the calls of its functions.
type (
	// Load starts a script, and gets [Loaded]. Limits that are zero keep their usual values.
	Load struct {
		Script    host.Source
		Seed      uint64
		MoveSteps int
		MoveClock time.Duration
	}
	// Loaded lists the functions that the script defines.
	Loaded map[string]Traits
	// Traits are what reading a function found: chance that is not the board's, and memory kept between calls.
	Traits struct{ Random, Memory bool }
	// Survey gets the [Outline] of one file, which need not compile.
	Survey struct{ Text string }
	// An Outline has the names by which a file may belong with others.
	Outline struct {
		// Declares are its top-level names. Needs are those that it uses and lacks, and Builtins those of Go's own that it uses.
		Declares, Needs, Builtins []string
		// Player is true if it has a func Move or Evaluate, or a misspelling of one. Garbled is true if its syntax is wrong.
		Player, Garbled bool
		// Acts is true if it may change a script that uses none of its names: by a method, an init or a variable's value.
		Acts bool
	}
	// Require gets [Done], or a fault that says why the script lacks the function.
	Require struct{ Function string }

	// A Position is a game's name and a state's text.
	Position struct{ Game, State string }
	// Move gets the move, as an int.
	Move Position
	// Choices gets every move that Move may make, as [Chosen].
	Choices Position
	// Chosen is some moves, and why they may not be all.
	Chosen struct {
		Moves            []game.Move
		TooMany, Erratic bool
	}
	// Search gets the best moves by the script's Evaluate, as [Chosen].
	Search struct {
		From         Position
		Depth, Nodes int
		Time         time.Duration
	}
	// Evaluate gets a float64.
	Evaluate Position

	// Rewards gets [Rewarded] for some steps. Training asks this most, and gob is quickest with
	// plain slices, so each has one element for each step. Paid is what the game itself paid.
	Rewards struct {
		Game          string
		Before, After []string
		Moves         []int
		Paid          []float64
	}
	// Rewarded has each step's reward, and whether it came without a roll or a print.
	Rewarded struct {
		Rewards []float64
		Quiet   []bool
	}

	// Decide gets the row to play in a round of a matrix game, as an int.
	Decide struct {
		Payoffs      [][]float64
		Mine, Theirs []int
	}

	// A Sight is what a script is told of a Pokémon battle.
	Sight struct {
		Turn  int
		Legal battle.Mask
		Moves [4]string
		Sides [2]scripted.Side
	}
	// Choose gets an action, as an int.
	Choose Sight
	// Judge gets a float64.
	Judge Sight
)

// Someone's own game.
type (
	// Rules gets the game that the script declares, as [Declared]. From a worker, it gets the Form of the game being played.
	Rules struct{}
	// Declared is a game, and what reading its rules found.
	Declared struct {
		Name    string
		Start   []int
		Form    own.Form
		Reading own.Reading
	}
	// ReadRules gets the [own.Reading] of the rules that a line of a compiled program gives to lab.NewGame.
	ReadRules struct {
		Source string
		Line   int
	}
	// Rule gets an [own.Ruling]. It goes either way: to the worker that holds the rules, or from one that plays by them.
	Rule own.Question
)

// A whole program, or a cell.
type (
	// Run gets [Done] when the program has ended.
	Run struct {
		Program  host.Program
		Settings host.Settings
		Watched  bool
	}
	// Show is the worker's, and gets [Done].
	Show display.Frame
	// Ask is the worker's, and gets [Typed].
	Ask struct{ Prompt string }
	// Typed is a person's answer, unless nobody is there.
	Typed struct {
		Line   string
		Nobody bool
	}
)

// The files and notes of a program's host. The worker asks, and each request gets [Stored].
type (
	// ReadFile gets Data.
	ReadFile struct {
		Path  string
		Limit int64
	}
	// ListFiles gets Listing.
	ListFiles struct{ Path string }
	// WriteFile makes or replaces a file.
	WriteFile struct {
		Path string
		Data []byte
	}
	// RemoveFile deletes a file.
	RemoveFile struct{ Path string }
	// Recall gets Data.
	Recall struct{ Name string }
	// Remember makes or replaces a note.
	Remember struct {
		Name string
		Data []byte
	}
	// Stored is what was asked for, unless the file was Refused, Path is Missing, or there is some other Fault.
	Stored struct {
		Data    []byte
		Listing files.Listing
		Refused *files.Error
		Missing bool
		Path    string
		Fault   *Fault
	}
)

// A text file that a cell has read.
type (
	// Decode gets [Decoded].
	Decode struct{ Data []byte }
	// Decoded is the text that those bytes hold.
	Decoded struct{ Text string }
)

// Pokémon Showdown, run on behalf of a cell.
type (
	// OpenReferee gets [Done].
	OpenReferee struct{}
	// Installing comes before that if Showdown has to be installed.
	Installing struct{}
	// A Team is one in Showdown's export format.
	Team struct{ Name, Text string }
	// Validate gets the [Team] as Showdown would field it.
	Validate Team
	// StartBattle gets [Started]. Each team is named after its trainer.
	StartBattle struct {
		Seed  uint64
		Teams [2]Team
	}
	// Started is a battle's number and its first lines.
	Started struct {
		Battle int
		Lines  match.Channels
	}
	// PlayChoice gets the lines that follow, as [match.Channels].
	PlayChoice struct {
		Battle int
		Choice match.Choice
	}
	// CloseBattle gets [Done].
	CloseBattle struct{ Battle int }
)

// What a worker may send in any turn.
type (
	// Done is the answer that has nothing to say.
	Done struct{}
	// Failed takes the place of an answer. With Ended, the worker takes no more requests.
	Failed struct {
		Fault Fault
		Ended bool
	}
	// Print is what the student's code has printed.
	Print struct{ Text string }
	// Roll gets an int below N from the parent's dice.
	Roll struct{ N int }
	// Pulse says nothing: a busy worker learns from a failed write that its parent has gone.
	Pulse struct{}
)

// A Fault is something wrong with a student's code.
type Fault struct {
	// Compile is true if the code was refused before it started.
	Compile bool
	// Limit is true if the code ran into one of the worker's limits.
	Limit bool
	// Unsupported is true if the code may be valid Go that the interpreter does not take.
	Unsupported bool
	// File and Line say where, if that is known, and Source is that line's text.
	File   string
	Line   int
	Source string
	// Column is the byte of Source at fault, counted from 1.
	Column int
	// Board is the position that the code had been given, if any.
	Board string
	// English and Spanish say what is wrong, in one sentence.
	English, Spanish string
	// Key is that sentence's in the catalogue, if it is known.
	Key message.Key
}
