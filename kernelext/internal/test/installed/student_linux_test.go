package installed

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/sys/unix"
)

// nobody is the account that plays the student when root runs the tests.
const nobody = 65534

// exitNoLoopback is how the student's tests say that their network namespace is of no use.
const exitNoLoopback = 77

// student describes a process that is not root's and, if offline, has a network to itself.
func student(offline bool) *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{}
	if offline {
		attr.Cloneflags, attr.AmbientCaps = syscall.CLONE_NEWNET, []uintptr{unix.CAP_NET_ADMIN} // to bring its loopback up
	}
	if uid, gid := os.Geteuid(), os.Getegid(); uid == 0 {
		attr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	} else if offline {
		attr.Cloneflags |= syscall.CLONE_NEWUSER
		attr.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: uid, Size: 1}}
		attr.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: gid, Size: 1}}
	}
	return attr
}

// runEverything runs [TestAsAStudent] on the samuel in a folder, with nothing of this process's environment.
func (m machine) runEverything(t *testing.T, folder, version string, archive bool) {
	try := func(offline bool) (*exec.Cmd, error) {
		cmd := exec.CommandContext(t.Context(), filepath.Join(m.tools, "tests"), "-test.run=^TestAsAStudent$", "-test.timeout=15m")
		cmd.Env = []string{
			"PATH=" + folder + ":" + m.tools, "VERSION=" + version, "SAMUEL_SHOWDOWN=" + m.showdown,
			"STUDENT_FOLDER=" + studentFolder(t, "Clase de Ñuño"), fmt.Sprint("OFFLINE=", offline), fmt.Sprint("ARCHIVE=", archive),
		}
		if testing.Verbose() {
			cmd.Args = append(cmd.Args, "-test.v")
		}
		cmd.Dir, cmd.Stdout, cmd.SysProcAttr = m.tools, t.Output(), student(offline)
		cmd.Stderr = cmd.Stdout
		return cmd, cmd.Run()
	}
	cmd, err := try(true)
	if cmd.Process == nil || cmd.ProcessState.ExitCode() == exitNoLoopback {
		t.Logf("there is no network namespace to be had (%v), so only a proxy watches for requests", err)
		_, err = try(false)
	}
	check(t, err)
}

// raiseLoopback readies a new network namespace, and checks that it leads nowhere.
func raiseLoopback() error {
	socket := must(unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0))
	request := must(unix.NewIfreq("lo"))
	request.SetUint16(unix.IFF_UP)
	err := errors.Join(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request), unix.Close(socket))
	for _, device := range must(net.Interfaces()) {
		if device.Flags&net.FlagUp != 0 && device.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("%s is up", device.Name)
		}
	}
	return err
}

func TestAsAStudent(t *testing.T) {
	folder := os.Getenv("STUDENT_FOLDER")
	if folder == "" {
		t.Skip("TestInstalled runs this")
	}
	if os.Geteuid() == 0 {
		t.Fatal("the student is root")
	}
	if os.Getenv("OFFLINE") == "true" {
		if err := raiseLoopback(); err != nil {
			fmt.Println(err)
			os.Exit(exitNoLoopback)
		}
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("something asked the network for %s", r.Host)
		w.WriteHeader(http.StatusBadGateway)
	}))
	t.Cleanup(proxy.Close)
	testscript.Run(t, testscript.Params{
		Files: []string{"everything.txtar"}, WorkdirRoot: folder,
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"serving": serving, "waiting": waiting, "ctrl-c": ctrlC, "get": get, "cell": cell},
		Condition: func(name string) (bool, error) { return name == "archive" && os.Getenv("ARCHIVE") == "true", nil },
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "casa de María")
			env.Vars = append(env.Vars, "HOME="+home, "LANG=C.UTF-8", "GOPROXY=off", "http_proxy="+proxy.URL, "https_proxy="+proxy.URL,
				"no_proxy=127.0.0.1,localhost", "VERSION="+os.Getenv("VERSION"), "SAMUEL_SHOWDOWN="+os.Getenv("SAMUEL_SHOWDOWN"))
			env.Values[serverKey{}] = new(*exec.Cmd)
			return errors.Join(os.Mkdir(home, 0o700), os.WriteFile(filepath.Join(env.WorkDir, "battle.log"), must(os.ReadFile("battle.log")), 0o644))
		},
	})
}
