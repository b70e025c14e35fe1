package classroom

import (
	"context"
	"crypto/rand"
	mathrand "math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A record is what is stored about a student, besides the agent's file.
type record struct {
	Nickname string `json:"nickname"`
	// Code signs the student in, and Browsers are the hashes of the cookies that it has been changed for, oldest first.
	Code     string   `json:"code"`
	Browsers []string `json:"browsers,omitempty"`
	// FullName and MoodleID come from the teacher's list, if the student did.
	FullName string `json:"full_name,omitempty"`
	MoodleID string `json:"moodle_id,omitempty"`
	// Reward and Player are the student's scripts, if any.
	Reward string `json:"reward,omitempty"`
	Player string `json:"player,omitempty"`
	// Tally counts the student's own losses, draws and wins against their agent.
	Tally [3]int `json:"tally"`
	progress
}

// A progress sums an agent up, so that the teacher's view need not open it.
type progress struct {
	Settings    qlearn.Settings `json:"settings"`
	Episodes    int             `json:"episodes"`
	States      int             `json:"states"`
	Epsilon     float64         `json:"epsilon"`
	Exam        qlearn.Point    `json:"exam"`
	LosingLines int             `json:"losing_lines"`
	// The game after which the audit first passed is in ProvedAt while it still passes, and in Lapsed while it does not.
	ProvedAt int `json:"proved_at"`
	Lapsed   int `json:"lapsed,omitempty"`
}

func newRecord(nickname string) record {
	return record{Nickname: nickname, progress: progress{Settings: qlearn.Classic(), Epsilon: qlearn.Classic().Epsilon}}
}

func (p progress) status() string {
	switch {
	case p.Episodes == 0:
		return "newborn"
	case p.ProvedAt > 0:
		return "unbeatable"
	}
	return "beatable"
}

// A student is one person's place in the class.
type student struct {
	id string
	// turn is held by the one job that may change the agent, and saving by whoever is writing to the store.
	turn   *lane
	saving sync.Mutex
	// playing is held for a whole move, the foe's reply included.
	playing sync.Mutex
	table   table

	// mu is only ever held for a moment.
	mu     sync.Mutex
	record record
	brain  brain
	// revision grows with each change of the agent, so that a page knows when its views are old.
	revision int
	// births counts the times that another agent has taken the place of the student's.
	births int
	seen   time.Time
	// abandon ends the job under way, if there is one.
	abandon func()
	removed bool
}

const (
	sharedID    = "shared"
	maxNickname = 24
)

func newStudent(id string, r record) *student {
	// A page may outlast the server, so its counters must not repeat those of the last run.
	start := mathrand.IntN(1 << 30)
	return &student{id: id, record: r, turn: newLane(1, 64), revision: start, table: table{turn: start}}
}

func (s *student) snapshot() record {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.record
}

func (s *student) counters() (revision, births int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revision, s.births
}

// tag is what the projector calls a student, and their own page tells them.
func (s *student) tag() string { return "#" + strings.ToUpper(s.id[:4]) }

// tidy drops what cannot be seen, with which one nickname could pass for another.
func tidy(nickname string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, nickname)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// enrol adds a student to the class, with a new id and a new code.
func (c *Class) enrol(first record) (*student, error) {
	first.Code = newCode()
	s := newStudent(idOf(rand.Text()), first)
	if first.Browsers != nil {
		s.seen = time.Now()
	}
	if err := c.admit(s); err != nil {
		return nil, err
	}
	if err := c.change(s, nil, func(*record) {}); err != nil {
		c.forget(s)
		return nil, err
	}
	return s, nil
}

func (c *Class) admit(s *student) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.students) >= maxStudents {
		return portal.Refusal(http.StatusTooManyRequests, "classroom.full", maxStudents)
	}
	for _, other := range c.students {
		if strings.EqualFold(other.snapshot().Nickname, s.record.Nickname) {
			return portal.Refusal(http.StatusConflict, "classroom.taken", s.record.Nickname)
		}
	}
	c.students[s.id] = s
	return nil
}

func (c *Class) forget(s *student) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.students, s.id)
}

// change edits a record, and stores it with the lesson if there is one. Others see it only once it is on the disk.
func (c *Class) change(s *student, l *lesson, edit func(*record)) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	if s.removed {
		return context.Canceled
	}
	r, packed := s.snapshot(), []byte(nil)
	if edit(&r); l != nil {
		r.progress, packed = l.progress, l.packed
	}
	if err := c.store.save(s.id, r, packed); err != nil {
		return message.Failure("classroom.store.failed", err.Error())
	}
	c.recognise(s, s.snapshot().Browsers, r.Browsers)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.record = r; l != nil {
		s.brain = l.brain
		if s.revision++; l.another {
			s.births++
		}
	}
	return nil
}

// interrupt ends the job under way, if there is one.
func (s *student) interrupt() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.abandon != nil {
		s.abandon()
	}
}
