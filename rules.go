package war

// Recycle says how a captured pile becomes a draw pile.
type Recycle uint8

// The values of the rule "recycle".
const (
	RecycleShuffle Recycle = iota // shuffled
	RecycleKeep                   // in the order it was filled
)

// Pickup says in which order won cards join the captured pile.
type Pickup uint8

// The values of the rule "pickup".
const (
	PickupWinnerFirst Pickup = iota // the winner's cards, then the loser's
	PickupLoserFirst                // the loser's cards, then the winner's
	PickupSeatOrder                 // player 1's cards, then player 2's
	PickupNewestFirst               // from the last war back to the opening flip
	PickupRandom                    // shuffled
)

// Short says what happens when a player has too few cards for a war.
type Short uint8

// The values of the rule "short".
const (
	ShortShrink   Short = iota // both lay as many as the poorer player has
	ShortLose                  // the poorer player loses
	ShortDraw                  // the game is drawn
	ShortLastCard              // a player's last card fights on
)

// MaxRounds ends any game, as if it were the rules' Limit.
const MaxRounds = 1_000_000

// Rules are the house rules of one game. Start from [Classic] or [Preset] and
// change fields, or change rules by name with [Rules.With].
type Rules struct {
	Deck    int // 52, 54 (two jokers), 36 (6–A), 32 (7–A) or 20 (2–6)
	Down    int // face-down cards that each player lays in a war, 0–4
	Recycle Recycle
	Pickup  Pickup
	Short   Short
	Upset   bool // the deck's lowest rank beats its highest
	Limit   int  // after this many rounds the player with more cards wins; 0 for none
}

// Classic returns the rules of the classic game.
func Classic() Rules { return Rules{Deck: 52, Down: 3} }

// Validate returns an error that names the first rule with an illegal value.
func (r Rules) Validate() error {
	for _, rule := range houseRules {
		if value := rule.get(r); !rule.allows(value) {
			return rule.refuse(rule.format(value))
		}
	}
	return nil
}

func (r Rules) rankRange() (lowest, highest Rank) {
	switch r.Deck {
	case 54:
		return 2, Joker
	case 52:
		return 2, Ace
	case 36:
		return 6, Ace
	case 32:
		return 7, Ace
	case 20:
		return 2, 6
	}
	return 1, 0
}

// Cards returns the deck in the order that the deal shuffles: by rising rank,
// clubs, diamonds, hearts and spades within a rank, then the jokers. It is empty
// if Deck is not a legal size.
func (r Rules) Cards() []Card {
	lowest, highest := r.rankRange()
	cards := make([]Card, 0, 54)
	for rank := lowest; rank <= highest; rank++ {
		for suit := Clubs; suit <= Black; suit++ {
			if cardExists(rank, suit) {
				cards = append(cards, cardOf(rank, suit))
			}
		}
	}
	return cards
}

// Allows reports whether the card's rank is in the deck.
func (r Rules) Allows(card Card) bool {
	lowest, highest := r.rankRange()
	return card.exists() && card.Rank() >= lowest && card.Rank() <= highest
}

// Beats reports whether rank a takes rank b. Equal ranks mean war.
func (r Rules) Beats(a, b Rank) bool {
	if r.isUpset(a, b) {
		return a < b
	}
	return a > b
}

func (r Rules) isUpset(a, b Rank) bool {
	if !r.Upset {
		return false
	}
	lowest, highest := r.rankRange()
	return min(a, b) == lowest && max(a, b) == highest
}

// CanCycle reports whether a game under these rules can end in a [Cycle]: after
// the deal nothing is left to chance, and no limit stops it.
func (r Rules) CanCycle() bool {
	return r.Limit == 0 && r.Recycle == RecycleKeep && r.Pickup != PickupRandom
}
