package server

import (
	"container/list"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// otherFiles are kept back for the database, the listeners and the metrics.
	otherFiles = 64
	// requestGrace is how long a connection may be quiet before it can be closed for another.
	requestGrace = 250 * time.Millisecond
)

// fileLimit keeps connections within the process's limit on open files. When there are
// none to spare, the one that has waited longest for a request is closed.
type fileLimit struct {
	most    int          // 0 is no limit
	sockets atomic.Int64 // WebSockets, which net/http no longer reports on

	mu   sync.Mutex
	open map[net.Conn]*list.Element // its entry below, while it is idle
	idle list.List                  // of idleConn, the longest idle first
}

type idleConn struct {
	conn  net.Conn
	since time.Time
}

// newFileLimit takes the most files that the process may have open, or 0.
func newFileLimit(files int) *fileLimit {
	return &fileLimit{most: max(files-otherFiles, files/2), open: map[net.Conn]*list.Element{}}
}

// forSockets lowers a limit on WebSockets so that some files are always left for
// requests. Without those, no player could arrive to take a watcher's slot.
func (f *fileLimit) forSockets(limit int) int {
	most := f.most - min(f.most/8, 256)
	if limit == 0 || most > 0 && most < limit {
		return most
	}
	return limit
}

// connState returns an http.Server's ConnState. The server reports a new connection from
// the goroutine that accepts them, so waiting for room there holds back the next ones too.
func (f *fileLimit) connState(ctx context.Context) func(net.Conn, http.ConnState) {
	return func(conn net.Conn, state http.ConnState) {
		for state == http.StateNew && !f.makeRoom() && ctx.Err() == nil {
			time.Sleep(requestGrace / 10)
		}
		f.mu.Lock()
		defer f.mu.Unlock()
		f.forget(conn)
		switch state {
		case http.StateNew, http.StateIdle:
			f.open[conn] = f.idle.PushBack(idleConn{conn, time.Now()})
		case http.StateActive:
			f.open[conn] = nil
		}
	}
}

// makeRoom reports whether another connection fits, and closes an idle one if need be.
func (f *fileLimit) makeRoom() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.most == 0 || len(f.open)+int(f.sockets.Load()) < f.most || f.closeOldest(requestGrace)
}

// closeIdle keeps a stop from waiting for the spare connections that browsers open ahead of need.
func (f *fileLimit) closeIdle() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.closeOldest(0) {
	}
}

// closeOldest closes the connection that has been idle longest, if that is long enough.
func (f *fileLimit) closeOldest(enough time.Duration) (closed bool) {
	oldest := f.idle.Front()
	if oldest == nil || time.Since(oldest.Value.(idleConn).since) < enough {
		return false
	}
	conn := oldest.Value.(idleConn).conn
	f.forget(conn)
	if secure, isTLS := conn.(*tls.Conn); isTLS {
		conn = secure.NetConn() // closing TLS writes to the client, which could take seconds
	}
	_ = conn.Close()
	return true
}

func (f *fileLimit) forget(conn net.Conn) {
	if entry := f.open[conn]; entry != nil {
		f.idle.Remove(entry)
	}
	delete(f.open, conn)
}
