// Package roomtest plays a room's host and members against a real server, as their screens would.
package roomtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/room"
)

// web keeps a connection for each person, as their phones would.
var web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 5_000}}

// Person is a host, a member or an onlooker.
type Person struct {
	Server, Room, Token string
	Think               time.Duration            // the mean pause before a move
	OnMove              func(wait time.Duration) // hears how long each move took to be acknowledged
	Received            atomic.Int64             // bytes in the answers about the room

	seat client.Seat // in the latest game
}

// New returns someone with a fresh token.
func New(server, room string) *Person {
	return &Person{Server: server, Room: room, Token: war.NewSeed()}
}

// Send makes a request such as "GET /api/codes/1234567". The server's refusal is a *protocol.Refusal.
func (p *Person) Send(ctx context.Context, request string, body any) ([]byte, error) {
	method, path, _ := strings.Cut(request, " ")
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	r, err := http.NewRequestWithContext(ctx, method, p.Server+path, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if p.Token != "" {
		r.Header.Set("Authorization", "Bearer "+p.Token)
	}
	r.Header["Idempotency-Key"] = nil // repeats the request if a restart has closed a kept connection
	response, err := web.Do(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	p.Received.Add(int64(len(answer)))
	if err != nil || response.StatusCode < http.StatusBadRequest {
		return answer, err
	}
	refusal := &protocol.Refusal{Message: string(answer)}
	_ = json.Unmarshal(answer, refusal)
	return answer, refusal
}

// Open makes a room, and is its host from then on.
func (p *Person) Open(ctx context.Context, setup string) (room.View, error) {
	view, err := viewIn(p.Send(ctx, "POST /api/rooms", setup))
	p.Room = view.ID
	return view, err
}

// Post sends an action, such as "join?brief", to the room.
func (p *Person) Post(ctx context.Context, action string, body any) (room.View, error) {
	return viewIn(p.Send(ctx, "POST /api/rooms/"+p.Room+"/"+action, body))
}

// Get asks for the room's view, with a query such as "brief".
func (p *Person) Get(ctx context.Context, query string) (room.View, error) {
	return viewIn(p.Send(ctx, "GET /api/rooms/"+p.Room+"?"+query, nil))
}

func viewIn(answer []byte, err error) (view room.View, _ error) {
	if err == nil && bytes.Contains(answer, []byte(":null")) {
		err = fmt.Errorf("a field is null in %s", answer)
	}
	if err == nil {
		err = json.Unmarshal(answer, &view)
	}
	return view, err
}

// Sit takes the person's seat in a game, with the same secret as before if it is the same game.
func (p *Person) Sit(ctx context.Context, id string) (*client.Game, client.View, error) {
	if p.seat.Game != id {
		p.seat = client.Seat{Game: id, Token: p.Token, Secret: war.NewSeed()}
	}
	p.seat.Server = p.Server
	game := client.Resume(p.seat)
	view, err := game.Sit(ctx, client.Player{})
	return game, view, err
}

// Play sits down in a game, and makes the plain computer's moves over a WebSocket until it ends.
func (p *Person) Play(ctx context.Context, id string) error {
	game, first, err := p.Sit(ctx, id)
	if err != nil {
		return err
	}
	rules, err := war.ParseRules(first.Rules)
	if err != nil {
		return err
	}
	conn, err := game.Dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var sent protocol.Move // that is not yet acknowledged
	var sentAt time.Time
	for {
		view, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		due := dueMove(*view, rules)
		if sent != (protocol.Move{}) && due != sent {
			if sent = (protocol.Move{}); p.OnMove != nil {
				p.OnMove(time.Since(sentAt))
			}
		}
		if view.Result != nil {
			return nil
		}
		if due == sent {
			continue
		}
		time.Sleep(p.Think/2 + rand.N(p.Think+1))
		if sent, sentAt = due, time.Now(); due.Move == 0 {
			err = conn.Flip(ctx, due.Round)
		} else {
			err = conn.Choose(ctx, due.Move, war.Move(due.Card))
		}
		if err != nil {
			return err
		}
	}
}

// dueMove returns the zero Move if the caller is not awaited.
func dueMove(view client.View, rules war.Rules) protocol.Move {
	switch {
	case view.You == 0 || !view.Waiting[view.You-1]:
		return protocol.Move{}
	case view.Seat == nil:
		return protocol.Move{Round: view.Round + 1}
	default:
		return protocol.Move{Move: len(view.History) + 1, Card: string(view.SeatView(rules, nil).DefaultMove())}
	}
}

// Attend follows the room as a member's phone does, and plays each game, until the room is over.
func (p *Person) Attend(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	played, ended := "", make(chan struct{})
	close(ended)
	defer func() {
		cancel(nil)
		<-ended
	}()
	for view := (room.View{}); view.State != room.Over; {
		var err error
		if view, err = p.Get(ctx, "brief&after="+view.Tag); err != nil {
			return fmt.Errorf("following the room: %w", err)
		}
		if view.Game == "" || view.Game == played || isReplayedFinal(view) {
			continue
		}
		<-ended
		played, ended = view.Game, make(chan struct{})
		go func(id string, ended chan<- struct{}) {
			defer close(ended)
			if err := p.Play(ctx, id); err != nil {
				cancel(fmt.Errorf("playing: %w", err))
			}
		}(played, ended)
	}
	return nil
}

// isReplayedFinal tells the games that are left to the computer, so that a tournament's length is known.
func isReplayedFinal(view room.View) bool { return view.Round > view.Rounds+1 }

// Preside follows the room as the big screen does, and starts each round, until the room is over.
func (p *Person) Preside(ctx context.Context) (view room.View, err error) {
	for view, err = p.Get(ctx, ""); err == nil && view.State != room.Over; {
		switch {
		case view.State != room.Playing:
			view, err = p.Post(ctx, "next", map[string]int{"round": view.Round + 1})
		case isReplayedFinal(view):
			view, err = p.Post(ctx, "finish", map[string]int{"round": view.Round})
		default:
			view, err = p.Get(ctx, "after="+view.Tag)
		}
	}
	return view, err
}
