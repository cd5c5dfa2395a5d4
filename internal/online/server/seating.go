package server

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// These are the requests that settle who plays.

// entry is the body of a request that takes a seat.
type entry struct {
	protocol.Entry
	API any `json:"api"` // sent by older pages, and by programs written for older servers
}

// checkPage keeps a page that is older than the server from beginning a game, which
// it could misjudge. Such a page answers a code that it does not know by asking for a reload.
func (e *entry) checkPage(c *call) error {
	if isBrowser := c.r.Header.Get("Origin") != ""; isBrowser && e.API != nil {
		return protocol.Refuse(protocol.StalePage, "this page is older than the server; reload it")
	}
	return nil
}

func (s *server) create(c *call) error {
	var body struct {
		entry
		Rules     string
		Rule      map[string]any
		Computers []int
		Options   protocol.Options
	}
	if err := cmp.Or(c.read(&body), body.checkPage(c)); err != nil {
		return err
	}
	rules, err := rulesFrom(body.Rules, body.Rule)
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "%v", err)
	}
	setup := host.Setup{Entry: body.Entry, Rules: rules, Computers: body.Computers, Options: body.Options}
	view, err := s.games.Create(c.r.Context(), c.key, setup, s.admitGame(c))
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, c.base.addLink(view))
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
	var body entry
	if err := cmp.Or(c.read(&body), body.checkPage(c)); err != nil {
		return err
	}
	return s.apply(c, host.Sit(body.Entry))
}

func (s *server) rematch(c *call) error {
	var body entry
	if err := cmp.Or(c.read(&body), body.checkPage(c)); err != nil {
		return err
	}
	return c.sendView(s.games.Rematch(c.r.Context(), c.id, c.key, body.Entry, s.admitGame(c)))
}

func (s *server) cancel(c *call) error { return s.apply(c, host.Cancel) }

func (s *server) resign(c *call) error { return s.apply(c, host.Resign) }

// seatBody is the body of a request that names a seat.
type seatBody struct {
	Seat   int
	Pledge *string
}

func (s *server) free(c *call, b seatBody) error { return s.apply(c, host.Free(b.Seat, b.Pledge)) }

func (s *server) computer(c *call, b seatBody) error { return s.apply(c, host.SeatComputer(b.Seat)) }

func (s *server) drop(c *call, b seatBody) error {
	return c.sendView(s.games.Drop(c.r.Context(), c.id, c.key, b.Seat))
}
