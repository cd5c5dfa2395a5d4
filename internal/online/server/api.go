package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/qrcode"
	"cardsofwar.example/war.git/internal/wire"
)

func (s *server) view(c *call) error { return c.sendView(s.games.View(c.r.Context(), c.id, c.key)) }

func (s *server) flip(c *call) error {
	return s.move(c, func(m protocol.Move) (host.View, error) {
		return s.games.Flip(c.r.Context(), c.id, c.key, m.Round, m.Secret)
	})
}

func (s *server) play(c *call) error {
	return s.move(c, func(m protocol.Move) (host.View, error) {
		return s.games.Play(c.r.Context(), c.id, c.key, m.Move, m.Card)
	})
}

// move limits and counts a card of Tactics as a flip.
func (s *server) move(c *call, apply func(protocol.Move) (host.View, error)) error {
	var body protocol.Move
	if err := c.read(&body); err != nil {
		return err
	}
	if err := s.guard.flips.take(c.seatName()); err != nil {
		return err
	}
	view, err := apply(body)
	if err == nil {
		s.metrics.flips.Inc()
	}
	return c.sendView(view, err)
}

// seatName is what a seat's limits count against.
func (c *call) seatName() string {
	return protocol.Pledge(c.id + string(c.key)) // hashed, since an ID that names no game can be of any length
}

func (s *server) react(c *call) error {
	var body struct{ Reaction string }
	if err := c.read(&body); err != nil {
		return err
	}
	if err := s.guard.reactions.take(c.seatName()); err != nil {
		return err
	}
	return c.sendView(s.games.React(c.r.Context(), c.id, c.key, body.Reaction))
}

func (s *server) rounds(c *call) error {
	from, err := strconv.Atoi(cmp.Or(c.r.URL.Query().Get("from"), "1"))
	if err != nil || from < 0 {
		return protocol.Refuse(protocol.BadRequest, `"from" is the number of a round`)
	}
	rounds, err := s.games.Rounds(c.r.Context(), c.id, from)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, append(wire.AppendList([]byte(`{"rounds":`), rounds, wire.AppendRound), '}'))
}

func (s *server) record(c *call) error {
	record, err := s.games.Record(c.r.Context(), c.id)
	if err != nil {
		return err
	}
	body, err := json.MarshalIndent(record, "", "  ")
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Disposition", `attachment; filename="war-`+record.ID+`.json"`)
	return c.sendJSON(http.StatusOK, body)
}

func (s *server) qr(c *call) error {
	if _, err := s.games.View(c.r.Context(), c.id, ""); err != nil {
		return err
	}
	picture, err := qrcode.SVG(protocol.Link(c.base, c.id))
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "the link is too long for a QR code")
	}
	return c.send(http.StatusOK, "image/svg+xml", picture)
}

// findCode charges for every try and refunds the right ones. Past the limit even a
// right code is refused, or the refusal would tell a guesser that the rest are wrong.
func (s *server) findCode(c *call) error {
	if err := s.guard.guesses.take(c.client); err != nil {
		return err
	}
	id, err := s.games.Find(c.r.PathValue("code"))
	if !errors.Is(err, protocol.NotFound) {
		s.guard.guesses.refund(c.client)
	}
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, append(wire.AppendString([]byte(`{"id":`), id), '}'))
}
