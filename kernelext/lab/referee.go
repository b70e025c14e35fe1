package lab

import (
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

// A referee applies the rules of Pokémon.
type referee struct {
	match.Referee
	// credit is a sentence that says who it is.
	credit string
}

// refereeFor returns Showdown, which refuses an illegal team, or else the Go model. Exercises
// always get the model, so that a verdict is the same on every computer. The panel tells of any wait.
func refereeFor(teams []team.Named, p *panel) referee {
	if session().checking != nil || !host.Current().Showdown {
		return referee{match.NewModel(), lang().Text("stadium.referee.model")}
	}
	showdown, lack := openShowdown(p)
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
func openShowdown(p *panel) (_ *worker.Referee, lack string) {
	const note = "no-showdown"
	if lack := recall(note); session().showdown != nil || lack != nil {
		return session().showdown, string(lack)
	}
	if watched() {
		p.show(sentence("stadium.starting"), true)
	}
	showdown, err := worker.OpenReferee(host.Current().Start, func() { p.show(sentence("stadium.installing"), false) })
	if err != nil {
		lack = lang().Explain(err)
		remember(note, []byte(lack))
	}
	session().showdown = showdown
	return showdown, lack
}
