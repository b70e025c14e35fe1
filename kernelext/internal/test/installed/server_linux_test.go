package installed

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/rogpeppe/go-internal/testscript"
)

// serverKey finds, among a script's values, the command that is serving.
type serverKey struct{}

var loopbackAddress = regexp.MustCompile(`(http://)?(127\.0\.0\.1|localhost):\d+[^\s"]*`)

// command returns a command that runs where the script is, and as the script would run it.
func command(ts *testscript.TestScript, args []string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = ts.MkAbs(".")
	for _, name := range []string{"PATH", "HOME", "TMPDIR", "LANG", "GOPROXY", "http_proxy", "https_proxy", "no_proxy", "SAMUEL_SHOWDOWN"} {
		cmd.Env = append(cmd.Env, name+"="+ts.Getenv(name))
	}
	return cmd
}

// start starts a command that ends with the script, and returns the first address in one of its outputs.
func start(ts *testscript.TestScript, cmd *exec.Cmd, output io.Reader) string {
	ts.Check(cmd.Start())
	ts.Defer(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended
		_ = cmd.Wait()
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := loopbackAddress.FindString(lines.Text()); address != "" {
			return address
		}
		ts.Logf("%s", lines.Text())
	}
	ts.Fatalf("it printed no address: %v\n%v", cmd.Wait(), cmd.Stderr)
	return ""
}

// serving runs "serving samuel ARGS...", and sets $ADDRESS to the first one that it prints.
func serving(ts *testscript.TestScript, _ bool, args []string) {
	cmd := command(ts, args)
	cmd.Stderr = &strings.Builder{}
	*ts.Value(serverKey{}).(**exec.Cmd) = cmd
	ts.Setenv("ADDRESS", start(ts, cmd, must(cmd.StdoutPipe())))
}

// waiting runs "waiting samuel ARGS...", and returns once it has said at which address it waits.
func waiting(ts *testscript.TestScript, _ bool, args []string) {
	cmd := command(ts, args)
	start(ts, cmd, must(cmd.StderrPipe()))
}

// ctrlC stops what is serving, which must end well. Its standard error becomes the script's.
func ctrlC(ts *testscript.TestScript, _ bool, _ []string) {
	cmd := *ts.Value(serverKey{}).(**exec.Cmd)
	ts.Check(cmd.Process.Signal(os.Interrupt))
	err := cmd.Wait()
	fmt.Fprint(ts.Stderr(), cmd.Stderr)
	ts.Check(err)
}

// at returns the address of a page on the server, with the token if there is one.
func at(ts *testscript.TestScript, path string) string {
	address := must(url.Parse(ts.Getenv("ADDRESS")))
	address.Path = path
	return address.String()
}

// get runs "get PATH", and prints the page.
func get(ts *testscript.TestScript, _ bool, args []string) {
	response, err := http.Get(at(ts, args[0]))
	ts.Check(err)
	defer func() { _ = response.Body.Close() }()
	fmt.Fprintf(ts.Stdout(), "%.2000s\n", must(io.ReadAll(response.Body)))
}

// cell runs "cell FILE" on the lessons' kernel, as JupyterLab's page would, and prints what comes back.
func cell(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	response, err := http.Post(at(ts, "/api/kernels"), "application/json", strings.NewReader(`{"name": "gonb", "path": "es"}`))
	ts.Check(err)
	defer func() { _ = response.Body.Close() }()
	var kernel struct{ ID string }
	ts.Check(json.NewDecoder(response.Body).Decode(&kernel))
	socket, _, err := websocket.Dial(ctx, at(ts, "/api/kernels/"+kernel.ID+"/channels"), nil) //nolint:bodyclose // Dial closes it
	ts.Check(err)
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(-1)
	type object = map[string]any
	ts.Check(wsjson.Write(ctx, socket, object{
		"channel": "shell", "parent_header": object{}, "metadata": object{},
		"header":  object{"msg_id": "cell", "msg_type": "execute_request", "session": "test", "username": "", "version": "5.3"},
		"content": object{"code": ts.ReadFile(args[0]), "silent": false, "allow_stdin": false},
	}))
	for {
		var m struct {
			Parent  object `json:"parent_header"`
			Content struct {
				Text, Evalue string
				Data         object
				State        string `json:"execution_state"`
			}
		}
		if ts.Check(wsjson.Read(ctx, socket, &m)); m.Parent["msg_id"] != "cell" {
			continue
		}
		if m.Content.State == "idle" {
			return
		}
		plain, _ := m.Content.Data["text/plain"].(string)
		fmt.Fprintln(ts.Stdout(), m.Content.Text+m.Content.Evalue+plain)
	}
}
