package server

import (
	"context"
	"sync"

	"github.com/coder/websocket"

	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/wire"
)

// outbox is what waits to be sent on one connection. It cannot grow, and nobody
// waits for it: a slow client skips to the newest view, and misses some reactions.
type outbox struct {
	mu       sync.Mutex
	busy     bool // a goroutine is delivering; an idle connection has none
	view     bool
	ended    error // why the connection is to be closed
	messages [][]byte
}

const maxWaitingMessages = 16

var pingMessage = []byte(`{"type":"ping"}`)

func errorMessage(err error) []byte {
	refusal := refusalFor(err)
	b := wire.AppendString([]byte(`{"type":"error","code":`), string(refusal.Code))
	return append(wire.AppendString(append(b, `,"message":`...), refusal.Message), '}')
}

// Changed implements host.Listener.
func (c *connection) Changed() { c.queue(func(o *outbox) { o.view = true }) }

// Expired implements host.Listener.
func (c *connection) Expired() { c.end(protocol.ErrNoGame) }

// end closes the connection without waiting, and tells the client why.
func (c *connection) end(reason error) { c.queue(func(o *outbox) { o.ended = reason }) }

// Reacted implements host.Listener.
func (c *connection) Reacted(seat int, reaction string) {
	b := wire.AppendInt([]byte(`{"type":"reaction","seat":`), seat)
	c.post(append(wire.AppendString(append(b, `,"reaction":`...), reaction), '}'))
}

// post sends a typed message to a client that understands them.
func (c *connection) post(message []byte) {
	if !c.typed {
		return
	}
	c.queue(func(o *outbox) {
		if len(o.messages) < maxWaitingMessages {
			o.messages = append(o.messages, message)
		}
	})
}

func (c *connection) queue(add func(*outbox)) {
	o := &c.outbox
	o.mu.Lock()
	defer o.mu.Unlock()
	add(o)
	if !o.busy {
		o.busy = true
		go c.deliver()
	}
}

// claim makes the caller the one who must deliver, unless someone is at it. Until
// the caller does, what is queued waits.
func (o *outbox) claim() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	wasIdle := !o.busy
	o.busy = true
	return wasIdle
}

// deliver empties the outbox. Its writes need no deadline, because the heartbeat
// closes a socket that is stuck.
func (c *connection) deliver() {
	for o := &c.outbox; ; {
		o.mu.Lock()
		view, ended, messages := o.view, o.ended, o.messages
		o.view, o.messages = false, nil
		o.busy = view || ended != nil || messages != nil
		busy := o.busy
		o.mu.Unlock()
		if !busy {
			return
		}
		if ended != nil {
			c.closeWith(ended)
			return
		}
		if view {
			buffer := viewBuffers.Get().(*[]byte)
			*buffer = c.follower.View().AppendJSON((*buffer)[:0], c.base)
			c.write(*buffer)
			viewBuffers.Put(buffer)
		}
		for _, message := range messages {
			c.write(message)
		}
	}
}

func (c *connection) write(message []byte) {
	if c.socket.Write(context.Background(), websocket.MessageText, message) != nil {
		_ = c.socket.CloseNow() // which ends the reader, and that tidies up
	}
}
