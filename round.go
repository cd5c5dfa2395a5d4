package war

// Round is one opening flip with all the wars that follow it.
type Round struct {
	Number   int      `json:"round"`    // counted from 1
	Table    [][]Card `json:"table"`    // each player's cards in the order laid
	Winner   int      `json:"winner"`   // who took the table; 0 if the game was drawn in mid-round
	Cards    []int    `json:"cards"`    // how many cards each player has after it
	Captured []int    `json:"captured"` // how many of those lie in the captured pile
	Wars     int      `json:"wars"`     // ties, one that ends the game included
	Layings  []Laying `json:"layings"`  // the opening flip, then each war that was fought
}

// Laying is one step of a round, in which the players put cards on the table.
type Laying struct {
	// Cards holds what each player laid, the last card face up. Under
	// ShortLastCard a player may lay none.
	Cards [][]Card `json:"cards"`
	// Showing holds the face-up cards that were compared.
	Showing []Card `json:"showing"`
	// Recycled holds, for each player, the index in Cards of the first card
	// drawn after the captured pile became the draw pile, or -1.
	Recycled []int `json:"recycled"`
	// Short is true if a player had too few cards for a full war.
	Short bool `json:"short"`
	// Upset is true if the lowest rank beat the highest.
	Upset bool `json:"upset"`
}

// Reason says why a game ended.
type Reason string

// The ways a game ends.
const (
	AllCards    Reason = "all-cards"     // the winner took every card
	ShortWar    Reason = "short-war"     // a player had too few cards for a war
	LastCardTie Reason = "last-card-tie" // both players' last cards tied
	RoundLimit  Reason = "round-limit"   // the last round was played
	Cycle       Reason = "cycle"         // a position came back, so the game would never end
)

// Result is how a game ended.
type Result struct {
	Winner int    `json:"winner"` // 0 for a draw
	Reason Reason `json:"reason"`
	Rounds int    `json:"rounds"`
	Wars   int    `json:"wars"`
	Cards  []int  `json:"cards"`
	Cycle  int    `json:"cycle,omitempty"` // the cycle's length in rounds
}
