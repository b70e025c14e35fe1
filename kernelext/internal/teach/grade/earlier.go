package grade

import (
	"maps"
	"path"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A savedFile is a graded file as the record keeps it, so that a pass which is
// given only the late work can still write everyone's rows and pages.
type savedFile struct {
	Student string       `json:"student"`
	ID      string       `json:"id,omitempty"`
	Name    string       `json:"file"`
	Moodle  bool         `json:"moodle,omitempty"`
	Aliases []string     `json:"aliases,omitempty"`
	Within  string       `json:"within,omitempty"`
	Digest  string       `json:"digest,omitempty"`
	Age     int          `json:"age,omitempty"`
	Edition string       `json:"lesson,omitempty"`
	Lang    message.Lang `json:"lang,omitempty"`
	Idle    bool         `json:"idle,omitempty"`
	Spare   bool         `json:"spare,omitempty"`
	Listed  bool         `json:"listed,omitempty"`
	Marks   []savedMark  `json:"marks,omitempty"`
	Lacking []savedMark  `json:"lacking,omitempty"`
	Notes   []sentence   `json:"notes,omitempty"`
}

type savedMark struct {
	Name   string   `json:"name"`
	Title  string   `json:"title"`
	Points float64  `json:"points"`
	State  State    `json:"state,omitempty"`
	View   string   `json:"view,omitempty"`
	Why    sentence `json:"why,omitzero"`
	Answer string   `json:"answer,omitempty"`
	Said   string   `json:"said,omitempty"`
}

// A sentence is an error in words, in both languages, since the next pass may speak the other.
type sentence struct {
	English string `json:"en"`
	Spanish string `json:"es"`
}

func sentenceOf(err error) sentence {
	if err == nil {
		return sentence{}
	}
	return sentence{message.English.Explain(err), message.Spanish.Explain(err)}
}

func (s sentence) err() error {
	if s == (sentence{}) {
		return nil
	}
	return s
}

func (s sentence) Error() string { return s.English }

// Refused is true, since a saved sentence is about the work that was handed in.
func (sentence) Refused() bool { return true }

// Explain returns the sentence in one language.
func (s sentence) Explain(lang message.Lang) string {
	if lang == message.Spanish {
		return s.Spanish
	}
	return s.English
}

func (m savedMark) exercise() lesson.Exercise {
	return lesson.Exercise{Name: m.Name, Title: m.Title, Points: m.Points}
}

func save(all []Submission) (files []savedFile) {
	for _, s := range all {
		f := savedFile{
			Student: s.Student, ID: s.ID, Name: s.Name, Moodle: s.Moodle, Aliases: s.Aliases, Within: s.Within,
			Digest: s.digest, Age: s.age, Edition: s.edition, Lang: s.Lang, Idle: s.idle, Spare: s.spare, Listed: s.listed,
		}
		for _, m := range s.Marks {
			f.Marks = append(f.Marks, savedMark{m.Name, m.Title, m.Points, m.State, m.View, sentenceOf(m.Why), m.Answer, m.Said})
		}
		for _, e := range s.lacking {
			f.Lacking = append(f.Lacking, savedMark{Name: e.Name, Title: e.Title, Points: e.Points})
		}
		for _, note := range s.Notes {
			f.Notes = append(f.Notes, sentenceOf(note))
		}
		files = append(files, f)
	}
	return files
}

// restore returns the file as it stands one pass later.
func (f savedFile) restore() Submission {
	s := Submission{
		File: handin.File{Student: f.Student, ID: f.ID, Name: f.Name, Moodle: f.Moodle, Aliases: f.Aliases, Within: f.Within},
		Lang: f.Lang, edition: f.Edition, digest: f.Digest, age: f.Age + 1, idle: f.Idle, spare: f.Spare && len(f.Notes) > 0, listed: f.Listed,
	}
	for _, m := range f.Marks {
		s.Lesson, s.Marks = f.Edition, append(s.Marks, Mark{Exercise: m.exercise(), State: m.State, View: m.View, Why: m.Why.err(), Answer: m.Answer, Said: m.Said})
	}
	for _, m := range f.Lacking {
		s.lacking = append(s.lacking, m.exercise())
	}
	for _, note := range f.Notes {
		s.Notes = append(s.Notes, note.err())
	}
	return s
}

// withEarlier returns this pass's files and those of earlier passes that were not handed
// in again. It leaves out a folder's past, and restarts, if that is all about other lessons.
func (g *Grader) withEarlier(r Report, saved []savedFile) (all []Submission, restarts bool) {
	assigned := slices.Collect(maps.Keys(r.Assigned()))
	set := func(f savedFile) bool { return f.Marks != nil && slices.Contains(assigned, f.Edition) }
	if len(assigned) > 0 && !slices.ContainsFunc(saved, set) && slices.ContainsFunc(saved, savedFile.graded) {
		return r.work, true
	}
	var earlier []Submission
	work := slices.Clone(r.work)
	for i, s := range work {
		work[i].fresh = saved != nil && !slices.ContainsFunc(saved, func(f savedFile) bool { return f.Name == s.Name && f.Digest == s.digest })
	}
	for _, f := range saved {
		again := slices.ContainsFunc(r.work, func(s Submission) bool { return s.Name == f.Name })
		if again || r.only != nil && f.Marks != nil && !set(f) {
			continue
		}
		old := f.restore()
		earlier = append(earlier, old)
		// A late "03 (2).ipynb" or "Bo/03.ipynb" is not known to be from whoever handed in "03.ipynb".
		for i, s := range work {
			if s.loose() && old.loose() && s.Student == old.Student && (path.Base(s.Name) != path.Base(old.Name) || g.Knows(s.Student)) {
				work[i].Student = s.Name
			}
		}
	}
	all = slices.Concat(earlier, work)
	order := handin.Order()
	slices.SortStableFunc(all, func(a, b Submission) int { return order(a.File, b.File) })
	return all, false
}

func (s Submission) loose() bool { return !s.Moodle && s.ID == "" && s.Within == "" }

// latest drops the work of earlier passes that its owner has replaced, and what nobody
// owned and has come again under another name.
func latest(all []Submission) []Submission {
	return slices.DeleteFunc(slices.Clone(all), func(s Submission) bool {
		return s.age > 0 && slices.ContainsFunc(all, func(newer Submission) bool {
			replaces := newer.owner() == s.owner() && (newer.Lesson == s.Lesson || s.Lesson == "")
			return newer.age < s.age && (replaces || s.unowned && s.digest != "" && s.digest == newer.digest)
		})
	})
}
