package server

import (
	"cmp"
	"errors"
	"net/http"
	"net/netip"

	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/room"
)

// lookUpCode answers with the ID of the game or room that has a code. Only wrong codes count against the limits.
func (s *server) lookUpCode(c *call) error {
	network := networkOf(c.client)
	field, find, typed := "id", s.games.Find, c.r.PathValue("code")
	if code, isCode := protocol.ParseCode(typed); isCode && len(code) == room.CodeDigits {
		field, find, typed = "room", s.rooms.Find, code
	}
	id, err := find(typed)
	if errors.Is(err, protocol.NotFound) {
		if limited := s.guard.guesses.take(c.client); limited != nil {
			return limited
		}
		return cmp.Or(s.guard.networkGuesses.take(network), err)
	}
	if err != nil {
		return err
	}
	// Past a limit a right code is refused like a wrong one, or guessing could go on. But what is
	// open at the caller's own address is known there already, so a prankster cannot lock out a class.
	limited := cmp.Or(s.guard.guesses.check(c.client), s.guard.networkGuesses.check(network))
	if limited != nil && !s.slots.follows(c.client, id) {
		return limited
	}
	return c.sendJSON(http.StatusOK, map[string]string{field: id})
}

// networkOf widens an IPv6 client from its /64 to its /48, all of which one customer may have.
func networkOf(client string) string {
	if prefix, err := netip.ParsePrefix(client); err == nil {
		return netip.PrefixFrom(prefix.Addr(), 48).Masked().String()
	}
	return client
}
