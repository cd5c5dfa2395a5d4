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
	"strconv"
	"strings"
	"sync"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// View is a game as the server shows it. Its lists have their right lengths, and
// its texts are safe to print in a terminal.
type View = protocol.View

// Player is how someone appears at a table.
type Player = protocol.Player

// Seat is all that a client needs to come back to a game. Keep it private.
type Seat struct {
	Server     string   `json:"server"`
	Game       string   `json:"game"`
	Token      string   `json:"token,omitzero"` // empty for a watcher
	Secret     string   `json:"secret,omitzero"`
	Pledges    []string `json:"pledges,omitzero"`      // as they stood before the secret was revealed
	Rules      string   `json:"pinned_rules,omitzero"` // as they stood then
	NextSecret string   `json:"next_secret,omitzero"`  // pledged to the rematch
	Earlier    []Shown  `json:"earlier,omitzero"`      // one for each time that the server went back
}

// NewSeat makes up a token and a secret, which can be saved before Open or Sit
// sends anything. Open needs no game.
func NewSeat(server, game string) Seat {
	return Seat{Server: server, Game: game, Token: war.NewSeed(), Secret: war.NewSeed()}
}

// Game is one client's place in an online game. It is safe for concurrent use.
type Game struct {
	server, id, token string

	mu      sync.Mutex
	seat    Seat
	version int // the highest seen
}

// Resume returns to a game, or watches it if the seat has no token. It sends nothing.
func Resume(seat Seat) *Game {
	return &Game{server: strings.TrimRight(seat.Server, "/"), id: seat.Game, token: seat.Token, seat: seat}
}

// Seat returns what Resume needs. Its lists must not be changed.
func (g *Game) Seat() Seat {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.seat
}

// Open makes a game on the Seat's server and takes seat 1, with computers in the
// seats given. Repeating it finds the same game.
func (g *Game) Open(ctx context.Context, rules war.Rules, player Player, computers ...int) (*Game, View, error) {
	seat := g.Seat()
	return enter(ctx, seat, "/api/games", struct {
		protocol.Entry
		Rules     string `json:"rules"`
		Computers []int  `json:"computers,omitempty"`
	}{entryOf(seat, player), rules.String(), computers})
}

// Sit takes a seat with the token and the secret that the Seat has, or keeps the one it holds.
func (g *Game) Sit(ctx context.Context, player Player) (View, error) {
	return g.ask(ctx, http.MethodPost, "/seat", entryOf(g.Seat(), player))
}

func entryOf(seat Seat, player Player) protocol.Entry {
	return protocol.Entry{Player: player, Pledge: protocol.Pledge(seat.Secret)}
}

// ErrNoLink refuses a text that names no game.
var ErrNoLink = errors.New("give a game's link, such as http://HOST/?game=ID, or its code and its server")

// Find returns a watcher's Seat in the game that a link leads to, or that a code
// names on the server. A link needs no server.
func Find(ctx context.Context, server, linkOrCode string) (Seat, error) {
	if code, isCode := protocol.ParseCode(linkOrCode); isCode && server != "" {
		var found struct{ ID string }
		err := Resume(Seat{Server: server}).request(ctx, http.MethodGet, "/api/codes/"+code, nil, &found)
		if err == nil && found.ID == "" { // a room's code
			err = protocol.ErrNoGame
		}
		return Seat{Server: server, Game: found.ID}, err
	}
	link, err := url.Parse(strings.TrimSpace(linkOrCode))
	if err != nil || !IsWebAddress(link) || link.Query().Get("game") == "" {
		return Seat{}, ErrNoLink
	}
	server = link.Scheme + "://" + link.Host + strings.TrimRight(link.EscapedPath(), "/")
	return Seat{Server: server, Game: link.Query().Get("game")}, nil
}

// IsWebAddress reports whether a server can be asked at an address.
func IsWebAddress(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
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

// roundsAfter returns the rounds that a view counts as finished, after a given one.
func (g *Game) roundsAfter(ctx context.Context, after int, view *View) ([]war.Round, error) {
	if view.Round == after+1 && view.Last != nil {
		return []war.Round{*view.Last}, nil
	}
	rules, _ := war.ParseRules(view.Rules) // inspect has read them
	var rounds []war.Round
	for next := after + 1; next <= view.Round; next = after + 1 + len(rounds) {
		var page struct{ Rounds []war.Round }
		path := gamePath(g.id, "/rounds?from="+strconv.Itoa(next))
		if err := g.request(ctx, http.MethodGet, path, nil, &page); err != nil {
			return nil, err
		}
		if len(page.Rounds) == 0 {
			return nil, fmt.Errorf("the server has no round %d", next)
		}
		if !all(page.Rounds, shape{rules}.fitsFinished) {
			return nil, errNotOurs
		}
		rounds = append(rounds, page.Rounds[:min(len(page.Rounds), view.Round-next+1)]...)
	}
	return rounds, nil
}

func (g *Game) ask(ctx context.Context, method, action string, body any) (view View, err error) {
	if err = g.request(ctx, method, gamePath(g.id, action), body, &view); err == nil {
		err = g.inspect(&view)
	}
	if err != nil {
		return View{}, err
	}
	return view, nil
}

func gamePath(id, action string) string { return "/api/games/" + url.PathEscape(id) + action }
