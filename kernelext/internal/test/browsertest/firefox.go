package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

type object = map[string]any

// A Firefox is the one tab of a headless Firefox, driven over WebDriver BiDi.
type Firefox struct {
	t      testing.TB
	socket *websocket.Conn
	tab    string
	calls  int
}

// OpenFirefox starts Firefox on address, which is at the host [School].
func OpenFirefox(t testing.TB, address string) *Firefox {
	t.Helper()
	testtool.Long(t)
	cmd := exec.Command(testtool.Find(t, "firefox-esr", "firefox"), "--headless", "--no-remote", "--remote-debugging-port", "0", "--profile", firefoxProfile(t))
	cmd.Env = append(os.Environ(), "HOME="+t.TempDir())
	said, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	silent := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() {
		silent.Reset(patience)
		_ = cmd.Process.Signal(os.Interrupt) // it may have closed already
		_ = cmd.Wait()
		silent.Stop()
	})
	endpoint := ""
	for lines := bufio.NewScanner(said); endpoint == "" && lines.Scan(); {
		_, endpoint, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	silent.Stop()
	go func() { _, _ = io.Copy(io.Discard, said) }()

	f := &Firefox{t: t}
	if f.socket, _, err = websocket.Dial(t.Context(), endpoint+"/session", nil); err != nil { //nolint:bodyclose // Dial closes it
		t.Fatalf("reaching Firefox at %q: %v", endpoint, err)
	}
	f.socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = f.socket.CloseNow() })
	f.call("session.new", object{"capabilities": object{}}, new(any))
	var tab struct{ Context string }
	f.call("browsingContext.create", object{"type": "tab"}, &tab)
	f.tab = tab.Context
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"}, new(any))
	return f
}

// firefoxProfile returns a profile that sends whatever is not for [School] to a proxy that refuses it.
func firefoxProfile(t testing.TB) string {
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	port := proxy.Listener.Addr().(*net.TCPAddr).Port
	var prefs []byte
	for name, value := range (object{
		"network.dns.localDomains": School, "network.proxy.no_proxies_on": School,
		"network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": "127.0.0.1", "network.proxy.http_port": port,
		"network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port,
		"network.trr.mode": 5, "network.dns.disablePrefetch": true, "network.connectivity-service.enabled": false,
		"network.captive-portal-service.enabled": false, "dom.security.https_first": false,
	}) {
		prefs = fmt.Appendf(prefs, "user_pref(%q, %#v);\n", name, value)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "user.js"), prefs, 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func (f *Firefox) call(method string, params object, result any) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	f.calls++
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	err := wsjson.Write(ctx, f.socket, object{"id": f.calls, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(ctx, f.socket, &answer) // no events were asked for, so this is the answer
	}
	if err != nil || answer.Error != "" || json.Unmarshal(answer.Result, result) != nil {
		f.t.Fatalf("%s %v: %v %s %s", method, params, err, answer.Error, answer.Message)
	}
}

// Eval returns the value of a JavaScript expression as text, or else what it throws.
func (f *Firefox) Eval(expression string) string {
	f.t.Helper()
	var got struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	f.call("script.evaluate", object{"expression": "String(" + expression + ")", "target": object{"context": f.tab}, "awaitPromise": false}, &got)
	return got.Result.Value + got.ExceptionDetails.Text
}

// Wait returns once the JavaScript expression is true.
func (f *Firefox) Wait(expression string) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		if got := f.Eval("Boolean(" + expression + ")"); got == "true" {
			return
		} else if time.Now().After(deadline) {
			f.t.Fatalf("waiting for %s: %s", expression, got)
		}
	}
}

// Click waits for the first element that the CSS selector matches, and clicks it with the mouse.
func (f *Firefox) Click(selector string) {
	f.t.Helper()
	f.Wait(fmt.Sprintf(`(window.clicked = document.querySelector(%q)).scrollIntoView({block: "nearest"}) ?? true`, selector))
	var box struct{ X, Y, Width, Height float64 }
	if err := json.Unmarshal([]byte(f.Eval("JSON.stringify(clicked.getBoundingClientRect())")), &box); err != nil {
		f.t.Fatal(err)
	}
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(box.X + box.Width/2), "y": int(box.Y + box.Height/2)},
		{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}}, new(any))
}
