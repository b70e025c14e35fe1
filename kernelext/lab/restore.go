package lab

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// startAfresh sets all the notebook's agents aside. It says so for as long as any is there,
// because running the cell again wipes out what it said before.
func startAfresh() {
	var aside []string
	for _, r := range settled(shelf()) {
		old, err := shelf().SetAside(r.ID)
		if must(err); old.Count == 0 {
			old = r.Best()
		}
		if old.Count > 0 {
			aside = append(aside, r.Name+" ("+amount(r.ID, old)+")")
		}
	}
	if len(aside) > 0 {
		tell("lab.kept.afresh", lang().List(aside), len(aside))
	}
}

// Restore brings back training that was set aside, such as yesterday's. Restore() does so for all the notebook's
// agents, Restore("Ada") for one, and Restore("Ada #2") takes an earlier copy. Restore("old name.ipynb") copies
// the agents of another notebook. Whatever it replaces is set aside in turn.
func Restore(names ...string) {
	closeTables()
	settled(shelf())
	if len(names) == 0 {
		restore(func(r agents.Record) int { return len(r.Aside) - 1 })
		mentionNotebooks(shelf().Relatives())
	}
	for _, name := range names {
		if filepath.Ext(name) == ".ipynb" {
			adopt(name)
			continue
		}
		// Capitals count only where they tell two agents apart.
		agent, _, _ := strings.Cut(name, " #")
		exact := slices.ContainsFunc(shelf().Records(), func(r agents.Record) bool { return r.Name == name || r.Name == agent })
		meant := func(text string) bool { return text == name || !exact && strings.EqualFold(text, name) }
		restore(func(r agents.Record) int {
			if meant(r.Name) {
				return len(r.Aside) - 1
			}
			return slices.IndexFunc(r.Aside, func(c agents.Copy) bool { return meant(label(r.ID, c)) })
		})
	}
	s := session()
	s.agents, s.held, s.brains = nil, nil, nil
}

// restore brings back the copy of each agent that pick gives the place of, if it is not negative.
// Finding none is no mistake: the cell may be run where the notebook has no past, as in grading.
func restore(pick func(agents.Record) int) {
	var all []string
	found := false
	for _, r := range shelf().Records() {
		all = append(all, listed(r.ID, r.Aside)...)
		i := pick(r)
		if i < 0 {
			continue
		}
		others, err := shelf().Restore(r.ID, r.Aside[i])
		must(err)
		delete(session().stored, r.ID)
		if found = true; len(others) == 0 {
			tell("lab.kept.back", r.Name, amount(r.ID, r.Aside[i]))
		} else {
			tell("lab.kept.back.others", r.Name, amount(r.ID, r.Aside[i]), strings.Join(listed(r.ID, others), ", "))
		}
	}
	if !found && len(all) == 0 {
		tell("lab.kept.none")
	} else if !found {
		tell("lab.kept.unknown", strings.Join(all, ", "))
	}
}

func listed(id agents.ID, copies []agents.Copy) (calls []string) {
	for _, c := range slices.Backward(copies) {
		calls = append(calls, callFor(id, c)+" ("+amount(id, c)+")")
	}
	return calls
}

// adopt copies the agents of another notebook, which keeps its own.
func adopt(notebook string) {
	other, found := shelf(), false
	if other.Notebook != "" {
		other.Notes, other.Notebook = &host.Memory{}, filepath.Join(filepath.Dir(other.Notebook), notebook)
		other.Trouble = must
		for _, r := range settled(other) {
			if c := r.Best(); c.Count > 0 {
				data, err := other.Data(r.ID, c)
				must(err)
				if shelf().InUse(r.ID).Sum != c.Sum {
					put(&session().stored, r.ID, stored{})
					startAgain(r.ID, "lab.kept.replaced")
					store(r.ID, data, c.Count)
				}
				found = true
				tell("lab.kept.back", r.Name, amount(r.ID, c))
			}
		}
	}
	if !found {
		tell("lab.kept.no-notebook", notebook)
	}
}
