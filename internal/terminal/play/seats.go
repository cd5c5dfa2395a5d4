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

// isComplete reports whether a seat has all that is needed to come back to it.
func isComplete(s client.Seat) bool {
	return !slices.Contains([]string{s.Server, s.Game, s.Token, s.Secret + s.NextSecret}, "")
}

// party is the seats of the people at this keyboard. The first is the one whose view is shown.
type party []*client.Game

func (s Saved) party() party {
	seats := party{client.Resume(*s.Online)}
	for _, seat := range s.Beside {
		seats = append(seats, client.Resume(seat))
	}
	return seats
}

func (p party) saved(rules war.Rules) Saved {
	var seats []client.Seat
	for _, api := range p {
		seats = append(seats, api.Seat())
	}
	return Saved{Rules: rules.String(), Online: &seats[0], Beside: seats[1:]}
}

// players returns the seat number of each of the party, or 0 for one who has none.
func (p party) players(view client.View) []int {
	players := []int{view.You}
	for _, api := range p[1:] {
		players = append(players, seatOf(view, api.Seat()))
	}
	return players
}

// seatOf finds a seat's number by its pledge. It is 0 if the view has no such pledge.
func seatOf(view client.View, mine client.Seat) int {
	for seat := range view.Seated {
		if view.PledgeOf(seat+1) == protocol.Pledge(mine.Secret) {
			return seat + 1
		}
	}
	return 0
}

// sit takes the party's seats, or keeps those it has. It calls save before it sends
// a secret that the save lacks, so that no seat is taken and then lost.
func (p party) sit(ctx context.Context, names []string, save func()) error {
	for i, api := range p {
		var player client.Player
		if i < len(names) {
			player.Name = names[i]
		}
		_, err := api.Sit(ctx, player)
		if errors.Is(err, protocol.BadRequest) { // the seat was freed after its secret was out
			seat := api.Seat()
			seat.Secret, seat.Pledges, seat.Rules = war.NewSeed(), nil, ""
			p[i] = client.Resume(seat)
			save()
			_, err = p[i].Sit(ctx, player)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Table says who is to sit down in an online game from this terminal.
type Table struct {
	Server string
	People int      // at this keyboard; 0 is one
	Names  []string // theirs, if given

	Rules     war.Rules // of an invitation
	Computers int       // how many of an invitation's last seats go to computers
}

// open creates a game. It returns the host's seat, and new ones for the other people here to take.
func (t Table) open(ctx context.Context) (party, error) {
	var computers []int
	for seat := t.Rules.Seats() - t.Computers; seat < t.Rules.Seats(); seat++ {
		computers = append(computers, seat+1)
	}
	player := client.Player{Name: append(t.Names, "")[0]}
	host, view, err := client.Resume(client.NewSeat(t.Server, "")).Open(ctx, t.Rules, player, computers...)
	if err != nil {
		return nil, err
	}
	return t.fill(party{host}, view.ID), nil
}

func (t Table) fill(seats party, game string) party {
	for len(seats) < max(t.People, 1) {
		seats = append(seats, client.Resume(client.NewSeat(t.Server, game)))
	}
	return seats
}

// Invite opens an online game on a server.
func Invite(ctx context.Context, saves Saves, table Table) (Game, error) {
	seats, err := table.open(ctx)
	if err != nil {
		return nil, err
	}
	return resumeOnline(ctx, saveSeats(saves, seats, table.Rules), table.Names)
}

// saveSeats saves new seats before any request is made with them.
func saveSeats(saves Saves, seats party, rules war.Rules) Saved {
	saved, file := seats.saved(rules), saves.newFile()
	_ = file.write(saved) // the screen's own save reports a fault
	saved.path = file.path
	return saved
}

// Join sits down in the game that [client.Find] found. It returns to a saved seat in that
// game, unless another terminal is in it and a seat is free: two people may share a computer.
func Join(ctx context.Context, saves Saves, saved []Saved, place client.Seat, table Table) (Game, error) {
	saved = slices.DeleteFunc(slices.Clone(saved), func(s Saved) bool {
		return s.Online == nil || s.Online.Game != place.Game || !strings.EqualFold(s.Online.Server, place.Server)
	})
	view, err := client.Resume(place).View(ctx) // as a watcher: asking with a token makes its seat present
	for _, mine := range saved {
		if seat := seatOf(view, *mine.Online); seat == 0 || !view.Present[seat-1] {
			return resumeOnline(ctx, mine, table.Names)
		}
	}
	if err == nil {
		err = checkRoom(view, max(table.People, 1))
	}
	switch {
	case err != nil && len(saved) > 0:
		return resumeOnline(ctx, saved[0], table.Names)
	case err != nil:
		return nil, err
	}
	rules, _ := war.ParseRules(view.Rules) // the client has checked them
	table.Server = place.Server
	mine := saveSeats(saves, table.fill(nil, place.Game), rules)
	game, err := resumeOnline(ctx, mine, table.Names)
	if table.People < 2 && (errors.Is(err, protocol.SeatTaken) || errors.Is(err, protocol.GameOver)) {
		_ = mine.Forget() // this token never had a seat
	}
	return game, err
}

// Why a link leads to no seat.
var (
	ErrCancelled = errors.New("the invitation was cancelled")
	ErrFewSeats  = errors.New("the game has fewer free seats than there are people")
)

func checkRoom(view client.View, people int) error {
	free := 0
	for seat, taken := range view.Seated {
		if !taken && !view.Reserved[seat] {
			free++
		}
	}
	switch {
	case view.State == protocol.Cancelled:
		return ErrCancelled
	case view.State == protocol.Over:
		return protocol.GameOver
	case free == 0:
		return protocol.SeatTaken
	case free < people:
		return ErrFewSeats
	}
	return nil
}
