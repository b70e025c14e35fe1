package script

import (
	"io"
	"strings"
)

// How much one task may print, in bytes. The rest is dropped, and the task goes on.
// A script needs little, since only its first lines are shown.
const (
	scriptOutput  = 64 << 10
	programOutput = 1 << 20
)

// Write is the standard output of the student's code.
func (s *server) Write(text []byte) (int, error) {
	if left := s.room - s.printed; left > 0 && len(text) > left {
		s.print(strings.ToValidUTF8(string(text[:left]), ""))
	}
	if s.fits(len(text)) {
		s.print(string(text))
	}
	return len(text), nil
}

func (s *server) print(text string) {
	if _, err := io.WriteString(s.stdout, text); err != nil {
		s.abort(err, false)
	}
}

// fits counts some output, and reports whether there was room for it.
func (s *server) fits(size int) bool {
	if s.printed > s.room {
		return false
	}
	if s.printed += max(size, 1); s.printed <= s.room {
		return true
	}
	s.code.machine.Muted.Value.SetBool(true)
	if s.whenFull != "" {
		s.print(s.whenFull)
	}
	return false
}
