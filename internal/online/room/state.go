// Package room runs tournaments and lessons, whose members play ordinary online games.
// A State and its changes are plain logic; a Manager stores them and keeps the games in
// step. The package knows no kind of game, and nothing of HTTP or SQL.
package room

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// Kind is what a room is for.
type Kind string

// The kinds of room.
const (
	Tournament Kind = "tournament"
	Lesson     Kind = "lesson"
)

// Stage is where a room stands in its life.
type Stage string

// A lesson is Between while all its pupils have finished, and Over once its host ends it.
const (
	Lobby   Stage = "lobby"
	Playing Stage = "playing"
	Between Stage = "between"
	Over    Stage = "over"
)

const (
	format = 1 // of a stored State or Work

	maxRounds     = 8    // before the final
	maxSettings   = 1024 // bytes
	hostKeyDigits = 16   // too many to guess at any rate of requests
)

var (
	errNoRoom  = protocol.Refuse(protocol.NotFound, "there is no such room; it may have been deleted")
	errDamaged = protocol.Refuse(protocol.Damaged, "this room's stored data is damaged")
)

// State is what is stored of a room, apart from its games and its pupils' Work.
// Its JSON is stored, so a field is never renamed.
type State struct {
	Format   int             `json:"format"`
	Kind     Kind            `json:"kind"`
	Rules    string          `json:"rules"`
	Options  []string        `json:"options,omitempty"`  // those that are on
	Settings json.RawMessage `json:"settings,omitempty"` // of a lesson; only the screens read them
	Local    bool            `json:"local,omitzero"`     // the pupils deal on their own devices
	Planned  int             `json:"planned,omitzero"`   // rounds before the final; 0 until chosen or begun

	Secret  string     `json:"secret"`   // makes the games' IDs and the lots
	HostKey string     `json:"host_key"` // makes another token a host
	Hosts   []host.Key `json:"hosts"`
	Locked  bool       `json:"locked,omitzero"`

	Members []Member `json:"members,omitempty"` // never shortened, so that a position names one for good
	LastID  int      `json:"last_id,omitzero"`
	Rounds  []Round  `json:"rounds,omitempty"`
}

// Round is the games that are played at one time. A lesson has one, with a table for each pupil.
type Round struct {
	Final    bool    `json:"final,omitzero"`
	Finished bool    `json:"finished,omitzero"` // by the host
	Tables   []Table `json:"tables,omitempty"`
}

// Table is one pairing. Its lists have an entry for each seat.
type Table struct {
	Members   [2]int  `json:"members"`             // positions in State.Members, from 1; 0 is a character
	PlayedFor [2]bool `json:"played_for,omitzero"` // a computer has the seat, or had it at the end
	Attempt   int     `json:"attempt,omitzero"`    // games that ended before their deal
	Over      bool    `json:"over,omitzero"`
	Winner    int     `json:"winner,omitzero"` // a seat, or 0 for a draw
}

// Setup is the body of the request that opens a room.
type Setup struct {
	Kind     Kind
	Rules    string
	Options  protocol.Options
	Rounds   int
	Settings json.RawMessage
	Local    bool
}

var defaultRules = map[Kind]string{Tournament: "quick", Lesson: "maths"}

