package grade

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/worker"
)

// mark grades every task in the master's order. Of several attempts at one, the best counts.
func (g *Grader) mark(ctx context.Context, p *plan, nb *lesson.Notebook) []Mark {
	leaves, answers := p.leaves(nb), map[int]attempt{}
	for i, part := range p.parts {
		if found := p.attempts(leaves, i, nil); part.Answer && len(found) > 0 {
			answers[i] = found[0]
		}
	}
	marks := make([]Mark, len(p.tasks))
	for i, t := range p.tasks {
		if t.call == nil {
			marks[i] = markWords(p, t, leaves)
			continue
		}
		t.prepared.Do(func() { t.agents = g.agentsFor(ctx, p, t) })
		marks[i] = g.markCode(ctx, p, t, leaves, answers)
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

func (g *Grader) markCode(ctx context.Context, p *plan, t *task, leaves []leaf, answers map[int]attempt) Mark {
	best := Mark{Exercise: t.Exercise, State: NotStarted, Why: message.Refusal("grade.missing")}
	if t.answer < 0 {
		return g.judge(ctx, p, t, t.agents, leaves, answers)
	}
	var chosen attempt
	for _, a := range p.attempts(leaves, t.answer, t.call) {
		answers[t.answer] = a
		if m := g.judge(ctx, p, t, t.agents, leaves, answers); chosen == nil || m.State.rank() > best.State.rank() {
			m.Answer = a[len(a)-1].Source
			best, chosen = m, a
		}
		if best.State == Done {
			break
		}
	}
	if answers[t.answer] = chosen; best.State == NotYet && best.Why == nil && t.agents != nil {
		best.State, best.Why = Look, message.Refusal("grade.own-agent")
	}
	return best
}

// judge runs one attempt. If the master's call of Check does not fit it, as when a function has been renamed, the student's own is used.
func (g *Grader) judge(ctx context.Context, p *plan, t *task, agents map[string][]byte, leaves []leaf, answers map[int]attempt) Mark {
	ownMain := p.parts[t.check].InMain
	for {
		checker, err := g.program(p, t, leaves, answers, ownMain)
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

// runOnce runs a program, unless the same one has been run already.
func (g *Grader) runOnce(ctx context.Context, p *plan, t *task, checker program, agents map[string][]byte) Mark {
	key := sha256.Sum256(fmt.Append(nil, p.Name, p.lang, agents != nil, checker.key()))
	verdict, _ := g.verdicts.LoadOrStore(key, sync.OnceValue(func() Mark { return g.run(ctx, p, t, checker, agents) }))
	return verdict.(func() Mark)()
}

// agentsFor returns nil if a task's own solution passes with nothing run before
// it. Otherwise it runs the solved lesson up to there, and returns what lab has kept.
func (g *Grader) agentsFor(ctx context.Context, p *plan, t *task) map[string][]byte {
	solved := map[int]attempt{}
	for i, part := range p.parts {
		if part.Answer {
			solved[i] = attempt{{Cell: lesson.Cell{Source: part.Solved}}}
		}
	}
	if g.judge(ctx, p, t, nil, nil, solved).State == Done {
		return nil
	}
	agents := map[string][]byte{}
	_ = g.inScratch(p, "", nil, func(_, dir string) error { // if this fails, so does the solution, which "lesson check" reports
		session, err := kernel.NewSession(kernel.Options{Dir: dir, Lang: p.lang, Env: []string{"SAMUEL_UNATTENDED=1"}})
		if err != nil {
			return err
		}
		for _, part := range p.parts[:t.check] {
			if part.Kind == lesson.Code && part.Starter != "" {
				brief, cancel := context.WithTimeout(ctx, cellTime)
				_ = session.Execute(brief, part.Solved, &watcher{}, io.Discard) // a cell may be meant to fail
				cancel()
			}
		}
		entries, err := os.ReadDir(session.Folder())
		for _, entry := range entries {
			agents[entry.Name()], _ = os.ReadFile(filepath.Join(session.Folder(), entry.Name()))
		}
		return errors.Join(err, session.Close())
	})
	return agents
}
