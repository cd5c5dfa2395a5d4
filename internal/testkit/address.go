package testkit

import (
	"net"
	"testing"
)

// FreeAddress returns a loopback address for a program that must be told its port beforehand.
func FreeAddress(t testing.TB) string {
	t.Helper()
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	defer probe.Close()
	return probe.Addr().String()
}
