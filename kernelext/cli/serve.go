package cli

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"runtime/debug"
	"strings"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// serveFlags say how a class is reached.
type serveFlags struct {
	address, url, cert, key string
	lan                     bool
}

func (a *app) serve() *cobra.Command {
	var f serveFlags
	var backup, restore string
	var options classroom.Options
	cmd := a.command("serve", "command.serve", func(cmd *cobra.Command, _ []string) error {
		switch given := cmd.Flags().Changed; {
		case given("backup") && given("restore"):
			return message.Refusal("backup.both")
		case given("backup"):
			students, err := classroom.Backup(options.Data, backup)
			if err != nil {
				return err
			}
			return a.report(cmd, map[string]any{"students": students}, a.lang.Text("backup.saved", backup, students))
		case given("restore"):
			students, err := classroom.Restore(restore, options.Data)
			if err != nil {
				return err
			}
			return a.report(cmd, map[string]any{"students": students}, a.lang.Text("backup.restored", options.Data, students))
		}
		return a.serveClass(cmd, f, options)
	})
	cmd.Flags().StringVar(&f.address, "addr", "127.0.0.1:8072", a.lang.Text("command.serve.addr"))
	cmd.Flags().BoolVar(&f.lan, "lan", false, a.lang.Text("command.serve.lan"))
	cmd.Flags().StringVar(&options.Data, "data", "samuel-class", a.lang.Text("command.serve.data"))
	cmd.Flags().StringSliceVar(&options.Hosts, "host", nil, a.lang.Text("command.serve.host"))
	cmd.Flags().StringVar(&f.url, "url", "", a.lang.Text("command.serve.url"))
	cmd.Flags().StringVar(&f.cert, "cert", "", a.lang.Text("command.serve.cert"))
	cmd.Flags().StringVar(&f.key, "key", "", a.lang.Text("command.serve.key"))
	cmd.Flags().StringVar(&backup, "backup", "", a.lang.Text("command.serve.backup"))
	cmd.Flags().StringVar(&restore, "restore", "", a.lang.Text("command.serve.restore"))
	return cmd
}

func (a *app) serveClass(cmd *cobra.Command, f serveFlags, options classroom.Options) (err error) {
	if f.url != "" {
		options.URL, err = classroom.ParseURL(f.url)
	}
	if err == nil && f.cert+f.key != "" {
		options.Certificate, err = classroom.LoadCertificate(f.cert, f.key)
	}
	if err != nil {
		return err
	}
	listener, err := classroom.Listen(f.address, f.lan)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // serving closes it too
	addresses := classroom.Links(listener)
	note := whyOutOfReach(a.lang, listener.Addr().(*net.TCPAddr).IP, addresses[0])
	if options.URL != nil {
		addresses, note = []string{options.URL.String() + "/"}, a.lang.Text("command.serve.listening", listener.Addr().String())+"\n"
	} else if options.Certificate != nil {
		addresses = classroom.Secured(addresses, options.Certificate)
	}
	options.Lang, options.Address, options.Shipped = a.lang, addresses[0], a.shipped
	options.Kit = func(ctx context.Context) (lite.Files, error) {
		launcher, err := install.New(a.shipped, a.lang, cmd.ErrOrStderr())
		if err != nil {
			return nil, err
		}
		return launcher.Kit(ctx)
	}
	class, err := classroom.Open(options)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if code, err := qrcode.New(addresses[0], qrcode.Medium); err == nil && f.lan {
		fmt.Fprint(out, code.ToSmallString(false))
	}
	teacher, _ := url.JoinPath(addresses[0], class.TeacherPath()) // the address has been parsed before
	fmt.Fprintln(out, a.lang.Text("command.serve.ready", strings.Join(addresses, "  "), teacher, options.Data))
	fmt.Fprint(out, note)
	debug.SetMemoryLimit(200 << 20) // collect garbage sooner than outgrow a small machine
	return class.Serve(cmd.Context(), listener)
}

// whyOutOfReach is the line that says why other devices cannot open link, or "" if they may.
func whyOutOfReach(lang message.Lang, bound net.IP, link string) string {
	switch {
	case bound.IsLoopback():
		return lang.Text("command.serve.local") + "\n"
	case strings.HasPrefix(link, "http://127."):
		return lang.Text("command.serve.offline") + "\n"
	}
	return ""
}
