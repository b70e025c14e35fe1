package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/showdown"
)

func (a *app) pokemon() *cobra.Command {
	return a.group("pokemon", "pokemon",
		// one line for each command
		a.pokemonCheck(),
		a.pokemonEval(),
		a.pokemonImport(),
		a.pokemonPlay(),
		a.pokemonServer(),
		a.pokemonTrain(),
	)
}

// teller returns what prints a sentence of the catalogue on standard error.
func (a *app) teller(cmd *cobra.Command) func(key string, args ...any) {
	return func(key string, args ...any) { fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text(key, args...)) }
}

// needShowdown finds Showdown, or installs it and says so.
func (a *app) needShowdown(cmd *cobra.Command) (showdown.Installation, error) {
	return showdown.Installer{Announce: a.teller(cmd)}.Need(cmd.Context())
}

// legalTeams returns the teams as Showdown would field them, or refuses the first that is illegal.
func legalTeams(referee *showdown.Referee, teams []team.Named) ([]dex.Team, error) {
	legal := make([]dex.Team, len(teams))
	for i, t := range teams {
		var err error
		if legal[i], err = referee.Validate(t.Name, t.Team); err != nil {
			return nil, err
		}
	}
	return legal, nil
}
