package classroom_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/samuel/samuel/kernelext/cli"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The test binary is also the server, for the tests that must kill or weigh one.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		os.Exit(cli.Main(fstest.MapFS{}))
	}
	scripttest.Main(m)
}

func serve(t testing.TB) (url string, class *classroom.Class) { return serveFrom(t, t.TempDir()) }

func serveFrom(t testing.TB, data string) (url string, class *classroom.Class) {
	url, class, _ = serveAt(t, data, "http://127.0.0.1:0")
	return url, class
}

// serveAt serves a class until stop is called, or the test ends.
func serveAt(t testing.TB, data, address string, changes ...func(*classroom.Options)) (url string, class *classroom.Class, stop func()) {
	listener, err := classroom.Listen(strings.TrimPrefix(address, "http://"), false)
	if err != nil {
		t.Fatal(err)
	}
	url = classroom.Links(listener)[0]
	options := classroom.Options{Data: data, Lang: message.English, Address: url}
	for _, change := range changes {
		change(&options)
	}
	if class, err = classroom.Open(options); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- class.Serve(ctx, listener) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return url, class, stop
}

// A client is one browser, with its own cookies.
type client struct {
	t   testing.TB
	url string
	*http.Client
}

func newClient(t testing.TB, url string) *client {
	jar, _ := cookiejar.New(nil)
	return &client{t, url, &http.Client{Jar: jar, Transport: &http.Transport{}}}
}

func joined(t testing.TB, url, nickname string) *client {
	c := newClient(t, url)
	c.want(200, "POST /api/join", quoted("nickname", nickname))
	return c
}

// quoted writes names and texts as a JSON object.
func quoted(pairs ...string) string {
	fields := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i]] = pairs[i+1]
	}
	data, _ := json.Marshal(fields)
	return string(data)
}

// send returns status 0 if the server cannot be reached.
func (c *client) send(request, body string, headers ...string) (int, string) {
	method, path, _ := strings.Cut(request, " ")
	r, _ := http.NewRequest(method, c.url+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	response, err := c.Do(r)
	if err != nil {
		return 0, err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(data)
}

// want makes a request whose reply must have the given status and hold each of the texts.
func (c *client) want(status int, request, body string, texts ...string) string {
	c.t.Helper()
	got, reply := c.send(request, body)
	if got != status {
		c.t.Errorf("%s %.80s: got %d %.300s, want %d", request, body, got, reply, status)
	}
	for _, text := range texts {
		if !strings.Contains(reply, text) {
			c.t.Errorf("%s %.80s: %q is not in %.400s", request, body, text, reply)
		}
	}
	return reply
}

type status struct {
	Turn  int
	Board string
	Agent struct {
		Episodes int
		Busy     bool
	}
}

func parse(reply string) (s status) {
	_ = json.Unmarshal([]byte(reply), &s) // a bad reply has been reported, and reads as zeros
	return s
}

func (c *client) episodes() int { return parse(c.want(200, "GET /api/status", "")).Agent.Episodes }

// begin makes a request, and returns once its job is under way or over. The channel gives its status.
func (c *client) begin(request, body string) <-chan int {
	ended := make(chan int, 1)
	go func() {
		status, _ := c.send(request, body)
		ended <- status
	}()
	for len(ended) == 0 && !parse(c.want(200, "GET /api/status", "")).Agent.Busy {
		time.Sleep(time.Millisecond)
	}
	return ended
}

const (
	loser   = "func Reward(s lab.Step) float64 { if s.Lost { return 1 }; return 0 }"
	endless = "func Move(b lab.Board) int { for {} }"
)
