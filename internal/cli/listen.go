package cli

import (
	"cmp"
	"errors"
	"net"
	"os"
	"runtime"
	"strconv"
	"syscall"
)

const windowsAddressInUse = syscall.Errno(10048)

// audience says whom a listener is for.
type audience int

const (
	forThisComputer audience = iota // unless the address says otherwise
	forLAN                          // a loopback address is widened to every network
	forDomain                       // a bare port is on every network, and another port is no way out
)

// listen opens the address that a flag gave, or says what to do about it.
func (c command) listen(flag, address string, audience audience) (*net.TCPListener, error) {
	topic, defaultHost := "serve", "127.0.0.1"
	if audience == forDomain {
		topic, defaultHost = "domain", ""
	}
	if _, err := strconv.Atoi(address); err == nil {
		address = defaultHost + ":" + address
	}
	wanted, err := net.ResolveTCPAddr("tcp", address)
	if err != nil || address == "" {
		return nil, c.refuse("serve.bad-address", "flag", flag, "address", strconv.Quote(address))
	}
	if audience == forLAN && wanted.IP.IsLoopback() {
		wanted.IP = nil
	}
	listener, err := net.ListenTCP("tcp", wanted)
	switch host, _, _ := net.SplitHostPort(address); {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		other := net.JoinHostPort(host, strconv.Itoa(wanted.Port%65535+1))
		return nil, c.refuse(topic+".busy", "port", wanted.Port, "url", localURL(wanted), "flag", flag, "other", other)
	case errors.Is(err, os.ErrPermission):
		program, _ := os.Executable()
		return nil, c.refuse(topic+".forbidden-port", "port", wanted.Port,
			"flag", flag, "other", net.JoinHostPort(host, "8080"), "program", cmp.Or(program, "war"))
	}
	return listener, err
}

// localURL is where a browser on this machine finds a listener.
func localURL(address *net.TCPAddr) string {
	if address.IP == nil || address.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(address.Port)
	}
	return "http://" + address.String()
}

// hasBrowser reports whether a browser would open in front of the person. Without
// a display, xdg-open would start a text browser on top of the server's output.
func hasBrowser() bool {
	switch {
	case os.Getenv("SSH_CONNECTION") != "":
		return false
	case runtime.GOOS == "darwin", runtime.GOOS == "windows":
		return true
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
