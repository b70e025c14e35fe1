package install

import (
	"net"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const usualPort = 8888

// choosePort returns the wanted port if it is free. For 0 it finds one.
func choosePort(wanted int) (int, error) {
	if wanted < 0 || wanted > 65535 {
		return 0, message.Refusal("launch.port.range", strconv.Itoa(wanted))
	}
	candidates := []int{wanted}
	if wanted == 0 {
		candidates = []int{usualPort, 0}
	}
	for _, port := range candidates {
		if listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}); err == nil {
			return listener.Addr().(*net.TCPAddr).Port, listener.Close()
		}
	}
	return 0, message.Refusal("launch.port.taken", strconv.Itoa(wanted))
}
