package locker

import "sync"

type place struct{ student, path string }

// news tells listeners of saves, from a goroutine of its own. It queues places and not
// contents, each once, so a slow listener costs neither memory nor a save's time.
type news struct {
	done sync.WaitGroup

	mu        sync.Mutex
	changed   sync.Cond
	listeners []func(student, path string)
	queue     []place
	queued    map[place]bool
	stopped   bool
}

func startNews() *news {
	n := &news{queued: map[place]bool{}}
	n.changed.L = &n.mu
	n.done.Go(func() {
		for p, listeners := n.next(); listeners != nil; p, listeners = n.next() {
			for _, tell := range listeners {
				tell(p.student, p.path)
			}
		}
	})
	return n
}

// next waits for a place and returns whom to tell, which is nobody once the news has stopped.
func (n *news) next() (place, []func(string, string)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for len(n.queue) == 0 && !n.stopped {
		n.changed.Wait()
	}
	if n.stopped {
		return place{}, nil
	}
	p := n.queue[0]
	n.queue = n.queue[1:]
	delete(n.queued, p)
	return p, n.listeners
}

func (n *news) listen(tell func(student, path string)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.listeners = append(n.listeners, tell)
}

func (n *news) add(student, path string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if p := (place{student, path}); len(n.listeners) > 0 && !n.queued[p] {
		n.queue, n.queued[p] = append(n.queue, p), true
		n.changed.Signal()
	}
}

func (n *news) stop() {
	n.mu.Lock()
	n.stopped = true
	n.changed.Signal()
	n.mu.Unlock()
	n.done.Wait()
}
