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
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/room"
	"cardsofwar.example/war.git/internal/online/sealed"
)

// Store is the database.
type Store interface {
	host.Store
	room.Store
	sealed.Store
	// Check returns an error unless games can be saved.
	Check() error
	// Expire deletes what has had its time. keep is as in Config.
	Expire(ctx context.Context, now time.Time, keep time.Duration) error
}

// Config says what a server serves, and how. Only Page is required.
type Config struct {
	Page  http.Handler
	Store Store         // without one, the API answers "unavailable"
	Keep  time.Duration // how long a game or room outlives its last change; 0 is for ever

	// AwaitStore stands in for a Store that cannot be opened yet. It returns nil if the context ends first.
	AwaitStore func(context.Context) Store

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
	// answer, and how long a request is held. The host's tick is a quarter of it, and
	// the rooms' a twentieth. The default is 20 seconds.
	Heartbeat time.Duration
}

type server struct {
	Config
	store   Store // set once, with games and rooms, before hosting is
	games   *host.Host
	rooms   *room.Manager
	hosting atomic.Bool
	guard   *guard
	metrics *metrics
	slots   *slots
	files   *fileLimit

	proxyHint, hostHint sync.Once
}

// Serve answers on the listener until the context ends, then stops cleanly.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	config.Heartbeat = cmp.Or(config.Heartbeat, 20*time.Second)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	files := newFileLimit(openFileLimit())
	if most := files.forSockets(config.Limits.Connections); most < config.Limits.Connections {
		config.Log.Info("the limit on open files allows fewer WebSockets than --limit-connections", "websockets", most)
	}
	config.Limits.Connections = files.forSockets(config.Limits.Connections)
	if slices.ContainsFunc(config.TrustedProxies, func(network netip.Prefix) bool { return network.Bits() == 0 }) {
		config.Log.Warn("--trusted-proxy names every address, so any client can evade the limits; name only the proxy")
	}
	s := &server{Config: config, files: files, metrics: newMetrics(config.Metrics)}
	s.guard, s.slots = newGuard(config.Limits), newSlots(config.Limits)

	work, ctx := errgroup.WithContext(ctx)
	if s.Store != nil {
		s.startHosting(s.Store)
	}
	work.Go(func() error {
		s.keepGames(ctx)
		return nil
	})
	if s.Plain != nil {
		work.Go(func() error { return port{s.Plain, s.PlainHandler, nil, files, s.Log}.serve(ctx) })
	}
	work.Go(func() error { return port{listener, s.routes(), s.TLS, files, s.Log}.serve(ctx) })
	<-ctx.Done()
	s.slots.closeAll()
	return work.Wait()
}

func (s *server) startHosting(store Store) {
	s.store, s.games = store, host.NewHost(store, s.Heartbeat/4)
	s.rooms = room.NewManager(store, s.games, s.Heartbeat/20)
	s.hosting.Store(true)
}

// keepGames runs the games' upkeep, from whenever there is a store until the context ends.
func (s *server) keepGames(ctx context.Context) {
	if s.Store == nil && s.AwaitStore != nil {
		if store := s.AwaitStore(ctx); store != nil {
			s.startHosting(store)
		}
	}
	if !s.hosting.Load() {
		return
	}
	var work sync.WaitGroup
	work.Go(func() { s.games.Run(ctx, s.rooms.Hear) })
	work.Go(func() { s.rooms.Run(ctx) })
	defer work.Wait()
	for ticks := time.Tick(min(cmp.Or(s.Keep, time.Hour), time.Hour)); ctx.Err() == nil; {
		if err := s.store.Expire(ctx, time.Now(), s.Keep); err != nil && ctx.Err() == nil {
			s.Log.Warn("cannot delete what has expired", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-ticks:
		}
	}
}

func (s *server) healthz(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case !s.hosting.Load() && s.AwaitStore != nil:
		http.Error(w, "the database cannot be opened", http.StatusServiceUnavailable)
	case !s.hosting.Load():
		_, _ = io.WriteString(w, "ok, without online games\n")
	case s.store.Check() != nil:
		http.Error(w, "the database is not taking writes", http.StatusServiceUnavailable)
	default:
		_, _ = io.WriteString(w, "ok\n")
	}
}
