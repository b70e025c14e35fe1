package cli

import (
	"net"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestServeSaysWhyTheClassCannotGetIn(t *testing.T) {
	for _, c := range []struct{ bound, link, want string }{
		{"127.0.0.1", "http://127.0.0.1:8072", "add --lan"},
		{"::", "http://127.0.0.1:8072", "not on a network"},
		{"::", "http://192.0.2.7:8072", ""},
	} {
		got := whyOutOfReach(message.English, net.ParseIP(c.bound), c.link)
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("on %s, with the link %s: %q, want %q", c.bound, c.link, got, c.want)
		}
	}
}
