package lab

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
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

// agent returns the learner's table, from this cell or an earlier one. If the
// declaration has changed since, the agent goes on under the new settings.
func (l Learner) agent() *qlearn.Agent {
	m := session().agents[l.name]
	if m == nil {
		m = l.restore()
	}
	if declared := l.declaration(); m.declared != declared {
		if m.Game().Name() != l.game.open().Name() {
			refuse("lab.agent.other-game", l.name)
		}
		m = &mind{l.retuned(m.Agent, "lab.agent.other-table"), declared}
	}
	l.hold(m)
	return m.Agent
}

func (l Learner) retuned(a *qlearn.Agent, refusal message.Key) *qlearn.Agent {
	a, err := a.Retune(l.settings())
	if errors.Is(err, qlearn.ErrOtherTable) {
		refuse(refusal, l.name)
	}
	must(err)
	return a
}

func (l Learner) hold(m *mind) { put(&session().agents, l.name, m) }

func (l Learner) restore() *mind {
	declared, data, found := bytes.Cut(recall(noteName("agent", l.name)), []byte("\n"))
	if !found || l.scratch {
		return &mind{l.newborn(), l.declaration()}
	}
	a, err := agentfile.Decode(l.name, data, l.game.open())
	if e, ok := errors.AsType[*agentfile.Error](err); ok && e.Problem == agentfile.OtherGame {
		refuse("lab.agent.other-game", l.name)
	} else if ok {
		refuse("lab.agent.other-rules", l.name)
	}
	must(err)
	return &mind{a, string(declared)}
}

// keep makes a the learner's table, for later cells too.
func (l Learner) keep(a *qlearn.Agent) {
	l.hold(&mind{a, l.declaration()})
	if !l.scratch {
		data, err := agentfile.Encode(a)
		must(err)
		remember(noteName("agent", l.name), append([]byte(l.declaration()+"\n"), data...))
	}
}

// learn changes the table. If that fails or is interrupted, the agent stays as it was.
func (l Learner) learn(change func(a *qlearn.Agent) error) *qlearn.Agent {
	a := l.agent()
	must(a.UseReward(rewardOf(a.Game(), l.options)))
	if err := change(a); err != nil {
		delete(session().agents, l.name)
		must(err)
	}
	l.keep(a)
	return a
}
