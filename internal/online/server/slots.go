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

// slot is what a WebSocket or a held request takes up of the limits on connections.
type slot struct {
	client, id string // the address, and the game or room that it follows
	isPlayer   func() bool
	dismiss    func(reason error) // must not wait

	cameToWatch bool
	entry       *list.Element // nil once it no longer counts
}

// slots tracks the open connections, and holds them to their limits. Players come
// first: at a limit, one takes the slot of the newest watcher.
type slots struct {
	most, mostPerAddress int // 0 is no limit

	mu        sync.Mutex
	held      list.List // of *slot, the newest last
	byAddress map[string]int
	closed    bool
	unfreed   sync.WaitGroup
}

func newSlots(limits Limits) *slots {
	return &slots{most: limits.Connections, mostPerAddress: limits.AddressConnections, byAddress: map[string]int{}}
}

// take counts a connection that follows a game or a room until free, or refuses it.
func (all *slots) take(c *slot) error {
	c.cameToWatch = !c.isPlayer()
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closed {
		return errStopping
	}
	isAddressFull := all.mostPerAddress > 0 && all.byAddress[c.client] >= all.mostPerAddress
	if isAddressFull && (c.cameToWatch || !all.dismissWatcher(c.client)) {
		return protocol.Refuse(protocol.RateLimited, "an address may have at most %d connections", all.mostPerAddress)
	}
	if all.most > 0 && all.held.Len() >= all.most && (c.cameToWatch || !all.dismissWatcher("")) {
		return errFull
	}
	all.byAddress[c.client]++
	c.entry = all.held.PushBack(c)
	all.unfreed.Add(1)
	return nil
}

// dismissWatcher takes the slot of the newest watcher at an address, or at any if that is empty.
func (all *slots) dismissWatcher(address string) (found bool) {
	c := all.newest(func(c *slot) bool {
		return c.cameToWatch && (address == "" || address == c.client) && !c.isPlayer() // some have sat down since
	})
	if c != nil {
		all.forget(c)
		c.dismiss(errFull)
	}
	return c != nil
}

func (all *slots) newest(matches func(*slot) bool) *slot {
	for entry := all.held.Back(); entry != nil; entry = entry.Prev() {
		if c := entry.Value.(*slot); matches(c) {
			return c
		}
	}
	return nil
}

func (all *slots) free(c *slot) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.forget(c)
	all.unfreed.Done()
}

func (all *slots) forget(c *slot) {
	if c.entry == nil {
		return
	}
	all.held.Remove(c.entry)
	c.entry = nil
	if all.byAddress[c.client]--; all.byAddress[c.client] == 0 {
		delete(all.byAddress, c.client)
	}
}

// follows reports whether a client has a connection to a game or a room.
func (all *slots) follows(client, id string) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.newest(func(c *slot) bool { return c.client == client && c.id == id }) != nil
}

// closeAll dismisses every connection, refuses new ones, and waits a moment for them to end.
func (all *slots) closeAll() {
	all.mu.Lock()
	all.closed = true
	for entry := all.held.Front(); entry != nil; entry = entry.Next() {
		entry.Value.(*slot).dismiss(errStopping)
	}
	all.mu.Unlock()
	waiting, stopWaiting := context.WithTimeout(context.Background(), goodbyeWait)
	go func() {
		all.unfreed.Wait()
		stopWaiting()
	}()
	<-waiting.Done()
}
