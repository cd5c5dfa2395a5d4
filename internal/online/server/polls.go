package server

import (
	"context"
	"net/http"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// A request with "after" is held until there is news, for a heartbeat at most. Rooms are
// followed in this way, and so are games behind a proxy that passes no WebSockets.

// hold counts a request as a connection while it waits. stop is closed when it must be answered.
func (s *server) hold(c *call, isPlayer func() bool, wait func(stop <-chan struct{}) error) error {
	ctx, answerNow := context.WithTimeout(c.r.Context(), s.Heartbeat)
	defer answerNow()
	held := &slot{client: c.client, id: c.id, isPlayer: isPlayer, dismiss: func(error) { answerNow() }}
	if err := s.slots.take(held); err != nil {
		return err
	}
	defer s.slots.free(held)
	return wait(ctx.Done())
}

// pollGame answers once the game has another version, or anything happens in it.
func (s *server) pollGame(c *call, after int) error {
	arrived := make(chan struct{})
	news := &outbox{wake: func() { close(arrived) }}
	follower, err := s.games.Follow(c.r.Context(), c.id, c.key, news)
	if err != nil {
		return err
	}
	defer follower.Pause()
	return s.hold(c, follower.Seated, func(stop <-chan struct{}) error {
		if follower.View().Version == after {
			select {
			case <-arrived:
			case <-stop:
			}
		}
		heard, _ := news.take()
		return c.sendJSON(http.StatusOK, struct {
			protocol.View
			Reactions []message `json:"reactions,omitzero"`
		}{c.base.addLink(follower.View()), heard.messages})
	})
}
