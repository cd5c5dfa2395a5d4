package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/qrcode"
	"cardsofwar.example/war.git/internal/wire"
)

func (s *server) create(c *call) error {
	var body struct {
		Rules, Name, Pledge string
		Rule                map[string]any
	}
	if err := c.read(&body); err != nil {
		return err
	}
	rules, err := rulesFrom(body.Rules, body.Rule)
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "%v", err)
	}
	if err := s.guard.games.take(c.client); err != nil {
		return err
	}
	view, err := s.games.Create(c.key, rules, body.Name, body.Pledge)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, view.AppendJSON(nil, c.base))
}

// rulesFrom takes each change as a JSON string, number or boolean.
func rulesFrom(text string, changes map[string]any) (war.Rules, error) {
	rules, err := war.ParseRules(text)
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		if err != nil {
			break
		}
		var value string
		switch given := changes[key].(type) {
		case string:
			value = given
		case bool:
			value = map[bool]string{true: "on", false: "off"}[given]
		default:
			asJSON, _ := json.Marshal(given) // it has just been decoded
			value = string(asJSON)
		}
		rules, err = rules.With(key, value)
	}
	return rules, err
}

func (s *server) view(c *call) error { return c.sendView(s.games.View(c.id, c.key)) }

func (s *server) seat(c *call) error {
	var body struct{ Name, Pledge string }
	if err := c.read(&body); err != nil {
		return err
	}
	return c.sendView(s.games.Sit(c.id, c.key, body.Name, body.Pledge))
}

type flipMessage struct {
	Round  int
	Secret string
}

func (s *server) flip(c *call) error {
	var body flipMessage
	if err := c.read(&body); err != nil {
		return err
	}
	if err := s.guard.flips.take(c.seatName()); err != nil {
		return err
	}
	view, err := s.games.Flip(c.id, c.key, body.Round, body.Secret)
	if err == nil {
		s.metrics.flips.Inc()
	}
	return c.sendView(view, err)
}

// seatName is what a seat's limits count against.
func (c *call) seatName() string {
	return protocol.Pledge(c.id + string(c.key)) // hashed, since an ID that names no game can be of any length
}

func (s *server) resign(c *call) error { return c.sendView(s.games.Resign(c.id, c.key)) }

func (s *server) rematch(c *call) error {
	var body struct{ Pledge string }
	if err := c.read(&body); err != nil {
		return err
	}
	if err := s.guard.games.take(c.client); err != nil {
		return err
	}
	return c.sendView(s.games.Rematch(c.id, c.key, body.Pledge))
}

func (s *server) react(c *call) error {
	var body struct{ Reaction string }
	if err := c.read(&body); err != nil {
		return err
	}
	if err := s.guard.reactions.take(c.seatName()); err != nil {
		return err
	}
	return c.sendView(s.games.React(c.id, c.key, body.Reaction))
}

func (s *server) rounds(c *call) error {
	from, err := strconv.Atoi(cmp.Or(c.r.URL.Query().Get("from"), "1"))
	if err != nil || from < 0 {
		return protocol.Refuse(protocol.BadRequest, `"from" is the number of a round`)
	}
	rounds, err := s.games.Rounds(c.id, from)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, append(wire.AppendList([]byte(`{"rounds":`), rounds, wire.AppendRound), '}'))
}

func (s *server) record(c *call) error {
	record, err := s.games.Record(c.id)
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
	if _, err := s.games.View(c.id, ""); err != nil {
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
