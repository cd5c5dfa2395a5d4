// Package host is an online game: its seats, pledges and flips, and who may see
// what. It knows nothing of HTTP or SQL.
package host

import (
	"time"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// State is all that is stored of a game. The cards follow from the rules, the
// secrets and Round, so it does not grow as the game goes on.
type State struct {
	ID      string
	Code    string
	Version int // 1 when created, and one more with every change
	Round   int // rounds finished
	Flipped [protocol.Seats]bool
	Changed time.Time
	Details
}

// Details is the part of a State that an ordinary flip leaves alone. Its JSON is
// stored, so a field is never renamed.
type Details struct {
	Rules     string               `json:"rules"`
	Secret    string               `json:"secret"` // the server's
	Seats     [protocol.Seats]Seat `json:"seats"`
	Series    [protocol.Seats]int  `json:"series,omitzero"`     // wins in the earlier games of a rematch chain
	OfferedBy int                  `json:"offered_by,omitzero"` // in a rematch, the seat that asked for it
	Resigned  int                  `json:"resigned,omitzero"`   // the seat that gave up
	Rematch   protocol.Rematch     `json:"rematch,omitzero"`
}

// Seat is one player's place. A rematch reserves it with a Key before it is taken.
type Seat struct {
	Key    Key    `json:"key,omitzero"`
	Name   string `json:"name,omitzero"`
	Pledge string `json:"pledge,omitzero"`
	Secret string `json:"secret,omitzero"` // revealed with the first flip
}

func (s Seat) taken() bool { return s.Pledge != "" }

// seatOf returns the seat that the key has taken, or 0.
func (s *State) seatOf(key Key) int {
	for i, seat := range s.Seats {
		if seat.taken() && seat.Key == key {
			return i + 1
		}
	}
	return 0
}

// players returns the seats that are taken, in order.
func (s *State) players() []Seat {
	players := make([]Seat, 0, protocol.Seats)
	for _, seat := range s.Seats {
		if seat.taken() {
			players = append(players, seat)
		}
	}
	return players
}

func (s *State) full() bool { return len(s.players()) == protocol.Seats }

// dealt reports whether every secret is in, which happens as round 1 is played.
func (s *State) dealt() bool { return s.Round > 0 }

func (s *State) secrets() []string {
	secrets := []string{s.Secret}
	for _, seat := range s.Seats {
		secrets = append(secrets, seat.Secret)
	}
	return secrets
}

func (s *State) namesAndPledges() (names, pledges []string) {
	pledges = []string{protocol.Pledge(s.Secret)}
	for _, player := range s.players() {
		names, pledges = append(names, player.Name), append(pledges, player.Pledge)
	}
	return names, pledges
}
