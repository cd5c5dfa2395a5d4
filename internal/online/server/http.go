package server

import (
	"context"
	"crypto/tls"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"
)

// stopGrace is how long requests get to finish when the server stops.
const stopGrace = 3 * time.Second

// port is one listener, and what is served on it.
type port struct {
	listener net.Listener
	handler  http.Handler
	tls      *tls.Config // nil for plain HTTP
	files    *fileLimit
	log      *slog.Logger
}

// serve serves until the context ends, and lets the requests under way finish.
func (p port) serve(ctx context.Context) error {
	web := &http.Server{
		Handler:           p.handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      2 * time.Minute, // the engine, over a very slow phone line
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          log.New(httpErrors{p.log}, "", 0),
		ConnState:         p.files.connState(ctx),
	}
	web.RegisterOnShutdown(p.files.closeIdle)
	if p.tls != nil {
		p.listener = tls.NewListener(p.listener, p.tls)
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(p.listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, web.Close())
	case <-ctx.Done():
		defer func() { <-failed }()
	}
	grace, cancel := context.WithTimeout(context.Background(), stopGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // whoever is left is cut off, and will ask again
	}
	return nil
}

// httpErrors logs what net/http reports. Most of that, such as failed TLS handshakes,
// is a client's fault and names its address, and so is only for debugging.
type httpErrors struct{ log *slog.Logger }

func (h httpErrors) Write(line []byte) (int, error) {
	message := strings.TrimSpace(string(line))
	if _, afterwards, isPanic := strings.Cut(message, "panic serving "); isPanic {
		_, cause, _ := strings.Cut(afterwards, ": ") // after the address
		h.log.Error("a request panicked", "error", cause)
	} else if strings.Contains(message, "Accept error") {
		h.log.Warn(message)
	} else {
		h.log.Debug(message)
	}
	return len(line), nil
}
