package marking

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// lookEvery is how soon a hand-in is graded while nobody has the page open.
	lookEvery = 10 * time.Second
	// A grader remembers every verdict, so after so many files it gives way to a new one.
	filesPerGrader = 100
)

// A result is what the grader found of an item.
type result struct {
	Stamp  string       `json:"stamp"`
	Graded grade.Graded `json:"graded"`
	// Back counts the newer hand-ins that had nothing to grade.
	Back int `json:"back,omitempty"`
}

// start grades whatever is out of date, now and then and whenever it is woken, until stop is called.
func (m *Marks) start() (stop func() error) {
	ctx, cancel := context.WithCancel(m.portal.Context())
	var running errgroup.Group
	running.Go(func() error {
		var last bench
		for tick := time.Tick(lookEvery); ctx.Err() == nil; {
			for _, b := range m.batches() {
				err := m.gradeBatch(ctx, b, &last)
				m.mu.Lock()
				m.trouble[b.dir] = err
				m.mu.Unlock()
			}
			select {
			case <-ctx.Done():
			case <-m.wake:
			case <-tick:
			}
		}
		return nil
	})
	return func() error { cancel(); return running.Wait() }
}

func (m *Marks) hurry() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// stale returns the items that wait to be graded.
func (m *Marks) stale(b *batch, items []item) []item {
	return slices.DeleteFunc(slices.Clone(items), func(it item) bool {
		path := b.graded(it.key)
		m.mu.Lock()
		stamp, known := m.stamps[path]
		again := m.again[path] > 0
		m.mu.Unlock()
		if !known {
			stamp = m.result(path).Stamp
		}
		return stamp == it.stamp && !again
	})
}

// result reads a result and notes its stamp. One that cannot be read is as good as none, since it can be made again.
func (m *Marks) result(path string) result {
	r, _ := read[result](path)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stamps[path] = r.Stamp
	return r
}

// A bench keeps the last grader for the next hand-in of its lesson, since it may have trained agents to check with.
type bench struct {
	grader  *grade.Grader
	edition string
	files   int
}

func (m *Marks) gradeBatch(ctx context.Context, b *batch, last *bench) error {
	sources, edition := m.sourcesOf(b)
	items, err := m.items(b, m.portal.Students())
	if err != nil || sources == nil {
		return err
	}
	for some := range slices.Chunk(m.stale(b, items), filesPerGrader) {
		asked := make([]int, len(some))
		m.mu.Lock()
		for i, it := range some {
			asked[i] = m.again[b.graded(it.key)]
		}
		m.mu.Unlock()
		if last.edition != b.dir+edition || last.files >= filesPerGrader || slices.Max(asked) > 0 {
			g, err := m.grader(b)
			if err != nil {
				return err
			}
			g.Start, *last = host.Background, bench{grader: g, edition: b.dir + edition}
		}
		last.files += len(some)
		var group errgroup.Group
		group.SetLimit(min(max(runtime.NumCPU()-1, 1), 4)) // a core is left for the students' saves
		for i, it := range some {
			group.Go(func() error { return m.gradeItem(ctx, last.grader, b, it, asked[i]) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	return nil
}

// gradeItem grades the newest of an item's files that has anything to grade.
func (m *Marks) gradeItem(ctx context.Context, g *grade.Grader, b *batch, it item, asked int) error {
	const furthestBack = 5
	r := result{Stamp: it.stamp}
	for back, file := range it.files[:min(len(it.files), furthestBack+1)] {
		graded, err := gradeOne(ctx, g, file)
		if err != nil {
			return err
		}
		if back == 0 || graded.Marks != nil {
			r.Graded, r.Back = graded, back
		}
		if graded.Marks != nil {
			break
		}
	}
	return m.change(b, func() error {
		if m.erased[it.key] {
			return nil
		}
		path := b.graded(it.key)
		if err := write(path, r); err != nil {
			return err
		}
		m.mu.Lock()
		defer m.mu.Unlock()
		m.stamps[path], m.again[path] = it.stamp, m.again[path]-asked
		return nil
	})
}

// gradeOne makes a fault of the grader's cost one file, and not the server.
func gradeOne(ctx context.Context, g *grade.Grader, file handin.File) (graded grade.Graded, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			file.Problem = message.Failure("classroom.bug", fmt.Sprint(cause))
			graded, err = g.GradeOne(ctx, file)
		}
	}()
	return g.GradeOne(ctx, file)
}

func (m *Marks) waiting(_ http.ResponseWriter, _ *http.Request, b *batch) (any, error) {
	items, err := m.items(b, m.portal.Students())
	waiting := m.count(b, items)
	m.mu.Lock()
	defer m.mu.Unlock()
	if waiting > 0 && err == nil {
		err = m.trouble[b.dir]
	}
	return map[string]int{"waiting": waiting}, err
}

// count returns how many items wait to be graded, and sees that they soon are.
func (m *Marks) count(b *batch, items []item) int {
	if sources, _ := m.sourcesOf(b); sources == nil {
		return 0
	}
	n := len(m.stale(b, items))
	if n > 0 {
		m.hurry()
	}
	return n
}

func (m *Marks) gradeAgain(_ http.ResponseWriter, _ *http.Request, b *batch) (any, error) {
	items, err := m.items(b, m.portal.Students())
	m.mu.Lock()
	for _, it := range items {
		m.again[b.graded(it.key)]++
	}
	m.mu.Unlock()
	return map[string]int{"waiting": m.count(b, items)}, err
}
