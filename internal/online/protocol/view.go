package protocol

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
)

// State is where a game stands in its life. One that has expired is NotFound.
type State string

// A game is Invited again when a seat is freed before the deal.
const (
	Invited   State = "invited" // a seat is free
	Cancelled State = "cancelled"
	Playing   State = "playing"
	Over      State = "over"
)

// View is a game as the server shows it. Lists have an entry for each seat, unless
// they say otherwise.
type View struct {
	ID      string `json:"id"`
	Code    string `json:"code"`
	Link    string `json:"link"`
	Rules   string `json:"rules"`
	Version int    `json:"version"`
	State   State  `json:"state"`
	You     int    `json:"you"`  // 0 for a watcher
	Host    int    `json:"host"` // the seat that invited, or offered this rematch

	Seated    []bool   `json:"seated"`
	Reserved  []bool   `json:"reserved"` // kept for a player of the game before
	Computers []bool   `json:"computers"`
	Players   []string `json:"players"` // names
	Faces     []string `json:"faces"`
	Persons   []string `json:"persons"`
	Names     []string `json:"names"`   // only for the seats that are taken
	Pledges   []string `json:"pledges"` // the server's, then likewise
	Present   []bool   `json:"present"`
	Left      []bool   `json:"left"`      // resigned or dropped
	Droppable []bool   `json:"droppable"` // by the caller, now

	Round    int        `json:"round"` // rounds finished
	Flipped  []bool     `json:"flipped"`
	Waiting  []bool     `json:"waiting"` // the game waits for this seat
	Cards    []int      `json:"cards"`
	Captured []int      `json:"captured"`
	LeftOut  []war.Card `json:"left_out"` // of an uneven deal
	Last     *war.Round `json:"last"`

	// Tactics, once it is dealt.
	Turn    int        `json:"turn"`
	Moves   []war.Card `json:"moves"`
	Hand    []war.Card `json:"hand"` // the caller's own
	Tactics *Tactics   `json:"tactics"`

	Result  *war.Result `json:"result"`
	Places  []int       `json:"places"`
	Secrets []string    `json:"secrets"`
	Seed    string      `json:"seed"`

	Series    []int    `json:"series"`
	Previous  string   `json:"previous"` // the game that this is a rematch of
	Rematch   *Rematch `json:"rematch"`
	Withdrawn int      `json:"withdrawn"` // the seat that took its offer of a rematch back
}

// Tactics is what everyone sees of a round in progress. The fields are war.View's.
type Tactics struct {
	Leader int       `json:"leader"`
	Led    war.Card  `json:"led"`
	AtWar  bool      `json:"atWar"`
	Open   war.Round `json:"open"`
	Held   []int     `json:"held"`
	Piles  []int     `json:"piles"`
}

// Rematch is an offer of the next game.
type Rematch struct {
	ID    string       `json:"id"`
	By    int          `json:"by"`
	State RematchState `json:"state"`
}

// RematchState says whether every seat of a rematch is taken.
type RematchState string

// An offer that is withdrawn is no Rematch any more.
const (
	Offered  RematchState = "offered"
	Accepted RematchState = "accepted"
)

// Full reports whether every seat is taken, so that the game can begin.
func (v View) Full() bool { return len(v.Seated) > 0 && len(v.Pledges) == 1+len(v.Seated) }

// Fingerprint is the same on every screen that shows these rules and pledges.
func (v View) Fingerprint() string { return fairness.Fingerprint(v.Rules, v.Pledges) }

// PledgeOf returns a seat's pledge, or "" if it is not taken.
func (v View) PledgeOf(seat int) string {
	if seat < 1 || seat > len(v.Seated) || !v.Seated[seat-1] {
		return ""
	}
	taken := slices.DeleteFunc(slices.Clone(v.Seated[:seat]), func(isTaken bool) bool { return !isTaken })
	return v.Pledges[len(taken)]
}
