package server

import (
	"sync"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// outbox is the host.Listener of a WebSocket or a held request. It cannot grow, and nobody
// waits for it: a slow client skips to the newest view, and misses some reactions.
type outbox struct {
	wake func() // is called for news that comes while the outbox is not busy; must not wait

	mu      sync.Mutex
	busy    bool // someone is going to take the news; an idle connection has no goroutine for that
	waiting news
}

// news is what waits to be sent.
type news struct {
	view     bool
	ended    error // why the connection is to be closed
	messages []message
}

const maxWaitingMessages = 16

// message is anything but a view that is sent to a client.
type message struct {
	Type     string `json:"type"`
	Seat     int    `json:"seat,omitzero"`
	Reaction string `json:"reaction,omitzero"`
	*protocol.Refusal
}

func errorMessage(err error) message { return message{Type: "error", Refusal: refusalFor(err)} }

func (o *outbox) Changed() { o.add(func(n *news) { n.view = true }) }

func (o *outbox) Expired() { o.end(protocol.ErrNoGame) }

func (o *outbox) Reacted(seat int, reaction string) {
	o.post(message{Type: "reaction", Seat: seat, Reaction: reaction})
}

// end has the connection closed, and the client told why.
func (o *outbox) end(reason error) { o.add(func(n *news) { n.ended = reason }) }

func (o *outbox) post(m message) {
	o.add(func(n *news) {
		if len(n.messages) < maxWaitingMessages {
			n.messages = append(n.messages, m)
		}
	})
}

func (o *outbox) add(edit func(*news)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	edit(&o.waiting)
	if !o.busy {
		o.busy = true
		o.wake()
	}
}

// claim makes the caller the one who must take the news, unless someone is at it.
func (o *outbox) claim() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	wasIdle := !o.busy
	o.busy = true
	return wasIdle
}

// take empties the outbox. That stays busy until a take finds nothing.
func (o *outbox) take() (taken news, found bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	taken, o.waiting = o.waiting, news{}
	o.busy = taken.view || taken.ended != nil || taken.messages != nil
	return taken, o.busy
}
