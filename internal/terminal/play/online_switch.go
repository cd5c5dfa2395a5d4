package play

import (
	"errors"

	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// A gameOpener returns the game to go on in, and may be called again if the server is out of reach.
// The methods that make one need o.mu, and the function itself runs without it.
type gameOpener func() (*serverGame, error)

// switchGame leaves g for another game, or for the same one anew.
func (o *online) switchGame(g *serverGame, open gameOpener) {
	if g.switching {
		return
	}
	g.switching = true
	_ = o.save(g)
	go func() {
		next, err := client.Retry(o.ctx, client.IsTemporary, open)
		if err == nil {
			err = o.follow(next, client.IsTemporary)
		}
		o.fail(g, err)
	}()
}

func (o *online) rematch(g *serverGame) gameOpener {
	seats := g.seats
	return func() (*serverGame, error) {
		next := &serverGame{file: g.file.saves.newFile(), previousSeats: seats}
		for i, api := range seats {
			seat, _, err := api.Rematch(o.ctx)
			if i > 0 && errors.Is(err, protocol.NotSeated) {
				continue
			} else if err != nil {
				return nil, err
			}
			next.seats = append(next.seats, seat)
		}
		return next, nil
	}
}

// beforeRematch goes back to the finished game when its rematch is withdrawn, so that the series can go on.
func (o *online) beforeRematch(g *serverGame) gameOpener {
	// Marked as resigned, it skips its rounds, which have been watched already.
	previous := &serverGame{file: g.file.saves.newFile(), resigning: true, resignSent: true}
	for i, api := range g.seats {
		seat := client.Seat{Server: api.Seat().Server, Game: g.view.Previous, Token: api.Seat().Token}
		if len(g.previousSeats) == len(g.seats) {
			seat = g.previousSeats[i].Seat()
			seat.NextSecret = ""
		}
		previous.seats = append(previous.seats, client.Resume(seat))
	}
	return func() (*serverGame, error) { return previous, nil }
}

func (o *online) newInvitation(g *serverGame) gameOpener {
	table := Table{Server: g.seats[0].Seat().Server, People: len(g.seats), Names: g.names(), Rules: o.rules}
	return func() (*serverGame, error) {
		seats, err := table.open(o.ctx)
		if err != nil {
			return nil, err
		}
		next := &serverGame{seats: seats, file: saveSeats(g.file.saves, seats, o.rules).file()}
		return next, o.sit(next, table.Names)
	}
}

func (o *online) inSeatAgain(g *serverGame) gameOpener {
	next, names := &serverGame{file: &saveFile{saves: g.file.saves, path: g.file.path}}, g.names()
	for _, api := range g.seats {
		next.seats = append(next.seats, client.Resume(api.Seat())) // a restored server counts versions anew
	}
	return func() (*serverGame, error) {
		if err := o.sit(next, names); !errors.Is(err, protocol.SeatTaken) && !errors.Is(err, protocol.GameOver) {
			return next, err
		}
		return next, nil // its view says what happened instead
	}
}

// afterRestore follows a game anew when the server has gone back to an earlier state.
func (o *online) afterRestore(g *serverGame) gameOpener {
	sit, old := o.inSeatAgain(g), *g
	return func() (*serverGame, error) {
		next, err := sit()
		next.collected, next.rounds, next.moves = old.collected, old.rounds, old.moves
		next.resigning, next.answers = old.resigning, old.answers
		return next, err
	}
}

// names returns what the people at this keyboard were last called.
func (g *serverGame) names() (names []string) {
	for _, player := range g.seats.players(g.lastSeated) {
		if names = append(names, ""); player != 0 {
			names[len(names)-1] = g.lastSeated.Players[player-1]
		}
	}
	return names
}
