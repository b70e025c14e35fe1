package cli_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A marking is a teacher's folder, in which a test runs "samuel grade".
type marking struct {
	*testing.T
	dir string
}

func (m marking) check(err error) {
	if m.Helper(); err != nil {
		m.Fatal(err)
	}
}

func (m marking) read(name string) string {
	data, err := os.ReadFile(filepath.Join(m.dir, name))
	m.check(err)
	return string(data)
}

func (m marking) write(name, text string) {
	m.check(os.WriteFile(filepath.Join(m.dir, name), []byte(text), 0o644))
}

// notebook is a lesson's Spanish edition for students, with the first so many exercises solved.
func (m marking) notebook(name string, solved int) []byte {
	master, err := lesson.ReadMaster("../../notebooks/source/"+name+".md", message.Spanish)
	m.check(err)
	nb, err := master.Edition(message.Spanish, lesson.Students)
	m.check(err)
	parts, err := master.Parts(message.Spanish)
	m.check(err)
	answers := slices.DeleteFunc(parts, func(p lesson.Part) bool { return !p.Answer || p.Kind != lesson.Code })
	for _, answer := range answers[:solved] {
		nb.Cells[slices.IndexFunc(nb.Cells, func(c lesson.Cell) bool { return c.ID == answer.ID })].Source = answer.Solved
	}
	data, err := nb.Encode()
	m.check(err)
	return data
}

// grade zips the files as Moodle does, and grades them.
func (m marking) grade(files map[string][]byte) {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for name, data := range files {
		entry, err := w.Create(name)
		m.check(err)
		_, err = entry.Write(data)
		m.check(err)
	}
	m.check(w.Close())
	m.write("entregas.zip", zipped.String())
	repo, err := filepath.Abs("../..")
	m.check(err)
	cmd := exec.CommandContext(m.Context(), "samuel", "grade", "entregas.zip", "--out", "notas", "--worksheet", "moodle.csv", "--lang", "es")
	cmd.Dir, cmd.Env = m.dir, append(os.Environ(), "REPO="+repo)
	if said, err := cmd.CombinedOutput(); err != nil {
		m.Fatalf("%v\n%s", err, said)
	}
}

// expect compares each row's grade, and how its comment ends.
func (m marking) expect(want ...[2]string) {
	m.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(m.read("notas/worksheet.csv"), "\ufeff"))).ReadAll()
	m.check(err)
	for i, w := range want {
		if row := rows[i+1]; row[3] != w[0] || !strings.HasSuffix(row[5], w[1]) || (row[5] == "") != (w[1] == "") {
			m.Errorf("got %q, want %q", row, w)
		}
	}
}

func TestLessonThreeIsMarkedTwiceWithATeachersEditBetween(t *testing.T) {
	t.Parallel()
	m := marking{t, t.TempDir()}
	m.write("moodle.csv", `Identificador,"Nombre completo",Grupo,Calificación,"Calificación máxima","Comentarios de retroalimentación"
"Participante 1","Ana Gil","3ºA/B: Rojo",,"10,00",
"Participante 2","Íñigo Paz","3ºA/B: Rojo",,"10,00",
"Participante 3","Eva Sanz",Azul,,"10,00",
"Participante 4","Leo Rey",Azul,,"10,00",
"Participante 5","Noa Sol","Grupo por defecto",,"10,00",
`)
	// Each group's number is that of a participant outside it, and both hand in their whole folder.
	const red, blue = "3ºAB Rojo_5_assignsubmission_file/", "Azul_1_assignsubmission_file/"
	whole := m.notebook("03-samuel", 3)
	files := map[string][]byte{red + "03-samuel.ipynb": whole, blue + "03-samuel.ipynb": m.notebook("03-samuel", 2)}
	for _, other := range []string{"00-welcome", "02-five-steps", "04-q-table"} {
		files[red+other+".ipynb"], files[blue+other+".ipynb"] = m.notebook(other, 0), m.notebook(other, 0)
	}
	m.grade(files)
	full, half := [2]string{"10,00", "Conseguido."}, [2]string{"5,00", "Sin empezar."}
	m.expect(full, full, half, half, [2]string{})

	edited := strings.Replace(m.read("notas/worksheet.csv"), `Eva Sanz,Azul,"5,00"`, `Eva Sanz,Azul,"6,5"`, 1)
	m.write("notas/worksheet.csv", strings.Replace(edited, "Conseguido.\n", "Conseguido. ¡Muy bien!\n", 1))
	files[blue+"03-samuel.ipynb"], files["Grupo por defecto_assignsubmission_file/tarde.ipynb"] = whole, whole
	m.grade(files)
	m.expect([2]string{"10,00", "Conseguido. ¡Muy bien!"}, full, [2]string{"6,5", "la ha puesto tu docente."}, full, full)
	for page, want := range map[string]string{"Eva-Sanz-3": "La nota es 6,5 sobre 10", "Leo-Rey-4": "4 de 4 puntos", "Noa-Sol-5": "4 de 4 puntos"} {
		if !strings.Contains(m.read("notas/feedback/"+page+".html"), want) {
			t.Errorf("the page %s does not say %q", page, want)
		}
	}
}
