package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type entry struct {
	zip.FileHeader
	content string
}

// holding returns an entry as macOS or Linux writes it: in UTF-8, with no flag to say so.
func holding(name, content string) entry {
	const unix = 3 << 8
	size := uint64(len(content))
	return entry{zip.FileHeader{Name: name, CreatorVersion: unix, CRC32: crc32.ChecksumIEEE([]byte(content)), CompressedSize64: size, UncompressedSize64: size}, content}
}

func named(names ...string) (entries []entry) {
	for _, name := range names {
		entries = append(entries, holding(name, "work"))
	}
	return entries
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func zipped(entries ...entry) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, e := range entries {
		must(must(w.CreateRaw(&e.FileHeader)).Write([]byte(e.content)))
	}
	return must(&out, w.Close()).String()
}

func save(folder, name, content string) string {
	path := filepath.Join(folder, name)
	must(path, os.MkdirAll(filepath.Dir(path), 0o700))
	return must(path, os.WriteFile(path, []byte(content), 0o600))
}

// summary gives each file as "student#id=text", or with "!" and its problem.
func summary(path string) string {
	files, err := Read(path, ".ipynb")
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, f := range files {
		line := strings.TrimSuffix(f.Student+"#"+f.ID, "#")
		if f.Problem != nil {
			lines = append(lines, line+"!"+f.Problem.Error())
		} else {
			lines = append(lines, line+"="+must(f.Text(1<<20)))
		}
	}
	return strings.Join(lines, "|")
}

func TestFoldersAndZipsSayWhoseEachFileIs(t *testing.T) {
	for paths, want := range map[string]string{
		"Ana_M_7_assignsubmission_file/x.ipynb|Bo_8_assignsubmission_file_/a/x.IPYNB|notas.csv":                              "Ana_M#7=work|Bo#8=work",
		"t/Ana_7_assignsubmission_file_x_1_y.ipynb|t/Ana_7_assignsubmission_onlinetext_o.html":                               "Ana#7=work",
		"Ana_7_assignsubmission_file/x.ipynb|Ana_8_assignsubmission_file_x.pdf":                                              "Ana#7=work|Ana#8!No .ipynb file was handed in, only x.pdf.",
		"Ana Gil_7/x.ipynb|Bo_8_/x.ipynb|Eva_9_Archivos enviados/x.ipynb":                                                    "Ana Gil#7=work|Bo#8=work|Eva#9=work",
		"Ana Gil_7_01-first.ipynb|Bo Li_8_entrega_archivo_x.ipynb":                                                           "Ana Gil#7=work|Bo Li#8=work",
		"Default group_assignsubmission_file/x.ipynb|Team 2_7_assignsubmission_file/x.ipynb":                                 "Default group=work|Team 2#7=work",
		"Default group_assignsubmission_file_x.ipynb|Default group_assignsubmission_file_Al_2_assignsubmission_file_y.ipynb": "Default group=work|Default group=work",
		"03.ipynb|03 (1).ipynb|03-Copy1.ipynb|03.pdf":                                                                        "03=work|03 (1)=work|03-Copy1=work",
		"a/03.ipynb|a/03 (1).ipynb|a (1)/03.ipynb":                                                                           "a=work|a=work|a (1)=work",
		"ana.ipynb|ana.ipynb.txt":                    "ana.ipynb=work|ana.ipynb.txt=work",
		"my lesson_3_ana.ipynb|my lesson_3_bo.ipynb": "my lesson_3_ana=work|my lesson_3_bo=work",
		"export/3B/ana.ipynb|export/3B/bo.ipynb":     "ana=work|bo=work",
		"Ana Gil_7/x.ipynb":                          "Ana Gil#7=work",
		"team_1/x.ipynb|team_2/x.ipynb":              "team_1=work|team_2=work",
		"ana_2026/x.ipynb|bo_2026/x.ipynb":           "ana_2026=work|bo_2026=work",
		"lesson_1_ana.ipynb|lesson_1_bo.ipynb":       "lesson_1_ana=work|lesson_1_bo=work",
		"3B/Zoe/x.ipynb.txt|3B/Zoe/a.png|3B/Óscar/x.ipynb.json|3B/Eva/.ipynb_checkpoints/x.ipynb":     "Óscar=work|Zoe=work",
		"c/a (1).ipynb|c/a.pdf|c/b-Copy1.ipynb|c/d - copia (2).ipynb|c/e.f.ipynb (1).txt|c/._g.ipynb": "a=work|b=work|d=work|e.f=work",
		"c/a.ipynb|__MACOSX/c/._a.ipynb|.DS_Store|Thumbs.db":                                          "a=work",
	} {
		folder, names := t.TempDir(), strings.Split(paths, "|")
		for _, name := range names {
			save(folder, name, "work")
		}
		for _, path := range []string{folder, save(t.TempDir(), "c.zip", zipped(named(names...)...))} {
			if got := summary(path); got != want {
				t.Errorf("%s in %s: got %s", paths, path, got)
			}
		}
	}
	if got := summary(save(t.TempDir(), "Ana (1).ipynb", "\ufeffa\r\n")); got != "Ana=a\n" {
		t.Errorf("a single file: got %q", got)
	}
}

