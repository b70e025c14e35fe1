package match

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A Referee runs battles under the rules of Gen 9 OU. Several may be under way at once, each on
// its own goroutine. The same setup and the same choices give the same battle.
type Referee interface {
	// Start begins a battle, and returns the lines up to the requests of team preview.
	Start(Setup) (Battle, Channels, error)
}

// A Battle is one that a referee is running.
type Battle interface {
	// Choose takes a seat's answer to its last request, and returns the lines that follow: none,
	// while the other seat has yet to answer. The last line of a battle is "|win|NAME" or "|tie".
	//
	// An answer that breaks a rule brings the line "|error|[Invalid choice] …". One that is barred by
	// something hidden, such as a trap, brings "|error|[Unavailable choice] …" and a new request.
	// Either way the seat must answer again. An error means that the referee itself has failed.
	Choose(Choice) (Channels, error)
	// Close lets the referee forget the battle, whether or not it is over.
	Close()
}

// Channels holds, for each seat, lines of Showdown's protocol that it may read, its "|request|" lines
// among them. Seat 0 is Showdown's p1.
type Channels [2][]string

// A Setup is all that a battle depends on, but for the choices.
type Setup struct {
	Seed  uint64
	Teams [2]dex.Team
	// Names are the trainers'. A [Game] makes them distinct and fit for the protocol.
	Names [2]string
	// MaxTurns is the last turn of a [Game], which is then a draw. Zero means [DefaultMaxTurns].
	MaxTurns int
}

// A Choice is a seat's answer to a request.
type Choice struct {
	Seat   int
	Action battle.Action
	// Command is the action in Showdown's words, such as "switch 4". A [Game] fills it in.
	Command string `json:"-"`
}
