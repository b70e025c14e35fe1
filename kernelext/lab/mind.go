package lab

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// A mind is what a [Learner] has learned, and the declaration under which it last did.
type mind struct {
	*qlearn.Agent
	declared string
}

func (l Learner) declaration() string {
	return fmt.Sprintf("%q %+v", l.game.open().Name(), l.settings())
}

func (l Learner) newborn() *qlearn.Agent {
	a, err := qlearn.New(l.game.open(), l.settings())
	must(err)
	return a
}

func (l Learner) id() agents.ID { return idOf(host.Table, l.name) }

// agent returns the learner's table, from this cell or an earlier one. If the declaration has changed
// since, the agent goes on under the new settings, or starts again if its table does not suit them.
func (l Learner) agent() *qlearn.Agent {
	m := session().agents[l.name]
	if m == nil {
		m = l.restore()
	}
	if declared := l.declaration(); m.declared != declared {
		var a *qlearn.Agent
		err := qlearn.ErrOtherTable
		if m.Game().Name() == l.game.open().Name() {
			a, err = m.Retune(l.settings())
		}
		if errors.Is(err, qlearn.ErrOtherTable) {
			m = l.outgrown()
		} else {
			must(err)
			m = &mind{a, declared}
		}
	}
	l.hold(m)
	return m.Agent
}

// outgrown sets aside a table that was learned for another game, or under other rules or settings.
func (l Learner) outgrown() *mind {
	m := &mind{l.newborn(), l.declaration()}
	must(m.UseReward(rewardOf(m.Game(), l.options))) // a declaration that is refused replaces nothing
	startAgain(l.id(), "lab.kept.outgrown")
	return m
}

func (l Learner) hold(m *mind) { put(&session().agents, l.name, m) }

func (l Learner) restore() *mind {
	if l.scratch || load(l.id()) == nil {
		return &mind{l.newborn(), l.declaration()}
	}
	declared, data, _ := bytes.Cut(load(l.id()), []byte("\n"))
	a, err := agentfile.Decode(l.name, data, l.game.open())
	// The shelf has checked the bytes, so a table that seems damaged has met other rules.
	if e, ok := errors.AsType[*agentfile.Error](err); ok && (e.Problem == agentfile.OtherGame || e.Problem == agentfile.Damaged) {
		return l.outgrown()
	}
	mustDecode(l.id(), err)
	return &mind{a, string(declared)}
}

// replace sets aside what the learner knows, and gives it the table a.
func (l Learner) replace(a *qlearn.Agent) {
	if !l.scratch {
		startAgain(l.id(), "lab.kept.replaced")
	}
	l.hold(&mind{a, l.declaration()})
}

// keep makes a the learner's table, for later cells too.
func (l Learner) keep(a *qlearn.Agent) {
	l.hold(&mind{a, l.declaration()})
	if !l.scratch {
		data, err := agentfile.Encode(a)
		must(err)
		store(l.id(), append([]byte(l.declaration()+"\n"), data...), a.Episodes())
	}
}

// learn changes the table, as a [train] does. If that fails, the agent stays as it was.
func (l Learner) learn(change func(a *qlearn.Agent, pause func()) error) *qlearn.Agent {
	a := l.agent()
	must(a.UseReward(rewardOf(a.Game(), l.options)))
	work := func(pause func()) error {
		a.BetweenGames(pause)
		defer a.BetweenGames(nil)
		return change(a, pause)
	}
	var err error
	if l.scratch {
		err = work(func() {})
	} else {
		err = train(l.id(), func() { l.keep(a) }, work)
	}
	if err != nil {
		delete(session().agents, l.name)
		must(err)
	}
	return a
}
