// Package server serves the page and the online API over HTTP and WebSocket.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cardsofwar.example/war.git/internal/online/host"
)

// Config says what a server serves, and how. Only Page is required.
type Config struct {
	Page  http.Handler
	Store host.Store    // without one, the API answers "unavailable"
	Keep  time.Duration // how long a game outlives its last change; 0 is for ever

	PublicURL      string // where players reach the server, with no slash at the end
	LANURL         string // where a phone does, for links that are asked for over loopback
	TrustedProxies []netip.Prefix
	Limits         Limits

	Log     *slog.Logger
	Metrics prometheus.Registerer

	// Heartbeat is how often connections are pinged, and how long they have to
	// answer. Upkeep's pulse is a quarter of it. The default is 20 seconds.
	Heartbeat time.Duration
}

// stopGrace is how long requests get to finish when the server stops.
const stopGrace = 3 * time.Second

type server struct {
	Config
	games   *host.Host
	guard   *guard
	metrics *metrics
	live    connections

	proxyHint sync.Once
}

// Serve answers on the listener until the context ends, then stops cleanly.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	config.Heartbeat = cmp.Or(config.Heartbeat, 20*time.Second)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &server{Config: config, guard: newGuard(config.Limits), metrics: newMetrics(config.Metrics)}

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { s.guard.forgetIdle(ctx) })
	if s.Store != nil {
		s.games = host.NewHost(s.Store)
		background.Go(func() { s.games.Run(ctx, host.Upkeep{Pulse: s.Heartbeat / 4, Keep: s.Keep}, s.Log) })
	}
	defer s.live.closeAll()
	return serveHTTP(ctx, listener, s.routes(), s.Log)
}

// serveHTTP serves until the context ends, and lets the requests under way finish.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	web := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      2 * time.Minute, // the engine, over a very slow phone line
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	dropUnusedOnShutdown(web)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, web.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), stopGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // whoever is left is cut off, and will ask again
	}
	<-failed
	return nil
}

// dropUnusedOnShutdown keeps a stop from waiting for the spare connections that
// browsers open ahead of need.
func dropUnusedOnShutdown(web *http.Server) {
	var unused sync.Map
	web.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, nil)
		} else {
			unused.Delete(conn)
		}
	}
	web.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			_ = conn.(net.Conn).Close()
		}
	})
}

func (s *server) healthz(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case s.games == nil:
		_, _ = io.WriteString(w, "ok, without online games\n")
	case s.games.Check() != nil:
		http.Error(w, "the database is not taking writes", http.StatusServiceUnavailable)
	default:
		_, _ = io.WriteString(w, "ok\n")
	}
}
