package installed

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// A machine is what a student has after the first set-up.
type machine struct {
	// tools is all of PATH but samuel. It also holds this test program and its data.
	tools    string
	showdown string
	// copies says where each tree that was lent has gone.
	copies map[string]string
}

func newMachine(t *testing.T) machine {
	m := machine{tools: studentFolder(t, "tools"), showdown: showdowntest.Need(t).Folder, copies: map[string]string{}}
	// The packages that Showdown needs are beside it.
	m.showdown = m.lend(t, m.showdown, filepath.Dir(m.showdown))

	run(t, ".", "install", must(os.Executable()), filepath.Join(m.tools, "tests"))
	run(t, ".", "install", "-m", "644", "testdata/everything.txtar", repository+"/engine/pokemon/replay/testdata/battle.log", m.tools)

	node := must(filepath.EvalSymlinks(testtool.Find(t, "node")))
	// A copy of conda's Node.js would look for OpenSSL's settings where it was installed.
	m.add(t, "node", "/usr/bin/env", "OPENSSL_CONF="+os.DevNull, m.lend(t, node, prefixOf(node)))
	jupyter := must(filepath.EvalSymlinks(testtool.Find(t, "jupyter")))
	lent := m.lend(t, jupyter, prefixOf(jupyter))
	for _, name := range []string{"jupyter", "jupyter-lab", "jupyter-execute"} {
		if bin := filepath.Dir(lent); lent == jupyter {
			m.add(t, name, testtool.Find(t, name))
		} else {
			// A script's first line still names the Python that is out of reach.
			m.add(t, name, filepath.Join(bin, "python"), filepath.Join(bin, name))
		}
	}
	for name, flag := range map[string]string{"node": "--eval=0", "jupyter": "--data-dir"} {
		cmd := exec.Command(filepath.Join(m.tools, name), flag)
		cmd.Dir, cmd.Env, cmd.SysProcAttr = m.tools, []string{"HOME=" + m.tools}, student(false)
		if said, err := cmd.CombinedOutput(); err != nil {
			t.Logf("%v\n%s", err, said)
			testtool.Missing(t, "a "+name+" that runs with neither root nor the environment")
		}
	}
	return m
}

// prefixOf returns the folder that holds a program's bin and its libraries.
func prefixOf(program string) string { return filepath.Dir(filepath.Dir(program)) }

// add puts on the student's PATH a program that runs this command.
func (m machine) add(t *testing.T, name string, command ...string) {
	script := "#!/bin/sh\nexec"
	for _, word := range command {
		script += fmt.Sprintf(" '%s'", strings.ReplaceAll(word, "'", `'\''`))
	}
	file := filepath.Join(m.tools, name)
	check(t, os.WriteFile(file, []byte(script+` "$@"`+"\n"), 0o755))
	check(t, os.Chmod(file, 0o755))
}

// lend returns a path at which the student finds file. If root keeps it where
// nobody else may look, as in its home, that takes a copy of the tree that holds it.
func (m machine) lend(t *testing.T, file, tree string) string {
	if withinReach(tree) {
		return file
	}
	if m.copies[tree] == "" {
		copied := filepath.Join(studentFolder(t, "lent"), filepath.Base(tree))
		if exec.Command("cp", "--archive", "--link", tree, copied).Run() != nil { // links cannot cross file systems
			check(t, os.RemoveAll(copied))
			run(t, ".", "cp", "--archive", tree, copied)
		}
		m.copies[tree] = copied
	}
	return filepath.Join(m.copies[tree], must(filepath.Rel(tree, file)))
}

// withinReach reports whether the student can enter a folder.
func withinReach(dir string) bool {
	cmd := exec.Command("/bin/sh", "-c", ":")
	cmd.Dir, cmd.SysProcAttr = dir, student(false)
	return cmd.Run() == nil
}

// studentFolder returns a new folder that the student can write in, unlike that of t.TempDir.
func studentFolder(t *testing.T, name string) string {
	parent := os.TempDir()
	if !withinReach(parent) {
		parent = "/tmp"
	}
	dir := must(os.MkdirTemp(parent, name+" "))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if os.Geteuid() == 0 {
		check(t, os.Chown(dir, nobody, nobody))
	}
	return dir
}
