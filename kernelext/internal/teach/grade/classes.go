package grade

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// updated ends the name of a lesson's newer edition, put beside one that a student has written in.
var updated = regexp.MustCompile(`(?i)-(updated|actualizada)(-\d+)?$`)

// courseFolders are those of any student's copy of the course.
var courseFolders = []string{"en", "es", "notebooks"}

// signature is what a file's path inside its folder says besides the lesson and the folder's own name. It may be a person's name.
func (g *Grader) signature(s Submission) string {
	var own []string
	for _, step := range s.Steps() {
		step = updated.ReplaceAllString(step, "")
		lessons := namesOf(g.called(step))
		isLesson := slices.Contains(lessons, s.edition) || s.edition == "" && lessons != nil
		if !isLesson && !slices.Contains(courseFolders, step) && !strings.EqualFold(step, s.Student) {
			own = append(own, step)
		}
	}
	return path.Join(own...)
}

// splitFolders makes a student of each signature in a folder that has one lesson under two of them,
// as in 3A/ana.ipynb and 3A/bo.ipynb. A worksheet that has the folder's name joins them again.
func (g *Grader) splitFolders(all []Submission) []Submission {
	type work struct{ folder, lesson string }
	signatures, first, shared := make([]string, len(all)), map[work]string{}, map[string]bool{}
	for i, s := range all {
		signatures[i] = g.signature(s)
		if s.Within == "" || s.edition == "" || s.spare && signatures[i] == "" {
			continue
		}
		key := work{s.Student, s.edition}
		if other, seen := first[key]; !seen {
			first[key] = signatures[i]
		} else if !strings.EqualFold(other, signatures[i]) {
			shared[s.Student] = true
		}
	}
	split := slices.Clone(all)
	for i, s := range all {
		if shared[s.Student] && signatures[i] != "" {
			split[i].Student += "/" + signatures[i]
		}
	}
	return split
}
