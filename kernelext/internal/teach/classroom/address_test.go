package classroom_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	neturl "net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// certify writes a certificate for this machine and for class.example, and returns a way to make browsers that trust it.
func certify(t *testing.T) (certFile, keyFile string, browser func(url string) *client) {
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	form := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, DNSNames: []string{"class.example"}}
	der, errCert := x509.CreateCertificate(rand.Reader, form, form, key.Public(), key)
	private, errKey := x509.MarshalPKCS8PrivateKey(key)
	if err := errors.Join(errCert, errKey); err != nil {
		t.Fatal(err)
	}
	certificate, roots := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	return fileWith(t, certificate), fileWith(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})), func(url string) *client {
		c := newClient(t, url)
		c.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}
		return c
	}
}

func TestAClassIsServedWithACertificate(t *testing.T) {
	certFile, keyFile, browser := certify(t)
	certificate, err := classroom.LoadCertificate(certFile, keyFile)
	if err != nil {
		t.Fatal(err)
	}
	url, class, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", func(o *classroom.Options) { o.Certificate = certificate })
	ana := browser(classroom.Secured([]string{url}, certificate)[0])
	if _, h := ana.head(class.TeacherPath()); !strings.Contains(h.Get("Set-Cookie"), "Secure") {
		t.Errorf("the cookie is %q", h.Get("Set-Cookie"))
	}
	for host, want := range map[string]int{"class.example": 200, "other.example": 403} {
		if status, _ := ana.send("GET /", "", "Host", host); status != want {
			t.Errorf("%s gets %d", host, status)
		}
	}
	if links := classroom.Secured([]string{"http://192.0.2.1:8072"}, certificate); !slices.Equal(links, []string{"https://class.example:8072"}) {
		t.Errorf("an address that the certificate lacks becomes %v", links)
	}
	for _, pair := range [][2]string{{certFile, ""}, {keyFile, certFile}, {certFile, keyFile + "x"}} {
		if _, err := classroom.LoadCertificate(pair[0], pair[1]); !message.Refused(err) {
			t.Errorf("%v: %v", pair, err)
		}
	}
}

func at(t *testing.T, address string) func(*classroom.Options) {
	return func(o *classroom.Options) {
		var err error
		if o.URL, err = classroom.ParseURL(address); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAProxysAddressIsTrustedAndNoOther(t *testing.T) {
	for _, bad := range []string{"school.example/samuel", "ftp://school.example", "https://", "https://school.example/?a", "https://a:b@school.example"} {
		if _, err := classroom.ParseURL(bad); !message.Refused(err) {
			t.Errorf("%s: %v", bad, err)
		}
	}
	url, _, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", at(t, "http://School.example:80/2b/"))
	for origin, want := range map[string]int{"http://school.example": 200, "http://other.example": 403} {
		if status, _ := newClient(t, url).send("POST /2b/v1/reset", "", "Origin", origin); status != want {
			t.Errorf("%s gets %d", origin, status)
		}
	}
	if _, h := newClient(t, url).head("/2b?lang=es"); h.Get("Location") != "/2b/?lang=es" {
		t.Errorf("the address without its slash leads to %q", h.Get("Location"))
	}
}

const nginxConfig = `daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
	server {
		listen %s ssl; ssl_certificate %s; ssl_certificate_key %s;
		client_max_body_size 0;
		location /samuel/ { proxy_pass %s/; }
		location /whole/path/ { proxy_pass %s; proxy_set_header Host $http_host; }
	}
}`

var pageLinks = regexp.MustCompile(`(?:href|src|action)="([^"#]+)"`)

func TestAClassWorksBehindNginx(t *testing.T) {
	testtool.Long(t)
	program, folder := testtool.Find(t, "nginx", "/usr/sbin/nginx"), t.TempDir()
	certFile, keyFile, browser := certify(t)
	free, err := classroom.Listen("127.0.0.1:0", false)
	if err != nil {
		t.Fatal(err)
	}
	front := "https://" + free.Addr().String()
	stripped, one, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", withCourse, at(t, front+"/samuel/"))
	whole, other, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", withCourse, at(t, front+"/whole/path"))
	config := filepath.Join(folder, "nginx.conf")
	nginx := exec.Command(program, "-p", folder, "-c", config, "-e", "stderr")
	nginx.Stderr = t.Output()
	if err := errors.Join(os.WriteFile(config, fmt.Appendf(nil, nginxConfig, free.Addr(), certFile, keyFile, stripped, whole), 0o600), free.Close(), nginx.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = nginx.Process.Kill(), nginx.Wait() })
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if status, _ := browser(front).send("GET /samuel/", ""); status != 0 {
			break
		}
	}

	for root, class := range map[string]*classroom.Class{front + "/samuel": one, front + "/whole/path": other} {
		ana, teacher := browser(root), browser(root)
		ana.want(200, "GET /lab/index.html", "", `id="join"`)
		for origin, want := range map[string]int{front: 200, "https://other.example": 403} {
			if status, reply := ana.send("POST /api/join", quoted("nickname", "Ana"), "Origin", origin); status != want {
				t.Errorf("joining %s from %s: %d %s", root, origin, status, reply)
			}
		}
		ana.awaitLab()
		ana.want(200, "GET /lab?path=a.ipynb", "", "jupyter-config-data")
		ana.want(200, "GET /samuel/site.json", "", `"class":true`)
		ana.want(200, "PUT /work/file?path=a.txt&base=", strings.Repeat("my notes ", 200_000))
		ana.want(200, "POST /v1/train", `{"episodes": 10}`)
		teacher.want(200, "GET "+class.TeacherPath(), "", "Ana")
		if _, h := teacher.head(class.TeacherPath()); !strings.Contains(h.Get("Set-Cookie"), "Path="+strings.TrimPrefix(root, front)+"/;") || !strings.Contains(h.Get("Set-Cookie"), "Secure") {
			t.Errorf("the cookie is %q", h.Get("Set-Cookie"))
		}
		for _, page := range []string{"/", "/teacher", "/lessons", "/progress", "/marks", "/league", "/settings", "/cards"} {
			base, _ := neturl.Parse(root + page)
			for _, link := range pageLinks.FindAllStringSubmatch(teacher.want(200, "GET "+page, ""), -1) {
				if to, err := base.Parse(link[1]); err != nil || to.Scheme != "data" && !strings.HasPrefix(to.String(), root+"/") {
					t.Errorf("%s links to %s, outside the class", base, link[1])
				}
			}
		}
		ana.want(200, "POST /work/sign-out", "")
		if len(ana.cookies()) != 0 {
			t.Error("signing out leaves a cookie")
		}
	}
}
