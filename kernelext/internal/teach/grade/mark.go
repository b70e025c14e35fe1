package grade

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// mark grades, in the master's order, every task that the student was given.
func (g *Grader) mark(ctx context.Context, p *plan, nb *lesson.Notebook) (marks []Mark) {
	w := &work{leaves: p.leaves(nb), answers: map[int]attempt{}, rejected: map[int]bool{}}
	p.vet(w.leaves)
	for i, part := range p.parts {
		if found := p.attempts(w.leaves, i, nil); part.Answer && len(found) > 0 {
			w.answers[i] = found[0]
		}
	}
	notGiven := p.notGiven(nb)
	for _, t := range p.tasks {
		switch {
		case slices.Contains(notGiven, t):
		case t.call == nil:
			marks = append(marks, markWords(p, t, w.leaves))
		default:
			t.prepared.Do(func() { g.prepare(ctx, p, t) })
			marks = append(marks, g.markCode(ctx, p, t, w))
		}
	}
	return marks
}

func markWords(p *plan, t *task, leaves []leaf) Mark {
	m := Mark{Exercise: t.Exercise, State: NotStarted}
	for _, l := range leaves {
		if text := strings.TrimSpace(l.Source); l.part == t.answer && text != "" && text != p.parts[t.answer].Starter {
			m.State, m.Why, m.Answer = Look, message.Refusal("grade.words"), text
		}
	}
	return m
}

func (g *Grader) markCode(ctx context.Context, p *plan, t *task, w *work) Mark {
	m := g.bestAttempt(ctx, p, t, w)
	switch {
	case message.KeyOf(m.Why) == "grade.hidden.unfit":
		if shown := g.judge(ctx, p.visible(), t, t.agents, w); shown.State != Done {
			shown.Answer = m.Answer
			return shown
		}
	case m.State != NotYet:
	case m.Why == nil && t.agents != nil && g.mayFitOwnAgent(ctx, p, t, w, m):
		m.State, m.Why = Look, message.Refusal("grade.own-agent")
	case !t.Hidden || g.judge(ctx, p.visible(), t, t.agents, w).State != Done:
	case m.Why == nil:
		m.Why = message.Refusal("grade.hidden.failed")
	default:
		m.Why = message.Refusal("grade.hidden.stopped", m.Why)
	}
	return m
}

