package handin

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	// moodleName gives the student or team, the number and, in the flat layout, the
	// file's own name. The team of those who are in no group has no number.
	moodleName = regexp.MustCompile(`^(.+?)(?:_(\d+))?_assign(?:submission|feedback)_[a-z]*_?(.*)$`)
	// With the plugin's name translated or left out, only the shape is left.
	// A file needs a full name, or "lesson_1_ana.ipynb" would fit.
	numberedFolder = regexp.MustCompile(`^(\pL\D*?)_([1-9]\d*)(?:_.*)?$`)
	numberedFile   = regexp.MustCompile(`^(\pL\D*? \D+?)_([1-9]\d*)_.+$`)

	copySuffix = regexp.MustCompile(`(?i)(\s*\(\d+\)|-copy\d+|\s+(-\s+)?(copy|copia|còpia)(\s+\d+)?|\s*\((copy|copia)\))+$`)
	extensions = regexp.MustCompile(`(?i)(\.(ipynb|go|tar)( ?\(\d+\))?)?\.\w+$`)
)

func base(name string) string { return name[strings.LastIndex(name, "/")+1:] }

func withoutCopy(name string) string { return copySuffix.ReplaceAllString(name, "") }

// Steps are the names along Within, without an extension, the site's label or the mark of a copy.
func (f File) Steps() (steps []string) {
	for step := range strings.FieldsFuncSeq(extensions.ReplaceAllString(f.Within, ""), func(r rune) bool { return r == '/' }) {
		steps = append(steps, cmp.Or(strings.TrimSpace(withoutCopy(withoutLabel(step))), step))
	}
	return steps
}

// OwnName is what the student called the file, without what Moodle puts before that.
func (f File) OwnName() string {
	name := base(f.Name)
	if m := moodleName.FindStringSubmatch(name); m != nil && m[3] != "" {
		return m[3]
	}
	return name
}

// fromMoodle takes the owner from a part of the path that Moodle named, if there is one.
func (f *File) fromMoodle() bool {
	for part := range strings.SplitSeq(f.Name, "/") {
		if m := moodleName.FindStringSubmatch(part); m != nil {
			f.Student, f.ID, f.Moodle = strings.TrimSpace(m[1]), m[2], true
			return true
		}
	}
	return false
}

// A parcel is a file or a folder at the top of a hand-in, which one person made.
type parcel struct {
	name   string
	folder bool
	// work is false for a loose file of another kind, such as a PDF beside a notebook.
	work  bool
	files []*File
}

// spellings are what a parcel's owner may be called, from the plainest to the one that no other has.
func (p *parcel) spellings() [3]string {
	stem := p.name
	if !p.folder {
		stem = extensions.ReplaceAllString(p.name, "")
	}
	return [3]string{cmp.Or(strings.TrimSpace(withoutCopy(stem)), p.name), cmp.Or(strings.TrimSpace(stem), p.name), p.name}
}

// numbered returns the parcel's name and number, if it has the shape of one of Moodle's.
func (p *parcel) numbered() []string {
	if p.folder {
		return numberedFolder.FindStringSubmatch(p.name)
	}
	return numberedFile.FindStringSubmatch(p.name)
}

// attribute says whose each file is.
func (r *reader) attribute(files []File) {
	wrapper := wrappingFolder(files)
	if r.ownWork(files, wrapper) {
		return
	}
	var parcels []*parcel
	named := map[string]*parcel{}
	for i := range files {
		f := &files[i]
		if f.fromMoodle() {
			continue
		}
		first, _, inFolder := strings.Cut(strings.TrimPrefix(f.Name, wrapper), "/")
		p := named[first]
		if p == nil {
			p = &parcel{name: first, folder: inFolder, work: inFolder || r.wanted(first) || isZip(first)}
			named[first], parcels = p, append(parcels, p)
		}
		p.files = append(p.files, f)
	}
	participants, students := areParticipants(parcels), tellApart(parcels)
	for i, p := range parcels {
		student, id := withoutLabel(students[i]), ""
		if m := p.numbered(); m != nil && participants {
			student, id = strings.TrimSpace(m[1]), m[2]
		}
		for _, f := range p.files {
			f.Student, f.ID, f.Aliases = student, id, []string{withoutLabel(p.spellings()[0]), base(strings.TrimSuffix(wrapper, "/"))}
			if id == "" {
				_, f.Within, _ = strings.Cut(strings.TrimPrefix(f.Name, wrapper), "/")
			}
		}
	}
}

// tellApart gives each parcel of work a name of its own. A browser saves two
// students' "03.ipynb" as "03.ipynb" and "03 (1).ipynb", so alike is not the same.
func tellApart(parcels []*parcel) []string {
	var uses [2]map[string]int
	for level := range uses {
		uses[level] = map[string]int{}
		for _, p := range parcels {
			if p.work {
				uses[level][strings.ToLower(p.spellings()[level])]++
			}
		}
	}
	names, owners := make([]string, len(parcels)), map[string]string{}
	for i, p := range parcels {
		spellings, level := p.spellings(), 0
		for level < len(uses) && uses[level][strings.ToLower(spellings[level])] > 1 {
			level++
		}
		if names[i] = spellings[level]; p.work {
			owners[strings.ToLower(spellings[0])] = names[i]
		}
	}
	for i, p := range parcels {
		if plain := p.spellings()[0]; !p.work {
			names[i] = cmp.Or(owners[strings.ToLower(plain)], plain)
			owners[strings.ToLower(plain)] = names[i]
		}
	}
	return names
}

// areParticipants tells Moodle's numbers from a year or a lesson that several
// students share, and from a series such as "team_1", "team_2".
func areParticipants(parcels []*parcel) bool {
	owners, names, fullName, works := map[string]string{}, map[string]bool{}, false, 0
	for _, p := range parcels {
		m := p.numbered()
		if m == nil {
			continue
		}
		name, id := m[1], m[2]
		if owner, taken := owners[id]; taken && owner != name {
			return false
		}
		owners[id], names[name] = name, true
		fullName = fullName || strings.ContainsAny(name, " _")
		if p.work {
			works++
		}
	}
	// "my lesson_3_ana.ipynb" and "my lesson_3_bo.ipynb" are not both participant 3's.
	shared := len(owners) == 1 && works > 1
	return len(names) > 1 || fullName && !shared
}

// wrappingFolder returns the folders that hold everything, with their slash,
// short of that of the only participant who handed in.
func wrappingFolder(files []File) (wrapper string) {
	for len(files) > 0 {
		folder, _, _ := strings.Cut(strings.TrimPrefix(files[0].Name, wrapper), "/")
		outside := func(f File) bool { return !strings.HasPrefix(f.Name, wrapper+folder+"/") }
		only := len(files) == 1 && (wrapper != "" || numberedFolder.MatchString(folder) && strings.ContainsRune(folder, ' '))
		if only || slices.ContainsFunc(files, outside) {
			break
		}
		wrapper += folder + "/"
	}
	return wrapper
}
