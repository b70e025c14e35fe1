package kernel

import (
	"regexp"
	"slices"
	"strings"
)

const (
	maxHistory = 1000
	// onlySession is the number of the one session whose history a kernel has.
	onlySession = 1
)

// A history is the latest cells, for a console's arrow keys.
type history struct{ entries []entry }

type entry struct {
	count int
	code  string
}

func (h *history) add(count int, code string) {
	h.entries = append(tail(h.entries, maxHistory-1), entry{count, code})
}

func (h *history) answer(r *request) (object, error) {
	query := struct {
		Access                  string `json:"hist_access_type"`
		Session, Start, Stop, N int
		Pattern                 string
		Output, Unique          bool
	}{Pattern: "*"}
	if err := r.decode(&query); err != nil {
		return nil, err
	}
	wanted := func(entry) bool { return true }
	switch query.Access {
	case "range":
		wanted = func(e entry) bool {
			current := query.Session == 0 || query.Session == onlySession
			return current && e.count >= query.Start && (query.Stop == 0 || e.count < query.Stop)
		}
	case "search":
		glob := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(query.Pattern))
		pattern, err := regexp.Compile("(?s)^" + glob + "$")
		if err != nil {
			return nil, err
		}
		wanted = func(e entry) bool { return pattern.MatchString(e.code) }
	}
	var found []entry
	for i, e := range h.entries {
		repeated := query.Unique && slices.ContainsFunc(h.entries[i+1:], func(later entry) bool { return later.code == e.code })
		if wanted(e) && !repeated {
			found = append(found, e)
		}
	}
	if query.N > 0 {
		found = tail(found, query.N)
	}
	rows := [][]any{}
	for _, e := range found {
		row := []any{onlySession, e.count, e.code}
		if query.Output {
			row[2] = []any{e.code, nil} // a Go cell has no value
		}
		rows = append(rows, row)
	}
	return object{"history": rows}, nil
}

func tail(entries []entry, n int) []entry { return entries[max(0, len(entries)-n):] }
