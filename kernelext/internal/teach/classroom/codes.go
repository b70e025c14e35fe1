package classroom

import (
	"crypto/rand"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode"
)

// A code is twelve of these 32 symbols, which is 60 bits. None is easily read as another.
const codeSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// newCode returns a code such as "7KQ2-M9XD-4TBF".
func newCode() string {
	code := make([]byte, 14)
	_, _ = rand.Read(code) // it never fails
	for i, b := range code {
		code[i] = codeSymbols[int(b)%len(codeSymbols)]
	}
	code[4], code[9] = '-', '-'
	return string(code)
}

// codeShape is a code as a card has it, even with one symbol wrong or missing. A name such as "Mari-Jose-Ruiz" is not.
var codeShape = regexp.MustCompile(`^\s*(?:(?:[0-9A-Z]{3,5}-){2}[0-9A-Z]{3,5}|(?:[0-9a-z]{4}-){2}[0-9a-z]{4})\s*$`)

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V")

// plainCode is the same for every way in which a person may type a code.
func plainCode(typed string) string {
	return lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, typed))
}

// A class may make freeTries slips at once. Further wrong codes are answered one every tryGap, up to longestWait.
const (
	freeTries   = 30
	tryGap      = 500 * time.Millisecond
	longestWait = 5 * time.Second
)

// A brake slows the answers to wrong codes. A right code never meets it, so nobody can lock a classmate out.
type brake struct {
	mu   sync.Mutex
	next time.Time
}

// wait returns how long to hold the answer to one more wrong code, or false if too many are waiting.
func (b *brake) wait(now time.Time) (time.Duration, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if rested := now.Add(-freeTries * tryGap); b.next.Before(rested) {
		b.next = rested
	}
	if b.next.Sub(now) >= longestWait {
		return 0, false
	}
	b.next = b.next.Add(tryGap)
	return max(0, b.next.Sub(now)), true
}
