package protocol

import war "cardsofwar.example/war.git"

// View is a game as the server shows it.
type View struct {
	ID       string      `json:"id"`
	Code     string      `json:"code"`
	Link     string      `json:"link"`
	Rules    string      `json:"rules"`
	Version  int         `json:"version"`
	You      int         `json:"you"` // 0 for a watcher
	Seated   []bool      `json:"seated"`
	Names    []string    `json:"names"`   // one for each seat that is taken
	Pledges  []string    `json:"pledges"` // the server's, then likewise
	Present  []bool      `json:"present"`
	Round    int         `json:"round"` // rounds finished
	Flipped  []bool      `json:"flipped"`
	Cards    []int       `json:"cards"`
	Captured []int       `json:"captured"`
	Series   []int       `json:"series"`
	Last     *war.Round  `json:"last"`
	Result   *war.Result `json:"result"`
	Seed     string      `json:"seed"`
	Rematch  *Rematch    `json:"rematch"`
}

// Full reports whether every seat is taken, so that the game can begin.
func (v View) Full() bool { return len(v.Pledges) == 1+Seats }

// Rematch is an offer of the next game.
type Rematch struct {
	ID string `json:"id"`
	By int    `json:"by"`
}
