package jupyter

import (
	"encoding/json"
	"fmt"
	"net"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A connection is the file in which Jupyter says where to listen and how to sign.
type connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"`
	Shell     int    `json:"shell_port"`
	Control   int    `json:"control_port"`
	Stdin     int    `json:"stdin_port"`
	IOPub     int    `json:"iopub_port"`
	Heartbeat int    `json:"hb_port"`
	Scheme    string `json:"signature_scheme"`
	Key       string `json:"key"`
}

func readConnection(path string) (connection, error) {
	c := connection{Transport: "tcp", IP: "127.0.0.1", Scheme: "hmac-sha256"}
	text, err := textfile.Read(path, 1<<20)
	if err != nil {
		return c, err
	}
	if err := json.Unmarshal([]byte(text), &c); err != nil {
		return c, message.Refusal("kernel.connection.format", path, err.Error())
	}
	isPort := func(n int) bool { return n > 0 && n < 1<<16 }
	for _, field := range []struct {
		name, want string
		ok         bool
	}{
		{"transport", "tcp, ipc", c.Transport == "tcp" || c.Transport == "ipc"},
		// Whoever reaches a kernel can run anything, so it never faces a network.
		{"ip", "127.0.0.1, ::1", c.Transport == "ipc" || c.IP == "localhost" || net.ParseIP(c.IP).IsLoopback()},
		{"signature_scheme", "hmac-sha256", c.Scheme == "hmac-sha256"},
		{"shell_port", "1–65535", isPort(c.Shell)},
		{"control_port", "1–65535", isPort(c.Control)},
		{"stdin_port", "1–65535", isPort(c.Stdin)},
		{"iopub_port", "1–65535", isPort(c.IOPub)},
		{"hb_port", "1–65535", isPort(c.Heartbeat)},
	} {
		if !field.ok {
			return c, message.Refusal("kernel.connection.field", path, field.name, field.want)
		}
	}
	return c, nil
}

// address returns a port's network and address, as package net names them.
func (c connection) address(port int) (network, address string) {
	if c.Transport == "ipc" {
		return "unix", fmt.Sprintf("%s-%d", c.IP, port)
	}
	return "tcp", net.JoinHostPort(c.IP, strconv.Itoa(port))
}

// endpoint returns a port's address as ZeroMQ writes it.
func (c connection) endpoint(port int) string {
	_, address := c.address(port)
	return c.Transport + "://" + address
}
