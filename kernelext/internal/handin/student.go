package handin

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// moodleName gives the student, the participant number and, in the flat layout, the file's own name.
	moodleName = regexp.MustCompile(`^(.+?)_(\d+)_assign(?:submission|feedback)_[a-z]*_?(.*)$`)
	// With the plugin's name translated or left out, only the shape is left.
	// A file needs a full name, or "lesson_1_ana.ipynb" would fit.
	numberedFolder = regexp.MustCompile(`^(\pL\D*?)_([1-9]\d*)(?:_.*)?$`)
	numberedFile   = regexp.MustCompile(`^(\pL\D*? \D+?)_([1-9]\d*)_.+$`)

	copySuffix = regexp.MustCompile(`(?i)(\s*\(\d+\)|-copy\d+|\s+(-\s+)?(copy|copia|còpia)(\s+\d+)?|\s*\((copy|copia)\))+$`)
	extensions = regexp.MustCompile(`(?i)(\.(ipynb|go|tar)( ?\(\d+\))?)?\.\w+$`)
)

func base(name string) string { return name[strings.LastIndex(name, "/")+1:] }

func withoutCopy(name string) string { return copySuffix.ReplaceAllString(name, "") }

func fromMoodle(name string) (student, id string) {
	for part := range strings.SplitSeq(name, "/") {
		if m := moodleName.FindStringSubmatch(part); m != nil {
			return strings.TrimSpace(m[1]), m[2]
		}
	}
	return "", ""
}

// attribute says whose each file is.
func attribute(files []File) {
	wrapper := wrappingFolder(files)
	numbered := map[*File][]string{}
	for i := range files {
		f := &files[i]
		if f.Student, f.ID = fromMoodle(f.Name); f.ID != "" {
			continue
		}
		first, _, inFolder := strings.Cut(strings.TrimPrefix(f.Name, wrapper), "/")
		shape, own := numberedFolder, first
		if !inFolder {
			shape, own = numberedFile, extensions.ReplaceAllString(first, "")
		}
		if f.Student = strings.TrimSpace(withoutCopy(own)); f.Student == "" {
			f.Student = first
		}
		if m := shape.FindStringSubmatch(first); m != nil {
			numbered[f] = m
		}
	}
	if areParticipants(numbered) {
		for f, m := range numbered {
			f.Student, f.ID = strings.TrimSpace(m[1]), m[2]
		}
	}
}

// areParticipants tells Moodle's numbers from a year or a lesson that several
// students share, and from a series such as "team_1", "team_2".
func areParticipants(numbered map[*File][]string) bool {
	owners, names, fullName := map[string]string{}, map[string]bool{}, false
	for _, m := range numbered {
		name, id := m[1], m[2]
		if owner, taken := owners[id]; taken && owner != name {
			return false
		}
		owners[id], names[name] = name, true
		fullName = fullName || strings.ContainsAny(name, " _")
	}
	return fullName || len(names) > 1
}

// wrappingFolder returns the folder that holds everything, with its slash,
// unless it is that of the only participant who handed in.
func wrappingFolder(files []File) string {
	if len(files) == 0 {
		return ""
	}
	folder, _, _ := strings.Cut(files[0].Name, "/")
	outside := func(f File) bool { return !strings.HasPrefix(f.Name, folder+"/") }
	if slices.ContainsFunc(files, outside) || len(files) == 1 && numberedFolder.MatchString(folder) && strings.ContainsRune(folder, ' ') {
		return ""
	}
	return folder + "/"
}
