package room

import "time"

// Stored is a room as the database has it.
type Stored struct {
	ID, Code string
	Version  int // 1 when created, and one more with every change; 0 for a room that does not exist
	Changed  time.Time
	Started  bool   // a lobby that is never started expires as an invitation does
	Data     []byte // a State
}

// StoredWork is one pupil's Work as the database has it.
type StoredWork struct {
	Member  int // a position
	Version int
	Data    []byte
}

// Store keeps rooms, as a host.Store keeps games.
type Store interface {
	// LoadRoom and FindRoom return the zero Stored if there is none with that ID or code.
	LoadRoom(id string) (Stored, error)
	FindRoom(code string) (Stored, error)
	// SaveRoom returns host.ErrConflict unless the stored version is the one before, or
	// if a new room's ID or code is in use.
	SaveRoom(Stored) error
	LoadWork(room string) ([]StoredWork, error)
	// SaveWork returns host.ErrConflict unless the room exists and the stored version is the one before.
	SaveWork(room string, work StoredWork) error
	// DeleteRoom deletes a room, its work and some games at once.
	DeleteRoom(id string, games []string) error
}
