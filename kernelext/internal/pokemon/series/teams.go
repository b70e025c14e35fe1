package series

import (
	"context"
	"errors"
	"io/fs"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/pokemon/digest"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/teamfile"
)

// Teams have been read, but not yet judged.
type Teams []team.Named

// ReadTeams reads a file or a folder or, if there is none of that name, one of the course's teams. "" gives none.
func ReadTeams(source string) (Teams, error) {
	if source == "" {
		return nil, nil
	}
	teams, err := teamfile.Read(textfile.Local(), source)
	if errors.Is(err, fs.ErrNotExist) {
		if shipped, unknown := scripted.Teams(source, textfile.Local()); unknown == nil {
			return shipped, nil
		}
	}
	return teams, err
}

// Digest tells these teams from others, whatever their files are called. It is empty if there are none.
func (teams Teams) Digest() string {
	if len(teams) == 0 {
		return ""
	}
	var packed []byte
	for _, t := range teams {
		packed = append(packed, team.Pack(t.Team)+"\n"...)
	}
	return digest.Of(packed)
}

// Judge returns the teams as Showdown would field them, or refuses the first that is illegal.
func (teams Teams) Judge(ctx context.Context, with showdown.Installation) ([]dex.Team, error) {
	judge, err := with.Referee(ctx)
	if err != nil {
		return nil, err
	}
	defer judge.Close()
	return teams.passedBy(judge)
}

func (teams Teams) passedBy(judge *showdown.Referee) (legal []dex.Team, err error) {
	legal = make([]dex.Team, len(teams))
	for i, t := range teams {
		if legal[i], err = judge.Validate(t.Name, t.Team); err != nil {
			return nil, err
		}
	}
	return legal, nil
}
