package grade

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// What a report's folder holds.
const (
	// WorksheetFile is the worksheet with the grades in it.
	WorksheetFile = "worksheet.csv"
	// replacedFolder keeps a copy of each replaced file whose grades changed, or that may have held a person's changes.
	replacedFolder = "replaced"

	gradesFile     = "grades.csv"
	summaryFile    = "summary.html"
	feedbackFolder = "feedback"
	recordFile     = ".samuel-marks.json"
)

// Outputs lists what a report puts in dir, which is no student's work.
func Outputs(dir string) []string {
	paths := []string{dir}
	for _, name := range []string{WorksheetFile, replacedFolder, gradesFile, summaryFile, feedbackFolder, recordFile} {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

const (
	recordFormat = 1
	maxOutput    = 200 << 20
)

// A record is what a pass remembers of the folder that it wrote.
type record struct {
	Format int `json:"format"`
	// Files holds the digest of each file as it was written. While a pass is writing
	// there are two, so that one cut short leaves nothing that looks edited.
	Files map[string][]string `json:"files"`
	// Lessons are those that the worksheet's grades are out of.
	Lessons   []string          `json:"lessons,omitempty"`
	Worksheet worksheet.History `json:"worksheet,omitzero"`
	// Work is every file that the report is made from.
	Work []savedFile `json:"work,omitempty"`
}

// A folder is where a report goes, as it stands before a pass.
type folder struct {
	dir    string
	record record
	// own holds the digests of the files that a pass may replace or remove, and
	// taken the names in feedback/ that are someone else's, in lower case.
	own   map[string][]string
	taken map[string]bool
	// hasWorksheet is set if the worksheet, should there be one, is an earlier pass's.
	hasWorksheet bool
	// unrecorded are the grades of a pass that left no record.
	unrecorded []worksheet.Grade
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// read returns fs.ErrNotExist only if nothing at all has that name.
func (f *folder) read(name string) (string, error) {
	if _, err := os.Lstat(f.path(name)); err != nil {
		return "", err
	}
	if info, err := os.Stat(f.path(name)); err != nil || !info.Mode().IsRegular() {
		return "", message.Refusal("marks.foreign", f.path(name))
	}
	return textfile.Read(f.path(name), maxOutput)
}

// asSaved undoes what a spreadsheet changes in a file that is only opened and saved.
var asSaved = strings.NewReplacer(`"`, "", ";", ",", "\t", ",", ".", ",")

func digest(name, text string) string {
	if name == gradesFile {
		text = asSaved.Replace(text)
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSpace(text))))
}

// openFolder refuses a folder where a report would replace a file that no pass wrote, or that a person has edited.
func openFolder(dir string) (*folder, error) {
	f := &folder{dir: dir, own: map[string][]string{}, taken: map[string]bool{}}
	for _, path := range []string{dir, f.path(feedbackFolder)} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return nil, message.Refusal("marks.not-folder", path)
		}
	}
	if err := f.readRecord(); err != nil {
		return nil, err
	}
	names := []string{summaryFile, gradesFile}
	pages, _ := os.ReadDir(f.path(feedbackFolder)) // one that cannot be read cannot be written either
	for _, page := range pages {
		names = append(names, feedbackFolder+"/"+page.Name())
	}
	for _, name := range names {
		page, isPage := strings.CutPrefix(name, feedbackFolder+"/")
		known, recorded := f.record.Files[name]
		text, err := f.read(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err == nil && (slices.Contains(known, digest(name, text)) || f.record.Format == 0 && f.adopt(name, text)):
			f.own[name] = []string{digest(name, text)}
		case isPage && !recorded:
			f.taken[strings.ToLower(page)] = true
		case err != nil:
			return nil, err
		case recorded || name == gradesFile && f.record.Format == 0 && len(f.own) > 0:
			return nil, message.Refusal("marks.edited", f.path(name))
		default:
			return nil, message.Refusal("marks.foreign", f.path(name))
		}
	}
	_, f.hasWorksheet = f.record.Files[WorksheetFile]
	f.hasWorksheet = f.hasWorksheet || f.record.Format == 0 && len(f.own) > 0 && f.holdsWorksheet()
	return f, nil
}

func (f *folder) readRecord() error {
	text, err := f.read(recordFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	err = json.Unmarshal([]byte(text), &f.record)
	switch {
	case f.record.Format > recordFormat:
		return message.Refusal("marks.record.newer", f.path(recordFile), f.record.Format, recordFormat)
	case err != nil, f.record.Format < 1:
		return message.Refusal("marks.record.damaged", f.path(recordFile))
	}
	return nil
}

func (f *folder) writeRecord(r record) error {
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return err
	}
	return atomicfile.Write(f.path(recordFile), append(data, '\n'), 0o644)
}

// replace puts a pass's files in place of the last one's.
func (f *folder) replace(files map[string][]byte, r Report) error {
	filled, lessons, changed := r.Filled, r.Lessons(), r.alters || r.restarts
	var copies []string
	for name := range f.own {
		if f.record.Format == 0 || changed && name == gradesFile {
			copies = append(copies, name)
		}
	}
	if filled != nil && f.hasWorksheet && (changed || filled.Displaces || f.record.Format == 0) {
		copies = append(copies, WorksheetFile)
	}
	during, after := f.record, f.record
	during.Format, during.Files = recordFormat, maps.Clone(f.own)
	after.Format, after.Files, after.Work = recordFormat, map[string][]string{}, save(r.work)
	for name, data := range files {
		after.Files[name] = []string{digest(name, textfile.Decode(data))}
		during.Files[name] = slices.Concat(during.Files[name], after.Files[name])
	}
	if filled != nil || f.hasWorksheet {
		// A person is meant to edit it, so its history takes the place of a digest.
		during.Files[WorksheetFile], after.Files[WorksheetFile] = []string{}, []string{}
	}
	err := errors.Join(os.MkdirAll(f.path(feedbackFolder), 0o755), f.keepCopies(copies))
	if err == nil {
		err = f.writeRecord(during)
	}
	// Stale pages go first: on some disks "Ana.html" and "ana.html" are one file.
	for name := range f.own {
		if _, renewed := files[name]; !renewed && err == nil {
			err = os.Remove(f.path(name))
		}
	}
	for name, data := range files {
		if err == nil {
			err = atomicfile.Write(f.path(name), data, 0o644)
		}
	}
	if filled != nil && err == nil {
		if after.Worksheet = filled.History; len(lessons) > 0 {
			after.Lessons = lessons
		}
		err = atomicfile.Write(f.path(WorksheetFile), filled.Data, 0o644)
	}
	if err != nil {
		return err
	}
	return f.writeRecord(after)
}

// nextCopies is the first free folder of replaced/1, replaced/2 and so on.
func (f *folder) nextCopies() string {
	for n := 1; ; n++ {
		name := replacedFolder + "/" + strconv.Itoa(n) + "/"
		if _, err := os.Lstat(f.path(name)); err != nil {
			return name
		}
	}
}

func (f *folder) keepCopies(names []string) error {
	to := f.nextCopies()
	for _, name := range names {
		data, err := os.ReadFile(f.path(name))
		if errors.Is(err, fs.ErrNotExist) {
			continue // a person has taken the worksheet away
		}
		if err == nil {
			err = os.MkdirAll(filepath.Dir(f.path(to+name)), 0o755)
		}
		if err == nil {
			err = atomicfile.Write(f.path(to+name), data, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
