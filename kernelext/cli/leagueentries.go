package cli

import (
	"path"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var (
	// scriptName allows for the endings that browsers and editors add on saving.
	scriptName = regexp.MustCompile(`(?i)\.go\b[^/]*$`)
	// lessonName is what the league's lesson calls every student's script, so it names nobody.
	lessonName = regexp.MustCompile(`(?i)^(me|yo)( ?\(\d+\))?$`)
	// editorsOwn matches a path through a hidden file or folder, such as an editor's earlier copies.
	editorsOwn = regexp.MustCompile(`(^|/)\.[^/]`)
)

// entriesIn names each script after its student, and after its file or folder too if they handed in several.
func (a *app) entriesIn(cmd *cobra.Command, root string) ([]league.Entry, error) {
	folders, err := a.foldersIn(cmd, root)
	if err != nil {
		return nil, err
	}
	surveyor := &worker.Surveyor{Context: cmd.Context()}
	defer surveyor.Close()
	var entries []league.Entry
	handed := map[string]int{}
	for _, folder := range folders {
		found, err := a.scriptsIn(cmd, surveyor, folder)
		if err != nil {
			return nil, err
		}
		f := folder[0]
		for _, e := range found {
			if e.Name = f.Student; f.ID == "" && lessonName.MatchString(f.Student) {
				e.Name = e.Script.Name
				a.teller(cmd)("league.nameless", f.Name)
			} else {
				handed[f.Student]++
			}
			entries = append(entries, e)
		}
	}
	for i, e := range entries {
		if handed[e.Name] > 1 {
			entries[i].Name += " / " + e.Script.Name
		}
	}
	return entries, nil
}

// foldersIn returns the files that were handed in, by student and folder. Whatever is not a
// script is left out, unless it is all that a participant in Moodle handed in.
func (a *app) foldersIn(cmd *cobra.Command, root string) (folders [][]handin.File, _ error) {
	files, err := handin.Read(root, ".go")
	if err != nil {
		return nil, err
	}
	visible := map[[2]string]bool{}
	for _, f := range files {
		if !editorsOwn.MatchString(f.Name) {
			visible[[2]string{f.Student, f.ID}] = true
		}
	}
	places := map[[3]string]int{}
	for _, f := range files {
		if f.Problem != nil && f.ID == "" && !scriptName.MatchString(f.Name) {
			a.teller(cmd)("league.stray", f.Name, f.Problem)
			continue
		}
		if editorsOwn.MatchString(f.Name) && (f.ID == "" || visible[[2]string{f.Student, f.ID}]) {
			continue
		}
		key := [3]string{f.Student, f.ID, path.Dir(f.Name)}
		if _, seen := places[key]; !seen {
			places[key], folders = len(folders), append(folders, nil)
		}
		folders[places[key]] = append(folders[places[key]], f)
	}
	if len(folders) > league.MaxEntries {
		return nil, message.Refusal("league.entries", len(folders), league.MaxEntries)
	}
	return folders, nil
}

// scriptsIn returns the entries, as yet unnamed, that the files of one folder make. There is at least one.
func (a *app) scriptsIn(cmd *cobra.Command, s *worker.Surveyor, folder []handin.File) (entries []league.Entry, err error) {
	var pieces []league.Piece
	arrivedAs := map[string]string{}
	for _, f := range folder {
		p := league.Piece{File: host.File{Name: f.OwnName()}}
		plain := scriptName.ReplaceAllString(p.Name, ".go")
		if !slices.ContainsFunc(folder, func(other handin.File) bool { return other.OwnName() == plain }) && arrivedAs[plain] == "" {
			p.Name = plain
		}
		p.Text, p.Problem = f.Text(worker.MaxSource)
		pieces, arrivedAs[p.Name] = append(pieces, p), path.Base(f.Name)
	}
	var groups []league.Group
	if len(pieces) > 1 {
		if groups, err = league.Gather(s, pieces, folder[0].Moodle && folder[0].ID != ""); err != nil {
			return nil, err
		}
	}
	if len(groups) == 0 {
		groups = []league.Group{{Files: []host.File{pieces[0].File}, Main: pieces[0].Name, Problem: pieces[0].Problem}}
	}
	groups = slices.DeleteFunc(groups, func(g league.Group) bool {
		if g.Spare {
			a.teller(cmd)("folder.spare", path.Join(path.Dir(folder[0].Name), arrivedAs[g.Main]))
		}
		return g.Spare
	})
	for _, g := range groups {
		script := host.Source{Name: g.Main, Files: g.Files}
		if dir := path.Dir(folder[0].Name); len(g.Files) == 1 {
			script = host.OneFile(arrivedAs[g.Main], g.Files[0].Text)
		} else if len(groups) == 1 && dir != "." {
			script.Name = path.Base(dir)
		}
		entries = append(entries, league.Entry{Script: script, Problem: g.Problem})
	}
	return entries, nil
}
