package lab

import (
	"slices"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A stored is an agent's data as this cell last read or wrote it. A newborn has none.
type stored struct {
	data  []byte
	count int
	// fresh marks an agent that this cell has already started again.
	fresh bool
}

// idOf mends a name that is not valid text, which a record could not hold.
func idOf(kind, name string) agents.ID { return agents.ID{Kind: kind, Name: string([]rune(name))} }

func shelf() agents.Shelf {
	return host.Current().Shelf(func(err error) {
		if !session().warned {
			session().warned = true
			tell("lab.kept.trouble", lang().Explain(err))
		}
	})
}

// tell shows a sentence about the student's training, even during a check.
func tell(key message.Key, args ...any) {
	v := sentence(key, args...)
	must(host.Current().Screen.Show(display.Frame{HTML: v.Standalone(), Text: v.Text}))
}

func amount(id agents.ID, c agents.Copy) string { return host.Amount(lang(), id.Kind, c.Count) }

// callFor is the call that brings a copy back.
func callFor(id agents.ID, c agents.Copy) string {
	return "lab.Restore(" + strconv.Quote(label(id, c)) + ")"
}

func label(id agents.ID, c agents.Copy) string { return id.Name + " #" + strconv.Itoa(c.Number) }

// load returns an agent's data, from this cell, an earlier one or another day.
func load(id agents.ID) []byte {
	if _, met := session().stored[id]; !met {
		data, count, err := shelf().Load(id)
		if err != nil {
			refuse("lab.kept.unreadable", id.Name, lang().Explain(err))
		}
		if put(&session().stored, id, stored{data: data, count: count}); data == nil {
			pointToRelative(id)
		}
	}
	return session().stored[id].data
}

// held returns an agent of any kind as this cell has it in memory. The first time, and after [Restore],
// decode makes it from what is kept, which is nil for a newborn.
func held[T any](id agents.ID, decode func(data []byte) T) T {
	agent, ok := session().held[id].(T)
	if !ok {
		agent = decode(load(id))
		hold(id, agent)
	}
	return agent
}

// hold sets what [held] returns for the rest of this cell. Nil has it read the shelf again.
func hold(id agents.ID, agent any) { put(&session().held, id, agent) }

// mustDecode stops the cell, naming the file, if what [load] gave could not be understood.
func mustDecode(id agents.ID, err error) {
	if err != nil {
		refuse("lab.kept.unreadable", id.Name, lang().Text("lab.kept.foreign", shelf().Path(id, shelf().InUse(id))))
	}
}

// store keeps an agent's data for later cells and other days.
func store(id agents.ID, data []byte, count int) {
	displaced, err := shelf().Keep(id, data, count)
	must(err)
	put(&session().stored, id, stored{data, count, session().stored[id].fresh})
	if displaced.Count > 0 {
		tell("lab.kept.displaced", id.Name, amount(id, displaced), callFor(id, displaced))
	}
}

// startAgain makes an agent a newborn, and says with the sentence why how to get the old one back.
// A cell that does so over and over, as in a loop, sets aside only what it found.
func startAgain(id agents.ID, why message.Key) {
	before, met := session().stored[id]
	if before.fresh && why != "lab.kept.outgrown" {
		store(id, nil, 0)
		return
	}
	old, err := shelf().SetAside(id)
	must(err)
	if put(&session().stored, id, stored{fresh: true}); old.Count > 0 {
		tell(why, id.Name, amount(id, old), callFor(id, old))
	} else if !met {
		pointToRelative(id)
	}
}

// pointToRelative tells a renamed or copied notebook, once, where an agent that it lacks may be.
func pointToRelative(id agents.ID) {
	note := noteName("pointed", id.Kind+" "+id.Name)
	if host.Current().Notebook == "" || recall(note) != nil || shelf().Known(id) {
		return
	}
	remember(note, []byte("yes"))
	mentionNotebooks(slices.DeleteFunc(shelf().Relatives(), func(r agents.Record) bool { return r.ID != id }))
}

func mentionNotebooks(records []agents.Record) {
	for _, r := range slices.CompactFunc(records, func(a, b agents.Record) bool { return a.Notebook == b.Notebook }) {
		tell("lab.kept.relative", r.Name, amount(r.ID, r.Best()), r.Notebook, "lab.Restore("+strconv.Quote(r.Notebook)+")")
	}
}
