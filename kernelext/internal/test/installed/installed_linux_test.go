package installed

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const repository = "../../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a command in dir, and returns what it prints.
func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return strings.TrimSpace(string(out))
}

// clone commits the files as they are now to a repository of its own, tags them, and clones that by its URL.
func clone(t *testing.T, tag string) string {
	testtool.Find(t, "git")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir := t.TempDir()
	origin := filepath.Join(dir, "origin.git")
	run(t, dir, "git", "init", "--quiet", "--bare", "--initial-branch=main", origin)
	git := func(args ...string) string {
		return run(t, repository, append([]string{"git", "--git-dir", origin, "--work-tree", ".", "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	}
	git("add", "--all")
	git("commit", "--quiet", "--message=Everything")
	git("tag", tag)
	for file := range strings.SplitSeq(git("ls-files", "-z"), "\x00") {
		// "go test" reuses a pass until a file changes that the test itself has looked at.
		must(os.Stat(filepath.Join(repository, file)))
	}
	run(t, dir, "git", "clone", "--quiet", "file://"+origin, "mi clon de Ramón")
	return filepath.Join(dir, "mi clon de Ramón")
}

// unpack checks an archive and unpacks it. It returns the folder that comes out, and its version.
func unpack(t *testing.T, archive, into string) (folder, version string) {
	name := filepath.Base(archive)
	stem, ours := strings.CutSuffix(name, "-linux-"+runtime.GOARCH+".tar.gz")
	if !ours {
		t.Fatalf("%s is not an archive for linux/%s", archive, runtime.GOARCH)
	}
	if said := run(t, filepath.Dir(archive), "sha256sum", "--check", "--strict", "--ignore-missing", "SHA256SUMS"); !strings.Contains(said, name) {
		t.Fatalf("SHA256SUMS does not list %s", name)
	}
	run(t, into, "tar", "-xzf", archive)
	return filepath.Join(into, strings.TrimSuffix(name, ".tar.gz")), strings.TrimPrefix(stem, "samuel-")
}

func TestInstalled(t *testing.T) {
	testtool.Long(t)
	const tag = "v0.99.0"
	m, checkout, programs := newMachine(t), clone(t, tag), studentFolder(t, "Programas de José")
	archive := os.Getenv("SAMUEL_ARCHIVE")
	if archive == "" {
		made := run(t, checkout, "env", "SAMUEL_VERSION=", "scripts/release.sh", filepath.Join(t.TempDir(), "la versión"), "linux/"+runtime.GOARCH)
		archive, _, _ = strings.Cut(made, "\n")
	} else if !filepath.IsAbs(archive) {
		archive = must(filepath.Abs(filepath.Join(repository, archive)))
	}
	unpacked, version := unpack(t, archive, programs)
	// With the release's settings nothing is compiled twice. $GOFLAGS may have turned off the version's stamp.
	run(t, checkout, "env", "GOBIN="+programs, "CGO_ENABLED=0", "go", "install", "-trimpath", "-buildvcs=true", ".")
	check(t, os.RemoveAll(filepath.Dir(checkout)))

	students := t.TempDir()
	run(t, students, "tar", "-xzf", strings.TrimSuffix(archive, ".tar.gz")+"-students.tar.gz", "--strip-components=1")
	run(t, students, "install", "samuel", filepath.Join(m.tools, "samuel-students"))

	t.Run("papers", func(t *testing.T) { checkPapers(t, unpacked) })
	t.Run("students", func(t *testing.T) {
		t.Parallel()
		checkNoSecrets(t, students, unpacked)
		checkStudentsProgram(t, students)
	})
	t.Run("archive", func(t *testing.T) {
		t.Parallel()
		m.runEverything(t, unpacked, version, true)
	})
	t.Run("go install", func(t *testing.T) {
		t.Parallel()
		m.runEverything(t, programs, tag, false)
	})
	t.Run("site", func(t *testing.T) {
		t.Parallel()
		checkSite(t, unpacked, programs)
	})
}

// checkSite exports the course for the browser, with the archive's program and with one that
// must download JupyterLite and compile the kernel. They must write the same site, with no secret in it.
func checkSite(t *testing.T, unpacked, installed string) {
	dir := t.TempDir()
	run(t, dir, "cp", filepath.Join(unpacked, "samuel"), ".")
	run(t, dir, "env", "-i", "SAMUEL_HOME=unused", "./samuel", "lesson", "export", "--runnable", "--out", "carried")
	if _, err := os.Stat(filepath.Join(dir, "unused")); err == nil {
		t.Error("the archive's program set something up")
	}
	export := []string{"SAMUEL_HOME=casa de Inés", filepath.Join(installed, "samuel"), "lesson", "export", "--runnable", "--out", "built"}
	run(t, dir, append([]string{"env"}, export...)...)
	run(t, dir, append([]string{"env", "-i"}, export...)...) // the second time it needs neither Go nor Python
	run(t, dir, "diff", "--recursive", "--brief", "carried", "built")

	site, all := filepath.Join(dir, "carried"), secrets(t)
	checkFolder(t, site, all)
	// The same search must see into the module.
	module := must(filepath.Glob(filepath.Join(site, "samuel", "kernel-*.wasm.gz")))
	if len(module) != 1 || foundIn(must(os.ReadFile(module[0])), []secret{{gist: gist([]byte(message.English.Text("site.course.about")))}}) == nil {
		t.Errorf("the search finds no sentence of ours in %q", module)
	}
}

// checkStudentsProgram checks that the students' build runs a lesson, and says why it does not mark one.
func checkStudentsProgram(t *testing.T, dir string) {
	run(t, dir, "./samuel", "lesson", "copy")
	run(t, dir, "./samuel", "lesson", "run", "samuel-lessons/en/01-first-player.ipynb", "--out", "ran.ipynb")
	for _, command := range []string{"grade ran.ipynb --out marks", "lesson build --solutions --out solved", "lesson new"} {
		cmd := exec.Command("./samuel", strings.Fields(command+" --lang en")...)
		cmd.Dir = dir
		if said, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), "needs the teacher's build") {
			t.Errorf("%s: %s", command, said)
		}
	}
}

// checkPapers checks what an archive holds beside the program.
func checkPapers(t *testing.T, unpacked string) {
	for file, text := range map[string]string{
		"LICENSE": "MIT", "README.md": "SAMUEL", "docs/install.md": "SHA256SUMS", "scripts/players/five-steps.go": "func Move",
		"scripts/hub/hub.env": "SAMUEL_LANG", "NOTICES.txt": "Apache License",
	} {
		if data, err := os.ReadFile(filepath.Join(unpacked, file)); !strings.Contains(string(data), text) {
			t.Errorf("the archive's %s lacks %q: %v", file, text, err)
		}
	}
	notices := string(must(os.ReadFile(filepath.Join(unpacked, "NOTICES.txt"))))
	for _, part := range []string{"== jupyterlite ==", "== jupyterlab-spanish ==", "== @jupyterlab/notebook "} {
		if !strings.Contains(notices, part) {
			t.Errorf("the archive has no notice for %s", part)
		}
	}
	for _, dependency := range must(buildinfo.ReadFile(filepath.Join(unpacked, "samuel"))).Deps {
		if !strings.Contains(notices, dependency.Path+"@"+dependency.Version) {
			t.Errorf("the archive has no notice for %s", dependency.Path)
		}
	}
}

func TestTheReleaseScriptSaysWhatIsWrong(t *testing.T) {
	bash, out := testtool.Find(t, "bash"), filepath.Join(t.TempDir(), "out")
	for want, args := range map[string][]string{
		`no target "plan9/amd64"`: {out, "plan9/amd64"},
		"name the folder first":   {"linux/amd64"},
		"go is not on PATH":       {out},
	} {
		cmd := exec.Command(bash, append([]string{repository + "/scripts/release.sh"}, args...)...)
		cmd.Env = []string{"PATH=" + t.TempDir()}
		if said, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(said), want) {
			t.Errorf("%q: %v: %s", args, err, said)
		}
	}
}
