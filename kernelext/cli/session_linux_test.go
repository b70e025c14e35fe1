package cli

import (
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/tools/txtar"
)

// longestWait bounds each wait. It only ends a test that is already failing.
const longestWait = time.Minute

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A desk is a folder to run commands in, which also holds their home and their temporary files.
type desk struct {
	dir string
	env []string
}

func newDesk(t *testing.T) *desk {
	repo, noRepo := filepath.Abs("../..")
	archive, noArchive := txtar.ParseFile("testdata/interrupt/files.txtar")
	must(t, errors.Join(noRepo, noArchive))
	dir := t.TempDir()
	home, temp := filepath.Join(dir, "home"), filepath.Join(dir, "tmp")
	must(t, errors.Join(os.Mkdir(home, 0o755), os.Mkdir(temp, 0o755)))
	for _, f := range archive.Files {
		path := filepath.Join(dir, f.Name)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, f.Data, 0o755)))
	}
	return &desk{dir, append(os.Environ(), "REPO="+repo, "SAMUEL_HOME="+home, "TMPDIR="+temp, "SAMUEL_LANG=en", "SAMUEL_UNATTENDED=")}
}

// files returns the hash of every file, and of nothing for a folder.
func (d *desk) files(t *testing.T) map[string][sha256.Size]byte {
	hashes := map[string][sha256.Size]byte{}
	must(t, fs.WalkDir(os.DirFS(d.dir), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(d.dir, name))
		hashes[name] = sha256.Sum256(data)
		return err
	}))
	return hashes
}

// finish runs a command to its end.
func (d *desk) finish(t *testing.T, line string) (output string, status int) {
	s := d.start(t, "", strings.Fields(line)...)
	status = s.wait(t)
	return s.output(), status
}

// A session is samuel as a terminal would run it. All that it starts stays in the session, even as an orphan.
type session struct {
	*desk
	id    int
	log   string
	cmd   *exec.Cmd
	ended chan struct{}
}

func (d *desk) start(t *testing.T, typed string, args ...string) *session {
	s := &session{desk: d, log: filepath.Join(t.TempDir(), "output"), cmd: exec.Command("samuel", args...), ended: make(chan struct{})}
	log, noLog := os.Create(s.log)
	keyboard, noKeyboard := s.cmd.StdinPipe()
	s.cmd.Dir, s.cmd.Env, s.cmd.Stdout, s.cmd.Stderr, s.cmd.SysProcAttr = d.dir, d.env, log, log, &syscall.SysProcAttr{Setsid: true}
	must(t, errors.Join(noLog, noKeyboard, s.cmd.Start(), log.Close()))
	s.id = s.cmd.Process.Pid
	_, _ = io.WriteString(keyboard, typed) // a command that has failed shows in its status
	go func() {
		_ = s.cmd.Wait()
		close(s.ended)
	}()
	t.Cleanup(func() {
		for _, p := range s.processes() {
			_ = syscall.Kill(p.id, syscall.SIGKILL)
		}
		<-s.ended
	})
	return s
}

func (s *session) output() string {
	data, _ := os.ReadFile(s.log)
	return string(data[max(0, len(data)-2000):])
}

func (s *session) over() bool {
	select {
	case <-s.ended:
		return true
	default:
		return false
	}
}

func eventually(holds func() bool) bool {
	for limit := time.Now().Add(longestWait); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			return false
		}
	}
	return true
}

func (s *session) await(t *testing.T, atWork evidence) {
	t.Helper()
	if !eventually(func() bool { return s.over() || atWork(s) }) || s.over() {
		t.Fatalf("it was never seen at work, and said: %s", s.output())
	}
}

func (s *session) wait(t *testing.T) (status int) {
	t.Helper()
	if !eventually(s.over) {
		t.Fatalf("it does not end, and said: %s", s.output())
	}
	return s.cmd.ProcessState.ExitCode()
}

// awaitNobody allows for the moment that a killed process takes to go.
func (s *session) awaitNobody(t *testing.T) {
	t.Helper()
	if !eventually(func() bool { return len(s.processes()) == 0 }) {
		t.Errorf("these are still running: %+v", s.processes())
	}
}

type process struct {
	id   int
	name string
	// ticks is its processor time, in hundredths of a second.
	ticks int
}

// processes lists those of the session that are alive. proc(5) describes the fields.
func (s *session) processes() (alive []process) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		data, _ := os.ReadFile(path) // it may have just ended
		name, rest, _ := strings.Cut(string(data), ") ")
		if fields := strings.Fields(rest); len(fields) > 12 && fields[0] != "Z" && fields[3] == strconv.Itoa(s.id) {
			id, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			ticks, _ := strconv.Atoi(fields[11])
			alive = append(alive, process{id, name, ticks})
		}
	}
	return alive
}

// An evidence is a sign that a command is at work.
type evidence func(*session) bool

// thinking is several times the processor time that samuel takes to start, in ticks.
const thinking = 20

// busy holds once samuel has been thinking, and delegating once a process that it started has.
func busy(s *session) bool       { return s.spent(true) >= thinking }
func delegating(s *session) bool { return s.spent(false) >= thinking }

// refereeing allows for the time that Showdown takes to load.
func refereeing(s *session) bool { return s.spent(false) >= 8*thinking }

// spent returns the most ticks of the session's leader, or of any other of its processes.
func (s *session) spent(leader bool) (ticks int) {
	for _, p := range s.processes() {
		if (p.id == s.id) == leader {
			ticks = max(ticks, p.ticks)
		}
	}
	return ticks
}

func said(text string) evidence {
	return func(s *session) bool { return strings.Contains(s.output(), text) }
}

func exists(name string) evidence { return holds(name, "") }

func holds(name, text string) evidence {
	return func(s *session) bool {
		data, err := os.ReadFile(filepath.Join(s.dir, name))
		return err == nil && strings.Contains(string(data), text)
	}
}
