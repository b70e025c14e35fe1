//go:build unix

package front

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The file holds what the built-in kernel says. A compiled program knows the line
// of a failure but not its column, so there the mark under the line may be missing.
func TestEveryMistakeGetsTheBuiltInKernelsSentence(t *testing.T) {
	testtool.Long(t)
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		t.Run(string(lang), func(t *testing.T) {
			t.Parallel()
			shared := openNotebook(t, lang, frontCommand(MemoryLimit()))
			for _, entry := range strings.Split("\n"+string(must(os.ReadFile("../testdata/mistakes.txt"))), "\n== ")[1:] {
				typed, answers, _ := strings.Cut(strings.TrimSpace(entry), "\n-- en\n")
				title, cells, _ := strings.Cut(typed, "\n")
				want, spanish, _ := strings.Cut(answers, "\n-- es\n")
				if lang == message.Spanish {
					want = spanish
				}
				t.Run(title, func(t *testing.T) {
					n := shared
					if strings.Contains(want, "256 MB") { // the sentence names each kernel's own limit
						if MemoryLimit() == 0 {
							t.Skip("this system does not limit memory")
						}
						n, want = openNotebook(t, lang, frontCommand(768)), strings.ReplaceAll(want, "256 MB", "768 MB")
					}
					got, o := n.lastWord(strings.Split(cells, "\n--\n"))
					if got != want && got != regexp.MustCompile(`\n +\^$`).ReplaceAllString(want, "") || o.sentence != "" && o.stderr != "" {
						t.Errorf("got\n%s\nwant\n%s\nin %+v", got, want, o)
					}
				})
			}
		})
	}
}

// lastWord runs cells as if they were a notebook's first, and returns the sentence that stops one or else what the last shows.
func (n *notebook) lastWord(cells []string) (word string, o outcome) {
	n.run("%reset")
	before := n.count
	for _, code := range cells {
		if o = n.run(code); o.status != "ok" {
			break
		}
	}
	word = cmp.Or(o.sentence, strings.ReplaceAll(strings.TrimSpace(o.views), "\n\n", "\n"))
	for i := range cells {
		word = strings.ReplaceAll(word, fmt.Sprintf(" [%d]", before+i+1), fmt.Sprintf(" [%d]", i+1))
	}
	return word, o
}
