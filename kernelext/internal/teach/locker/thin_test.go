package locker

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestATermOfSavesKeepsFewVersionsWellSpread(t *testing.T) {
	s := &shelf{locker: &Locker{limits: classLimits()}, dir: t.TempDir(), files: map[string][]*record{}}
	began := time.Date(2026, 9, 14, 9, 0, 0, 0, time.UTC)
	var now time.Time
	for week := range 14 {
		for save := range 600 { // fifty minutes
			now = began.Add(time.Duration(week)*7*day + time.Duration(save)*5*time.Second)
			s.last++
			s.index(&record{File: File{Path: notebook, Time: now, Size: 100 << 10}, number: s.last})
			s.thin(now)
		}
	}
	kept := s.files[notebook]
	if len(kept) > 35 {
		t.Errorf("%d versions are kept of %d", len(kept), s.last)
	}
	for week := range 14 {
		if !slices.ContainsFunc(kept, func(r *record) bool { return r.number == (week+1)*600 }) {
			t.Errorf("the last save of week %d is gone", week+1)
		}
	}
	for minutes := range 9 {
		if !slices.ContainsFunc(kept, func(r *record) bool { return int(now.Sub(r.Time).Minutes()) == minutes }) {
			t.Errorf("nothing is kept from %d minutes ago", minutes)
		}
	}
}

func TestWorkThatWasWipedOrRestoredOverOutlastsThinning(t *testing.T) {
	c := openClass(t, t.TempDir())
	old := c.save(notebook, "", "an old version").File.Version
	replaced := c.save(notebook, old, "a newer version").File.Version
	must(c.Restore("ana", notebook, old))
	wiped := c.save(notebook, old, "a whole afternoon's work").File.Version
	base := wiped
	for i := range 20 {
		base = c.save(notebook, base, fmt.Sprint(i+10)).File.Version
		c.clock = c.clock.Add(time.Hour)
	}
	for _, version := range []string{replaced, wiped} {
		c.send(200, "ana", "GET /work/file?path="+notebook+"&version="+version, "")
	}
}

func TestEarlierVersionsMakeWayAgentsFirst(t *testing.T) {
	c := openClass(t, t.TempDir())
	c.limits.history = 300 << 10
	c.save(notebook, c.save(notebook, "", "one").File.Version, "two")
	for i := range 10 {
		agent := c.save(fmt.Sprint(".samuel-agents/", i), "", strings.Repeat("x", 100<<10)).File
		must(c.Delete("ana", agent.Path, agent.Version))
	}
	if stored := storedFiles(c.dir); len(must(c.Versions("ana", notebook))) != 2 || len(stored) != 2+2*2 {
		t.Errorf("the disk has %v", stored)
	}
}
