package server

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"cardsofwar.example/war.git/internal/match"
)

// maxBody is the most bytes in a request's body or a WebSocket message.
const maxBody = 4 << 10

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.Page)
	mux.HandleFunc("GET /healthz", s.healthz)
	for pattern, handle := range map[string]func(*call) error{
		"POST /api/games":              s.create,
		"GET /api/games/{id}":          s.view,
		"POST /api/games/{id}/seat":    s.seat,
		"POST /api/games/{id}/flip":    s.flip,
		"POST /api/games/{id}/resign":  s.resign,
		"POST /api/games/{id}/rematch": s.rematch,
		"POST /api/games/{id}/react":   s.react,
		"GET /api/games/{id}/rounds":   s.rounds,
		"GET /api/games/{id}/record":   s.record,
		"GET /api/games/{id}/qr.svg":   s.qr,
		"GET /api/games/{id}/live":     s.follow,
		"GET /api/codes/{code}":        s.findCode,
		"/api/":                        unknownRequest,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.answer(w, r, handle) })
	}
	return mux
}

func unknownRequest(*call) error {
	return match.Refuse(match.NotFound, "the API has no such request; check its method and path")
}

// call is one API request.
type call struct {
	w      http.ResponseWriter
	r      *http.Request
	id     string    // the game in the path
	key    match.Key // empty for a watcher
	client string    // the address that limits count against
	base   string    // what links start with
	status int
}

// answer does what all API requests share. Its log line names the route and not
// the path, because whoever knows a game's ID or code can sit down in it.
func (s *server) answer(w http.ResponseWriter, r *http.Request, handle func(*call) error) {
	started := time.Now()
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	c := &call{w: w, r: r, id: r.PathValue("id"), client: s.clientOf(r), base: s.baseOf(r)}
	err := s.admit(c)
	if err == nil {
		err = handle(c)
	}
	level := slog.LevelDebug
	if err != nil || r.Method == http.MethodPost && !strings.HasSuffix(r.Pattern, "/flip") {
		level = slog.LevelInfo
	}
	if err != nil {
		c.refuse(err)
	}
	s.metrics.requests.WithLabelValues(r.Pattern, strconv.Itoa(c.status)).Inc()
	attrs := []slog.Attr{slog.String("route", r.Pattern), slog.Int("status", c.status), slog.String("client", c.client), slog.Duration("took", time.Since(started))}
	if err != nil {
		attrs = append(attrs, slog.String("code", string(refusalFor(err).Code)))
	}
	if c.status >= http.StatusInternalServerError {
		attrs = append(attrs, slog.Any("error", err))
	}
	s.Log.LogAttrs(r.Context(), level, "request", attrs...)
}

func (s *server) admit(c *call) (err error) {
	if s.games == nil {
		return match.Refuse(match.Unavailable, "this server has no database, so it offers no online games")
	}
	if err := s.guard.requests.take(c.client); err != nil {
		return err
	}
	switch token, given := tokenOf(c.r); {
	case given:
		c.key, err = match.KeyOf(token)
	case c.r.Method == http.MethodPost && c.r.Pattern != "/api/":
		err = match.Refuse(match.NotSeated, `send your seat token as "Authorization: Bearer TOKEN"`)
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

// read decodes the request's body. Fields that it does not know are ignored, so
// that a newer client can talk to this server.
func (c *call) read(into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		c.status = http.StatusRequestEntityTooLarge
		return match.Refuse(match.BadRequest, "the body is over the limit of %d bytes", maxBody)
	}
	if err != nil {
		return match.Refuse(match.BadRequest, "the body did not arrive whole")
	}
	return decode(body, into)
}

func decode(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if wrong, isWrong := errors.AsType[*json.UnmarshalTypeError](err); isWrong && wrong.Field != "" {
		return match.Refuse(match.BadRequest, "%q cannot be this %s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return match.Refuse(match.BadRequest, "send one JSON object")
	}
	return nil
}

func (c *call) send(status int, contentType string, body []byte) error {
	c.status = status
	c.w.Header().Set("Content-Type", contentType)
	c.w.WriteHeader(status)
	_, _ = c.w.Write(body) // a client that has gone will ask again
	return nil
}

func (c *call) sendJSON(status int, body []byte) error {
	return c.send(status, "application/json", append(body, '\n'))
}

func (c *call) sendView(view match.View, err error) error {
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, view.AppendJSON(nil, c.base))
}

var statusOf = map[match.Code]int{
	match.BadRequest:  http.StatusBadRequest,
	match.BadSecret:   http.StatusBadRequest,
	match.NotSeated:   http.StatusForbidden,
	match.Forbidden:   http.StatusForbidden,
	match.NotFound:    http.StatusNotFound,
	match.SeatTaken:   http.StatusConflict,
	match.TooEarly:    http.StatusConflict,
	match.GameOver:    http.StatusConflict,
	match.RateLimited: http.StatusTooManyRequests,
	match.Unavailable: http.StatusServiceUnavailable,
}

func (c *call) refuse(err error) {
	if c.status == http.StatusSwitchingProtocols {
		return // the WebSocket has been told
	}
	refusal := refusalFor(err)
	switch {
	case c.status != 0:
	case refusal.Code == match.NotSeated && c.key == "":
		c.status = http.StatusUnauthorized
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	default:
		c.status = statusOf[refusal.Code]
	}
	if limited, isLimited := errors.AsType[tooFast](err); isLimited {
		c.w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(limited.wait.Seconds()))))
	}
	body, _ := json.Marshal(refusal) // two strings always encode
	_ = c.sendJSON(c.status, body)
}

// refusalFor keeps the database's own words, which may name hosts and paths, from clients.
func refusalFor(err error) *match.Refusal {
	if refusal, isRefusal := errors.AsType[*match.Refusal](err); isRefusal {
		return refusal
	}
	return &match.Refusal{Code: match.Unavailable, Message: "the server cannot use its database just now; the game is safe, so try again shortly"}
}
