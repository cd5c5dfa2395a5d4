package server

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// These are the requests that settle who plays.

func (s *server) create(c *call) error {
	var body struct {
		protocol.Entry
		Rules     string
		Rule      map[string]any
		Computers []int
	}
	if err := c.read(&body); err != nil {
		return err
	}
	rules, err := rulesFrom(body.Rules, body.Rule)
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "%v", err)
	}
	view, err := s.games.Create(c.r.Context(), c.key, rules, body.Entry, body.Computers, s.admitGame(c))
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, view.AppendJSON(nil, c.base))
}

// admitGame charges for a game only if it is new, so that a repeat finds it even at the limit.
func (s *server) admitGame(c *call) func() error {
	return func() error { return s.guard.games.take(c.client) }
}

// rulesFrom takes each change as a JSON string, number or boolean. The rules are
// read as one text, since a change may be what makes the rest fit together.
func rulesFrom(text string, changes map[string]any) (war.Rules, error) {
	for _, key := range slices.Sorted(maps.Keys(changes)) {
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
		if _, err := war.Classic().With(key, value); err != nil {
			return war.Rules{}, err
		}
		text += " " + key + "=" + value
	}
	return war.ParseRules(text)
}

func (s *server) seat(c *call) error {
	var entry protocol.Entry
	if err := c.read(&entry); err != nil {
		return err
	}
	return c.sendView(s.games.Sit(c.r.Context(), c.id, c.key, entry))
}

func (s *server) rematch(c *call) error {
	var entry protocol.Entry
	if err := c.read(&entry); err != nil {
		return err
	}
	return c.sendView(s.games.Rematch(c.r.Context(), c.id, c.key, entry, s.admitGame(c)))
}

func (s *server) cancel(c *call) error { return c.sendView(s.games.Cancel(c.r.Context(), c.id, c.key)) }

func (s *server) resign(c *call) error { return c.sendView(s.games.Resign(c.r.Context(), c.id, c.key)) }

func (s *server) free(c *call) error {
	var body struct {
		Seat   int
		Pledge *string
	}
	if err := c.read(&body); err != nil {
		return err
	}
	return c.sendView(s.games.Free(c.r.Context(), c.id, c.key, body.Seat, body.Pledge))
}

func (s *server) computer(c *call) error {
	var body struct{ Seat int }
	if err := c.read(&body); err != nil {
		return err
	}
	return c.sendView(s.games.SeatComputer(c.r.Context(), c.id, c.key, body.Seat))
}

func (s *server) drop(c *call) error {
	var body struct{ Seat int }
	if err := c.read(&body); err != nil {
		return err
	}
	return c.sendView(s.games.Drop(c.r.Context(), c.id, c.key, body.Seat))
}
