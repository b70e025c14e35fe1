//go:build unix

package front

import (
	"cmp"
	"os"
	"os/exec"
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
	caret := regexp.MustCompile(`\n +\^$`)
	_, noGoNB := exec.LookPath("gonb")
	for i, entry := range strings.Split("\n"+string(must(os.ReadFile("../testdata/mistakes.txt"))), "\n== ")[1:] {
		typed, answers, _ := strings.Cut(strings.TrimSpace(entry), "\n-- en\n")
		title, cells, _ := strings.Cut(typed, "\n")
		english, spanish, _ := strings.Cut(answers, "\n-- es\n")
		for lang, want := range map[message.Lang]string{message.English: english, message.Spanish: spanish} {
			if noGoNB != nil && (i%2 == 0) == (lang == message.English) {
				continue // the stand-in takes the languages in turn, to halve the compiling
			}
			t.Run(title+"/"+string(lang), func(t *testing.T) {
				t.Parallel()
				memory := MemoryLimit()
				if strings.Contains(want, "256 MB") { // the sentence names each kernel's own limit
					if memory == 0 {
						t.Skip("this system does not limit memory")
					}
					memory, want = 768, strings.ReplaceAll(want, "256 MB", "768 MB")
				}
				n := openNotebook(t, lang, frontCommand(memory))
				var o outcome
				for _, code := range strings.Split(cells, "\n--\n") {
					if o = n.run(code); o.status != "ok" {
						break
					}
				}
				got := cmp.Or(o.sentence, strings.ReplaceAll(strings.TrimSpace(o.views), "\n\n", "\n"))
				if got != want && got != caret.ReplaceAllString(want, "") || o.sentence != "" && o.stderr != "" {
					t.Errorf("got\n%s\nwant\n%s\nin %+v", got, want, o)
				}
			})
		}
	}
}
