package main

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fenced   = regexp.MustCompile("(?ms)^````.*?^````|^```.*?^```")
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unspoken = regexp.MustCompile(`[^\pL\pN _-]`)
	ourPath  = regexp.MustCompile(`[\s` + "`" + `](?:\./)?((?:engine|kernelext|notebooks|scripts|\.ci)/[\w./-]*\w)`)
)

func pages() []string {
	docs, _ := filepath.Glob("docs/*.md")
	return append(docs, "README.md", "README.es.md")
}

func read(t *testing.T, page string) string {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func prose(t *testing.T, page string) string { return fenced.ReplaceAllString(read(t, page), "") }

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) (names []string) {
	for _, h := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.ReplaceAll(unspoken.ReplaceAllString(strings.ToLower(strings.TrimSpace(h[1])), ""), " ", "-"))
	}
	return names
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	for _, page := range pages() {
		for _, l := range link.FindAllStringSubmatch(prose(t, page), -1) {
			address, err := url.Parse(l[1])
			if err != nil {
				t.Errorf("%s: %v", page, err)
				continue
			}
			if address.IsAbs() {
				continue
			}
			target := page
			if address.Path != "" {
				target = filepath.Join(filepath.Dir(page), address.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, l[1])
			} else if address.Fragment != "" && !slices.Contains(anchors(t, target), address.Fragment) {
				t.Errorf("%s links to %s, which has no such heading", page, l[1])
			}
		}
	}
}

func TestEveryPathInTheDocsExists(t *testing.T) {
	for _, page := range pages() {
		for _, p := range ourPath.FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(p[1]); err != nil && !strings.Contains(p[1], "NAME") && !strings.HasSuffix(p[1], "_") {
				t.Errorf("%s names %s, which does not exist", page, p[1])
			}
		}
	}
}

func TestTheReadmeLeadsToEveryPage(t *testing.T) {
	readme := read(t, "README.md")
	for _, page := range pages() {
		if page != "README.md" && !strings.Contains(readme, "]("+filepath.ToSlash(page)+")") {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func TestTheBeliefPagesProgramPrintsWhatItSays(t *testing.T) {
	said := regexp.MustCompile("(?s)prints `(.*?)`:\n\n```go\n(.*?)```").FindStringSubmatch(read(t, "docs/pokemon-belief.md"))
	if said == nil {
		t.Fatal("the page has no program")
	}
	program := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(program, []byte(said[2]), 0o644); err != nil {
		t.Fatal(err)
	}
	if printed, err := exec.Command("go", "run", program).CombinedOutput(); err != nil || string(printed) != said[1]+"\n" {
		t.Errorf("%v: %s", err, printed)
	}
}
