package host

import (
	"context"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// Times, in ticks.
const (
	presentAfterRequest = 2  // how long a request keeps its seat present
	deadAfterSilence    = 3  // how long another server may say nothing before its players count as away
	droppableAfter      = 24 // how long an absent seat is waited for
	// A game that nobody follows stays in memory, because that holds when each seat was
	// last seen. It also saves replaying the game for each request by plain HTTP.
	// Its last follower may have left up to a tick after it was last noted as used.
	keptInMemory = droppableAfter + 1
)

// Run keeps the host in step with the store and the other servers, until the context ends.
// It passes the notices that are about rooms to hearRoom.
func (h *Host) Run(ctx context.Context, hearRoom func(Notice)) {
	var work sync.WaitGroup
	defer work.Wait()
	early := make(chan struct{}, 1)
	tickNow := func() {
		select {
		case early <- struct{}{}:
		default:
		}
	}
	work.Go(func() {
		listening := func() {
			h.Publish(Notice{})
			tickNow()
		}
		h.store.Listen(ctx, listening, func(notice Notice) {
			switch {
			case notice.Server == h.name:
			case notice.Room != "":
				hearRoom(notice)
			case notice.Game == "":
				tickNow()
			default:
				h.hear(notice)
			}
		})
	})
	for ticks := time.Tick(h.tick); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		case <-early:
		}
		h.compareWithStore(h.sweep())
	}
}

func (h *Host) hear(notice Notice) {
	if notice.Present != nil {
		h.game(notice.Game).noteRemotePresence(notice.Server, *notice.Present)
		return
	}
	// Every server hears of every flip, which must not bring a game into memory or keep it there.
	h.mu.Lock()
	g := h.games[notice.Game]
	h.mu.Unlock()
	switch {
	case g == nil:
	case notice.Reaction != "":
		g.tell(func(l Listener) { l.Reacted(notice.Seat, notice.Reaction) })
	default:
		g.catchUp(notice.Version)
	}
}

// catchUp rereads the game in the background, if its followers lack a stored version.
// If that fails, the next tick tries again.
func (g *game) catchUp(stored int) {
	isBehind := func() bool {
		now, isFollowed := g.followed()
		return isFollowed && (now == nil || now.Version < stored)
	}
	if isBehind() {
		go g.locked(context.Background(), func() error { //nolint:errcheck // the store logs its outages
			if !isBehind() { // a request that was ahead in the queue has read it
				return nil
			}
			return g.loadWithRematch()
		})
	}
}

// followed returns the snapshot, and whether anyone follows the game.
func (g *game) followed() (*snapshot, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.now, len(g.followers) > 0
}

// sweep forgets unused games and old presence, and returns the games that are followed, as they stand.
func (h *Host) sweep() map[*game]*snapshot {
	h.mu.Lock()
	maps.DeleteFunc(h.games, func(_ string, g *game) bool {
		if _, isFollowed := g.followed(); isFollowed {
			g.lastUsed = time.Now()
		}
		return time.Since(g.lastUsed) > keptInMemory*h.tick
	})
	games := slices.Collect(maps.Values(h.games))
	h.mu.Unlock()

	followed := map[*game]*snapshot{}
	for _, g := range games {
		g.expirePresence()
		if now, isFollowed := g.followed(); isFollowed && now != nil {
			followed[g] = now
		}
	}
	return followed
}

// compareWithStore makes up for lost notices: a server can die between a commit and its notice.
func (h *Host) compareWithStore(games map[*game]*snapshot) {
	var ids []string
	for _, known := range games {
		ids = append(ids, known.ID)
		if known.stage == protocol.Over {
			ids = append(ids, known.rematchID())
		}
	}
	versions, err := h.store.Versions(ids)
	if err != nil {
		return // the store logs its outages, and the next tick tries again
	}
	for g, known := range games {
		wentBack := versions[g.id] < known.Version // deleted, or restored from a backup
		hasOldNote := known.stage == protocol.Over && int64(versions[known.rematchID()]) != g.rematchVersion.Load()
		if wentBack || hasOldNote {
			g.catchUp(math.MaxInt)
		} else {
			g.catchUp(versions[g.id])
		}
	}
}
