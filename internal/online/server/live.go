package server

import (
	"bytes"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// subprotocol marks a client that understands typed messages besides bare views.
const subprotocol = "war.v1"

// goodbyeWait is how long a client gets to take the server's last words.
const goodbyeWait = 500 * time.Millisecond

// follow upgrades a request to a WebSocket. It returns at once, so that the
// request and its goroutine's deep stack are not kept for an idle connection.
func (s *server) follow(c *call) error {
	switch {
	case !strings.EqualFold(c.r.Header.Get("Upgrade"), "websocket"):
		return protocol.Refuse(protocol.BadRequest, "this address takes only WebSocket connections")
	case !s.allowsOrigin(c.r):
		return protocol.Refuse(protocol.Forbidden, "pages of other sites may not connect")
	}
	conn := &connection{server: s, client: c.client, base: c.base, seatName: c.seatName(), typed: slices.Contains(subprotocols(c.r), subprotocol)}
	conn.outbox.busy = true // until there is a socket to write to
	refusal := conn.join(c.r.Context(), c.id, c.key)
	if refusal != nil && !conn.typed {
		return refusal
	}
	// A browser cannot read a refused handshake, so it is let in to be told why.
	socket, err := websocket.Accept(smallBuffers{c.w}, c.r, &websocket.AcceptOptions{Subprotocols: []string{subprotocol}, InsecureSkipVerify: true}) // allowsOrigin has checked
	conn.socket, c.status = socket, http.StatusSwitchingProtocols
	switch {
	case err != nil:
		c.status = http.StatusBadRequest // Accept has answered
		if refusal == nil {
			conn.leave()
		}
		return nil
	case refusal != nil:
		conn.closeWith(refusal)
		return refusal
	}
	socket.SetReadLimit(maxBody)
	if !s.live.add(conn) {
		conn.leave()
		return socket.CloseNow()
	}
	go conn.run()
	return nil
}

// connection is one WebSocket: views down, flips up.
type connection struct {
	server   *server
	socket   *websocket.Conn
	follower *host.Follower
	outbox   outbox

	client, base, seatName string
	typed                  bool
}

func (c *connection) join(ctx context.Context, id string, key host.Key) (err error) {
	if c.follower, err = c.server.games.Follow(ctx, id, key, c); err != nil {
		return err
	}
	if err = c.server.guard.places.take(c); err != nil {
		c.follower.Close()
	}
	return err
}

func (c *connection) leave() {
	c.follower.Close()
	c.server.guard.places.free(c)
}

func (c *connection) run() {
	c.server.metrics.connections.Inc()
	defer c.server.metrics.connections.Dec()
	defer c.server.live.remove(c)
	defer c.leave()
	c.beatLater()
	c.Changed()
	go c.deliver()
	for c.receive() == nil {
	}
	_ = c.socket.CloseNow()
}

// receive waits for a message and acts on it. It fails only when the socket does.
func (c *connection) receive() error {
	_, reader, err := c.socket.Reader(context.Background())
	if err != nil {
		return err
	}
	message := inboxes.Get().(*bytes.Buffer)
	defer inboxes.Put(message)
	message.Reset()
	if _, err := message.ReadFrom(reader); err != nil {
		return err
	}
	if err := c.move(message.Bytes()); err != nil {
		c.refuse(err)
	}
	return nil
}

// move slows a client that is over its limit rather than refuse it, for as long as
// its answer to a ping can stay unread.
func (c *connection) move(message []byte) error {
	if err := c.server.guard.flips.wait(c.seatName, c.server.Heartbeat/2); err != nil {
		return err
	}
	move, err := decodeMove(message)
	if err != nil {
		return err
	}
	// A player whose move is under way has no use for a view without it, and a write
	// is the dearest part of a move. So this goroutine delivers, once the move is made.
	if c.outbox.claim() {
		defer c.deliver()
	}
	changed, err := c.follower.Move(move)
	if err != nil {
		return err
	}
	c.server.metrics.flips.Inc()
	if !changed {
		c.Changed() // a repeat is acknowledged too
	}
	return nil
}

// decodeMove spares the usual message the JSON decoder.
func decodeMove(message []byte) (protocol.Move, error) {
	number, opens := bytes.CutPrefix(message, []byte(`{"round":`))
	number, closes := bytes.CutSuffix(number, []byte("}"))
	if round, err := strconv.Atoi(string(number)); opens && closes && err == nil && number[0] > '0' {
		return protocol.Move{Round: round}, nil
	}
	var move protocol.Move
	err := decode(message, &move)
	return move, err
}

// refuse answers a flip that failed. A plain client is sent the unchanged view if
// the game's state explains the refusal, and is closed with the reason if not.
func (c *connection) refuse(err error) {
	switch code := refusalFor(err).Code; {
	case c.typed:
		c.post(errorMessage(err))
	case code == protocol.TooEarly, code == protocol.TooLate, code == protocol.GameOver, code == protocol.NotSeated:
		c.Changed()
	default:
		c.closeWith(err)
	}
}

func (c *connection) closeWith(err error) {
	if c.typed {
		ctx, cancel := context.WithTimeout(context.Background(), goodbyeWait)
		defer cancel()
		_ = c.socket.Write(ctx, websocket.MessageText, errorMessage(err)) // the close repeats the code
	}
	code, status := refusalFor(err).Code, websocket.StatusPolicyViolation
	if code == protocol.Unavailable || code == protocol.RateLimited {
		status = websocket.StatusTryAgainLater
	}
	_ = c.socket.Close(status, string(code))
}

// beatLater keeps a heartbeat going until the socket closes. A client that does
// not answer, because it is gone or has stopped reading, is cut off.
func (c *connection) beatLater() {
	time.AfterFunc(c.server.Heartbeat, func() {
		if !c.server.live.has(c) {
			return
		}
		c.beatLater()
		c.post(pingMessage) // a page cannot see the protocol's own pings
		ctx, cancel := context.WithTimeout(context.Background(), c.server.Heartbeat)
		defer cancel()
		if c.socket.Ping(ctx) != nil {
			_ = c.socket.CloseNow()
		}
	})
}
