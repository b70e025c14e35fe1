package lesson

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// companions returns the files around the master that one edition uses, by their paths from
// its folder. A file that only solutions, hidden tests or notes name is the teacher's alone.
func (m *Master) companions(lang message.Lang, audience Audience) (map[string][]byte, error) {
	if m.Beside == nil {
		return nil, nil
	}
	editions, err := m.editions(lang)
	if err != nil {
		return nil, err
	}
	names, swept := m.filesOf(mentionsIn(editions[Students]))
	private, sweptPrivate := m.filesOf(mentionsIn(editions[Teacher]))
	if audience == Teacher {
		names = slices.Concat(names, swept, private, sweptPrivate)
	} else {
		names = append(names, slices.DeleteFunc(swept, func(name string) bool { return slices.Contains(private, name) })...)
	}
	files := map[string][]byte{}
	for _, name := range names {
		if files[name], err = os.ReadFile(m.near(name)); err != nil {
			return nil, err
		}
		if audience == Students {
			if err := refuseSecrets(m.near(name), files[name]); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

func (m *Master) editions(lang message.Lang) (editions map[Audience]*Notebook, err error) {
	editions = map[Audience]*Notebook{}
	for _, audience := range []Audience{Students, Teacher} {
		if editions[audience], err = m.Edition(lang, audience); err != nil {
			return nil, err
		}
	}
	return editions, nil
}

func (m *Master) near(name string) string {
	return filepath.Join(filepath.Dir(m.File), filepath.FromSlash(name))
}

// filesOf finds the files that are named outright, and those that are swept up by a folder's name or a pattern.
func (m *Master) filesOf(said *mentions) (named, swept []string) {
	for _, text := range said.read {
		if text == "" || path.IsAbs(text) {
			continue
		}
		if path.Ext(text) != "" {
			named = append(named, path.Clean(text))
		}
		swept = append(swept, withEndings(path.Clean(text), said.endings)[1:]...)
		folder, file := path.Split(text)
		switch {
		case file == "" && path.Clean(folder) != ".":
			swept = append(swept, m.matching(folder, ".*")...)
		case numberVerb.MatchString(file):
			swept = append(swept, m.matching(folder, numberVerb.ReplaceAllLiteralString(regexp.QuoteMeta(file), "[0-9]+"))...)
		case path.Clean(folder) != "." && textVerb.MatchString(file):
			swept = append(swept, m.matching(folder, textVerb.ReplaceAllLiteralString(regexp.QuoteMeta(file), ".+"))...)
		case said.league:
			swept = append(swept, m.matching(text, ".*[.](?i:go)")...)
		}
	}
	stays := func(name string) bool { return slices.Contains(said.made, name) || !m.mayCarry(name) }
	return slices.DeleteFunc(named, stays), slices.DeleteFunc(swept, stays)
}

var numberVerb, textVerb = regexp.MustCompile("%[0-9]*d"), regexp.MustCompile("%[sv]")

// matching lists the files of a folder whose whole names match a pattern.
func (m *Master) matching(folder, pattern string) (names []string) {
	entries, _ := os.ReadDir(m.near(folder)) // most texts name no folder
	for _, entry := range entries {
		if ok, _ := regexp.MatchString("^(?:"+pattern+")$", entry.Name()); ok {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	return names
}

// mayCarry is false of a master or a notebook under any name, of an editor's
// hidden files and backups, and of a file that would lie outside the students' folder.
func (m *Master) mayCarry(name string) bool {
	file, err := filepath.EvalSymlinks(m.near(name))
	if err != nil || !filepath.IsLocal(path.Join("lang", name)) || sameFileAs(m.File)(file) {
		return false
	}
	info, err := os.Stat(file)
	return err == nil && info.Mode().IsRegular() && !namesMaster(filepath.Base(file)) && !namesMaster(path.Base(name)) &&
		!strings.HasPrefix(path.Base(name), ".") && !strings.HasSuffix(name, "~")
}

// refuseSecrets refuses a file with a solution or hidden tests in it, as markers work only in a master.
func refuseSecrets(file string, data []byte) error {
	for _, l := range linesFrom(textfile.Decode(data), place{file: file, line: 1}) {
		if markerPattern.MatchString(l.text) {
			return l.at.refuse("lesson.marker.beside")
		}
	}
	return nil
}
