package league

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Piece is a Go file that was handed in, or the Problem of reading it.
type Piece struct {
	host.File
	Problem error
}

// A Group is the files of one script, in the order of their names.
type Group struct {
	Files []host.File
	// Main names the file that has its Move, or else stands for it.
	Main string
	// Player is false if nothing shows that it was meant to play.
	Player bool
	// Spare marks a file that goes with a player which has no use for it, such as a program that tries the player out.
	Spare   bool
	Problem error
}

// A part is a piece that has been read.
type part struct {
	Piece
	wire.Outline
	// lacking is true if it needs a name that no file is known to declare.
	lacking bool
	// near is true if it goes with a player, and joined if it is in one's script.
	near, joined bool
}

// needs reports whether a uses a name that b has, or may have where it cannot be read.
func (a *part) needs(b *part) bool {
	if a.lacking && (b.Problem != nil || b.Garbled) && !b.Player {
		return true
	}
	return slices.ContainsFunc(b.Declares, func(name string) bool {
		return slices.Contains(a.Needs, name) || !b.Player && slices.Contains(a.Builtins, name)
	})
}

// mayAct reports whether a file could change a script that uses none of its names.
func (a *part) mayAct() bool { return a.Acts || a.Garbled || a.Problem != nil }

// Gather divides the files of one folder into scripts. A folder may be one player's, or hold several
// scripts of a student or a whole class, some of them broken. So files are joined only when one uses what
// another declares. Among several players, one that works alone stays alone unless they have oneAuthor.
func Gather(s *worker.Surveyor, pieces []Piece, oneAuthor bool) ([]Group, error) {
	parts, groups, err := survey(s, pieces)
	heads, rest := split(parts)
	helpers := slices.DeleteFunc(slices.Clone(rest), func(p *part) bool { return p.Player })
	isPackage := false
	for _, head := range heads {
		if len(heads) > 1 && !oneAuthor {
			groups = append(groups, amongOthers(head, helpers, rest))
			continue
		}
		around := teamOf(head, rest, oneAuthor, len(heads) == 1)
		for _, p := range around {
			p.near = true
		}
		team := join(essential(around))
		groups, isPackage = append(groups, team), isPackage || len(team.Files) > 1
	}
	for _, p := range rest {
		if oneAuthor && p.Player && !p.joined { // a second player, with only an Evaluate
			if team := essential(teamOf(p, helpers, true, false)); !p.near || complete(team) {
				groups = append(groups, join(team))
			}
		}
	}
	for _, p := range rest {
		if g := groupOf(p); !p.joined {
			g.Spare = p.near || !g.Player && (isPackage || len(heads) == 1 && slices.Contains(p.Declares, "main"))
			groups = append(groups, g)
		}
	}
	return groups, err
}

// amongOthers returns the script of a player whose neighbours may be classmates.
// It takes helpers only if it would forfeit without them, and never another player's file.
func amongOthers(head *part, helpers, rest []*part) Group {
	alone := groupOf(head)
	if len(head.Needs) == 0 || head.lacking {
		return alone
	}
	if team := essential(teamOf(head, helpers, false, false)); complete(team) {
		return join(team)
	}
	if i := slices.IndexFunc(rest, func(p *part) bool { return p.Player && head.needs(p) }); i >= 0 {
		alone.Problem = message.Refusal("folder.shared", head.Name, rest[i].Name)
	}
	return alone
}

// Around returns the script that the first of one author's files stands for: the player
// that it has, or else the only one that it is part of, or else that file alone.
func Around(s *worker.Surveyor, pieces []Piece) (Group, error) {
	chosen := pieces[0]
	alone := groupOf(&part{Piece: chosen})
	if len(pieces) == 1 {
		return alone, nil
	}
	groups, err := Gather(s, pieces, true)
	groups = slices.DeleteFunc(groups, func(g Group) bool { return !slices.Contains(g.Files, chosen.File) })
	if i := slices.IndexFunc(groups, func(g Group) bool { return g.Main == chosen.Name }); i >= 0 {
		return groups[i], err
	} else if len(groups) == 1 {
		return groups[0], err
	}
	return alone, err
}

