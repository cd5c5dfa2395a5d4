package campaign

import (
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
)

// RewardKind says what a reward is.
type RewardKind string

// The kinds of reward.
const (
	NewCharm RewardKind = "charm"
	NewCard  RewardKind = "card"     // it replaces a card of the player's choice
	Training RewardKind = "training" // the weakest cards go up
	Heart    RewardKind = "heart"
)

// Reward is a prize on the map, or one of the offers after a win.
type Reward struct {
	Kind  RewardKind
	Charm string
	Rank  war.Rank
}

// Skip is the move that declines the offers. Like cards, all moves are capitals and digits, which links keep.
const Skip war.Move = "SKIP"

// Pick is a way to take an offer.
type Pick struct {
	Move     war.Move // "TAKE1", or for a new card "TAKE1X7H"
	Reward   Reward
	Replaces war.Rank
}

// Picks lists the ways to take the offers.
func (p Progress) Picks() (picks []Pick) {
	for i, reward := range p.Offers {
		move := war.Move("TAKE" + strconv.Itoa(i+1))
		if reward.Kind != NewCard {
			picks = append(picks, Pick{Move: move, Reward: reward})
			continue
		}
		for _, card := range p.Army.Cards(1) {
			pick := Pick{move + "X" + card.Move(), reward, card.Rank()}
			if !slices.Contains(picks, pick) {
				picks = append(picks, pick)
			}
		}
	}
	return picks
}

// With returns the progress with a reward added.
func (p Progress) With(pick Pick) Progress {
	switch pick.Reward.Kind {
	case NewCharm:
		p.Charms = append(slices.Clip(p.Charms), pick.Reward.Charm)
	case NewCard:
		p.Army = p.Army.replaced(pick.Replaces, pick.Reward.Rank)
	case Training:
		p.Army = p.Balance().Train(p.Army)
	case Heart:
		p.Hearts++
		p.MaxHearts = max(p.MaxHearts, p.Hearts)
	}
	return p
}

// offer sets out three rewards: the given ones, and then charms that the player lacks and can use.
func (r *run) offer(rewards ...Reward) {
	const offers = 3
	for _, name := range shuffled(r.spare, "offers/"+strconv.Itoa(len(r.Trail)), r.seed) {
		if len(rewards) < offers && !slices.Contains(r.Charms, name) && r.Balance().Charm(name).canActFor(r.Army) {
			rewards = append(rewards, Reward{Kind: NewCharm, Charm: name})
		}
	}
	r.Phase, r.Offers = Rewarding, rewards
}

// offerAfter makes sure that a win offers both a charm and something else.
func (r *run) offerAfter(place Place) {
	if place.Prize.Kind != NewCharm {
		r.offer(place.Prize)
		return
	}
	r.offer(place.Prize, Reward{Kind: NewCard, Rank: r.Balance().steps[len(r.Trail)-1].card})
}