func TestNoTwoLooseNotebooksAreOneStudent(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(03|ana|Ana)( \(1\)|\(2\)|-Copy1| - copia)?\.ipynb(\.txt)?`)
		names, students := rapid.SliceOfNDistinct(name, 1, 6, rapid.ID).Draw(t, "names"), map[string]bool{}
		for _, f := range must(Read(save(folder, "c.zip", zipped(named(names...)...)), ".ipynb")) {
			students[f.Student] = true
		}
		if len(students) != len(names) {
			t.Fatalf("%q belong to %v", names, students)
		}
	})
}

func TestNamesSurviveEveryEncoding(t *testing.T) {
	folder := t.TempDir()
	words := strings.Fields("José María Íñigo Álvaro Óscar Úrsula Érica Àngels Núria Muñoz Iván Agüero Gonçalo João Zoë Mercè Lluís Raúl Ramón Peña Mª Ibáñez RAMÓN MUÑOZ JOSÉ de_la Loïc Françoise")
	rapid.Check(t, func(t *rapid.T) {
		student := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 2, 4).Draw(t, "name"), " ")
		id := rapid.IntRange(1, 1e7).Draw(t, "id")
		name := fmt.Sprintf("%s_%d_assignsubmission_file%sx.ipynb", student, id, rapid.SampledFrom([]string{"/", "_/", "_", `\`}).Draw(t, "layout"))
		const dos, flaggedUTF8 = 0, 0x800
		entries := named(name, name, norm.NFD.String(name))
		entries[0].CreatorVersion, entries[0].Flags = dos, flaggedUTF8
		for _, page := range []*charmap.Charmap{charmap.CodePage437, charmap.CodePage850} {
			if raw, err := page.NewEncoder().String(name); err == nil {
				entries = append(entries, named(raw)...)
				entries[len(entries)-1].CreatorVersion = dos
			}
		}
		for _, e := range entries {
			if got := summary(save(folder, "c.zip", zipped(e))); got != fmt.Sprintf("%s#%d=work", student, id) {
				t.Fatalf("%q came out as %s", e.Name, got)
			}
		}
	})
}

func TestOneBadEntryStopsNoOther(t *testing.T) {
	entries := named("a.ipynb", "b.ipynb", "c.ipynb", "d.ipynb", "e.ipynb", "f.zip")
	entries[0].Flags = 1
	entries[1].CRC32++
	entries[2].UncompressedSize64 = 1
	entries[3].SetMode(os.ModeSymlink)
	entries[4].Method = 14
	entries = append(entries, holding("g.zip", zipped(named("../x.ipynb")...)),
		holding("h.zip", zipped(holding("deep.zip", zipped(named("x.ipynb")...)))),
		holding("I_3_assignsubmission_file_i.zip", zipped(named("J_4_assignsubmission_file/x.ipynb")...)))
	want := []string{
		"a!a.ipynb is protected by a password.", "b!b.ipynb is damaged inside the archive.", "c!c.ipynb is damaged inside the archive.",
		"d!d.ipynb is a link", "e!e.ipynb is compressed in a way", "f!f.zip is not a zip", "g!g.zip holds a path that leaves",
		"h!No .ipynb file was handed in, only deep.zip.", "I#3=work",
	}
	got := strings.Split(summary(save(t.TempDir(), "c.zip", zipped(entries...))), "|")
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got %q", got)
	}
}

func TestLinksInAFolderAreNotFollowed(t *testing.T) {
	folder, secret := t.TempDir(), save(t.TempDir(), "secret.ipynb", "secret")
	for name, target := range map[string]string{"a.ipynb": secret, "b": filepath.Dir(secret)} {
		must(name, os.Symlink(target, filepath.Join(folder, name)))
	}
	if got := summary(folder); strings.Count(got, "is a link") != 2 || strings.Contains(got, "secret") {
		t.Error(got)
	}
}

func TestAWholeArchiveIsRefusedByCause(t *testing.T) {
	huge := holding("x.ipynb", "")
	huge.UncompressedSize64 = 600 << 20
	many := slices.Repeat(named("x.png"), maxFiles)
	for content, want := range map[string]string{
		zipped(named("a.ipynb", "a/../../x")...):            "leaves its folder",
		zipped(named(`..\x.ipynb`)...):                      "leaves its folder",
		zipped(named(`C:\x.ipynb`)...):                      "leaves its folder",
		zipped(named("/x.ipynb")...):                        "leaves its folder",
		zipped(huge, huge):                                  "1 GB",
		zipped(holding("a.zip", zipped(huge, huge))):        "1 GB",
		zipped(append(many, holding("a.ipynb", ""))...):     "5,000 files",
		zipped(holding("a.zip", zipped(many...))):           "5,000 files",
		zipped(named("__MACOSX/._a.ipynb", ".DS_Store")...): "no student's work",
		"<html>Log in</html>":                               "not a zip",
	} {
		if _, err := Read(save(t.TempDir(), "c.zip", content), "ipynb"); !message.Refused(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestDamageIsNeverReadAsWork(t *testing.T) {
	folder, whole := t.TempDir(), zipped(append(named("a.ipynb"), holding("b.zip", zipped(named("x.ipynb")...)))...)
	rapid.Check(t, func(t *rapid.T) {
		data := []byte(whole)
		data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		files, err := Read(save(folder, "c.zip", string(data)), ".ipynb")
		if err != nil && !message.Refused(err) {
			t.Fatal(err)
		}
		for _, f := range files {
			if text, err := f.Text(1 << 10); f.Problem == nil && (err != nil || text != "work") {
				t.Fatalf("%s: %q, %v", f.Name, text, err)
			}
		}
	})
}

func TestTextIsLazyLimitedAndConcurrent(t *testing.T) {
	long := strings.Repeat("x", 2048)
	path := save(t.TempDir(), "c.zip", zipped(holding("a.ipynb", long), holding("b.zip", zipped(holding("x.ipynb", long)))))
	files := must(Read(path, ".ipynb"))
	var group sync.WaitGroup
	for i := range 40 {
		group.Go(func() {
			if text, err := files[i%2].Text(2048); text != long {
				t.Error(err)
			}
			if _, err := files[i%2].Text(1024); err == nil || !strings.Contains(err.Error(), "1 KB") {
				t.Errorf("past the limit: %v", err)
			}
		})
	}
	group.Wait()
	if _, err := files[0].Text(must(int64(2048), os.Remove(path))); err == nil {
		t.Error("the text was kept in memory")
	}
}
