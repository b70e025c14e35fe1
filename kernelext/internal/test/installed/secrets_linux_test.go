package installed

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// telling is how many letters and digits it takes for a piece of text to be recognised as itself.
const telling = 32

// gist keeps a text's letters and digits, so that neither layout nor quoting can hide it.
func gist(text []byte) []byte {
	kept := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text) && (text[i+1] == 'n' || text[i+1] == 't'):
			i++
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9':
			kept = append(kept, c)
		}
	}
	return kept
}

// A secret is a solution, a hidden test or a note, or one telling line of it.
type secret struct {
	where, text string
	gist        []byte
}

// secrets returns what the teacher's editions have and the students' lack.
func secrets(t *testing.T) (all []secret) {
	masters := must(lesson.Course(os.DirFS(repository)))
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		masters = append(masters, must(lesson.ParseMaster("nim.md", []byte(lesson.Example(lang)), lang)))
	}
	var public []byte
	for _, m := range masters {
		for _, lang := range m.Langs {
			given := map[string]string{}
			for _, c := range must(m.Edition(lang, lesson.Students)).Cells {
				given[c.ID] = c.Source
				if m.Name != "nim" { // the example's notebook is not in the program
					public = append(public, gist([]byte(c.Source))...)
				}
			}
			for _, c := range must(m.Edition(lang, lesson.Teacher)).Cells {
				if c.Source == given[c.ID] {
					continue
				}
				for _, text := range withheld(c.Source, given[c.ID]) {
					all = append(all, secret{fmt.Sprint(m.Name, " ", lang, " ", c.ID), text, gist([]byte(text))})
				}
			}
		}
	}
	// A hint, or a later lesson, may say the same on purpose.
	all = slices.DeleteFunc(all, func(s secret) bool { return len(s.gist) < telling || bytes.Contains(public, s.gist) })
	if len(all) < 400 {
		t.Fatalf("only %d secrets were found in the masters", len(all))
	}
	return all
}

// withheld returns each line of a solved cell that the students' cell lacks, and each run of such
// lines. A run too short to tell, such as "square := 7", takes in the lines around it until it does.
func withheld(solved, given string) (pieces []string) {
	lines := slices.Collect(strings.Lines(solved + "\n"))
	lacking := func(i int) bool { return i < len(lines) && !strings.Contains("\n"+given+"\n", "\n"+lines[i]) }
	for start := 0; start < len(lines); start++ {
		if !lacking(start) {
			continue
		}
		end := start
		for ; lacking(end); end++ {
			pieces = append(pieces, lines[end])
		}
		run := ""
		for around := 0; len(gist([]byte(run))) < telling && around <= len(lines); around++ {
			run = strings.Join(lines[max(start-around, 0):min(end+around, len(lines))], "")
		}
		pieces, start = append(pieces, run), end
	}
	return pieces
}

// inflated returns data, and all that is compressed anywhere inside it.
func inflated(data []byte) [][]byte {
	parts := [][]byte{data}
	add := func(r io.Reader, err error) {
		if err != nil {
			return
		}
		if inner, _ := io.ReadAll(r); len(inner) >= telling { // whatever follows a stream looks like damage
			parts = append(parts, inflated(inner)...)
		}
	}
	for i := range len(data) - 22 {
		switch rest := data[i:]; {
		case rest[0] == 0x1f && rest[1] == 0x8b && rest[2] == 8:
			add(gzip.NewReader(bytes.NewReader(rest)))
		case rest[0] == 0x78 && (rest[1] == 0x01 || rest[1] == 0x5e || rest[1] == 0x9c || rest[1] == 0xda):
			add(zlib.NewReader(bytes.NewReader(rest)))
		case rest[0] == 'P' && string(rest[:4]) == "PK\x05\x06":
			if archive, err := zip.NewReader(bytes.NewReader(data), int64(i+22)); err == nil {
				for _, file := range archive.File {
					add(file.Open())
				}
			}
		}
	}
	return parts
}

// foundIn returns the secrets that data holds.
func foundIn(data []byte, all []secret) (found []secret) {
	byStart := map[[telling]byte][]secret{}
	for _, s := range all {
		byStart[[telling]byte(s.gist)] = append(byStart[[telling]byte(s.gist)], s)
	}
	for _, part := range inflated(data) {
		for text := gist(part); len(text) >= telling; text = text[1:] {
			for _, s := range byStart[[telling]byte(text)] {
				if bytes.HasPrefix(text, s.gist) {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

// checkFolder searches every file in dir.
func checkFolder(t *testing.T, dir string, all []secret) {
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			for _, s := range foundIn(must(os.ReadFile(filepath.Join(dir, name))), all) {
				t.Errorf("%s holds, from %s:\n%s", name, s.where, s.text)
			}
		}
		return err
	}))
}

// checkNoSecrets searches every file of the students' archive. The same search must succeed in the teacher's program.
func checkNoSecrets(t *testing.T, students, teachers string) {
	all := secrets(t)
	checkFolder(t, students, all)
	// A master's lines alternate between the languages, so only single lines stand there as they do in an edition.
	lines := slices.DeleteFunc(all, func(s secret) bool { return strings.Count(s.text, "\n") > 1 })
	if found := foundIn(must(os.ReadFile(filepath.Join(teachers, "samuel"))), lines); len(found) < len(lines) {
		t.Errorf("the search finds only %d of %d lines in the teacher's program", len(found), len(lines))
	}
}

func TestTheSearchSeesThroughCompressionAndQuoting(t *testing.T) {
	const text = "if b.Wins(move) {\n\treturn \"a solution that is long enough\"\n}"
	var gzipped, deflated, zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	gz, zl := gzip.NewWriter(&gzipped), zlib.NewWriter(&deflated)
	for _, w := range []io.Writer{gz, zl, must(archive.Create("lesson.ipynb"))} {
		fmt.Fprintf(w, "%q%s", text, strings.Repeat("return a solution ", 50))
	}
	for _, w := range []io.Closer{gz, zl, archive} {
		check(t, w.Close())
	}
	for name, packed := range map[string]bytes.Buffer{"gzip": gzipped, "zlib": deflated, "zip": zipped} {
		program := slices.Concat([]byte("code before"), packed.Bytes(), bytes.Repeat([]byte("code after"), 5))
		if len(foundIn(program, []secret{{gist: gist([]byte(text))}})) == 0 {
			t.Errorf("%s hides a secret", name)
		}
	}
}
