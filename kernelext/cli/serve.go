package cli

import (
	"fmt"
	"net"
	"runtime/debug"
	"strings"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) serve() *cobra.Command {
	var address string
	var lan bool
	var options classroom.Options
	cmd := a.command("serve", "command.serve", func(cmd *cobra.Command, _ []string) error {
		listener, err := classroom.Listen(address, lan)
		if err != nil {
			return err
		}
		defer func() { _ = listener.Close() }() // serving closes it too
		addresses := classroom.Links(listener)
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
		fmt.Fprint(out, whyOutOfReach(a.lang, listener.Addr().(*net.TCPAddr).IP, addresses[0]))
		debug.SetMemoryLimit(200 << 20) // collect garbage sooner than outgrow a small machine
		return class.Serve(cmd.Context(), listener)
	})
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8072", a.lang.Text("command.serve.addr"))
	cmd.Flags().BoolVar(&lan, "lan", false, a.lang.Text("command.serve.lan"))
	cmd.Flags().StringVar(&options.Data, "data", "samuel-class", a.lang.Text("command.serve.data"))
	cmd.Flags().StringSliceVar(&options.Hosts, "host", nil, a.lang.Text("command.serve.host"))
	return cmd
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
