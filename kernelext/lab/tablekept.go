package lab

import (
	"io"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/tablefile"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// An openTable is a [Table] in memory. The student's own loop changes it, so lab never learns that a
// training is over. It is kept at its first change and then from time to time, as in [train]. The changes
// since then are kept when the interpreter says that the cell ends. A compiled cell writes them to a journal.
type openTable struct {
	*tablefile.Table
	// checked is a game that is known to be the table's.
	checked game.Game
	// id is set if it has a place on the shelf.
	id      agents.ID
	unkept  bool
	due     time.Time
	uses    int
	journal agents.Journal
	writer  io.WriteCloser
}

// open returns the table from this cell, an earlier one, or the script that it is packed in.
func (t Table) open() *openTable {
	if t.scratch != nil {
		return t.scratch
	}
	if t.id.Kind == "" {
		refuse("table.none")
	}
	o, met := session().held[t.id].(*openTable)
	if !met {
		o = t.fetch()
		hold(t.id, o)
	}
	if log := session().checking; log != nil {
		// A check may run the student's training, and must not spoil what they have.
		if log.tables[t.id] == nil {
			put(&log.tables, t.id, &openTable{Table: o.Clone()})
		}
		o = log.tables[t.id]
	}
	if o.Symmetric != t.symmetric && !inScript() {
		if closeTables(); o.id.Kind != "" && o.Len() > 0 {
			startAgain(t.id, "lab.kept.outgrown")
		}
		*o = openTable{Table: &tablefile.Table{Symmetric: t.symmetric}, id: o.id}
	}
	return o
}

func (t Table) fetch() *openTable {
	if inScript() {
		return &openTable{Table: t.unpack()}
	}
	settle(shelf(), t.id)
	o := &openTable{Table: &tablefile.Table{Symmetric: t.symmetric}, id: t.id}
	if data := load(t.id); data != nil {
		var err error
		o.Table, err = tablefile.Decode(data)
		mustDecode(t.id, err)
	}
	return o
}

// replace sets aside what the table has, and gives it other values.
func (t Table) replace(values *tablefile.Table) {
	session().tableWrites++
	o := &openTable{Table: values}
	switch log := session().checking; {
	case t.scratch != nil:
		*t.scratch = *o
	case t.id.Kind == "":
		refuse("table.none")
	case log != nil:
		put(&log.tables, t.id, o)
	case inScript():
		hold(t.id, o)
	default:
		closeTables()
		settle(shelf(), t.id)
		startAgain(t.id, "lab.kept.replaced")
		o.id, o.unkept = t.id, values.Len() > 0
		hold(t.id, o)
		o.keep()
	}
}

// changed sees to it that a value which has just been set outlasts the cell.
func (o *openTable) changed(at tablefile.Place, value float64) {
	if o.id.Kind == "" {
		return
	}
	run := host.Current()
	if o.unkept = true; !slices.Contains(session().changing, o) {
		session().changing = append(session().changing, o)
		if o.keep(); run.Interpreter != nil {
			run.Keep = keepTables
			must(run.BeginTraining(o.id))
		}
	} else if run.Interpreter == nil && !o.note(tablefile.Change(at, value)) {
		o.keep()
	}
}

// note adds a change to the journal, and reports whether it could.
func (o *openTable) note(change []byte) bool {
	if o.writer == nil {
		o.journal = shelf().Journal(o.id)
		if o.writer = o.journal.Open(); o.writer == nil {
			return false
		}
	}
	_, err := o.writer.Write(change)
	return err == nil
}

// tick keeps the table if that is due. It seldom asks the time, which is slow in a browser.
func (o *openTable) tick() {
	const between = 64
	if o.uses++; o.uses%between == 0 {
		o.keepIfDue()
	}
}

func (o *openTable) keepIfDue() {
	if o.unkept && host.Current().Clock.Now().After(o.due) {
		o.keep()
	}
}

// keep puts the table on the shelf, if it has changed.
func (o *openTable) keep() {
	if !o.unkept {
		return
	}
	o.unkept = false
	start := host.Current().Clock.Now()
	store(o.id, o.Encode(), o.Updates)
	if o.writer != nil {
		_ = o.writer.Close() // the shelf now has all that it was given
		o.journal.Discard()
		o.writer = nil
	}
	end := host.Current().Clock.Now()
	o.due = end.Add(max(keepEvery, keepShare*end.Sub(start)))
}

// keepTables is the run's Keep.
func keepTables(now bool) {
	for _, o := range session().changing {
		if now {
			o.keep()
		} else {
			o.keepIfDue()
		}
	}
}

// closeTables comes before the shelf's copies change places.
func closeTables() {
	keepTables(true)
	session().changing = nil
}

// settle takes in the journal that a compiled cell has left with a table.
func settle(on agents.Shelf, id agents.ID) {
	if id.Kind != host.OwnTable {
		return
	}
	journal := on.Journal(id)
	changes := journal.Read()
	if len(changes) == 0 {
		return
	}
	data, _, _ := on.Load(id) // whoever opens the table says why it cannot be read
	if values, err := tablefile.Decode(data); err == nil {
		values.Replay(changes)
		_, err = on.Keep(id, values.Encode(), values.Updates)
		must(err)
		journal.Discard()
	}
}

// settled returns a shelf's records, with every journal taken in.
func settled(on agents.Shelf) []agents.Record {
	records := on.Records()
	if !slices.ContainsFunc(records, func(r agents.Record) bool { return r.Kind == host.OwnTable }) {
		return records
	}
	for _, r := range records {
		settle(on, r.ID)
	}
	return on.Records()
}
