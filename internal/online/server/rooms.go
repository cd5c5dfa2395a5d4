package server

import (
	"cmp"
	"net/http"

	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/room"
	"cardsofwar.example/war.git/internal/words/i18n"
)

// roomBody has the fields of all the requests that change a room.
type roomBody struct {
	protocol.Player
	Member, Round int
	Final         bool
	Locked        *bool
	Key           string
}

func (s *server) roomRoutes() map[string]handler {
	routes := map[string]handler{
		"POST /api/rooms":                 withBody(s.createRoom),
		"GET /api/rooms/{id}":             s.viewRoom,
		"POST /api/rooms/{id}/answers":    withBody(s.takeAnswers),
		"POST /api/rooms/{id}/react":      withBody(s.reactInRoom),
		"POST /api/rooms/{id}/delete":     s.deleteRoom,
		"GET /api/rooms/{id}/results.csv": s.roomResults,
		"GET /api/rooms/{id}/qr.svg":      s.roomQR,
	}
	for name, changeOf := range map[string]func(roomBody) room.Change{
		"join":   func(b roomBody) room.Change { return room.Join(b.Player) },
		"next":   func(b roomBody) room.Change { return room.Next(b.Round, b.Final) },
		"finish": func(b roomBody) room.Change { return room.Finish(b.Round) },
		"lock":   func(b roomBody) room.Change { return room.Lock(b.Locked == nil || *b.Locked) },
		"rename": func(b roomBody) room.Change { return room.Rename(b.Member, b.Name) },
		"remove": func(b roomBody) room.Change { return room.Remove(b.Member) },
		"host":   func(b roomBody) room.Change { return room.AddHost(b.Key) },
	} {
		routes["POST /api/rooms/{id}/"+name] = withBody(func(c *call, body roomBody) error {
			return c.sendRoom(s.rooms.Apply(c.r.Context(), c.roomRequest(), changeOf(body)))
		})
	}
	return routes
}

func (c *call) roomRequest() room.Request {
	return room.Request{ID: c.id, Key: c.key, Brief: c.r.URL.Query().Has("brief")}
}

func (c *call) sendRoom(view room.View, err error) error {
	if err != nil {
		return err
	}
	view.Link, view.LinkGuessed = protocol.RoomLink(c.base.url, view.ID), c.base.isGuessed
	return c.sendJSON(cmp.Or(c.status, http.StatusOK), view)
}

type roomSetup struct {
	room.Setup
	Rule map[string]any
}

func (s *server) createRoom(c *call, body roomSetup) error {
	if len(body.Rule) > 0 {
		rules, err := rulesFrom(body.Rules, body.Rule)
		if err != nil {
			return protocol.Refuse(protocol.BadRequest, "%v", err)
		}
		body.Rules = rules.String()
	}
	admit := func() error { return s.guard.rooms.take(c.client) }
	view, err := s.rooms.Create(c.r.Context(), c.roomRequest(), body.Setup, admit)
	if err == nil {
		c.status = http.StatusCreated
	}
	return c.sendRoom(view, err)
}

func (s *server) viewRoom(c *call) error {
	query := c.r.URL.Query()
	view, err := s.rooms.View(c.r.Context(), c.roomRequest())
	if err != nil || !query.Has("after") {
		return c.sendRoom(view, err)
	}
	isInside := view.HostKey != "" || view.Me != nil
	return s.hold(c, func() bool { return isInside }, func(stop <-chan struct{}) error {
		return c.sendRoom(s.rooms.Await(c.roomRequest(), query.Get("after"), stop))
	})
}

func (s *server) takeAnswers(c *call, body room.Report) error {
	if err := s.guard.flips.take(c.seatName()); err != nil {
		return err
	}
	return c.sendRoom(s.rooms.Report(c.r.Context(), c.roomRequest(), body))
}

func (s *server) reactInRoom(c *call, body reactionBody) error {
	if err := s.guard.reactions.take(c.seatName()); err != nil {
		return err
	}
	return c.sendRoom(s.rooms.React(c.r.Context(), c.roomRequest(), body.Reaction))
}

func (s *server) deleteRoom(c *call) error {
	if err := s.rooms.Delete(c.r.Context(), c.roomRequest()); err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, map[string]bool{"deleted": true})
}

func (s *server) roomResults(c *call) error {
	if c.key == "" {
		return errNoToken
	}
	printer, err := i18n.For(cmp.Or(c.r.URL.Query().Get("lang"), i18n.Languages[0]))
	if err != nil {
		return protocol.Refuse(protocol.BadRequest, "%v", err)
	}
	file, err := s.rooms.Results(c.r.Context(), c.roomRequest(), printer)
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Disposition", `attachment; filename="war-results.csv"`)
	return c.send(http.StatusOK, "text/csv; charset=utf-8", file)
}

func (s *server) roomQR(c *call) error {
	if _, err := s.rooms.View(c.r.Context(), room.Request{ID: c.id, Brief: true}); err != nil {
		return err
	}
	return c.sendQR(protocol.RoomLink(c.base.url, c.id))
}
