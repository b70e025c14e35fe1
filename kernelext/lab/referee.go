package lab

import (
	"os"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/seat"
	"github.com/samuel/samuel/kernelext/worker"
)

// A referee applies the rules of Pokémon.
type referee struct {
	match.Referee
	// credit is a sentence that says who it is.
	credit string
}

// refereeFor returns Showdown, which refuses an illegal team, or else the Go model. Exercises
// always get the model, so that a verdict is the same on every computer.
func refereeFor(teams []team.Named) referee {
	if checking != nil || seat.Confined() != "" || os.Getenv("SAMUEL_REFEREE") == "model" {
		return referee{match.NewModel(), lang().Text("stadium.referee.model")}
	}
	showdown, lack := openShowdown()
	if showdown == nil {
		return referee{match.NewModel(), lang().Text("stadium.referee.model") + " " + lack}
	}
	for i := range teams {
		legal, err := showdown.Validate(teams[i])
		must(err)
		teams[i] = legal
	}
	return referee{showdown, lang().Text("stadium.referee.showdown")}
}

// openShowdown returns it, or says why not. It does not try again until the kernel restarts:
// without a network, every cell would wait for npm.
func openShowdown() (_ *worker.Referee, lack string) {
	const note = "no-showdown"
	if lack := recall(note); session.showdown != nil || lack != nil {
		return session.showdown, string(lack)
	}
	showdown, err := worker.OpenReferee(func() { show(painter().Note(lang().Text("stadium.installing"))) })
	if err != nil {
		lack = lang().Explain(err)
		remember(note, []byte(lack))
	}
	session.showdown = showdown
	return showdown, lack
}
