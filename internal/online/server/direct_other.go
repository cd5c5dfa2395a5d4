//go:build !linux

package server

import "net"

func direct(conn net.Conn) net.Conn { return conn }
