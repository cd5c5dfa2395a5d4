// Package client plays online games through a server's API, and checks that they
// are fair. The server's refusals are *protocol.Refusal, so errors.Is(err,
// protocol.SeatTaken) and the like tell them apart.
package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// View is a game as the server shows it. Its texts are safe to print in a terminal.
type View = protocol.View

// Seat is all that a client needs to come back to a game. Keep it private.
type Seat struct {
	Server     string   `json:"server"`
	Game       string   `json:"game"`
	Token      string   `json:"token,omitzero"` // empty for a watcher
	Secret     string   `json:"secret,omitzero"`
	Pledges    []string `json:"pledges,omitzero"`     // as first seen complete, before the secret was revealed
	NextSecret string   `json:"next_secret,omitzero"` // pledged to the rematch
}

// Game is one client's place in an online game. It is safe for concurrent use.
type Game struct {
	server, id, token string

	mu   sync.Mutex
	seat Seat
}

// Resume returns to a game, or watches it if the seat has no token. It sends nothing.
func Resume(seat Seat) *Game {
	return &Game{server: strings.TrimRight(seat.Server, "/"), id: seat.Game, token: seat.Token, seat: seat}
}

// Seat returns what Resume needs.
func (g *Game) Seat() Seat {
	g.mu.Lock()
	defer g.mu.Unlock()
	seat := g.seat
	seat.Pledges = slices.Clone(seat.Pledges)
	return seat
}

// Create opens a game on a server, such as "http://127.0.0.1:8080", and takes seat 1.
func Create(ctx context.Context, server string, rules war.Rules, name string) (*Game, View, error) {
	seat := Seat{Server: server, Token: war.NewSeed(), Secret: war.NewSeed()}
	body := map[string]string{"rules": rules.String(), "name": name, "pledge": protocol.Pledge(seat.Secret)}
	return enter(ctx, seat, "/api/games", body)
}

// Join takes the free seat in the game that Find finds.
func Join(ctx context.Context, server, linkOrCode, name string) (*Game, View, error) {
	seat, err := Find(ctx, server, linkOrCode)
	if err != nil {
		return nil, View{}, err
	}
	seat.Token, seat.Secret = war.NewSeed(), war.NewSeed()
	return enter(ctx, seat, gamePath(seat.Game, "/seat"), map[string]string{"name": name, "pledge": protocol.Pledge(seat.Secret)})
}

// ErrNoLink refuses a text that names no game.
var ErrNoLink = errors.New("give a game's link, such as http://HOST/?game=ID, or its code and its server")

// Find returns a watcher's Seat in the game that a link leads to, or that a code
// names on the server. A link needs no server.
func Find(ctx context.Context, server, linkOrCode string) (Seat, error) {
	if code, isCode := protocol.ParseCode(linkOrCode); isCode && server != "" {
		var found struct{ ID string }
		err := Resume(Seat{Server: server}).request(ctx, http.MethodGet, "/api/codes/"+code, nil, &found)
		return Seat{Server: server, Game: found.ID}, err
	}
	link, err := url.Parse(strings.TrimSpace(linkOrCode))
	if err != nil || link.Scheme != "http" && link.Scheme != "https" || link.Host == "" || link.Query().Get("game") == "" {
		return Seat{}, ErrNoLink
	}
	return Seat{Server: link.Scheme + "://" + link.Host + strings.TrimRight(link.EscapedPath(), "/"), Game: link.Query().Get("game")}, nil
}

// enter makes a request that seats the caller in the game whose view is the answer.
func enter(ctx context.Context, seat Seat, path string, body any) (*Game, View, error) {
	var view View
	if err := Resume(seat).request(ctx, http.MethodPost, path, body, &view); err != nil {
		return nil, View{}, err
	}
	seat.Game = view.ID
	g := Resume(seat)
	if err := g.inspect(&view); err != nil {
		return nil, View{}, err
	}
	return g, view, nil
}

// View returns the game as it stands.
func (g *Game) View(ctx context.Context) (View, error) { return g.ask(ctx, http.MethodGet, "", nil) }

// Flip turns the seat's card for a round, counted from 1. While the server is out
// of reach it tries again, until the context ends.
func (g *Game) Flip(ctx context.Context, round int) (view View, err error) {
	for pause := (backoff{}); ; {
		var flip flipMessage
		if flip, err = g.flipFor(ctx, round); err == nil {
			view, err = g.ask(ctx, http.MethodPost, "/flip", flip)
		}
		if err == nil || !passing(err) || !pause.wait(ctx) {
			return view, err
		}
	}
}

// Resign gives the game up.
func (g *Game) Resign(ctx context.Context) (View, error) {
	return g.ask(ctx, http.MethodPost, "/resign", nil)
}

// React sends one of protocol.Reactions.
func (g *Game) React(ctx context.Context, reaction string) error {
	_, err := g.ask(ctx, http.MethodPost, "/react", map[string]string{"reaction": reaction})
	return err
}

// Rematch offers or accepts the next game, and returns it.
func (g *Game) Rematch(ctx context.Context) (*Game, View, error) {
	g.mu.Lock()
	if g.seat.NextSecret == "" {
		g.seat.NextSecret = war.NewSeed() // kept, so that a second call pledges the same
	}
	next := Seat{Server: g.server, Token: g.token, Secret: g.seat.NextSecret}
	g.mu.Unlock()
	return enter(ctx, next, gamePath(g.id, "/rematch"), map[string]string{"pledge": protocol.Pledge(next.Secret)})
}

// Rounds returns the finished rounds with numbers from first to last.
func (g *Game) Rounds(ctx context.Context, first, last int) ([]war.Round, error) {
	var rounds []war.Round
	for next := first; next <= last; next = first + len(rounds) {
		var page struct{ Rounds []war.Round }
		if err := g.request(ctx, http.MethodGet, gamePath(g.id, "/rounds?from="+strconv.Itoa(next)), nil, &page); err != nil {
			return nil, err
		}
		if len(page.Rounds) == 0 {
			return nil, fmt.Errorf("the server has no round %d", next)
		}
		if slices.ContainsFunc(page.Rounds, misshapen) {
			return nil, errNotOurs
		}
		rounds = append(rounds, page.Rounds[:min(len(page.Rounds), last-next+1)]...)
	}
	return rounds, nil
}

func (g *Game) ask(ctx context.Context, method, action string, body any) (view View, err error) {
	if err := g.request(ctx, method, gamePath(g.id, action), body, &view); err != nil {
		return View{}, err
	}
	return view, g.inspect(&view)
}

func gamePath(id, action string) string { return "/api/games/" + url.PathEscape(id) + action }
