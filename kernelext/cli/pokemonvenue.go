package cli

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/showdown"
	"github.com/samuel/samuel/kernelext/internal/teamfile"
	"github.com/samuel/samuel/kernelext/internal/trainer"
)

// A venue is the teams and the referee of a command that plays Pokémon games.
type venue struct {
	// These two are flags.
	teams, referee string

	named []team.Named
	// showdown is nil if it has neither games to referee nor teams to judge.
	showdown *showdown.Referee
}

func (v *venue) settleReferee() error {
	if v.referee = strings.ToLower(v.referee); v.referee != "showdown" && v.referee != "model" {
		return message.Refusal("pokemon.unknown-referee", v.referee)
	}
	return nil
}

func (v *venue) readTeams() (err error) {
	if v.teams == "" {
		return nil
	}
	if v.named, err = teamfile.Read(v.teams); errors.Is(err, fs.ErrNotExist) {
		if shipped, unknown := trainer.Teams(v.teams, filepath.Clean); unknown == nil {
			v.named, err = shipped, nil
		}
	}
	return err
}

// teamsDigest is empty if the teams are composed.
func (v *venue) teamsDigest() (sum string) {
	for _, t := range v.named {
		sum = digest(sum, team.Pack(t.Team))
	}
	return sum
}

// openReferee also has the teams judged. Under the model that takes Showdown too, but does not install it.
func (v *venue) openReferee(a *app, cmd *cobra.Command) (_ match.Referee, teams []dex.Team, err error) {
	if v.referee == "showdown" {
		found, err := a.needShowdown(cmd)
		if err == nil {
			teams, err = v.judgeTeams(cmd, found)
		}
		return v.showdown, teams, err
	}
	if len(v.named) == 0 {
		return match.NewModel(), nil, nil
	}
	switch found, err := (showdown.Installer{}).Find(cmd.Context()); {
	case err == nil:
		teams, err = v.judgeTeams(cmd, found)
		return match.NewModel(), teams, err
	case message.Refused(err):
		return nil, nil, err
	}
	a.teller(cmd)("pokemon.unvalidated")
	for _, t := range v.named {
		teams = append(teams, t.Team)
	}
	return match.NewModel(), teams, nil
}

// judgeTeams starts Showdown, and returns the teams as it passes them.
func (v *venue) judgeTeams(cmd *cobra.Command, found showdown.Installation) (_ []dex.Team, err error) {
	if v.showdown, err = found.Referee(cmd.Context()); err != nil {
		return nil, err
	}
	return legalTeams(v.showdown, v.named)
}

func (v *venue) closeReferee() {
	if v.showdown != nil {
		v.showdown.Close()
	}
}
