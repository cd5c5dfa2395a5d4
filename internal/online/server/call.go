package server

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// call is one API request.
type call struct {
	w      http.ResponseWriter
	r      *http.Request
	id     string   // the game or room in the path
	key    host.Key // empty for a watcher
	client string   // the address that limits count against
	base   linkBase
	status int
}

// handler answers a request, or returns why not.
type handler func(*call) error

// withBody gives a handler the request's body, decoded.
func withBody[Body any](handle func(*call, Body) error) handler {
	return func(c *call) error {
		var body Body
		if err := c.read(&body); err != nil {
			return err
		}
		return handle(c, body)
	}
}

// read decodes the request's body. Fields that it does not know are ignored, so
// that a newer client can talk to this server.
func (c *call) read(into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxBody))
	if err != nil {
		return c.unreadable(err)
	}
	return decode(body, into)
}

// unreadable returns the refusal for an error in reading the body.
func (c *call) unreadable(err error) error {
	if tooLarge, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		c.status = http.StatusRequestEntityTooLarge
		return protocol.Refuse(protocol.BadRequest, "the body is over the limit of %d bytes", tooLarge.Limit)
	}
	return protocol.Refuse(protocol.BadRequest, "the body did not arrive whole")
}

func decode(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if wrong, isWrong := errors.AsType[*json.UnmarshalTypeError](err); isWrong && wrong.Field != "" {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return protocol.Refuse(protocol.BadRequest, "%q cannot be this %s", field, wrong.Value)
	}
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "send one JSON object")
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

func (c *call) sendJSON(status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return c.send(status, "application/json", append(body, '\n'))
}

func (c *call) sendView(view protocol.View, err error) error {
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, c.base.addLink(view))
}

var statusOf = map[protocol.Code]int{
	protocol.BadRequest:  http.StatusBadRequest,
	protocol.BadSecret:   http.StatusBadRequest,
	protocol.NotSeated:   http.StatusForbidden,
	protocol.Forbidden:   http.StatusForbidden,
	protocol.Locked:      http.StatusForbidden,
	protocol.RoomFull:    http.StatusConflict,
	protocol.NotFound:    http.StatusNotFound,
	protocol.SeatTaken:   http.StatusConflict,
	protocol.TooEarly:    http.StatusConflict,
	protocol.TooLate:     http.StatusConflict,
	protocol.StalePage:   http.StatusConflict,
	protocol.GameOver:    http.StatusConflict,
	protocol.CopyChanged: http.StatusPreconditionFailed,
	protocol.NoSpace:     http.StatusInsufficientStorage,
	protocol.RateLimited: http.StatusTooManyRequests,
	protocol.Damaged:     http.StatusInternalServerError,
	protocol.Unavailable: http.StatusServiceUnavailable,
}

func (c *call) refuse(err error) {
	if c.status == http.StatusSwitchingProtocols {
		return // the WebSocket has been told
	}
	refusal := refusalFor(err)
	switch {
	case c.status != 0:
	case refusal.Code == protocol.NotSeated && c.key == "":
		c.status = http.StatusUnauthorized
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	default:
		c.status = statusOf[refusal.Code]
	}
	if limited, isLimited := errors.AsType[tooFast](err); isLimited {
		c.w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(limited.wait.Seconds()))))
	}
	_ = c.sendJSON(c.status, refusal) // two strings always encode
}

// refusalFor keeps the database's own words, which may name hosts and paths, from clients.
func refusalFor(err error) *protocol.Refusal {
	if refusal, isRefusal := errors.AsType[*protocol.Refusal](err); isRefusal {
		return refusal
	}
	return &protocol.Refusal{
		Code:    protocol.Unavailable,
		Message: "the server cannot use its database just now; the game is safe, so try again shortly",
	}
}
