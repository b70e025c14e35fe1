// Package grade marks notebooks against their masters.
//
// Only the answers come from a submission; every test comes from the master. Each
// exercise runs in a worker of its own, on a budget, so one endless loop or broken
// cell costs that exercise alone. The report is written by [Report.Write].
package grade

import (
	"cmp"
	"context"
	"crypto/rand"
	"io/fs"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A State is how an exercise came out.
type State string

// The states, from worst to best.
const (
	NotStarted State = "not-started"
	NotYet     State = "not-yet"
	// Look is for an answer that cannot be judged here. It is never scored as a silent zero.
	Look State = "look"
	Done State = "done"
)

// ByHand takes the place of [Look] once the teacher has given the student a grade.
const ByHand State = "by-hand"

func (s State) rank() int { return slices.Index([]State{NotStarted, NotYet, Look, Done}, s) }

// A Mark is the result of one exercise.
type Mark struct {
	lesson.Exercise
	State State
	// View is the check as the notebook draws it, if the test ran, and Said its text.
	View, Said string
	// Why says what kept the test from deciding, or is nil.
	Why error
	// Answer is the student's cell.
	Answer string
	// Given is the teacher's points, if they have given any, and Comment what they wrote.
	Given   *float64
	Comment string
}

// ForTeacher reports whether the answer is, or was, the teacher's to judge, and has no points of its own.
func (m Mark) ForTeacher() bool { return m.Given == nil && (m.State == Look || m.State == ByHand) }

// Verdict is the state to tell the student.
func (m Mark) Verdict() State {
	if m.Given != nil {
		return ByHand
	}
	return m.State
}

// Score is the points that the teacher gave, or else the exercise's if it is done.
func (m Mark) Score() float64 {
	if m.Given != nil {
		return *m.Given
	}
	if m.State == Done {
		return m.Points
	}
	return 0
}

// A Submission is one file, graded.
type Submission struct {
	handin.File
	// Lesson is "" if the file could not be graded.
	Lesson string
	Lang   message.Lang
	Marks  []Mark
	// Notes are what the teacher should know about it.
	Notes []error
	// Team is the group that handed it in, if the worksheet says so.
	Team string
	// Row is the student's grade in the worksheet, if there is one.
	Row worksheet.Outcome

	// edition is the lesson that the file is, graded or not, and digest tells its text from any other.
	edition, digest string
	// lacking are the exercises that it seems never to have had, and listed is set if its metadata says so.
	lacking []lesson.Exercise
	listed  bool
	// age counts the passes since it was last handed in.
	age int
	// idle is set if no exercise has been started, and spare if the file is no work
	// to grade: an untouched lesson, one with no exercises, or one that was not set.
	idle, spare bool
	// unowned is set if the worksheet has no row that is surely its owner's.
	unowned bool
	// fresh is set if there was an earlier pass, and it did not have this file.
	fresh bool
	// from is what it was handed in as, once a student of the worksheet has taken its place.
	from worksheet.Member
}

// An owner is one student, or one name that the worksheet could not give to any.
type owner struct {
	worksheet.Member
	unowned bool
}

func (s Submission) owner() owner {
	return owner{worksheet.Member{Student: s.Student, ID: s.ID}, s.unowned}
}

// Score returns the points earned, and the points that there were.
func (s Submission) Score() (score, most float64) {
	for _, m := range s.Marks {
		score, most = score+m.Score(), most+m.Points
	}
	return math.Round(score*1e6) / 1e6, most // so that 0.1 and 0.2 make 0.3
}

// Pending lists the exercises that need a look.
func (s Submission) Pending() (names []string) {
	for _, m := range s.Marks {
		if m.Verdict() == Look {
			names = append(names, m.Title)
		}
	}
	return names
}

// A Source is a master, and the files that its cells may use beside the notebook.
type Source struct {
	*lesson.Master
	Beside fs.FS
	// Course marks one of the course's own lessons, which every release has handed out with the same exercises.
	Course bool
}

// A Grader knows some lessons. It is safe for concurrent use.
type Grader struct {
	// Settings are for running a master's own cells. An answer always gets the same ones.
	Settings host.Settings
	// Start starts the workers. It is [host.Self] at first.
	Start host.Starter

	plans []*plan
	// examples are the course's scripts, which cells find in ../scripts.
	examples fs.FS
	// secret ends the name of the variable that holds the official exercise, which no answer can guess.
	secret string
	// verdicts remembers each program's result: a class has many identical answers.
	verdicts sync.Map
	// only holds the points of each lesson that was set, or is nil if the teacher has not said.
	only map[string]float64
}

// New returns a grader for some lessons. Of two with one name, the first is used.
func New(sources []Source, examples fs.FS) (*Grader, error) {
	g := &Grader{Start: host.Self, examples: examples, secret: rand.Text()}
	for i, source := range sources {
		if slices.ContainsFunc(sources[:i], func(s Source) bool { return s.Name == source.Name }) {
			continue
		}
		for _, lang := range source.Langs {
			p, err := newPlan(source, lang)
			if err != nil {
				return nil, err
			}
			g.plans = append(g.plans, p)
		}
	}
	return g, nil
}

// MaxNotebook is the size limit of a submission.
const MaxNotebook = 50 << 20

// Grade grades files on every core, and calls done after each. Only ctx can stop it.
func (g *Grader) Grade(ctx context.Context, files []handin.File, done func()) (Report, error) {
	submissions := make([]Submission, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU() + 1)
	for i, file := range files {
		group.Go(func() error {
			defer done()
			submissions[i] = g.submission(ctx, file)
			return ctx.Err()
		})
	}
	err := group.Wait()
	return Report{Submissions: merged(g.settled(submissions)), work: submissions, only: g.only}, err
}

func (g *Grader) submission(ctx context.Context, file handin.File) Submission {
	s := Submission{File: file}
	if ctx.Err() == nil {
		if err := g.gradeFile(ctx, &s); err != nil {
			s.Notes = append(s.Notes, err)
		}
	}
	return s
}

func (g *Grader) gradeFile(ctx context.Context, s *Submission) error {
	if s.Problem != nil {
		return s.Problem
	}
	text, err := s.Text(MaxNotebook)
	if err != nil {
		return err
	}
	nb, err := lesson.ParseNotebook(s.Name, []byte(text))
	if err != nil {
		return err
	}
	p, err := g.planFor(nb)
	if err != nil {
		return err
	}
	s.edition, s.digest = p.Name, digest("", text)
	if err := g.whySpare(p, nb); err != nil {
		s.spare = true
		return err
	}
	s.Lesson, s.Lang, s.Marks = p.Name, p.lang, g.mark(ctx, p, nb)
	s.idle = !slices.ContainsFunc(s.Marks, p.started)
	for _, m := range s.Marks {
		if message.KeyOf(m.Why) == "grade.missing" {
			s.Notes = append(s.Notes, message.Refusal("grade.note.missing", m.Title))
		}
	}
	for _, t := range p.notGiven(nb) {
		s.lacking, s.listed = append(s.lacking, t.Exercise), len(nb.Exercises()) > 0
	}
	if nb.Solved() {
		return message.Refusal("grade.note.solved")
	}
	return nil
}

// planFor goes by the notebook's metadata, and without that by the cells that it shares with a lesson.
func (g *Grader) planFor(nb *lesson.Notebook) (*plan, error) {
	lang, _ := nb.Lang()
	var best *plan
	most := 0
	for _, p := range g.plans {
		likeness := p.likeness(nb)
		if p.Name == nb.Lesson() {
			likeness += 1000
		} else if nb.Lesson() != "" {
			continue
		}
		if p.lang == lang && likeness > 0 {
			likeness++
		}
		if likeness > most {
			best, most = p, likeness
		}
	}
	switch {
	case best == nil && nb.Lesson() != "":
		return nil, message.Refusal("grade.unknown", nb.Lesson())
	case best == nil:
		return nil, message.Refusal("grade.foreign")
	}
	return best, nil
}

// settled decides what one file alone cannot tell: whose it is, and which exercises it was given.
func (g *Grader) settled(all []Submission) []Submission { return weighLacking(g.splitFolders(all)) }

// merged leaves one submission for each student and lesson.
func merged(all []Submission) []Submission { return bestOfEach(withoutSpares(latest(all))) }

// bestOfEach keeps one file for each student and lesson: the best, and of equals the newest.
func bestOfEach(all []Submission) []Submission {
	var kept []Submission
	type work struct {
		owner
		lesson string
	}
	index := map[work]int{}
	for _, s := range all {
		key := work{s.owner(), s.Lesson}
		i, doubled := index[key]
		if !doubled || s.Lesson == "" {
			index[key], kept = len(kept), append(kept, s)
			continue
		}
		other := kept[i]
		score, _ := s.Score()
		otherScore, _ := other.Score()
		if cmp.Or(cmp.Compare(score, otherScore), cmp.Compare(len(s.Pending()), len(other.Pending())), s.Modified.Compare(other.Modified)) < 0 {
			s, other = other, s
		}
		s.Notes = slices.Clip(s.Notes)
		for _, note := range other.Notes {
			if message.KeyOf(note) == "grade.note.doubled" {
				s.Notes = append(s.Notes, note)
			}
		}
		points, most := other.Score()
		s.Notes = append(s.Notes, message.Refusal("grade.note.doubled", other.Name, points, most))
		kept[i] = s
	}
	return kept
}