// bestAttempt marks the attempts at a task, and leaves the best standing for later tasks to use.
func (g *Grader) bestAttempt(ctx context.Context, p *plan, t *task, w *work) Mark {
	if t.answer < 0 {
		return g.judge(ctx, p, t, t.agents, w)
	}
	best := Mark{Exercise: t.Exercise, State: NotStarted, Why: message.Refusal("grade.missing")}
	var chosen attempt
	for _, a := range p.attempts(w.leaves, t.answer, t.call) {
		w.answers[t.answer] = a
		m := g.judge(ctx, p, t, t.agents, w)
		// Between equals, one that compiles is better, and then the answer's own cell.
		better := cmp.Or(m.State.rank()-best.State.rank(), count(m.compiled())-count(best.compiled()))
		if chosen == nil || better > 0 || better == 0 && a.last().part == t.answer && chosen.last().part != t.answer {
			m.Answer = a.last().Source
			best, chosen = m, a
		}
		if best.State == Done {
			break
		}
	}
	w.answers[t.answer], w.rejected[t.answer] = chosen, best.State == NotYet && !best.compiled()
	return best
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (m Mark) compiled() bool {
	fault, ok := errors.AsType[*worker.Fault](m.Why)
	return !ok || !fault.Compile
}

// mayFitOwnAgent reports whether an answer that is wrong about the agent of "Run all" could be right
// about the student's. It cannot if their own check said no, or if the test fails it before looking at any agent.
func (g *Grader) mayFitOwnAgent(ctx context.Context, p *plan, t *task, w *work, m Mark) bool {
	if a := w.answers[t.answer]; a != nil {
		for _, page := range slices.Backward(a.last().SavedHTML()) {
			if _, progress, ok := view.ReadCheck(page); ok && progress == view.NotYet {
				return false
			} else if ok {
				break
			}
		}
	}
	return m.Said == t.untrained || m.Said != g.judge(ctx, p, t, nil, w).Said
}

// judge runs the standing attempt, under the second reading too if the first does not pass it.
func (g *Grader) judge(ctx context.Context, p *plan, t *task, agents map[string][]byte, w *work) Mark {
	m := g.judgeAs(ctx, p, t, agents, w, sparing)
	if m.State == Done {
		return m
	}
	if other := g.judgeAs(ctx, p, t, agents, w, literal); other.State == Done || other.compiled() && !m.compiled() {
		return other
	}
	return m
}

// judgeAs uses the student's own call of Check if the master's does not fit, as when a function has been renamed.
func (g *Grader) judgeAs(ctx context.Context, p *plan, t *task, agents map[string][]byte, w *work, r reading) Mark {
	ownMain := p.parts[t.check].InMain || t.check == t.answer && p.renamed(t, w)
	for {
		checker, err := g.program(p, t, w, r, ownMain)
		if err != nil {
			return failed(t, err)
		}
		m := g.runOnce(ctx, p, t, checker, agents)
		if fault, ok := errors.AsType[*worker.Fault](m.Why); ownMain || t.check != t.answer || !ok || !fault.Compile || fault.Line > 0 {
			return m
		}
		ownMain = true
	}
}

// renamed reports whether an answer declares other names in place of all those asked for.
// The master's call of Check would then find an earlier exercise's function, or a stray one.
func (p *plan) renamed(t *task, w *work) bool {
	asked, last := askedFor(p.parts[t.answer]), w.answers[t.answer].last()
	own := declared(last.number, last.Source).All()
	call := t.call.FindString(last.Source)
	return !slices.ContainsFunc(asked, func(name string) bool { return slices.Contains(own, name) }) &&
		slices.ContainsFunc(own, func(name string) bool { return strings.Contains(call, "("+name+")") })
}

// runOnce runs a program, unless the same one has been run already.
func (g *Grader) runOnce(ctx context.Context, p *plan, t *task, checker program, agents map[string][]byte) Mark {
	key := sha256.Sum256(fmt.Append(nil, p.Name, p.lang, agents != nil, checker.key()))
	verdict, _ := g.verdicts.LoadOrStore(key, sync.OnceValue(func() Mark { return g.run(ctx, p, t, checker, agents) }))
	return verdict.(func() Mark)()
}

// prepare finds out whether a task's own solution passes with nothing run before it.
func (g *Grader) prepare(ctx context.Context, p *plan, t *task) {
	solved := &work{answers: map[int]attempt{}}
	for i, part := range p.parts {
		if part.Answer {
			solved.answers[i] = attempt{{Cell: lesson.Cell{Source: part.Solved}, part: i}}
		}
	}
	if m := g.judge(ctx, p, t, nil, solved); m.State != Done {
		t.agents, t.untrained = g.agentsFor(ctx, p, t), m.Said
	}
}

// agentsFor runs the solved lesson up to a task, and returns what lab has kept.
func (g *Grader) agentsFor(ctx context.Context, p *plan, t *task) map[string][]byte {
	agents := map[string][]byte{}
	_ = g.inScratch(p, "", nil, func(_, dir string) error { // if this fails, so does the solution, which "lesson check" reports
		h := host.Desktop(dir, g.Settings)
		h.Start, h.Lang, h.Unattended, h.Notes = g.Start, p.lang, true, &host.Memory{Kept: agents}
		session := kernel.NewSession(h, dir)
		for _, part := range p.parts[:t.check] {
			if part.Kind == lesson.Code && part.Starter != "" {
				brief, cancel := context.WithTimeout(ctx, cellTime)
				_ = session.Execute(brief, part.Solved, &watcher{}, io.Discard) // a cell may be meant to fail
				cancel()
			}
		}
		return session.Close()
	})
	return agents
}