// newRoom derives the room's ID from the request, so that a repeat names the same room.
func (setup Setup) newRoom(key host.Key) (id string, s State, err error) {
	if defaultRules[setup.Kind] == "" {
		return "", s, protocol.Refuse(protocol.BadRequest, `"kind" is "tournament" or "lesson"`)
	}
	rules, err := war.ParseRules(cmp.Or(setup.Rules, defaultRules[setup.Kind]))
	switch {
	case err != nil:
		return "", s, protocol.Refuse(protocol.BadRequest, "%v", err)
	case rules.Seats() != 2:
		return "", s, protocol.Refuse(protocol.BadRequest, "a room's games are for two players")
	case setup.Rounds < 0 || setup.Rounds > maxRounds:
		return "", s, protocol.Refuse(protocol.BadRequest, `"rounds" is a number from 1 to %d`, maxRounds)
	case len(setup.Settings) > maxSettings, len(setup.Settings) > 0 && !bytes.HasPrefix(setup.Settings, []byte("{")):
		return "", s, protocol.Refuse(protocol.BadRequest, `"settings" is an object of up to %d bytes`, maxSettings)
	}
	s = State{Format: format, Kind: setup.Kind, Rules: rules.String(), Planned: setup.Rounds, Hosts: []host.Key{key}}
	if s.Options, err = setup.Options.Chosen(); err != nil {
		return "", s, err
	}
	if s.Kind == Lesson {
		s.Settings, s.Local, s.Planned = setup.Settings, setup.Local, 1
	}
	id = host.IDFor("room", string(encode(s)))
	s.Secret, s.HostKey = war.NewSeed(), host.NewCode(hostKeyDigits)
	return id, s, nil
}

func encode(value any) []byte {
	text, _ := json.Marshal(value) // strings, numbers and JSON that has been decoded once always encode
	return text
}

// Decode reads a stored State, or says that it is damaged.
func Decode(data []byte) (*State, error) {
	var s State
	if json.Unmarshal(data, &s) != nil || s.Format != format || defaultRules[s.Kind] == "" {
		return nil, errDamaged // the decoder's own words may quote a secret
	}
	isAmiss := func(t Table) bool {
		return min(t.Members[0]-1, t.Members[1], t.Winner) < 0 || slices.Max(t.Members[:]) > len(s.Members) || t.Winner > 2
	}
	for _, round := range s.Rounds {
		if slices.ContainsFunc(round.Tables, isAmiss) || round.Final && len(round.Tables) != 1 {
			return nil, errDamaged
		}
	}
	return &s, nil
}

// current returns the round that was begun last. In the lobby it is an empty one.
func (s *State) current() *Round {
	if len(s.Rounds) == 0 {
		return &Round{}
	}
	return &s.Rounds[len(s.Rounds)-1]
}

func (r *Round) complete() bool {
	return !slices.ContainsFunc(r.Tables, func(t Table) bool { return !t.Over })
}

func (s *State) stage() Stage {
	round := s.current()
	switch {
	case len(s.Rounds) == 0:
		return Lobby
	case s.Kind == Lesson:
		return s.lessonStage()
	case !round.complete():
		return Playing
	case round.Final && round.Tables[0].Winner != 0:
		return Over
	default:
		return Between
	}
}

// gameID names the game at a table of the current round. It is the same on every server.
func (s *State) gameID(table int) string {
	return s.gameAt(len(s.Rounds), table, s.current().Tables[table].Attempt)
}

func (s *State) gameAt(round, table, attempt int) string {
	return host.IDFor("room game", s.Secret, strconv.Itoa(round), strconv.Itoa(table), strconv.Itoa(attempt))
}

// allGames returns the ID of every game that the room has made.
func (s *State) allGames() (ids []string) {
	for i, round := range s.Rounds {
		for index, table := range round.Tables {
			for attempt := range table.Attempt + 1 {
				ids = append(ids, s.gameAt(i+1, index, attempt))
			}
		}
	}
	return ids
}

// reservation says who is to sit at a table of the current round.
func (s *State) reservation(roomID string, table int) host.Reservation {
	t := s.current().Tables[table]
	r := host.Reservation{ID: s.gameID(table), Room: roomID, Rules: s.Rules, Options: strings.Join(s.Options, " ")}
	for seat, position := range t.Members {
		if position == 0 {
			continue
		}
		member := s.member(position)
		r.Players[seat] = protocol.Player{Name: member.label(), Face: member.Face, Person: member.Person}
		if !t.PlayedFor[seat] {
			r.Keys[seat] = member.Key
		}
	}
	return r
}
