package play

import (
	"context"
	"errors"
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// SavedSeat is the right to a seat in an online game.
type SavedSeat struct {
	Server  string   `json:"server"`
	Game    string   `json:"game"`
	Token   string   `json:"token"`
	Secret  string   `json:"secret"`
	Pledges []string `json:"pledges,omitempty"` // as they were before the secret was revealed
}

func (s *SavedSeat) api() *client.Game {
	return client.Resume(client.Seat{Server: s.Server, Game: s.Game, Token: s.Token, Secret: s.Secret, Pledges: s.Pledges})
}

func (s *SavedSeat) valid() bool {
	return !slices.Contains([]string{s.Server, s.Game, s.Token, s.Secret}, "")
}

// sit keeps a seat that was just taken before it connects, so that a failure cannot lose it.
func sit(ctx context.Context, saves Saves, api *client.Game, rules war.Rules) (Game, error) {
	saved := savedOnline(api, rules, 0)
	saved.slot = saves.newSlot()
	_ = saved.slot.write(saved) // the screen's own save reports a fault
	return resumeOnline(ctx, saved)
}

func savedOnline(api *client.Game, rules war.Rules, seen int) Saved {
	seat := api.Seat()
	return Saved{Rules: rules.String(), Round: seen, Online: &SavedSeat{seat.Server, seat.Game, seat.Token, seat.Secret, seat.Pledges}}
}

// resumeOnline follows a game until ctx ends.
func resumeOnline(ctx context.Context, saved Saved) (Game, error) {
	o := &online{ctx: ctx, slot: saved.slot, rules: saved.Setup().Rules, changed: make(chan struct{}, 1)}
	err := o.follow(saved.Online.api(), saved.Round, false)
	if errors.Is(err, protocol.NotFound) {
		_ = saved.slot.remove() // if it stays, it is only reported again
	}
	if err != nil {
		return nil, err
	}
	return o, nil
}

// Invite opens an online game on a server.
func Invite(ctx context.Context, saves Saves, server string, rules war.Rules, name string) (Game, error) {
	api, _, err := client.Create(ctx, server, rules, name)
	if err != nil {
		return nil, err
	}
	return sit(ctx, saves, api, rules)
}

// Join sits down in the game that a link leads to, or that a code names on the
// server. It returns to a saved seat in that game, unless another terminal is
// in it and the other seat is free: two people may share a computer.
func Join(ctx context.Context, saves Saves, saved []Saved, server, linkOrCode, name string) (Game, error) {
	place, err := client.Find(ctx, server, linkOrCode)
	if err != nil {
		return nil, err
	}
	saved = slices.DeleteFunc(slices.Clone(saved), func(s Saved) bool {
		return s.Online == nil || s.Online.Game != place.Game || !strings.EqualFold(s.Online.Server, place.Server)
	})
	for _, mine := range saved {
		if view, err := mine.Online.api().View(ctx); err != nil || view.You == 0 || !view.Present[view.You-1] {
			return resumeOnline(ctx, mine)
		}
	}
	api, view, err := client.Join(ctx, server, linkOrCode, name)
	switch {
	case errors.Is(err, protocol.SeatTaken) && len(saved) > 0:
		return resumeOnline(ctx, saved[0])
	case err != nil:
		return nil, err
	}
	rules, err := war.ParseRules(view.Rules)
	if err != nil {
		return nil, err
	}
	return sit(ctx, saves, api, rules)
}
