package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Verify proves a lesson fit to hand out: in each language the solved edition runs
// and earns full marks, the untouched one runs and earns none, and the exercises
// are the same. It returns the solved marks, and every problem by file and line.
func (g *Grader) Verify(ctx context.Context, name string) (marks []Mark, problems []error) {
	plans := slices.DeleteFunc(slices.Clone(g.plans), func(p *plan) bool { return p.Name != name })
	for _, p := range plans {
		for _, other := range plans {
			problems = append(problems, p.lackedBy(other)...)
		}
		for _, audience := range []lesson.Audience{lesson.Teacher, lesson.Students} {
			nb, err := p.Edition(p.lang, audience)
			if err == nil {
				err = g.runThrough(ctx, p, nb, audience)
			}
			if err != nil {
				problems = append(problems, err)
				break
			}
			earned := g.mark(ctx, p, nb)
			if problems = append(problems, unexpected(p, earned, audience)...); audience == lesson.Teacher {
				marks = earned
			}
		}
	}
	return marks, problems
}

func (p *plan) lackedBy(other *plan) (problems []error) {
	for _, t := range p.tasks {
		if t.call != nil && !slices.ContainsFunc(other.tasks, func(o *task) bool { return o.Name == t.Name && o.Points == t.Points }) {
			problems = append(problems, t.Blame(message.Refusal("grade.check.language", t.Name, string(other.lang))))
		}
	}
	return problems
}

func unexpected(p *plan, marks []Mark, audience lesson.Audience) (problems []error) {
	for i, m := range marks {
		switch {
		case p.tasks[i].call == nil:
		case audience == lesson.Teacher && m.State != Done:
			problems = append(problems, m.Blame(message.Refusal("grade.check.unsolved", m.Name, string(p.lang), cmp.Or[any](m.Why, m.Said))))
		case audience == lesson.Teacher && m.Points == 0:
			problems = append(problems, m.Blame(message.Refusal("grade.check.points", m.Name)))
		case audience == lesson.Students && m.State == Done:
			problems = append(problems, m.Blame(message.Refusal("grade.check.free", m.Name, string(p.lang))))
		}
	}
	return problems
}

// runThrough runs an edition as "Run all" would, and places its first failure in the master.
func (g *Grader) runThrough(ctx context.Context, p *plan, nb *lesson.Notebook, audience lesson.Audience) error {
	err := g.inScratch(p, "", nil, func(_, dir string) error {
		return nb.Run(ctx, lesson.RunOptions{Dir: dir, Lang: p.lang, Settings: g.Settings, CellTime: cellTime})
	})
	if err == nil || ctx.Err() != nil {
		return err
	}
	// The fault may lie in a cell above the one that ran last.
	var number, line int
	for _, c := range nb.Cells {
		number = max(number, c.Count)
	}
	if fault, ok := errors.AsType[*worker.Fault](err); ok {
		if _, unread := fmt.Sscanf(fault.File, "Cell[%d]", &number); unread == nil {
			line, fault.Line = fault.Line, 0
		}
		err = fault
	}
	at := slices.IndexFunc(nb.Cells, func(c lesson.Cell) bool { return c.Count == number })
	part := slices.IndexFunc(p.parts, func(part lesson.Part) bool { return part.ID == nb.Cells[at].ID })
	return p.parts[part].Blame(audience, line, message.Refusal(message.In("grade.check", audience), string(p.lang), err))
}
