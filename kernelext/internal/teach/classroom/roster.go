package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const maxFullName = 200

func (c *Class) postList(_ http.ResponseWriter, r *http.Request) (any, error) {
	var request struct{ Names string }
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	var listed []worksheet.Member
	for line := range strings.FieldsFuncSeq(request.Names, func(r rune) bool { return r == '\n' || r == '\r' }) {
		listed = append(listed, worksheet.Member{Student: line})
	}
	c.listing.Lock()
	defer c.listing.Unlock()
	return c.load(listed)
}

func (c *Class) postWorksheet(_ http.ResponseWriter, r *http.Request) (any, error) {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	sheet, err := worksheet.Decode(cmp.Or(r.URL.Query().Get("name"), portal.WorksheetFile), data)
	if err != nil {
		return nil, err
	}
	c.listing.Lock()
	defer c.listing.Unlock()
	answer, err := c.load(sheet.Members())
	if err != nil {
		return nil, err
	}
	return answer, atomicfile.Write(c.worksheetFile(), data, 0o600)
}

func (c *Class) worksheetFile() string { return filepath.Join(c.options.Data, portal.WorksheetFile) }

// load enrols those of a list who are not in the class yet. The caller holds c.listing.
func (c *Class) load(listed []worksheet.Member) (object, error) {
	for i := range listed {
		if listed[i].Student = tidy(listed[i].Student); len([]rune(listed[i].Student)) > maxFullName {
			return nil, message.Refusal("classroom.list.long", maxFullName)
		}
	}
	if listed = slices.DeleteFunc(listed, func(m worksheet.Member) bool { return m.Student == "" }); len(listed) == 0 {
		return nil, message.Refusal("classroom.list.empty")
	}
	known, newcomers := match(c.roll(), listed)
	if total := len(c.roll()) + len(newcomers); total > maxStudents {
		return nil, message.Refusal("classroom.list.many", total, maxStudents)
	}
	var jobs []func() error
	for s, m := range known {
		jobs = append(jobs, func() error {
			return c.change(s, nil, func(r *record) { r.FullName, r.MoodleID = m.Student, cmp.Or(m.ID, r.MoodleID) })
		})
	}
	taken := map[string]bool{}
	for _, s := range c.roll() {
		taken[strings.ToLower(s.snapshot().Nickname)] = true
	}
	for _, m := range newcomers {
		first := newRecord(freeNickname(m.Student, taken))
		first.FullName, first.MoodleID = m.Student, m.ID
		jobs = append(jobs, func() error { _, err := c.enrol(first); return err })
	}
	return object{"added": len(newcomers)}, together(jobs, func(job func() error) error { return job() })
}

// match finds the students whom a list names: by their Moodle number, or else by name, since each assignment numbers
// them afresh. Namesakes cannot be told apart that way, so they are in neither result.
func match(class []*student, listed []worksheet.Member) (known map[*student]worksheet.Member, newcomers []worksheet.Member) {
	known = map[*student]worksheet.Member{}
	var rest []worksheet.Member
	for _, m := range listed {
		if i := slices.IndexFunc(class, func(s *student) bool { return m.ID != "" && s.snapshot().MoodleID == m.ID }); i >= 0 {
			known[class[i]] = m
		} else {
			rest = append(rest, m)
		}
	}
	named := map[string][]*student{}
	for _, s := range class {
		if _, found := known[s]; !found {
			name := strings.ToLower(cmp.Or(s.snapshot().FullName, s.snapshot().Nickname))
			named[name] = append(named[name], s)
		}
	}
	wanted, seen := map[string]int{}, map[string]int{}
	for _, m := range rest {
		wanted[strings.ToLower(m.Student)]++
	}
	for _, m := range rest {
		name := strings.ToLower(m.Student)
		if seen[name]++; seen[name] > len(named[name]) {
			newcomers = append(newcomers, m)
		} else if len(named[name]) == 1 && wanted[name] == 1 {
			known[named[name][0]] = m
		}
	}
	return known, newcomers
}

// freeNickname cuts a name to fit, numbers it if it is taken, and takes it.
func freeNickname(name string, taken map[string]bool) string {
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprint(" ", n) {
		nickname := shorten(name, maxNickname-len(suffix)) + suffix
		if !taken[strings.ToLower(nickname)] {
			taken[strings.ToLower(nickname)] = true
			return nickname
		}
	}
}

// shorten drops a name's last words until it has at most so many letters. It cuts a word only if that is the first.
func shorten(name string, most int) string {
	letters := []rune(strings.TrimSpace(name))
	if len(letters) <= most {
		return string(letters)
	}
	if end := strings.LastIndexAny(string(letters[:most+1]), " -"); end > 0 {
		return strings.TrimRight(string(letters)[:end], " -,")
	}
	return string(letters[:most])
}

// unlist takes students' rows out of the worksheet, and deletes it if they are the whole class.
func (c *Class) unlist(gone []*student) error {
	c.listing.Lock()
	defer c.listing.Unlock()
	class := c.roll()
	sheet, err := worksheet.Open(c.worksheetFile())
	if _, absent := os.Stat(c.worksheetFile()); errors.Is(absent, fs.ErrNotExist) {
		return nil
	} else if len(gone) >= len(class) {
		return os.Remove(c.worksheetFile())
	} else if err != nil {
		return err
	}
	// A row goes if it has the student's number, or their name and nobody else's number.
	rest := sheet.Without(func(m worksheet.Member) bool {
		numbered := func(s *student) bool { return m.ID != "" && m.ID == s.snapshot().MoodleID }
		named := func(s *student) bool { return strings.EqualFold(tidy(m.Student), s.snapshot().FullName) }
		return slices.ContainsFunc(gone, numbered) || slices.ContainsFunc(gone, named) && !slices.ContainsFunc(class, numbered)
	})
	return atomicfile.Write(c.worksheetFile(), rest, 0o600)
}
