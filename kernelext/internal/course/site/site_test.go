package site

import (
	"bytes"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

const repository = "../../../.."

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func course(t testing.TB) []*lesson.Master {
	masters, err := lesson.Course(os.DirFS(repository))
	check(t, err)
	return masters
}

func options(t testing.TB, audience lesson.Audience, sources ...string) Options {
	masters, err := lesson.Load(sources, course(t), message.English)
	check(t, err)
	return Options{Masters: masters, Audience: audience, Examples: os.DirFS(repository + "/scripts"), Jobs: 2}
}

// folderWith returns a new folder that holds the files, in which ~~~ stands for a fence.
func folderWith(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(file), 0o755))
		check(t, os.WriteFile(file, []byte(strings.ReplaceAll(text, "~~~", "```")), 0o644))
	}
	return dir
}

func contents(t testing.TB, dir string) map[string][]byte {
	files := map[string][]byte{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

func exported(t testing.TB, o Options) (map[string][]byte, Result) {
	dir := t.TempDir()
	result, err := Export(t.Context(), dir, o)
	check(t, err)
	return contents(t, dir), result
}

func document(t testing.TB, data []byte) *html.Node {
	root, err := html.Parse(bytes.NewReader(data))
	check(t, err)
	return root
}

// checkLinks fails for an address that is not relative, or whose file or heading the site lacks.
func checkLinks(t *testing.T, files map[string][]byte) {
	ids := map[string]bool{}
	links := map[string]string{}
	for name, data := range files {
		if ids[name+"#"] = true; path.Ext(name) != ".html" {
			continue
		}
		for n := range document(t, data).Descendants() {
			ids[name+"#"+get(n, "id")] = true
			address, err := url.Parse(get(n, "href") + get(n, "src"))
			switch {
			case err != nil, address.Scheme == "" && strings.HasPrefix(address.Path, "/"), address.Host != "" && n.Data != "a":
				t.Errorf("%s has %s %v", name, n.Data, n.Attr)
			case address.Path != "" && address.Scheme == "":
				links[path.Join(path.Dir(name), address.Path)+"#"+address.Fragment] = name
			case address.Scheme == "":
				links[name+"#"+address.Fragment] = name
			}
		}
	}
	for to, from := range links {
		if !ids[to] {
			t.Errorf("%s links to %s, which is not there", from, to)
		}
	}
}

func wants(t *testing.T, files map[string][]byte, name string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if !bytes.Contains(files[name], []byte(piece)) {
			t.Errorf("%s lacks %s", name, piece)
		}
	}
}

func TestEveryLinkInTheCourseLeadsSomewhere(t *testing.T) {
	for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
		o := options(t, audience)
		o.Masters = course(t)
		editions, err := cut(o)
		check(t, err)
		s, err := draw(editions, o)
		check(t, err)
		checkLinks(t, s.files)
		for m, addresses := range s.missing {
			t.Errorf("%s has lost %q", m.Name, addresses)
		}
		wants(t, s.files, "es/03-samuel.html", `rel="prev" href="02-five-steps.html"`, `rel="next" href="04-q-table.html"`, `href="../en/03-samuel.html"`)
	}
}

func TestLessonsBecomePages(t *testing.T) {
	files, result := exported(t, options(t, lesson.Students, "testdata"))
	if want := []string{"en/corners.html", "es/corners.html", "es/notes.html"}; !slices.Equal(result.Pages, want) || result.Warnings != nil {
		t.Errorf("got %v, want %q", result, want)
	}
	checkLinks(t, files)
	wants(t, files, "en/index.html", ">Corners</a>", "<p>Open in a corner, as this script may.</p>")
	wants(t, files, "en/corners.html", `<span class="keyword">func</span>`, `data-state="not-started"`, "Try 3.", `href="../es/notes.html#M%C3%A1s"`)
	wants(t, files, "en/scripts/players/five-steps.go.html", `<span class="keyword">func</span> Move`)
	wants(t, files, "es/scripts/arduino/LEEME.md.html", `src="../../../scripts/arduino/wiring-es.svg"`)
	wants(t, files, "es/notes.html", "<h1>notes</h1>", `<td align="right">10<sup>2</sup></td>`, `href="../en/index.html"`)

	t.Run("a game is a labelled sample", func(t *testing.T) {
		games := find(document(t, files["en/corners.html"]), "figure")
		if len(games) != 2 {
			t.Fatalf("there are %d games", len(games))
		}
		for _, game := range games {
			if words := wordsOf(game); !strings.Contains(words, "a stand-in") || strings.Contains(words, "You (") {
				t.Errorf("a game says %q", words)
			}
		}
	})
	t.Run("a result waits for a prediction, unless it is a starter's", func(t *testing.T) {
		page := string(files["en/corners.html"])
		if strings.Count(page, `class="veil"`) != 1 || strings.Count(page, "This cell uses Move,") != 1 {
			t.Error("the wrong outputs are veiled or labelled")
		}
	})
	t.Run("nothing is live, repeated or secret", func(t *testing.T) {
		for _, piece := range []string{"data-live", "data-move", "data-answer", "<style", "<script>", "Leer en español"} {
			if bytes.Contains(files["en/corners.html"], []byte(piece)) {
				t.Errorf("the page has %s", piece)
			}
		}
		for name, data := range files {
			if bytes.Contains(data, []byte("SECRET")) {
				t.Errorf("%s gives a secret away", name)
			}
		}
	})
	t.Run("another run gives the same bytes", func(t *testing.T) {
		o := options(t, lesson.Students, "testdata")
		o.Jobs = 1
		if again, _ := exported(t, o); !maps.EqualFunc(files, again, bytes.Equal) {
			t.Error("the sites differ")
		}
	})
}

