// Package server serves the page and the online API over HTTP and WebSocket.
package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"time"
)

// Config says what a server serves.
type Config struct {
	Page http.Handler
}

// Serve answers on the listener until the context ends, then stops cleanly.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	mux := http.NewServeMux()
	mux.Handle("/", config.Page)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	web := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second, WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	_ = web.Shutdown(grace)
	return web.Close()
}
