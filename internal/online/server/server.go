// Package server serves the page and the online API over HTTP and WebSocket.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"cardsofwar.example/war.git/internal/online/host"
)

// Config says what a server serves, and how. Only Page is required.
type Config struct {
	Page  http.Handler
	Store host.Store    // without one, the API answers "unavailable"
	Keep  time.Duration // how long a game outlives its last change; 0 is for ever

	// AwaitStore stands in for a Store that cannot be opened yet. It returns nil if the context ends first.
	AwaitStore func(context.Context) host.Store

	TLS          *tls.Config  // makes the main listener speak HTTPS
	Plain        net.Listener // a second listener, for plain HTTP
	PlainHandler http.Handler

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

type server struct {
	Config
	games   *host.Host // set once, before hosting is
	hosting atomic.Bool
	guard   *guard
	metrics *metrics
	live    connections

	proxyHint, hostHint sync.Once
}

// Serve answers on the listener until the context ends, then stops cleanly.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	config.Heartbeat = cmp.Or(config.Heartbeat, 20*time.Second)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	files := newFiles()
	if most := files.forSockets(config.Limits.Connections); most < config.Limits.Connections {
		config.Log.Info("the limit on open files allows fewer WebSockets than --limit-connections", "websockets", most)
	}
	config.Limits.Connections = files.forSockets(config.Limits.Connections)
	s := &server{Config: config, guard: newGuard(config.Limits), metrics: newMetrics(config.Metrics)}

	work, ctx := errgroup.WithContext(ctx)
	if s.Store != nil {
		s.startHosting(s.Store)
	}
	work.Go(func() error {
		s.keepGames(ctx)
		return nil
	})
	work.Go(func() error {
		s.guard.forgetIdle(ctx)
		return nil
	})
	if s.Plain != nil {
		work.Go(func() error { return port{s.Plain, s.PlainHandler, nil, files, s.Log}.serve(ctx) })
	}
	work.Go(func() error {
		defer s.live.closeAll()
		return port{listener, s.routes(), s.TLS, files, s.Log}.serve(ctx)
	})
	return work.Wait()
}

func (s *server) startHosting(store host.Store) {
	s.games = host.NewHost(store)
	s.hosting.Store(true)
}

// keepGames runs the games' upkeep, from whenever there is a store until the context ends.
func (s *server) keepGames(ctx context.Context) {
	if s.Store == nil && s.AwaitStore != nil {
		if store := s.AwaitStore(ctx); store != nil {
			s.startHosting(store)
		}
	}
	if s.hosting.Load() {
		s.games.Run(ctx, host.Upkeep{Pulse: s.Heartbeat / 4, Keep: s.Keep}, s.Log)
	}
}

func (s *server) healthz(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case !s.hosting.Load() && s.AwaitStore != nil:
		http.Error(w, "the database cannot be opened", http.StatusServiceUnavailable)
	case !s.hosting.Load():
		_, _ = io.WriteString(w, "ok, without online games\n")
	case s.games.Check() != nil:
		http.Error(w, "the database is not taking writes", http.StatusServiceUnavailable)
	default:
		_, _ = io.WriteString(w, "ok\n")
	}
}
