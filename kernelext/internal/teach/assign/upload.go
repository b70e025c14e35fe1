package assign

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The limits of one upload. largestMB holds for a zip both packed and unpacked.
const (
	largestMB = 25
	mostFiles = 1000
)

// A Verdict is what the check of an upload found.
type Verdict struct {
	// Lesson is the name of the draft that was kept, or "" if there are Problems.
	Lesson    string
	Exercises int
	Points    float64
	// Warnings do not keep a lesson from being handed out.
	Problems, Warnings []error
}

// Upload checks a master, or a zip of one with the files beside it, as "lesson check" does.
// One that passes is kept as a draft, which students do not get before [Lessons.HandOut].
func (l *Lessons) Upload(ctx context.Context, name string, data []byte, lang message.Lang) (v Verdict) {
	u := upload{ID: rand.Text(), Lang: lang}
	files, err := unpack(name, data)
	if err == nil {
		u.File, err = masterAmong(name, files)
	}
	if err == nil {
		err = l.store(u, files)
	}
	if err == nil {
		v, err = l.check(ctx, u)
	}
	if err == nil && v.Problems == nil {
		err = l.change(func(r *record) error { r.Drafts[v.Lesson] = u; return nil })
	}
	if err != nil {
		v.Problems = append(v.Problems, err)
	}
	if v.Problems != nil {
		l.forget(u)
		v.Lesson = ""
	}
	for i, problem := range v.Problems {
		v.Problems[i] = inUpload{problem, l.folder(u)}
	}
	return v
}

// inUpload is a problem that names files as the teacher does, without the server's folder.
type inUpload struct {
	error
	folder string
}

func (p inUpload) Refused() bool { return message.Refused(p.error) }

func (p inUpload) Explain(lang message.Lang) string {
	return strings.ReplaceAll(lang.Explain(p.error), p.folder+string(filepath.Separator), "")
}

func unpack(name string, data []byte) (lite.Files, error) {
	if !strings.EqualFold(path.Ext(name), ".zip") {
		return lite.Files{norm.NFC.String(name): data}, nil
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // each path is judged when it is stored
		return nil, message.Refusal("assign.zip.damaged", name)
	}
	files, room := lite.Files{}, uint64(largestMB<<20)
	for _, entry := range archive.File {
		file := entry.Name
		if !utf8.ValidString(file) {
			file, _ = charmap.CodePage850.NewDecoder().String(file) // as Windows writes names; every byte has a letter
		}
		file = norm.NFC.String(strings.ReplaceAll(file, "\\", "/"))
		if strings.HasSuffix(file, "/") || slices.ContainsFunc(strings.Split(file, "/"), hidden) {
			continue
		}
		if entry.UncompressedSize64 > room || len(files) == mostFiles {
			return nil, message.Refusal("assign.zip.large", name, largestMB, mostFiles)
		}
		room -= entry.UncompressedSize64 // package zip reads no more than an entry declares
		contents, err := entry.Open()
		if err == nil {
			files[path.Clean(file)], err = io.ReadAll(contents)
		}
		if err != nil {
			return nil, message.Refusal("assign.zip.damaged", name)
		}
	}
	return files, nil
}

// hidden reports whether a name is one that an editor or a system adds unasked.
func hidden(name string) bool {
	return name == "__MACOSX" || strings.HasPrefix(name, ".") && name != "." && name != ".."
}

// masterAmong finds the one master that is least deep among the files.
func masterAmong(upload string, files lite.Files) (string, error) {
	depth := func(name string) int { return strings.Count(name, "/") }
	var found []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch base := strings.ToLower(path.Base(name)); {
		case base == "readme.md", !slices.Contains([]string{".md", ".markdown", ".ipynb"}, path.Ext(base)):
		case found == nil, depth(name) < depth(found[0]):
			found = []string{name}
		case depth(name) == depth(found[0]):
			found = append(found, name)
		}
	}
	switch len(found) {
	case 0:
		return "", message.Refusal("assign.no-master", upload)
	case 1:
		return found[0], nil
	}
	return "", message.Refusal("assign.zip.several", upload, strings.Join(found, ", "))
}

func (l *Lessons) store(u upload, files lite.Files) error {
	for name, data := range files {
		if !filepath.IsLocal(name) {
			return message.Refusal("assign.outside", name)
		}
		file := filepath.Join(l.folder(u), name)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return err
		}
		if err := atomicfile.Write(file, data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lessons) check(ctx context.Context, u upload) (v Verdict, err error) {
	m, err := l.master(u)
	if err != nil {
		return v, err
	}
	// It must fit beside the closed lessons too, so that opening one is never refused.
	others := slices.DeleteFunc(l.Masters(), func(other *lesson.Master) bool { return other.Name == m.Name })
	site, err := lite.New(append(others, m), l.shipped)
	if err != nil {
		return v, err
	}
	for _, warning := range site.Warnings() {
		if strings.Contains(warning.Error(), "/"+m.Name+".ipynb") {
			v.Warnings = append(v.Warnings, warning)
		}
	}
	examples, _ := fs.Sub(l.shipped, "scripts") // the name is valid
	grader, err := grade.New([]grade.Source{{Master: m, Beside: m.Beside}}, examples)
	if err != nil {
		return v, err
	}
	grader.Settings = host.Settings{NoShell: true} // as in the students' browsers
	marks, problems := grader.Verify(ctx, m.Name)
	v.Lesson, v.Exercises, v.Problems = m.Name, len(marks), problems
	_, v.Points = grade.Submission{Marks: marks}.Score()
	return v, ctx.Err()
}

// HandOut opens a draft, in place of any lesson of its name.
func (l *Lessons) HandOut(name string) error {
	return l.change(func(r *record) error {
		u, ok := r.Drafts[name]
		if !ok {
			return message.Refusal("assign.unknown", name)
		}
		r.Own[name] = u
		delete(r.Drafts, name)
		r.setOpen(name, true)
		return nil
	})
}

// Discard deletes a draft.
func (l *Lessons) Discard(name string) error {
	return l.change(func(r *record) error { delete(r.Drafts, name); return nil })
}

// Remove deletes one of the teacher's masters. If it stood in for one of the course's, that comes back.
func (l *Lessons) Remove(name string) error {
	return l.change(func(r *record) error { delete(r.Own, name); return nil })
}
