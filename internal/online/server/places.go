package server

import (
	"container/list"
	"context"
	"sync"

	"cardsofwar.example/war.git/internal/online/protocol"
)

var (
	errFull     = protocol.Refuse(protocol.Unavailable, "the server is full; try again shortly")
	errStopping = protocol.Refuse(protocol.Unavailable, "the server is stopping")
)

// place is a WebSocket or a held request.
type place struct {
	client, id string // the address, and the game or room that it follows
	isPlayer   func() bool
	dismiss    func(reason error) // must not wait

	cameToWatch bool
	entry       *list.Element // nil once it no longer counts
}

// places tracks the open connections, and holds them to their limits. Players come
// first: at a limit, one takes the place of the newest watcher.
type places struct {
	most, mostPerAddress int // 0 is no limit

	mu        sync.Mutex
	held      list.List // of *place, the newest last
	byAddress map[string]int
	closed    bool
	unfreed   sync.WaitGroup
}

func newPlaces(limits Limits) *places {
	return &places{most: limits.Connections, mostPerAddress: limits.AddressConnections, byAddress: map[string]int{}}
}

// take counts a connection that follows a game or a room until free, or refuses it.
func (p *places) take(c *place) error {
	c.cameToWatch = !c.isPlayer()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return errStopping
	}
	isAddressFull := p.mostPerAddress > 0 && p.byAddress[c.client] >= p.mostPerAddress
	if isAddressFull && (c.cameToWatch || !p.dismissWatcher(c.client)) {
		return protocol.Refuse(protocol.RateLimited, "an address may have at most %d connections", p.mostPerAddress)
	}
	if p.most > 0 && p.held.Len() >= p.most && (c.cameToWatch || !p.dismissWatcher("")) {
		return errFull
	}
	p.byAddress[c.client]++
	c.entry = p.held.PushBack(c)
	p.unfreed.Add(1)
	return nil
}

// dismissWatcher takes the place of the newest watcher at an address, or at any if that is empty.
func (p *places) dismissWatcher(address string) (found bool) {
	c := p.newest(func(c *place) bool {
		return c.cameToWatch && (address == "" || address == c.client) && !c.isPlayer() // some have sat down since
	})
	if c != nil {
		p.forget(c)
		c.dismiss(errFull)
	}
	return c != nil
}

func (p *places) newest(matches func(*place) bool) *place {
	for entry := p.held.Back(); entry != nil; entry = entry.Prev() {
		if c := entry.Value.(*place); matches(c) {
			return c
		}
	}
	return nil
}

func (p *places) free(c *place) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.forget(c)
	p.unfreed.Done()
}

func (p *places) forget(c *place) {
	if c.entry == nil {
		return
	}
	p.held.Remove(c.entry)
	c.entry = nil
	if p.byAddress[c.client]--; p.byAddress[c.client] == 0 {
		delete(p.byAddress, c.client)
	}
}

// follows reports whether a client has a connection to a game or a room.
func (p *places) follows(client, id string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.newest(func(c *place) bool { return c.client == client && c.id == id }) != nil
}

// closeAll dismisses every connection, refuses new ones, and waits a moment for them to end.
func (p *places) closeAll() {
	p.mu.Lock()
	p.closed = true
	for entry := p.held.Front(); entry != nil; entry = entry.Next() {
		entry.Value.(*place).dismiss(errStopping)
	}
	p.mu.Unlock()
	waiting, stopWaiting := context.WithTimeout(context.Background(), goodbyeWait)
	go func() {
		p.unfreed.Wait()
		stopWaiting()
	}()
	<-waiting.Done()
}
