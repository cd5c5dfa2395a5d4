package server

import (
	"context"
	"crypto/tls"
	"errors"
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
	files    *files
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
		ErrorLog:          slog.NewLogLogger(quietHandshakes{p.log.Handler()}, slog.LevelWarn),
		ConnState:         p.files.noteState,
	}
	web.RegisterOnShutdown(p.files.closeIdle)
	var listener net.Listener = countedListener{p.listener, p.files, ctx.Done()}
	if p.tls != nil {
		listener = tls.NewListener(listener, p.tls)
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		if ctx.Err() == nil {
			return errors.Join(err, web.Close())
		}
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

// quietHandshakes leaves failed TLS handshakes to debugging. Scanners make them all day.
type quietHandshakes struct{ slog.Handler }

func (h quietHandshakes) Handle(ctx context.Context, record slog.Record) error {
	if strings.Contains(record.Message, "TLS handshake error") {
		if record.Level = slog.LevelDebug; !h.Enabled(ctx, record.Level) {
			return nil
		}
	}
	return h.Handler.Handle(ctx, record)
}
