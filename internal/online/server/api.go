package server

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/qrcode"
)

func (s *server) view(c *call) error {
	if !c.r.URL.Query().Has("after") {
		return c.sendView(s.games.View(c.r.Context(), c.id, c.key))
	}
	after, err := strconv.Atoi(c.r.URL.Query().Get("after"))
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, `"after" is the version of the last view`)
	}
	return s.pollGame(c, after)
}

func (s *server) apply(c *call, change host.Change) error {
	return c.sendView(s.games.Apply(c.r.Context(), c.id, c.key, change))
}

// move answers both /flip and /play. The body says which of the two it is.
func (s *server) move(c *call, body protocol.Move) error {
	if err := s.guard.flips.take(c.seatName()); err != nil {
		return err
	}
	if err := s.apply(c, host.Move(body)); err != nil {
		return err
	}
	s.metrics.flips.Inc()
	return nil
}

// seatName is what a seat's limits count against.
func (c *call) seatName() string {
	return war.Fingerprint(c.id + string(c.key)) // hashed, since an ID that names no game can be of any length
}

type reactionBody struct{ Reaction string }

func (s *server) react(c *call, body reactionBody) error {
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
	return c.sendJSON(http.StatusOK, map[string]any{"rounds": append([]war.Round{}, rounds...)})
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
	return c.send(http.StatusOK, "application/json", append(body, '\n'))
}

func (s *server) qr(c *call) error {
	if _, err := s.games.View(c.r.Context(), c.id, ""); err != nil {
		return err
	}
	return c.sendQR(protocol.Link(c.base.url, c.id))
}

func (c *call) sendQR(link string) error {
	picture, err := qrcode.SVG(link)
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "the link is too long for a QR code")
	}
	return c.send(http.StatusOK, "image/svg+xml", picture)
}
