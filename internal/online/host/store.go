package host

import (
	"context"
	"errors"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// ErrConflict says that another writer got there first.
var ErrConflict = errors.New("the game has changed since it was read")

// ErrDamaged says that a stored game cannot be read, so that trying again will not help.
var ErrDamaged = protocol.Refuse(protocol.Damaged, "this game's stored data is damaged")

// Store keeps games and connects the servers that share them. It is safe for
// concurrent use, and gives up by itself on a database that does not answer.
type Store interface {
	// Load returns a game, or ErrNoGame.
	Load(id string) (State, error)
	// Find returns the ID of the game with a code, or ErrNoGame.
	Find(code string) (string, error)
	// Versions returns the version of each of the games that exists.
	Versions(ids []string) (map[string]int, error)
	// Save replaces old with next, or adds next if old is the zero State. It returns
	// nil only once that is durable, and ErrConflict if the stored game is not old,
	// or a new game's ID or code is in use. After any other error, next may or may
	// not have been stored.
	Save(old, next *State) error

	// Publish sends a notice to every listening server. It never waits, and the
	// notice may be lost.
	Publish(Notice)
	// Listen passes on notices until the context ends. It calls listening whenever
	// it starts to hear them, which is again after every break.
	Listen(ctx context.Context, listening func(), hear func(Notice))
}

// Notice is news from one server to the others, of one of these kinds: a game
// has a new Version, other seats are Present, a Seat sent a Reaction, or, with no
// Game, the server has begun to listen. One with a Room is for the rooms to read.
type Notice struct {
	Server   string  `json:"s"`
	Game     string  `json:"g,omitzero"`
	Room     string  `json:"m,omitzero"`
	Version  int     `json:"v,omitzero"`
	Present  *BySeat `json:"p,omitzero"`
	Seat     int     `json:"n,omitzero"`
	Reaction string  `json:"r,omitzero"`
}
