package handin

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// workManifest lies at the top of the zip in which the course's site gives a student all their work.
const workManifest = "samuel-work.json"

// label follows the student's name in a download from the site, as in "Ana Gil (SAMUEL 03-samuel).ipynb".
var label = regexp.MustCompile(` \(SAMUEL [^()]*\)`)

func withoutLabel(name string) string { return label.ReplaceAllString(name, "") }

func isManifest(f File) bool { return base(f.Name) == workManifest }

// ownWork gives everything to one student if all that was handed in is their zip from the site, packed or not.
func (r *reader) ownWork(files []File, wrapper string) bool {
	if !slices.ContainsFunc(files, func(f File) bool { return f.Name == wrapper+workManifest }) {
		return false
	}
	path, _ := filepath.Abs(r.path) // it has been read
	whole := parcel{name: cmp.Or(base(strings.TrimSuffix(wrapper, "/")), tidy(filepath.Base(path)))}
	whole.folder = !isZip(whole.name)
	for i := range files {
		if f := &files[i]; !f.fromMoodle() {
			f.Student = withoutLabel(whole.spellings()[0])
		}
	}
	return true
}
