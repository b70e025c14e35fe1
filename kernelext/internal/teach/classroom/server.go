package classroom

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// listenAddress keeps to this machine unless the network is asked for, by --lan or by an address.
func listenAddress(address string, lan bool) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return "", message.Refusal("command.serve.address", address)
	}
	if local := host == "" || host == "localhost" || net.ParseIP(host).IsLoopback(); local && lan {
		host = "0.0.0.0"
	} else if host == "" {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port), nil
}

// Listen opens a class's port, at an address such as "127.0.0.1:8072". With lan, other devices can reach it.
func Listen(address string, lan bool) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	address, err := listenAddress(address, lan)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, message.Refusal("command.serve.taken", address)
	} else if err != nil {
		return nil, message.Refusal("command.serve.listen", address, err.Error())
	}
	return listener, nil
}

// Links lists what students may open, the likeliest first.
func Links(listener net.Listener) []string {
	bound := listener.Addr().(*net.TCPAddr)
	link := func(ip net.IP) string { return "http://" + net.JoinHostPort(ip.String(), fmt.Sprint(bound.Port)) }
	if !bound.IP.IsUnspecified() {
		return []string{link(bound.IP)}
	}
	var links []string
	cards, _ := net.Interfaces() // without them, this machine's own address will do
	for _, card := range cards {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if n, ok := address.(*net.IPNet); ok && card.Flags&net.FlagRunning != 0 && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
				links = append(links, link(n.IP))
			}
		}
	}
	if links == nil {
		return []string{link(net.IPv4(127, 0, 0, 1))}
	}
	return links
}

// Serve answers requests until ctx ends, and then closes the class.
func (c *Class) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: c.handler(), ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: time.Minute}
	failed := make(chan error, 1)
	go func() {
		if c.options.Certificate == nil {
			failed <- server.Serve(listener)
			return
		}
		server.TLSConfig = &tls.Config{Certificates: []tls.Certificate{*c.options.Certificate}}
		failed <- server.ServeTLS(listener, "", "")
	}()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	c.stop() // so that the requests under way end at once
	patience, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(patience) != nil {
		_ = server.Close() // a browser that keeps its connection open must not keep the server
	}
	return errors.Join(err, c.close())
}
