package locker

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
)

// A child is this test run again in a process of its own, to be killed or to be given a small disk.
const childFolder = "LOCKER_TEST_FOLDER"

func child(t *testing.T, data string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childFolder+"="+data)
	return cmd
}

func nthText(n int) string { return strings.Repeat(fmt.Sprintf("%07d\n", n), 8000) }

// A machine saves one file again and again.
type machine struct {
	student, path string
	saved         int // the last that was acknowledged
}

func (m *machine) send(method, address, base, body string) (version, reply string, err error) {
	r := must(http.NewRequest(method, address+"/work/file?path="+m.path+"&base="+base, strings.NewReader(body)))
	r.Header.Set(portaltest.Header, m.student)
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return "", "", err
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, data)
	}
	return response.Header.Get("Samuel-Version"), string(data), err
}

// work saves until the server has gone.
func (m *machine) work(address string, underWay func()) {
	defer underWay()
	for {
		base, _, _ := m.send(http.MethodGet, address, "", "")
		if _, _, err := m.send(http.MethodPut, address, base, nthText(m.saved+1)); err != nil {
			return
		}
		m.saved++
		underWay()
	}
}

func TestKillingTheServerLosesNothingAcknowledged(t *testing.T) {
	if data := os.Getenv(childFolder); data != "" {
		c, listener := openClass(t, data), must(net.Listen("tcp", "127.0.0.1:0"))
		fmt.Println("http://" + listener.Addr().String())
		t.Fatal(http.Serve(listener, c.portal))
	}
	data, chance := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	machines := []*machine{{student: "ana", path: "a"}, {student: "ana", path: "b"}, {student: "ben", path: "a"}, {student: "ben", path: "b"}}
	for round := range 12 {
		server := child(t, data)
		lines := bufio.NewScanner(must(server.StdoutPipe()))
		if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "http://") {
		}
		var started, ended sync.WaitGroup
		for _, m := range machines {
			started.Add(1)
			ended.Go(func() { m.work(lines.Text(), sync.OnceFunc(started.Done)) })
		}
		started.Wait()
		time.Sleep(time.Duration(chance.IntN(30_000)) * time.Microsecond)
		_ = server.Process.Kill()
		ended.Wait()
		_ = server.Wait()

		c := openClass(t, data)
		for _, m := range machines {
			if got := string(must(c.Read(m.student, m.path))); m.saved <= round || got != nthText(m.saved) && got != nthText(m.saved+1) {
				t.Fatalf("save %d was acknowledged, and the file begins %.8q", m.saved, got)
			}
		}
		if drafts := must(filepath.Glob(filepath.Join(c.dir, "*", draftPrefix+"*"))); len(drafts) > 0 {
			t.Fatalf("a new start left %v", drafts)
		}
	}
}

func TestAFullDiskLosesNothingAcknowledged(t *testing.T) {
	data := os.Getenv(childFolder)
	if data == "" {
		cmd := child(t, t.TempDir())
		cmd.SysProcAttr = &syscall.SysProcAttr{ // where its mount is its own
			Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		}
		cmd.Env = append(cmd.Env, "LOCKER_TEST_MOUNT=1")
		out, err := cmd.CombinedOutput()
		if cmd.Process == nil {
			out, err = child(t, t.TempDir()).CombinedOutput()
		}
		if t.Logf("%s", out); err != nil {
			t.Fatal(err)
		}
		return
	}
	makeRoom := smallDisk(t, data)
	c := openClass(t, data)
	var texts []string
	for {
		text := strings.Repeat("x", 10_000*(len(texts)+1))
		request := fmt.Sprint("PUT /work/file?path=", len(texts))
		if portaltest.Send(c.portal, "ana", request, text).Code != 200 {
			c.says(507, request, text, "the disk may be full")
			c.says(507, "PUT /work/file?lang=es&path=0&base="+must(c.List("ana"))[0].Version, text, "esté lleno")
			break
		}
		texts = append(texts, text)
	}
	for _, c := range []*class{c, openClass(t, data)} {
		if stored := storedFiles(c.dir); len(texts) < 5 || len(stored) != len(texts) {
			t.Errorf("%d saves left %v", len(texts), stored)
		}
		for i, text := range texts {
			c.has(fmt.Sprint(i), text)
		}
	}
	if err := makeRoom(); err != nil {
		t.Fatal(err)
	}
	c.save("big", "", strings.Repeat("x", 500_000))
}

// smallDisk mounts one on dir if it may, and otherwise limits the size of this process's files.
func smallDisk(t *testing.T, dir string) (makeRoom func() error) {
	if os.Getenv("LOCKER_TEST_MOUNT") != "" && syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=512k") == nil {
		t.Log("on a small tmpfs")
		return func() error { return syscall.Mount("tmpfs", dir, "tmpfs", syscall.MS_REMOUNT, "size=4m") }
	}
	t.Log("with a limit on file size")
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100_050, Max: usual.Max}); err != nil { // in the middle of a record
		t.Fatal(err)
	}
	return func() error { return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) }
}