func TestTheTeachersEditionHasEverything(t *testing.T) {
	o := options(t, lesson.Teacher, "testdata/corners.md")
	o.Masters[0].Langs = []message.Lang{message.English}
	files, result := exported(t, o)
	checkLinks(t, files)
	wants(t, files, "en/corners.html", "SECRET note", "<samp>SECRET print", "<p>SECRET test", "SECRET solution", `data-state="done"`, "noindex")
	wants(t, files, "files/corners/answers.txt", "SECRET file")
	if len(result.Warnings) != 1 || !strings.HasSuffix(result.Warnings[0].Error(), "notes.ipynb#Más") {
		t.Errorf("the warnings are %v", result.Warnings)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	dir := folderWith(t, map[string]string{"private.txt": "x", "in/año & #1 100%.md": `# A &lt;b onclick=x&gt; "title"

<script>alert(1)</script><iframe src="pic.png"></iframe><p onclick="x" style="color: red">Kept</p><svg onload="x"><a href="x">Drawn</a></svg>

[Run](javascript:alert(1)) [Up](../private.txt) [Other](other.md) ![Far](https://example.invalid/a.png) ![Near](<my pic.png>)

~~~go
%%
fmt.Println("</samp><b onclick=x>")
lab.Show("<b onclick=x>")
~~~

~~~go tags=["raises-exception"]
%%
panic("<b onclick=x>")
~~~
`, "in/my pic.png": "picture", "in/other.md": "another master"})
	files, result := exported(t, options(t, lesson.Students, filepath.Join(dir, "in/año & #1 100%.md")))
	checkLinks(t, files)
	page := document(t, files["en/año & #1 100%.html"])
	main := find(page, "main")[0]
	for n := range main.Descendants() {
		if n.Type == html.ElementNode && slices.Contains([]string{"script", "iframe", "svg", "b"}, n.Data) ||
			get(n, "onclick")+get(n, "style") != "" || strings.HasPrefix(get(n, "href"), "javascript") {
			t.Errorf("the page has %s %v", n.Data, n.Attr)
		}
	}
	if got := wordsOf(find(page, "title")[0]); got != `A <b onclick=x> "title"` {
		t.Errorf("the title is %q", got)
	}
	// The title, three lines of code, and what each of them shows.
	if words := wordsOf(main); strings.Count(words, "<b onclick=x>") < 7 || !strings.Contains(words, "Run Up Other Far") {
		t.Errorf("the page says %q", words)
	}
	var published []string
	for name := range files {
		if strings.HasPrefix(name, "files/") {
			published = append(published, path.Base(name))
		}
	}
	if !slices.Equal(published, []string{"my pic.png"}) || len(result.Warnings) != 1 {
		t.Errorf("it published %q, and warned of %v", published, result.Warnings)
	}
}

func TestAPicturePastedInJupyterIsShown(t *testing.T) {
	files, _ := exported(t, options(t, lesson.Students, folderWith(t, map[string]string{"a.ipynb": `{"cells": [
		{"cell_type": "markdown", "source": "![A](attachment:a%20b.png)", "attachments": {"a b.png": {"image/png": "AAAA"}}}]}`})))
	wants(t, files, "en/a.html", `src="data:image/png;base64,AAAA"`)
}

func TestAFailureNamesItsLineInTheMaster(t *testing.T) {
	dir := folderWith(t, map[string]string{
		"helper.go": "func Move(b lab.Board) int { return b.Random() }",
		"a.md": `~~~go
func Half(n int) int {
	return 1 / n
}
~~~

~~~go
%%
lab.Watch(lab.TicTacToe, lab.Script("helper.go").Move, lab.Random)
Half(0)
~~~`})
	_, err := Export(t.Context(), filepath.Join(dir, "site"), options(t, lesson.Students, dir))
	if err == nil || message.Refused(err) || !strings.Contains(err.Error(), "a.md:3: ") || !strings.Contains(err.Error(), "zero") {
		t.Errorf("got %v", err)
	}
	if files := contents(t, dir); len(files) != 2 {
		t.Errorf("the folder has %d files", len(files))
	}
}

func TestHighlightingKeepsEveryByte(t *testing.T) {
	piece := rapid.SampledFrom([]string{"%%", "%", "\n", "\r", "func", " ", `"`, "`", "'", "//", "/*", "*/", "1e", "int", "ñ", "\ufeff", "\xff", `\`, "<"})
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		if got := textOf(listing(source, true)); got != source {
			t.Fatalf("got %q", got)
		}
	})
	const source = "%%\nif len(s) % 2 == 0 { f(\"for\") } // if"
	var got []string
	for _, s := range spans(source) {
		got = append(got, s.class+" "+source[s.from:s.to])
	}
	if want := []string{"magic %%", "keyword if", "builtin len", "number 2", "number 0", `string "for"`, "comment // if"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
