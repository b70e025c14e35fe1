package promise

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type listener struct {
	testing.TB
	heard []string
}

func (l *listener) Errorf(format string, args ...any) {
	l.heard = append(l.heard, fmt.Sprintf(format, args...))
}

func TestAListGrowsOnRequestAndNeverShrinks(t *testing.T) {
	defer func(was bool) { *extend = was }(*extend)
	for _, c := range []struct {
		offered    string
		extend     bool
		complaints []string
		after      string
	}{
		{"c a", false, nil, "a\r\nc\r\n"},
		{"a b c", false, []string{"-promise): b"}, "a\r\nc\r\n"},
		{"a b c", true, nil, "a\nb\nc\n"},
		{"a b", true, []string{"gone or changed: c"}, "a\nb\nc\n"},
	} {
		file := filepath.Join(t.TempDir(), "list.txt")
		if err := os.WriteFile(file, []byte("a\r\nc\r\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		*extend = c.extend
		l := &listener{TB: t}
		Keep(l, file, strings.Fields(c.offered))
		after, _ := os.ReadFile(file)
		if string(after) != c.after || len(l.heard) != len(c.complaints) || len(l.heard) > 0 && !strings.HasSuffix(l.heard[0], c.complaints[0]) {
			t.Errorf("%+v: heard %q, and the list is %q", c, l.heard, after)
		}
	}
}
