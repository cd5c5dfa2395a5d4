package host

import (
	"context"
	"slices"
	"time"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// Once a game has a crowd of followers, its watchers get a view at most this often,
// and after the players.
const (
	crowd     = 32
	crowdPace = 250 * time.Millisecond
)

// Listener hears what happens in a game. Its methods are called with a lock held,
// so they must neither wait nor call back.
type Listener interface {
	Changed() // the view is different
	Reacted(seat int, reaction string)
	Expired() // the game has been deleted
}

// Follower is one live connection to a game. A seat may have several.
type Follower struct {
	game     *game
	key      Key
	listener Listener
	hasBegun bool // Follow has returned; guarded by game.mu
}

// Follow tells the listener of every change from its return until Close.
func (h *Host) Follow(ctx context.Context, id string, key Key, listener Listener) (*Follower, error) {
	g := h.game(id)
	f := &Follower{game: g, key: key, listener: listener}
	// Following before reading leaves no gap for another server's change to fall into.
	g.changePresence(func() { g.followers = append(g.followers, f) })
	if err := g.refresh(ctx); err != nil {
		f.Close()
		return nil, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	f.hasBegun = true
	return f, nil
}

// Seated reports whether the follower has a seat now.
func (f *Follower) Seated() bool { return f.game.snapshot().seatOf(f.key) != 0 }

// seat is 0 for a watcher, and until the game is loaded. It needs game.mu.
func (f *Follower) seat() int {
	if f.game.now == nil {
		return 0
	}
	return f.game.now.seatOf(f.key)
}

// View returns the newest view that this server knows of.
func (f *Follower) View() protocol.View { return f.game.view(f.key) }

// Move flips or plays for the follower's seat. It reports false for a repeat.
// It returns after any move that is queued behind it, so that one view can show both.
func (f *Follower) Move(m protocol.Move) (changed bool, err error) {
	changed, err = f.game.apply(context.Background(), f.key, Move(m))
	_ = f.game.locked(context.Background(), func() error { return nil })
	return changed, err
}

// Close stops following. Call it or Pause, once. A closed tab is away at once.
func (f *Follower) Close() { f.stop(time.Time{}) }

// Pause is Close for a follower that is about to ask again, and stays present meanwhile.
func (f *Follower) Pause() { f.stop(time.Now()) }

func (f *Follower) stop(visited time.Time) {
	g := f.game
	g.changePresence(func() {
		g.followers = slices.DeleteFunc(g.followers, func(other *Follower) bool { return other == f })
		if seat := f.seat(); seat != 0 {
			g.visited[seat-1] = visited
		}
	})
}

func (g *game) tell(news func(Listener)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, follower := range g.followers {
		news(follower.listener)
	}
}

// tellChanged needs g.mu.
func (g *game) tellChanged() {
	isCrowded := len(g.followers) > crowd
	for _, follower := range g.followers {
		if follower.hasBegun && (!isCrowded || follower.seat() != 0) {
			follower.listener.Changed()
		}
	}
	if isCrowded && !g.watchersAreDue {
		g.watchersAreDue = true
		time.AfterFunc(crowdPace, g.tellWatchers)
	}
}

func (g *game) tellWatchers() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watchersAreDue = false
	for _, follower := range g.followers {
		if follower.hasBegun && follower.seat() == 0 {
			follower.listener.Changed()
		}
	}
}
