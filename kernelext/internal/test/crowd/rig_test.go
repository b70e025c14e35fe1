package crowd

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const repository = "../../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// build returns the program, which SAMUEL_PROGRAM may name if it is built already.
func build(b *testing.B) string {
	if program := os.Getenv("SAMUEL_PROGRAM"); program != "" {
		return program
	}
	program := filepath.Join(b.TempDir(), "samuel")
	if said, err := exec.Command("go", "build", "-C", repository, "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, said)
	}
	return program
}

// command runs the program with its home among the tests' tools, where JupyterLite and the module outlast a run.
func command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, append(args, "--lang", "en")...)
	cmd.Env = append(os.Environ(), "SAMUEL_HOME="+cmp.Or(os.Getenv("SAMUEL_TOOLS"), filepath.Join(must(os.UserCacheDir()), "samuel-tools")))
	cmd.Stderr = os.Stderr
	return cmd
}

type server struct {
	b       *testing.B
	process *os.Process
	url     string
	teacher *browser
}

// serve starts a new class, with its teacher signed in and its course ready.
func serve(b *testing.B, program string) *server {
	cmd := command(program, "serve", "--data", b.TempDir(), "--addr", "127.0.0.1:0")
	lines := bufio.NewScanner(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	for link := regexp.MustCompile(`(http://127\.0\.0\.1:\d+)/(teacher/\S+)`); lines.Scan(); {
		if found := link.FindStringSubmatch(lines.Text()); found != nil {
			s := &server{b: b, process: cmd.Process, url: found[1] + "/"}
			s.teacher = s.browser()
			s.teacher.send("GET "+found[2], nil, io.Discard)
			s.awaitCourse()
			return s
		}
	}
	b.Fatal("the server did not start")
	return nil
}

func (s *server) awaitCourse() {
	early := s.join(-1)
	for end := time.Now().Add(10 * time.Minute); time.Now().Before(end); time.Sleep(time.Second) {
		response, err := early.client.Get(s.url + "lab/index.html")
		if err != nil {
			s.b.Fatal(err)
		}
		if _ = response.Body.Close(); response.StatusCode == http.StatusOK {
			return
		}
	}
	s.b.Fatal("the course is not ready")
}

// usage returns the server's peak memory and its processor time so far. Only Linux tells them.
func (s *server) usage() (megabytes float64, busy time.Duration) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Pid))
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Pid))
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')'):]))
		return must(strconv.ParseFloat(string(peak[1]), 64)) / 1024, time.Duration(must(strconv.Atoi(fields[12]))+must(strconv.Atoi(fields[13]))) * 10 * time.Millisecond
	}
	return 0, 0
}

// A browser has its own cookies and connections.
type browser struct {
	*server
	client http.Client
}

func (s *server) browser() *browser {
	return &browser{s, http.Client{Jar: must(cookiejar.New(nil)), Transport: &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 6}, Timeout: 5 * time.Minute}}
}

func (s *server) join(n int) *browser {
	student := s.browser()
	student.send("POST api/join", fmt.Appendf(nil, `{"nickname": "student %d"}`, n), io.Discard)
	return student
}

// send makes a request, which must succeed, and returns the size of the reply.
func (c *browser) send(request string, body []byte, reply io.Writer, headers ...string) int64 {
	method, path, _ := strings.Cut(request, " ")
	r := must(http.NewRequest(method, c.url+path, bytes.NewReader(body)))
	for header := range slices.Chunk(headers, 2) {
		r.Header.Set(header[0], header[1])
	}
	response, err := c.client.Do(r)
	if err != nil {
		c.b.Error(err)
		return 0
	}
	defer func() { _ = response.Body.Close() }()
	size, err := io.Copy(reply, response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		c.b.Errorf("%s: %s, %v", request, response.Status, err)
	}
	return size
}

func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return times[(len(times)-1)*percent/100].Seconds() * 1000
}
