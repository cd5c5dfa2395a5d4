package server

import (
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

const (
	maxBody = 4 << 10 // bytes in a request's body or a WebSocket message
	maxHost = 260     // the longest DNS name and a port; every view repeats it in its link
)

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/", s.page)
	mux.HandleFunc("GET /healthz", s.healthz)
	routes := map[string]handler{
		"POST /api/games":               s.create,
		"GET /api/games/{id}":           s.view,
		"POST /api/games/{id}/seat":     s.seat,
		"POST /api/games/{id}/flip":     withBody(s.move),
		"POST /api/games/{id}/play":     withBody(s.move),
		"POST /api/games/{id}/cancel":   s.cancel,
		"POST /api/games/{id}/free":     withBody(s.free),
		"POST /api/games/{id}/computer": withBody(s.computer),
		"POST /api/games/{id}/drop":     withBody(s.drop),
		"POST /api/games/{id}/resign":   s.resign,
		"POST /api/games/{id}/rematch":  s.rematch,
		"POST /api/games/{id}/react":    withBody(s.react),
		"GET /api/games/{id}/rounds":    s.rounds,
		"GET /api/games/{id}/record":    s.record,
		"GET /api/games/{id}/qr.svg":    s.qr,
		"GET /api/games/{id}/live":      s.follow,
		"GET /api/codes/{code}":         s.lookUpCode,
		"GET /api/copy":                 s.withCopyKey(s.getCopy),
		"PUT /api/copy":                 s.withCopyKey(s.putCopy),
		"DELETE /api/copy":              s.withCopyKey(s.deleteBox),
		"POST /api/transfers":           s.ownPageOnly(s.startTransfer),
		"POST /api/transfers/take":      s.withTransferKey(s.takeTransfer),
		"POST /api/transfers/done":      s.withTransferKey(s.deleteBox),
		"/api/":                         unknownRequest,
	}
	maps.Copy(routes, s.roomRoutes())
	for pattern, handle := range routes {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.answer(w, r, handle) })
	}
	return mux
}

func unknownRequest(*call) error {
	return protocol.Refuse(protocol.NotFound, "the API has no such request; check its method and path")
}

// answer does what all API requests share.
func (s *server) answer(w http.ResponseWriter, r *http.Request, handle handler) {
	started := time.Now()
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	c := &call{w: w, r: r, id: r.PathValue("id"), client: s.clientOf(r), base: s.linkBase(r)}
	err := s.admit(c)
	if err == nil {
		err = handle(c)
	}
	if err != nil {
		c.refuse(err)
	}
	s.metrics.requests.WithLabelValues(r.Pattern, strconv.Itoa(c.status)).Inc()
	s.logCall(c, err, time.Since(started))
}

// logCall names the route and not the path, because whoever knows a game's ID or
// code can sit down in it. Moves, reads, floods and addresses are for debugging only.
func (s *server) logCall(c *call, err error, took time.Duration) {
	r, level := c.r, slog.LevelDebug
	isMove := slices.Contains([]string{"flip", "play", "answers"}, path.Base(r.Pattern))
	isRoutine := r.Method != http.MethodPost || isMove
	if (err != nil || !isRoutine) && !errors.Is(err, protocol.RateLimited) {
		level = slog.LevelInfo
	}
	attrs := []slog.Attr{slog.String("route", r.Pattern), slog.Int("status", c.status), slog.Duration("took", took)}
	if s.Log.Enabled(r.Context(), slog.LevelDebug) {
		attrs = append(attrs, slog.String("client", c.client))
	}
	if err != nil {
		attrs = append(attrs, slog.String("code", string(refusalFor(err).Code)))
	}
	if c.status >= http.StatusInternalServerError {
		attrs = append(attrs, slog.Any("error", err))
	}
	s.Log.LogAttrs(r.Context(), level, "request", attrs...)
}

var errNoToken = protocol.Refuse(protocol.NotSeated, `send your token as "Authorization: Bearer TOKEN"`)

func (s *server) admit(c *call) (err error) {
	if !s.hosting.Load() {
		return protocol.Refuse(protocol.Unavailable, "this server has no database, so it offers no online games")
	}
	token, hasToken := tokenOf(c.r)
	requests := s.guard.watcherRequests
	if hasToken {
		requests = s.guard.requests
	}
	if err := requests.take(c.client); err != nil {
		return err
	}
	switch {
	case len(c.r.Host) > maxHost:
		err = protocol.Refuse(protocol.BadRequest, "the host name is too long")
	case hasToken:
		c.key, err = host.KeyOf(token)
	case strings.HasPrefix(c.r.Pattern, "POST /api/games"), strings.HasPrefix(c.r.Pattern, "POST /api/rooms"):
		err = errNoToken
	}
	return err
}

// tokenOf finds the seat token in the Authorization header or, for a browser's
// WebSocket, among the subprotocols. Other schemes, such as a proxy's Basic, are not ours.
func tokenOf(r *http.Request) (token string, given bool) {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token), true
	}
	for _, protocol := range subprotocols(r) {
		if token, found := strings.CutPrefix(protocol, "bearer."); found {
			return token, true
		}
	}
	return "", false
}
