package front

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"path"
	"regexp"
	"slices"

	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// after comes when GoNB has finished with a cell. If the cell failed, it says why, and details are Go's own words.
func (f *front) after(r *run) (details string, err error) {
	exit := ending().FindStringSubmatch(r.complaint)
	// Stopped in a shell line, GoNB compiles nothing and reports no error.
	cutShort := r.stopped && r.complaint == "" && slices.ContainsFunc(r.cell.Commands, func(c cell.Command) bool { return c.Verb == cell.Shell })
	if r.slip == nil && !cutShort && (r.complaint == "" || exit != nil) {
		f.memory = r.next
	}
	if r.stopped { // even if the cell got to its end, or "Run All" would go on
		return "", context.Canceled
	}
	if exit == nil || !crashed(r.crash) {
		f.releaseCrash(r)
	}
	if exit == nil {
		f.releaseStatus(r)
	}
	switch {
	case r.complaint == "":
		f.print(r, "stderr", r.sentence) // a program of gonbui's may show this type too
		f.advise(r)
		return "", nil
	case exit == nil:
		lines := f.lines(r)
		return lines.tidy(r.complaint, f.dir), f.whyNotCompiled(r, lines)
	case r.crash != "":
		lines := f.lines(r)
		return lines.tidy(r.crash, f.dir), f.whyCrashed(r.crash, lines)
	case r.sentence != "":
		return "", worded(r.sentence)
	case exit[2] != "":
		return "", message.Failure("front.exit", exit[2])
	}
	return r.complaint, message.Failure("front.killed")
}

func (f *front) check(r *run) (*check.Program, error) {
	return check.Check(fmt.Sprintf("Cell[%d]", f.count), r.source, true)
}

// whyNotCompiled prefers the built-in kernel's sentence, unless that is about something which only that kernel lacks.
func (f *front) whyNotCompiled(r *run, l lines) error {
	if r.slip != nil {
		return r.slip
	}
	if strings.HasPrefix(r.complaint, "executing special commands") || r.source == "" {
		if i := slices.IndexFunc(r.cell.Commands, func(c cell.Command) bool { return c.Verb == cell.WriteFile || c.Verb == cell.AppendFile }); i >= 0 {
			return message.Failure("front.write", r.cell.Commands[i].Args[0])
		}
		return message.Failure("front.command")
	}
	_, err := f.check(r)
	if fault, ok := errors.AsType[*worker.Fault](err); ok && !fault.Unsupported && !atImport(fault, l.theirs) {
		return fault
	}
	for name, line := range l.ours.imports {
		if pattern(`(?m)(?:providing|provides) package ` + regexp.QuoteMeta(name) + `[:;\s]|package ` + regexp.QuoteMeta(name) + ` is not in std`)().MatchString(r.complaint) {
			return l.ours.place(line).fault(message.Failure("front.import", name))
		}
	}
	for said := range strings.Lines(r.complaint) {
		if numbers := l.mentioned(said); len(numbers) > 0 {
			_, words, _ := strings.Cut(strings.TrimSpace(said), ": ")
			return l.find(numbers[0]).fault(reword(words))
		}
	}
	return message.Failure("front.compile")
}

// atImport reports whether the checker has stumbled on the name of a package that only goimports knows.
func atImport(fault *worker.Fault, program listing) bool {
	rest := fault.Source[min(max(fault.Column-1, 0), len(fault.Source)):]
	for name := range program.imports {
		if strings.HasPrefix(rest, path.Base(name)+".") && !slices.Contains(library.Paths(), name) {
			return true
		}
	}
	return false
}

// reword knows the compiler's commonest complaints.
func reword(words string) error {
	if name, ok := strings.CutPrefix(words, "undefined: "); ok {
		return message.Failure("script.name.unknown", name)
	}
	if name, ok := strings.CutPrefix(words, "declared and not used: "); ok {
		return message.Failure("script.type.unused.alone", name)
	}
	if words == "missing return" {
		return message.Failure("script.type.return")
	}
	return message.Failure("front.compile.line")
}

// whyCrashed reads the report of Go's runtime.
func (f *front) whyCrashed(report string, l lines) error {
	head, _, _ := strings.Cut(report, "\ngoroutine ")
	stack, line := l.mentioned(report), 0
	if len(stack) > 0 {
		line = stack[0]
	}
	var cause error
	switch fatal := !strings.HasPrefix(head, "panic: "); {
	case fatal && strings.Contains(head, "stack overflow"):
		// The function that calls itself is the first that the stack has twice.
		for i, n := range stack {
			if name := l.theirs.owner[n]; slices.ContainsFunc(stack[i+1:], func(m int) bool { return l.theirs.owner[m] == name }) {
				line = l.theirs.linesOf(name)[0]
				break
			}
		}
		cause = message.Failure("script.limit.depth", worker.MaxDepth)
	case fatal && (strings.Contains(head, "out of memory") || strings.Contains(head, "cannot allocate memory")):
		if cause = message.Failure("front.killed"); f.setup.MemoryMB > 0 {
			cause = message.Failure("script.limit.memory", f.setup.MemoryMB)
		}
	case fatal && strings.Contains(head, "deadlock"):
		cause = message.Failure("front.deadlock")
	default:
		value := pattern(`(?s)^.*?(?:panic|fatal error): (.*?)(?: \[recovered[^\n]*)?(?:\n\[signal .*|\n\tpanic: .*|\n\nruntime stack:.*)?\s*$`)().FindStringSubmatch(head)
		if value != nil {
			head = value[1]
		}
		cause = message.Panic(strings.ReplaceAll(head, "\n\t", "\n"))
	}
	return l.find(line).fault(cause)
}

var callsPrint = pattern(`(?:^|[^.\w])print(?:ln)?\(`)

// advise says of print what the built-in kernel says. Go takes it, so the cell has run and has not failed.
func (f *front) advise(r *run) {
	if r.source == "" || !callsPrint().MatchString(r.cell.Go()) {
		return
	}
	p, err := f.check(r)
	if err != nil {
		return
	}
	for n := range ast.Preorder(p.File) {
		call, _ := n.(*ast.CallExpr)
		if call == nil {
			continue
		}
		name, _ := call.Fun.(*ast.Ident)
		if builtin, ok := p.Info.Uses[name].(*types.Builtin); ok && strings.HasPrefix(builtin.Name(), "print") {
			if fault := p.Place(call.Lparen+1, message.Refusal("script.refused.print", name.Name)); fault.File == p.Name() {
				f.show(r, "display_data", object{"data": object{"text/plain": f.lang().Explain(fault)}, "metadata": object{}})
				return
			}
		}
	}
}