// survey outlines the pieces. A player whose name keeps it out of a package, such as ana_test.go, stands apart.
func survey(s *worker.Surveyor, pieces []Piece) (parts []*part, apart []Group, err error) {
	declared := map[string]bool{}
	for _, piece := range pieces {
		p := &part{Piece: piece}
		if p.Problem == nil {
			if p.Outline, err = s.Outline(p.Text); err != nil {
				return nil, nil, err
			}
		}
		if worker.InPackage(p.Name) {
			parts = append(parts, p)
			for _, name := range p.Declares {
				declared[name] = true
			}
		} else if slices.Contains(p.Declares, "Move") || slices.Contains(p.Declares, "Evaluate") {
			apart = append(apart, groupOf(p))
		}
	}
	for _, p := range parts {
		p.lacking = slices.ContainsFunc(p.Needs, func(name string) bool { return !declared[name] })
	}
	return parts, apart, nil
}

// split takes out the files that have a Move, or failing those the ones most like a player.
func split(parts []*part) (heads, rest []*part) {
	for _, isHead := range []func(*part) bool{
		func(p *part) bool { return slices.Contains(p.Declares, "Move") },
		func(p *part) bool { return slices.Contains(p.Declares, "Evaluate") },
		func(p *part) bool { return p.Player },
		func(p *part) bool { return p.Problem != nil },
	} {
		if rest = slices.DeleteFunc(slices.Clone(parts), isHead); len(rest) < len(parts) {
			return slices.DeleteFunc(parts, func(p *part) bool { return !isHead(p) }), rest
		}
	}
	return nil, parts
}

// teamOf returns head and the files that go with it. A second player, such as a file with
// an Evaluate, may be a classmate's, so its own needs count only once the folder is seen to be a package.
func teamOf(head *part, rest []*part, oneAuthor, onlyHead bool) []*part {
	team := []*part{head}
	belongs := func(p *part) bool {
		isPackage := onlyHead && len(team) > 1
		return !slices.Contains(team, p) && (isPackage && oneAuthor && !p.Player && p.mayAct() || slices.ContainsFunc(team, func(member *part) bool {
			return member.needs(p) || p.needs(member) && (!p.Player || isPackage || oneAuthor && onlyHead)
		}))
	}
	for i := slices.IndexFunc(rest, belongs); i >= 0 && len(team) <= worker.MaxFiles; i = slices.IndexFunc(rest, belongs) {
		team = append(team, rest[i])
	}
	return team
}

// essential leaves out the files that cannot change how the first one plays, so that their faults cost nothing.
// It also leaves out an exact copy of a file, as a second download makes.
func essential(around []*part) []*part {
	team := []*part{around[0]}
	matters := func(p *part) bool {
		repeats := slices.ContainsFunc(team, func(member *part) bool { return member == p || p.Problem == nil && member.Text == p.Text })
		return !repeats && (p.mayAct() || slices.ContainsFunc(team, func(member *part) bool { return member.needs(p) }))
	}
	for i := slices.IndexFunc(around, matters); i >= 0; i = slices.IndexFunc(around, matters) {
		team = append(team, around[i])
	}
	return team
}

// complete reports whether the files declare every name that they need.
func complete(team []*part) bool {
	var declared, needed []string
	for _, p := range team {
		declared, needed = append(declared, p.Declares...), append(needed, p.Needs...)
	}
	return !slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(declared, name) })
}

func join(team []*part) Group {
	for _, p := range team {
		p.joined = true
	}
	return groupOf(team...)
}

func groupOf(team ...*part) Group {
	g := Group{Main: team[0].Name, Player: team[0].Player || team[0].Problem != nil}
	for _, p := range team {
		g.Files, g.Problem = append(g.Files, p.File), cmp.Or(g.Problem, p.Problem)
	}
	slices.SortFunc(g.Files, func(a, b host.File) int { return strings.Compare(a.Name, b.Name) })
	return g
}
