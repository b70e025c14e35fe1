package classroom

import (
	"cmp"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// ParseURL checks the address at which a proxy offers a class, and takes off its last slash.
func ParseURL(address string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimRight(address, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(address, "?#;") {
		return nil, message.Refusal("command.serve.bad-url", address)
	}
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme]) // as browsers write an origin
	return u, nil
}

// LoadCertificate reads a certificate and its key, both in PEM.
func LoadCertificate(certFile, keyFile string) (*tls.Certificate, error) {
	if certFile == "" || keyFile == "" {
		return nil, message.Refusal("command.serve.pair")
	}
	chain, errChain := os.ReadFile(certFile)
	key, errKey := os.ReadFile(keyFile)
	if err := cmp.Or(errChain, errKey); err != nil {
		return nil, err
	}
	certificate, err := tls.X509KeyPair(chain, key)
	if err != nil {
		return nil, message.Refusal("command.serve.bad-cert", certFile, keyFile, err.Error())
	}
	return &certificate, nil
}

// Secured turns [Links] into HTTPS. If the certificate is for none of them but has a name, they give way to that.
func Secured(links []string, certificate *tls.Certificate) []string {
	var all, covered []string
	var port string
	for _, link := range links {
		u, _ := url.Parse(link) // Links wrote it
		u.Scheme, port = "https", u.Port()
		if all = append(all, u.String()); certificate.Leaf.VerifyHostname(u.Hostname()) == nil {
			covered = append(covered, u.String())
		}
	}
	if covered != nil {
		return covered
	}
	for _, name := range certificate.Leaf.DNSNames {
		if !strings.Contains(name, "*") {
			return []string{"https://" + net.JoinHostPort(name, port)}
		}
	}
	return all
}

// handler returns all the routes, behind the checks of a request's host and origin.
func (c *Class) handler() http.Handler {
	origins := http.NewCrossOriginProtection()
	if c.options.URL != nil {
		_ = origins.AddTrustedOrigin(c.public.Scheme + "://" + c.public.Host) // ParseURL has checked it
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		portal.Protect(w.Header())
		switch r = c.fromRoot(r); {
		case !c.answersTo(r.Host):
			c.portal.Fail(w, r, portal.Refusal(http.StatusForbidden, "classroom.host", r.Host))
		case origins.Check(r) != nil:
			c.portal.Fail(w, r, portal.Refusal(http.StatusForbidden, "classroom.origin"))
		case r.URL.Path == c.public.Path && !c.portal.Has(r):
			w.Header().Set("Location", withQuery(c.public.EscapedPath()+"/", r))
			w.WriteHeader(http.StatusSeeOther)
		default:
			c.portal.ServeHTTP(w, r)
		}
	})
}

// fromRoot takes the sub-path off a request, unless the proxy has. The sub-path
// may be named like a route, as /samuel is, so it comes off only if that leaves a route.
func (c *Class) fromRoot(r *http.Request) *http.Request {
	rest, under := strings.CutPrefix(r.URL.Path, c.public.Path+"/")
	if !under || c.public.Path == "" {
		return r
	}
	inner := r.Clone(r.Context())
	inner.URL.Path, inner.URL.RawPath = "/"+rest, strings.TrimPrefix(r.URL.RawPath, c.public.EscapedPath())
	if c.portal.Has(inner) || !c.portal.Has(r) {
		return inner
	}
	return r
}

// answersTo refuses a name from the internet, which another site could point at this machine to pass for the same origin.
func (c *Class) answersTo(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	host = strings.ToLower(strings.Trim(host, "[]"))
	return net.ParseIP(host) != nil || !strings.Contains(host, ".") || strings.HasSuffix(host, ".local") || host == c.public.Hostname() ||
		slices.ContainsFunc(c.options.Hosts, func(own string) bool { return strings.EqualFold(own, host) }) ||
		c.options.Certificate != nil && c.options.Certificate.Leaf.VerifyHostname(host) == nil
}
