package server

import (
	"net"
	"sync"
	"syscall"
	"unsafe"
)

// directConn reads and writes its socket without announcing each call to Go's scheduler.
// The calls cannot block, and announcing them keeps the scheduler's monitor thread
// awake, which would add a tenth to a flip's CPU time. Anything out of the ordinary is
// left to the TCPConn, so errors are the usual ones.
type directConn struct {
	*net.TCPConn
	in, out direction
}

// direction holds one call at a time, so that no call allocates a closure.
type direction struct {
	mu    sync.Mutex
	bytes []byte
	moved int
	run   func() error
}

func direct(conn net.Conn) net.Conn {
	tcp, isTCP := conn.(*net.TCPConn)
	if !isTCP {
		return conn
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return conn
	}
	c := &directConn{TCPConn: tcp}
	c.in.prepare(syscall.SYS_READ, raw.Read)
	c.out.prepare(syscall.SYS_WRITE, raw.Write)
	return c
}

func (d *direction) prepare(call uintptr, whenReady func(func(fd uintptr) bool) error) {
	attempt := func(fd uintptr) (isDone bool) {
		moved, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(d.bytes))), uintptr(len(d.bytes)))
		if errno == 0 {
			d.moved = int(moved)
		}
		return errno != syscall.EAGAIN
	}
	d.run = func() error { return whenReady(attempt) }
}

// move makes one call, once the socket is ready for it. It returns 0 if that fails.
func (d *direction) move(bytes []byte) int {
	d.bytes, d.moved = bytes, 0
	_ = d.run() // the TCPConn will fail likewise
	d.bytes = nil
	return d.moved
}

func (c *directConn) Read(p []byte) (int, error) {
	c.in.mu.Lock()
	defer c.in.mu.Unlock()
	if n := c.in.move(p); n > 0 {
		return n, nil
	}
	return c.TCPConn.Read(p)
}

func (c *directConn) Write(p []byte) (int, error) {
	c.out.mu.Lock()
	defer c.out.mu.Unlock()
	n := c.out.move(p)
	if n == len(p) {
		return n, nil
	}
	rest, err := c.TCPConn.Write(p[n:])
	return n + rest, err
}
