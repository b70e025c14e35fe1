package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/pokemon/memory"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/pokemon/series"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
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

// showdownInstaller keeps Showdown in the product's home, and tells announce of a download.
func showdownInstaller(announce func(message.Key, ...any)) showdown.Installer {
	home, _ := install.Home() // the installer says that there is none, if it comes to need one
	return showdown.Installer{Home: home, Announce: announce}
}

// needShowdown finds Showdown, or installs it and says so.
func (a *app) needShowdown(cmd *cobra.Command) (showdown.Installation, error) {
	return showdownInstaller(a.teller(cmd)).Need(cmd.Context())
}

// venueFlags choose the teams and the referee of a command that plays games.
type venueFlags struct {
	source, referee string
	// teams are those that source names, once the flags are settled.
	teams series.Teams
}

func (a *app) withVenueFlags(cmd *cobra.Command, v *venueFlags, referee string) {
	a.withTeams(cmd, &v.source)
	cmd.Flags().StringVar(&v.referee, "referee", referee, a.lang.Text("pokemon.flag.referee"))
}

func (a *app) withTeams(cmd *cobra.Command, source *string) {
	cmd.Flags().StringVar(source, "teams", "", a.lang.Text("pokemon.flag.teams", scripted.TeamNames()))
}

func (v *venueFlags) settle(cmd *cobra.Command) (err error) {
	if v.referee = strings.ToLower(v.referee); v.referee != series.Showdown && v.referee != series.Model {
		return message.Refusal("pokemon.unknown-referee", v.referee)
	}
	v.teams, err = series.ReadTeams(v.source)
	return cmp.Or(notEmpty(cmd, "teams"), err)
}

func (a *app) openVenue(cmd *cobra.Command, v venueFlags) (series.Venue, error) {
	return series.Open(cmd.Context(), v.referee, v.teams, showdownInstaller(a.teller(cmd)))
}

// peakMemory adds this process's peak to a result's data, and returns its line, on the systems that tell it.
func (a *app) peakMemory(data map[string]any) (lines []string) {
	bytes, known := memory.Peak()
	if !known {
		return nil
	}
	data["peak_memory_mb"] = memory.Megabytes(bytes)
	return []string{a.lang.Text("pokemon.report.memory", memory.Megabytes(bytes))}
}
