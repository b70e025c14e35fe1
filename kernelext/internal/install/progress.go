package install

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (l *Launcher) say(key message.Key, args ...any) {
	fmt.Fprintln(l.Progress, l.Lang.Text(key, args...))
}

// begin announces a step that may be long, and on a terminal keeps a clock
// running under it until done is called.
func (l *Launcher) begin(key message.Key, args ...any) (done func()) {
	l.say(key, args...)
	if f, ok := l.Progress.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return func() {}
	}
	stop := make(chan struct{})
	var clock sync.WaitGroup
	clock.Go(func() {
		start, tick := time.Now(), time.Tick(time.Second/5)
		for turn := 0; ; turn++ {
			select {
			case <-tick:
				fmt.Fprintf(l.Progress, "\r  %c %-8s", `|/-\`[turn%4], time.Since(start).Truncate(time.Second))
			case <-stop:
				fmt.Fprintf(l.Progress, "\r%12s\r", "")
				return
			}
		}
	})
	return func() { close(stop); clock.Wait() }
}
