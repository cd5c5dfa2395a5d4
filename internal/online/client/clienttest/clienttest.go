// Package clienttest seats a player in one step. A real client saves its seat
// before it asks for it, so that a lost answer loses nothing.
package clienttest

import (
	"context"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
)

// Create opens a game on a server, such as "http://127.0.0.1:8080", and takes seat 1.
func Create(ctx context.Context, server string, rules war.Rules, name string) (*client.Game, client.View, error) {
	return client.Resume(client.NewSeat(server, "")).Open(ctx, rules, client.Player{Name: name})
}

// Join takes a free seat in the game that [client.Find] finds.
func Join(ctx context.Context, server, linkOrCode, name string) (*client.Game, client.View, error) {
	found, err := client.Find(ctx, server, linkOrCode)
	if err != nil {
		return nil, client.View{}, err
	}
	game := client.Resume(client.NewSeat(found.Server, found.Game))
	view, err := game.Sit(ctx, client.Player{Name: name})
	if err != nil {
		return nil, client.View{}, err
	}
	return game, view, nil
}
