package locker

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"
)

const (
	day        = 24 * time.Hour
	keepLast   = 5        // versions of a file, however close together
	keepBreaks = 30 * day // how long both sides of a deletion, a restore or a big cut are kept
)

// spacing says how far apart versions of a given age are kept.
func spacing(age time.Duration) time.Duration {
	switch {
	case age < 10*time.Minute:
		return time.Minute
	case age < 2*time.Hour:
		return 10 * time.Minute
	case age < day:
		return time.Hour
	case age < 14*day:
		return day
	}
	return 7 * day
}

// worthKeeping reports whether versions[i] is recent, next to a break, or the last of its stretch of time.
func worthKeeping(versions []*record, i int, now time.Time) bool {
	if i >= len(versions)-keepLast {
		return true
	}
	this, next := versions[i], versions[i+1]
	if this.Break && now.Sub(this.Time) < keepBreaks || next.Break && now.Sub(next.Time) < keepBreaks {
		return true
	}
	stretch := spacing(now.Sub(this.Time))
	return !this.Time.Truncate(stretch).Equal(next.Time.Truncate(stretch))
}

// thin removes the earlier versions that are not worth keeping, and then as many more as their
// limit demands: agents before what a student wrote, and the oldest first.
func (s *shelf) thin(now time.Time) {
	var earlier, unwanted []*record
	var size int64
	for _, versions := range s.files {
		for i, r := range versions[:len(versions)-1] {
			if worthKeeping(versions, i, now) {
				earlier, size = append(earlier, r), size+r.weight()
			} else {
				unwanted = append(unwanted, r)
			}
		}
	}
	if size > s.locker.limits.history {
		slices.SortFunc(earlier, func(a, b *record) int { return cmp.Or(a.worth()-b.worth(), a.number-b.number) })
		for ; size > s.locker.limits.history; earlier = earlier[1:] {
			unwanted, size = append(unwanted, earlier[0]), size-earlier[0].weight()
		}
	}
	for _, r := range unwanted {
		s.remove(r)
		if left := s.files[r.Path]; len(left) == 1 && left[0].Deleted {
			s.remove(left[0])
		}
	}
}

// weight is what a version counts for. Small ones are rounded up, which also limits their number.
func (r *record) weight() int64 { return max(r.Size, 32<<10) }

func (r *record) worth() int {
	if isAgent(r.Path) {
		return 0
	}
	return 1
}

func (s *shelf) remove(r *record) {
	if err := os.Remove(s.name(r.number)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return // Windows refuses while it is being read; the next save tries again
	}
	s.files[r.Path] = slices.DeleteFunc(s.files[r.Path], func(other *record) bool { return other == r })
	if len(s.files[r.Path]) == 0 {
		delete(s.files, r.Path)
	}
}
