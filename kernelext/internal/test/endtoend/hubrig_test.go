//go:build linux

package endtoend

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

const hubFiles = "../../../../scripts/hub/"

// A hub is JupyterHub on the shipped configuration, with the accounts of testdata/hub_accounts.py.
type hub struct {
	t       testing.TB
	address string
	// homes holds the hub's own files, and a home folder for each account.
	homes string
	cmd   *exec.Cmd
	trust *tls.Config
}

var builtForStudents = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-tags=students", "-ldflags=-s", "-o", filepath.Join(scratch, "students", "samuel"), "../../../..").CombinedOutput()
})

// studentsBuild returns a folder that has the samuel which a hub takes.
func studentsBuild(t testing.TB) string {
	if out, err := builtForStudents(); err != nil {
		t.Fatalf("building the students' samuel: %v\n%s", err, out)
	}
	return filepath.Join(scratch, "students")
}

// newHub prepares a hub with these lines of hub.env.
func newHub(t testing.TB, settings ...string) *hub {
	testtool.Long(t)
	testtool.Find(t, "jupyterhub")
	testtool.Find(t, "configurable-http-proxy")
	programs := studentsBuild(t)
	// Not t.TempDir, whose paths are too long for a socket.
	h := &hub{t: t, homes: must(os.MkdirTemp("", "hub"))}
	t.Cleanup(func() { _ = os.RemoveAll(h.homes) })
	var addresses [3]string
	for i := range addresses {
		listener := must(net.Listen("tcp", "127.0.0.1:0"))
		defer func() { _ = listener.Close() }()
		addresses[i] = "http://" + listener.Addr().String()
	}
	h.address = addresses[0]
	h.cmd = exec.Command(testtool.Python(t), must(filepath.Abs("testdata/hub_accounts.py")),
		"--config", must(filepath.Abs(hubFiles+"jupyterhub_config.py")),
		"--JupyterHub.hub_bind_url="+addresses[1], "--ConfigurableHTTPProxy.api_url="+addresses[2],
		// Jupyter will not otherwise run as root, which CI may be.
		"--Spawner.env_keep=JUPYTER_CONFIG_PATH", "--Spawner.env_keep=PIP_NO_INDEX")
	h.cmd.Dir = h.homes
	write(t, filepath.Join(h.homes, "jupyter_server_config.json"), `{"ServerApp": {"allow_root": true}, "LabApp": {"expose_app_in_browser": true}}`)
	h.cmd.Env = append([]string{
		"PATH=" + programs + ":" + os.Getenv("PATH"), "HOME=" + h.homes, "PIP_NO_INDEX=1", "JUPYTER_CONFIG_PATH=" + h.homes, "SAMUEL_HUB_LISTEN=" + h.address,
	}, settings...)
	return h
}

// overHTTPS gives the hub the certificate that Go's test servers use.
func (h *hub) overHTTPS() *hub {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	pair := lender.TLS.Certificates[0]
	file := filepath.Join(h.homes, "certificate.pem")
	write(h.t, file, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}))+
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(pair.PrivateKey))})))
	h.trust = &tls.Config{RootCAs: x509.NewCertPool()}
	h.trust.RootCAs.AddCert(lender.Certificate())
	h.address = strings.Replace(h.address, "http", "https", 1)
	h.cmd.Env = append(h.cmd.Env, "SAMUEL_HUB_LISTEN="+h.address, "SAMUEL_HUB_CERTIFICATE="+file, "SAMUEL_HUB_KEY="+file)
	return h
}

func (h *hub) start() *hub {
	t := h.t
	log := must(os.Create(filepath.Join(h.homes, "log")))
	h.cmd.Stdout, h.cmd.Stderr = log, log
	if err := h.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = h.cmd.Process.Signal(syscall.SIGTERM) // the hub stops its proxy and the servers
		_, _ = h.cmd.Wait(), log.Close()
		if t.Failed() {
			t.Logf("the hub's log:\n%s", must(os.ReadFile(log.Name())))
		}
	})
	h.await("the hub", func() bool {
		status, _ := h.visitor().call("GET", "/hub/login", "")
		return status == http.StatusOK
	})
	return h
}

func (h *hub) await(what string, done func() bool) {
	h.t.Helper()
	for limit := time.Now().Add(90 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(limit) {
			h.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (h *hub) lessons(name string, path ...string) string {
	return filepath.Join(h.homes, name, "samuel-lessons", filepath.Join(path...))
}

// A visitor keeps cookies, as a browser does.
type visitor struct {
	*hub
	client *http.Client
}

func (h *hub) visitor() visitor {
	return visitor{h, &http.Client{Jar: must(cookiejar.New(nil)), Transport: &http.Transport{DisableKeepAlives: true, TLSClientConfig: h.trust}}}
}

// call returns the status and text of the answer, or 0 if there is none.
func (v visitor) call(method, path, body string) (status int, text string) {
	request := must(http.NewRequest(method, v.address+path, strings.NewReader(body)))
	if path == "/hub/login" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for _, cookie := range v.client.Jar.Cookies(request.URL) {
		if cookie.Name == "_xsrf" {
			request.Header.Set("X-XSRFToken", cookie.Value)
		}
	}
	response, err := v.client.Do(request)
	if err != nil {
		return 0, ""
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func (v visitor) logIn(name, password string) (status int) {
	v.call("GET", "/hub/login", "")
	v.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	defer func() { v.client.CheckRedirect = nil }()
	status, _ = v.call("POST", "/hub/login", url.Values{"username": {name}, "password": {password}}.Encode())
	return status
}

// student logs in, and waits for JupyterLab.
func (h *hub) student(name string) visitor {
	h.t.Helper()
	v := h.visitor()
	if status := v.logIn(name, name+"-password"); status != http.StatusFound {
		h.t.Fatalf("%s cannot log in: %d", name, status)
	}
	v.call("GET", "/hub/spawn", "")
	h.await(name+"'s server", func() bool {
		_, page := v.call("GET", "/hub/spawn-pending/"+name, "")
		if strings.Contains(page, "Spawn failed") {
			h.t.Fatalf("%s's server did not start", name)
		}
		return strings.Contains(page, "jupyter-config-data")
	})
	return v
}

func (v visitor) expect(status int, part, method, path, body string) {
	v.t.Helper()
	if got, text := v.call(method, path, body); got != status || !strings.Contains(text, part) {
		v.t.Errorf("%s %s: want %d with %q, got %d: %.300s", method, path, status, part, got, text)
	}
}

func textFile(text string) string {
	return fmt.Sprintf(`{"type": "file", "format": "text", "content": %q}`, text)
}
