package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// subprotocol is what a client must offer. A browser sends its token as a second one.
const subprotocol = "war.v1"

// goodbyeWait is how long a client gets to take the server's last words.
const goodbyeWait = 500 * time.Millisecond

// follow upgrades a request to a WebSocket. It returns at once, so that the
// request and its goroutine's deep stack are not kept for an idle connection.
func (s *server) follow(c *call) error {
	switch {
	case !strings.EqualFold(c.r.Header.Get("Upgrade"), "websocket"):
		return protocol.Refuse(protocol.BadRequest, "this address takes only WebSocket connections")
	case !slices.Contains(subprotocols(c.r), subprotocol):
		return protocol.Refuse(protocol.BadRequest, "offer the WebSocket subprotocol %s", subprotocol)
	case !s.allowsOrigin(c.r):
		return protocol.Refuse(protocol.Forbidden, "pages of other sites may not connect")
	}
	conn := &connection{server: s, base: c.base, seatName: c.seatName()}
	conn.outbox = outbox{wake: func() { go conn.deliver() }, busy: true} // until there is a socket to write to
	refusal := conn.join(c)
	// A browser cannot read a refused handshake, so it is let in to be told why.
	socket, err := websocket.Accept(smallBuffers{c.w}, c.r, &websocket.AcceptOptions{
		Subprotocols:       []string{subprotocol},
		InsecureSkipVerify: true, // allowsOrigin has checked the origin
	})
	if err != nil {
		c.status = http.StatusBadRequest // Accept has answered
		if refusal == nil {
			conn.leave()
		}
		return nil
	}
	socket.SetReadLimit(maxBody)
	conn.socket, c.status = socket, http.StatusSwitchingProtocols
	s.files.sockets.Add(1)
	go func() {
		defer s.files.sockets.Add(-1)
		if refusal != nil {
			conn.closeWith(refusal)
		} else {
			conn.run()
		}
	}()
	return refusal
}

// connection is one WebSocket: views go to the client, and moves come from it.
type connection struct {
	server   *server
	socket   *websocket.Conn
	follower *host.Follower
	outbox

	slot     slot
	seatName string
	base     linkBase
}

func (c *connection) join(request *call) (err error) {
	if c.follower, err = c.server.games.Follow(request.r.Context(), request.id, request.key, c); err != nil {
		return err
	}
	c.slot = slot{client: request.client, id: request.id, isPlayer: c.follower.Seated, dismiss: c.end}
	if err = c.server.slots.take(&c.slot); err != nil {
		c.follower.Close()
	}
	return err
}

func (c *connection) leave() {
	c.follower.Close()
	c.server.slots.free(&c.slot)
}

func (c *connection) run() {
	c.server.metrics.connections.Inc()
	defer c.server.metrics.connections.Dec()
	defer c.leave()
	time.AfterFunc(c.server.Heartbeat, c.beat)
	c.Changed()
	go c.deliver()
	for {
		_, text, err := c.socket.Read(context.Background())
		if err != nil {
			_ = c.socket.CloseNow()
			return
		}
		if err := c.move(text); err != nil {
			c.post(errorMessage(err))
		}
	}
}

// move slows a client that is over its limit rather than refuse it, for as long as
// its answer to a ping can stay unread.
func (c *connection) move(text []byte) error {
	if err := c.server.guard.flips.wait(c.seatName, c.server.Heartbeat/2); err != nil {
		return err
	}
	var move protocol.Move
	if err := decode(text, &move); err != nil {
		return err
	}
	// A player whose move is under way has no use for a view without it, so this
	// goroutine holds the outbox, and delivers once the move is made.
	if c.claim() {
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

// deliver empties the outbox. Its writes need no deadline, because the heartbeat
// closes a socket that is stuck.
func (c *connection) deliver() {
	for news, found := c.take(); found; news, found = c.take() {
		if news.ended != nil {
			c.closeWith(news.ended)
			return
		}
		if news.view {
			c.write(context.Background(), c.view())
		}
		for _, m := range news.messages {
			c.write(context.Background(), m)
		}
	}
}

// view stands apart from deliver, whose stack would otherwise hold several copies of a View while it is
// encoded. That doubles the stack of every player's connection.
func (c *connection) view() *protocol.View { return new(c.base.addLink(c.follower.View())) }

func (c *connection) write(ctx context.Context, value any) {
	text, err := json.Marshal(value)
	if err != nil || c.socket.Write(ctx, websocket.MessageText, text) != nil {
		_ = c.socket.CloseNow() // this ends the reader, which tidies up
	}
}

// closeWith tells the client why, and closes the connection.
func (c *connection) closeWith(err error) {
	if errors.Is(err, errStopping) {
		_ = c.socket.Close(websocket.StatusGoingAway, err.Error())
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), goodbyeWait)
	defer cancel()
	c.write(ctx, errorMessage(err))
	code, status := refusalFor(err).Code, websocket.StatusPolicyViolation
	if code == protocol.Unavailable || code == protocol.RateLimited {
		status = websocket.StatusTryAgainLater
	}
	_ = c.socket.Close(status, string(code))
}

// beat pings the client, and again each heartbeat until the socket closes. A client
// that does not answer, because it is gone or has stopped reading, is cut off.
func (c *connection) beat() {
	next := time.Now().Add(c.server.Heartbeat)
	ctx, cancel := context.WithDeadline(context.Background(), next)
	defer cancel()
	c.post(message{Type: "ping"}) // a page cannot see the protocol's own pings
	if c.socket.Ping(ctx) != nil {
		_ = c.socket.CloseNow()
		return
	}
	time.AfterFunc(time.Until(next), c.beat)
}
