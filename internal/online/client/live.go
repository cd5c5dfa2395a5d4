package client

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// A server that has frozen, or a network that has gone, leaves the connection open.
// So Live pings the server, and counts the connection as lost if no pong comes.
const (
	pingInterval = 2 * time.Second
	pongTimeout  = 4 * time.Second
)

// Event is one piece of news: a View or Err.
type Event struct {
	View *View
	// Rounds comes with a View, from Live only: every round that has finished
	// since the last View, also those that were missed while away.
	Rounds []war.Round

	// Err says that the connection is lost. The next View says that it is back.
	Err error
}

// Live follows the game, reconnecting by itself, and reports the rounds after a
// given one. The channel closes when the context ends, or after an Err that will
// not pass, such as protocol.NotFound or ErrUnfair.
func (g *Game) Live(ctx context.Context, afterRound int) <-chan Event {
	events := make(chan Event)
	send := func(event Event) {
		select {
		case events <- event:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(events)
		pauses := newBackOff()
		_, _ = retry(ctx, pauses, IsTemporary, func() (any, error) { // its errors go out as events
			err := g.follow(ctx, &afterRound, func(event Event) {
				pauses.Reset()
				send(event)
			})
			if ctx.Err() == nil {
				send(Event{Err: err})
			}
			return nil, err
		})
	}()
	return events
}

// follow reports what one connection brings, until it breaks.
func (g *Game) follow(ctx context.Context, reported *int, send func(Event)) error {
	conn, err := g.Dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	go conn.closeWhenSilent(ctx)
	for {
		view, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		rounds, err := g.roundsAfter(ctx, *reported, view)
		if err != nil {
			return err
		}
		*reported = max(*reported, view.Round)
		send(Event{View: view, Rounds: rounds})
	}
}

// Conn is one WebSocket to a game. Unlike Live, it does not reconnect.
type Conn struct {
	game   *Game
	socket *websocket.Conn
}

// Dial connects to the game. The first thing to Read is its view.
func (g *Game) Dial(ctx context.Context) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	options := &websocket.DialOptions{HTTPHeader: g.header(), Subprotocols: []string{"war.v1"}}
	address := g.server + gamePath(g.id, "/live")
	socket, response, err := websocket.Dial(ctx, address, options) //nolint:bodyclose // Dial has closed it
	if err != nil && response != nil && response.StatusCode != http.StatusSwitchingProtocols {
		body, _ := io.ReadAll(response.Body) // it is in memory
		return nil, refusalOf(response, body)
	}
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxAnswer)
	return &Conn{g, socket}, nil
}

// closeWhenSilent returns once the connection is closed, by it or otherwise.
func (c *Conn) closeWhenSilent(ctx context.Context) {
	defer c.Close()
	for err := error(nil); err == nil; {
		time.Sleep(pingInterval)
		ping, cancel := context.WithTimeout(ctx, pongTimeout)
		err = c.socket.Ping(ping)
		cancel()
	}
}

// Read waits for a View. After a refusal the connection may go on;
// after any other error, or the context's end, it is closed.
func (c *Conn) Read(ctx context.Context) (*View, error) {
	for {
		_, text, err := c.socket.Read(ctx)
		if err != nil {
			return nil, err
		}
		var message struct {
			View
			Type string
		}
		switch err := json.Unmarshal(text, &message); {
		case err != nil:
			return nil, errNotOurs
		case message.Type == "":
			return &message.View, c.game.inspect(&message.View)
		case message.Type == "error":
			return nil, refusalIn(text, http.StatusOK)
		}
	}
}

// Flip sends a flip. It is acknowledged by a view that shows it.
func (c *Conn) Flip(ctx context.Context, round int) error {
	flip, err := c.game.flipFor(ctx, round)
	if err != nil {
		return err
	}
	return c.send(ctx, flip)
}

// Choose sends the n-th chosen move. It is acknowledged by a view that shows it.
func (c *Conn) Choose(ctx context.Context, n int, move war.Move) error {
	return c.send(ctx, protocol.Move{Move: n, Card: string(move)})
}

func (c *Conn) send(ctx context.Context, move protocol.Move) error {
	text, _ := json.Marshal(move) // strings and numbers always encode
	return c.socket.Write(ctx, websocket.MessageText, text)
}

// Close drops the connection.
func (c *Conn) Close() { _ = c.socket.CloseNow() }
