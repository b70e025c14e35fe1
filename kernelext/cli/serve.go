package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/classroom"
	"github.com/samuel/samuel/kernelext/internal/message"
)

func (a *app) serve() *cobra.Command {
	var address string
	var lan bool
	var options classroom.Options
	cmd := a.command("serve", "command.serve", func(cmd *cobra.Command, _ []string) error {
		listener, err := listen(address, lan)
		if err != nil {
			return err
		}
		defer func() { _ = listener.Close() }() // serving closes it too
		addresses := addressesOf(listener.Addr().(*net.TCPAddr))
		options.Lang, options.Address = a.lang, addresses[0]
		class, err := classroom.Open(options)
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		if lan {
			code, _ := qrcode.New(addresses[0], qrcode.Medium) // an address always fits
			fmt.Fprint(out, code.ToSmallString(false))
		}
		fmt.Fprintln(out, a.lang.Text("command.serve.ready", strings.Join(addresses, "  "), addresses[0]+class.TeacherPath(), options.Data))
		if listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
			fmt.Fprintln(out, a.lang.Text("command.serve.local"))
		}
		return serveUntil(cmd.Context(), listener, class)
	})
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8072", a.lang.Text("command.serve.addr"))
	cmd.Flags().BoolVar(&lan, "lan", false, a.lang.Text("command.serve.lan"))
	cmd.Flags().StringVar(&options.Data, "data", "samuel-class", a.lang.Text("command.serve.data"))
	cmd.Flags().StringSliceVar(&options.Hosts, "host", nil, a.lang.Text("command.serve.host"))
	return cmd
}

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

func listen(address string, lan bool) (net.Listener, error) {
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

// addressesOf lists what students may open, the likeliest first.
func addressesOf(bound *net.TCPAddr) []string {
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

func serveUntil(ctx context.Context, listener net.Listener, class *classroom.Class) error {
	debug.SetMemoryLimit(200 << 20) // collect garbage sooner than outgrow a small machine
	server := &http.Server{Handler: class.Handler(), ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	class.Stop()
	patience, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(patience) != nil {
		_ = server.Close() // a browser that keeps its connection open must not keep the server
	}
	return errors.Join(err, class.Close())
}
