package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
)

// A connection borrows room for a message, so that an idle one holds none.
var (
	inboxes     = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	viewBuffers = sync.Pool{New: func() any { return new([]byte) }}
)

// smallBuffers gives a WebSocket buffers that fit a flip and a view, in place of
// net/http's, which would be half of an idle connection's memory.
type smallBuffers struct{ http.ResponseWriter }

func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	const flipSize, viewSize = 128, 1280
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(conn, flipSize), bufio.NewWriterSize(conn, viewSize))
	}
	return conn, buffers, err
}
