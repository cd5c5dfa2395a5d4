package host

import (
	"context"
	"errors"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// A room's games are ordinary games for two. The room says who sits where, and may have
// a seat's cards played for it.

// Reservation is a game that a room wants. Its lists have an entry for each seat.
type Reservation struct {
	ID, Room, Rules, Options string
	Keys                     [2]Key // none for a computer's seat
	Players                  [2]protocol.Player
}

// Status is what a room needs to know of a game. It holds nothing that a watcher may not see.
type Status struct {
	Version int
	Players [2]protocol.Player
	Round   int
	Cards   []int

	Ended  bool
	IsVoid bool // it ended before the deal, because a seat was not waited for
	Winner int

	Computers BySeat
	PlayedFor BySeat // by a computer, or in the player's absence
	Awaited   BySeat // to sit down, or to move
	Present   BySeat
	Idle      time.Duration // since the last change, or this server's start
	// NeedsThought says that more is awaited than the next tap: a start, or a choice.
	NeedsThought bool
}

// Reserve makes a room's game. Of one that exists, it brings the players' names up to date.
func (h *Host) Reserve(r Reservation) error {
	rules, err := war.ParseRules(r.Rules)
	if err != nil {
		return err
	}
	first := State{ID: r.ID, Details: newDetails(r.Rules, r.Options)}
	first.Room = r.Room
	for i, key := range r.Keys {
		if first.Seats[i].Key = key; key == "" {
			first.seatComputer(i + 1)
		}
		first.Seats[i].Player = r.Players[i]
	}
	if err := playOn(rules, BySeat{}, &first); err != nil {
		return err
	}
	g := h.game(r.ID)
	if err := g.create(context.Background(), first, func() error { return nil }); err != nil {
		return err
	}
	_, err = g.apply(context.Background(), "", func(now *snapshot, next *State, _ Key) error {
		if !now.ended() { // a record keeps its checksum
			next.Seats[0].Player, next.Seats[1].Player = r.Players[0], r.Players[1]
		}
		return nil
	})
	return err
}

// PlayFor stops waiting for some seats of a room's game, unless it has moved on from a version.
func (h *Host) PlayFor(id string, version int, seats BySeat) error {
	_, err := h.game(id).apply(context.Background(), "", func(now *snapshot, next *State, _ Key) error {
		if now.Version != version || now.ended() {
			return nil
		}
		for i := range now.seats() {
			switch was := now.Seats[i]; {
			case !seats[i]:
			case now.stage == protocol.Invited: // no secret can be known yet
				next.seatComputer(i + 1)
				next.Seats[i].Player = was.Player
			case was.Secret == "": // a server that could deal with or without it could choose between two deals
				next.Seats[i].Dropped, next.Resigned = true, i+1
			default:
				next.Seats[i].Absent = true
			}
		}
		return playOn(now.rules, now.waiting, next)
	})
	return err
}

// playOn makes the moves that wait for nobody, now that more seats may move by themselves.
func playOn(rules war.Rules, waiting BySeat, next *State) error {
	if next.Resigned != 0 {
		return nil
	}
	for i, seat := range next.Seats[:rules.Seats()] {
		if !seat.movesByItself() && (waiting[i] || seat.Secret == "") {
			return nil
		}
	}
	return advance(rules, next)
}

// Statuses returns how each of the games that exists stands now.
func (h *Host) Statuses(ids []string) (map[string]Status, error) {
	versions, err := h.store.Versions(ids)
	if err != nil {
		return nil, err
	}
	statuses := make(map[string]Status, len(versions))
	for id, version := range versions {
		g := h.game(id)
		if now := g.snapshot(); now == nil || now.Version != version {
			if err := g.refresh(context.Background()); errors.Is(err, protocol.NotFound) {
				continue
			} else if err != nil {
				return nil, err
			}
		}
		statuses[id] = g.status()
	}
	return statuses, nil
}

func (g *game) status() Status {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := g.now
	status := Status{
		Version: now.Version, Round: now.last.Number, Cards: now.last.Cards,
		Ended: now.ended(), Winner: now.result.Winner, Present: g.present(),
		Idle:         min(time.Since(now.Changed), time.Since(g.host.started)),
		NeedsThought: !now.dealt() || now.HandsDealt,
	}
	for i, seat := range now.Seats[:len(status.Players)] {
		status.Players[i], status.Computers[i] = seat.Player, seat.Computer
		status.PlayedFor[i] = seat.Computer || seat.Absent || seat.Dropped
		status.Awaited[i] = now.waiting[i] || seat.reserved()
		status.IsVoid = status.IsVoid || seat.Dropped && !now.dealt()
	}
	return status
}
