package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// cellTime catches an answer that spends its time inside lab, where steps are not counted.
const cellTime = time.Minute

// A watcher is a screen that keeps only the checks.
type watcher struct {
	marks  []Mark
	wanted int
	enough func()
}

func (w *watcher) Show(f display.Frame) error {
	if v, progress, ok := view.ReadCheck(f.HTML); ok {
		if w.marks = append(w.marks, Mark{State: State(progress), View: v.HTML, Said: f.Text}); len(w.marks) == w.wanted {
			w.enough()
		}
	}
	return nil
}

func (*watcher) Ask(string) (string, error) { return "", display.ErrNobody }
func (*watcher) Watched() bool              { return false }

func (g *Grader) run(ctx context.Context, p *plan, t *task, checker program, agents map[string][]byte) Mark {
	ctx, cancel := context.WithTimeout(ctx, cellTime)
	defer cancel()
	screen := &watcher{wanted: checker.checks, enough: cancel}
	if checker.end != "" {
		screen.wanted = 0 // a hidden line may follow the last check
	}
	err := g.inScratch(p, checker.source, checker.files, func(root, dir string) error {
		h := host.Desktop(dir, host.Settings{Lang: p.lang, Seed: 1, Seeded: true, NoLeagues: true})
		h.Start = g.Start
		h.Screen, h.Stdout, h.Files, h.Notes = screen, io.Discard, host.Confined(root, dir), &host.Memory{Kept: maps.Clone(agents)}
		return worker.Run(ctx, host.Program{Name: t.Name, Source: checker.source, Seed: 1, Graded: true, Exercise: checker.official}, h)
	})
	if checker.end != "" {
		return checker.withHidden(t, screen.marks, err)
	}
	if len(screen.marks) == 0 || checker.strict && len(screen.marks) < checker.checks && err != nil {
		return failed(t, err)
	}
	m := screen.marks[len(screen.marks)-1]
	if checker.strict {
		m = worst(screen.marks)
	}
	m.Exercise = t.Exercise
	return m
}

func worst(marks []Mark) Mark {
	return slices.MinFunc(marks, func(a, b Mark) int { return a.State.rank() - b.State.rank() })
}

// withHidden marks a program with hidden lines below %%. It must reach its end, with
// every verdict good from the student's own last one on.
func (p program) withHidden(t *task, marks []Mark, err error) Mark {
	if !p.strict && len(marks) > 0 {
		marks = marks[max(min(p.checks, len(marks))-1, 0):]
	}
	ended := err != nil && strings.Contains(message.English.Explain(err), p.end)
	if len(marks) > 0 && (ended || worst(marks).State != Done) {
		m := worst(marks)
		m.Exercise = t.Exercise
		return m
	}
	if ended {
		return failed(t, nil)
	}
	if fault, ok := errors.AsType[*worker.Fault](err); ok && p.ownLines > 0 && fault.File == fmt.Sprintf("Cell[%d]", p.ownCell) && fault.Line > p.ownLines {
		if fault.Line, fault.Source = 0, ""; fault.Compile {
			return Mark{Exercise: t.Exercise, State: Look, Why: message.Refusal("grade.hidden.unfit")}
		}
	}
	return failed(t, err)
}

// failed marks an answer whose test gave no verdict.
func failed(t *task, err error) Mark {
	m := Mark{Exercise: t.Exercise, State: NotYet, Why: err}
	fault, isFault := errors.AsType[*worker.Fault](err)
	switch {
	case err == nil:
		m.Why = message.Refusal("grade.unchecked")
	case errors.Is(err, context.DeadlineExceeded):
		m.State, m.Why = Look, message.Refusal("script.limit.clock", int(cellTime.Seconds()))
	case isFault && fault.Unsupported, !isFault && !message.Refused(err), onlyInGoNB(err):
		m.State = Look
	}
	if isFault && fault.File == fmt.Sprintf("Cell[%d]", masterCell) {
		fault.Line, fault.Source = 0, "" // the line may be a hidden test
	}
	return m
}

func onlyInGoNB(err error) bool {
	wrapper, ok := err.(interface{ Unwrap() []error })
	return message.KeyOf(err) == "cell.command.gonb" || ok && slices.ContainsFunc(wrapper.Unwrap(), onlyInGoNB)
}

// mentionsFiles is false for code that cannot open a file, and so needs none copied.
func mentionsFiles(code string) bool {
	return strings.Contains(code, "Script") || strings.Contains(code, "Load") || strings.Contains(code, "League")
}

// inScratch lays out a folder as a student's is, with the given files beside the notebook, and
// removes it afterwards. The source is that of the one program to run there, or "" for a whole lesson.
func (g *Grader) inScratch(p *plan, source string, files map[string]string, use func(root, dir string) error) (err error) {
	made, err := os.MkdirTemp("", "samuel-grade-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(made) }() // what is left is in the system's temporary folder
	root, err := filepath.EvalSymlinks(made)
	dir := filepath.Join(root, string(p.lang))
	if source == "" || mentionsFiles(source) {
		err = errors.Join(err, copyUseful(g.examples, filepath.Join(root, "scripts"), 3), copyUseful(p.Beside, dir, 2))
	}
	if err := errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	for name, text := range files {
		if inside := filepath.Join(string(p.lang), name); filepath.IsLocal(inside) && !filepath.IsAbs(name) {
			_ = os.MkdirAll(filepath.Dir(filepath.Join(root, inside)), 0o700) // a file that cannot be written is missed by name
			_ = os.WriteFile(filepath.Join(root, inside), []byte(text), 0o600)
		}
	}
	return use(root, dir)
}

// copyUseful copies the scripts and agents that lie up to so many folders deep.
func copyUseful(from fs.FS, to string, depth int) error {
	if from == nil {
		return nil
	}
	entries, _ := fs.ReadDir(from, ".") // an unreadable folder has nothing to copy
	err := os.MkdirAll(to, 0o700)
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && depth > 1 {
			inner, _ := fs.Sub(from, name)
			err = errors.Join(err, copyUseful(inner, filepath.Join(to, name), depth-1))
		} else if slices.Contains([]string{".go", ".agent", ".table"}, path.Ext(name)) {
			if data, unread := fs.ReadFile(from, name); unread == nil {
				err = errors.Join(err, os.WriteFile(filepath.Join(to, name), data, 0o600))
			}
		}
	}
	return err
}
