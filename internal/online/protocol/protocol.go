// Package protocol is what both ends of an online game agree on: refusals, the
// rules for input, and the record.
package protocol

// Seats is the number of players in a game. Seats are numbered from 1.
const Seats = 2

// MaxRounds is the most rounds that one call of Host.Rounds returns.
const MaxRounds = 500

// Reactions are all that players can say to each other.
var Reactions = []string{"hello", "wow", "laugh", "oops", "good-game"}

// Link returns the address that opens a game on the server at base.
func Link(base, id string) string { return base + "/?game=" + id }
