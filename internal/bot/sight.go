package bot

import (
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

// Sight is all that a bot uses of a player's view. Unlike a view, it can be put
// together from what a server sends.
type Sight struct {
	Rules  war.Rules
	Player int // 1 or 2
	Dealt  [2]int
	Hand   []war.Card
	Moves  []war.Card
	Tables [][2][]war.Card // each player's cards in each finished round
	First  int             // the player who led first; 0 stands for 1

	// In Treasure only:
	Purses []int // all that the player has seen, from the game's first
	Battle *war.Battle
	Seen   []war.Card // in the other hand
}

// SightOf returns the parts of a view that a bot uses.
func SightOf(view war.View) Sight {
	if outer, ok := view.Detail.(interface{ Inner() war.View }); ok { // a battle within a campaign
		view = outer.Inner()
	}
	sight := Sight{Rules: view.Rules, Player: view.Player, Hand: view.Hand, Moves: view.Moves}
	sight.First, sight.Battle, sight.Seen = view.Leader, view.Battle, view.Seen
	if view.Turn == 0 || !Knows(view.Rules) {
		return sight
	}
	for _, round := range view.Past {
		sight.Tables = append(sight.Tables, [2][]war.Card(round.Table))
		sight.Purses = append(sight.Purses, round.Facts["purses"]...)
	}
	sight.Purses = slices.Concat(sight.Purses, view.Facts["pot"], view.Facts["purses"])
	if len(view.Past) > 0 {
		sight.First = view.Past[0].Leader
	}
	for seat := range sight.Dealt {
		sight.Dealt[seat] = view.Held[seat] + view.Piles[seat]
		if len(view.Open.Table) > 0 {
			sight.Dealt[seat] += len(view.Open.Table[seat])
		}
		for _, table := range sight.Tables {
			sight.Dealt[seat] += len(table[seat])
		}
	}
	return sight
}

var (
	errNotToMove  = errors.New("that player has no card to choose")
	errNoSuchGame = errors.New("the hand, the moves, the rounds and the purses are not of one game")
)

// knowledge is a sight in the model's terms: what a player knows when it must move.
type knowledge struct {
	model.Table
	sight  Sight
	deck   []war.Card
	levels [war.Joker + 1]model.Level // by rank
	hand   model.Set
	armies [2]model.Set // what each was dealt, in a battle or under an even deal
	theirs []theirMove  // oldest first
	unseen unseen
	random model.Rand
}

// theirMove is a card that the other player chose, and what that player saw.
type theirMove struct {
	card  model.Level
	table model.Table
	mine  model.Set // my cards not yet shown, as far as they could be counted
}

func newKnowledge(sight Sight) (*knowledge, error) {
	rules := sight.Rules
	if rules.Validate() != nil || rules.Hand == 0 || sight.Player < 1 || sight.Player > 2 || sight.First < 0 ||
		sight.First > 2 || min(sight.Dealt[0], sight.Dealt[1]) < 1 {
		return nil, errNotToMove
	}
	k := &knowledge{Table: model.NewTable(rules, sight.Battle, sight.Dealt), sight: sight, deck: rules.Cards()}
	for _, card := range k.deck {
		k.levels[card.Rank()] = model.Level(rules.Value(card.Rank()) - rules.Value(k.deck[0].Rank()))
	}
	k.Turn, k.armies = max(sight.First-1, 0), [2]model.Set{k.half(), k.half()}
	if sight.Battle != nil {
		k.armies = [2]model.Set{k.set(sight.Battle.Armies[0]), k.set(sight.Battle.Armies[1])}
	}
	if k.Treasure != nil && !k.Treasure.PutFirst(sight.Purses) {
		return nil, errNoSuchGame
	}
	if err := k.replay(); err != nil {
		return nil, err
	}
	k.hand = k.set(sight.Hand)
	k.random.Mix(int(k.hand >> 28))
	k.random.Mix(int(k.hand & (1<<28 - 1)))
	k.shuffleHiddenPurses()
	return k, nil
}

// replay follows the moves from the deal, counting the cards as they are shown.
func (k *knowledge) replay() error {
	me, tables := k.sight.Player-1, k.sight.Tables
	var shown, open [2][]war.Card // in finished rounds, and face up in this one
	for i, card := range k.sight.Moves {
		if k.Over || !k.sight.Rules.Allows(card) {
			return errNoSuchGame
		}
		if k.Turn != me && len(k.sight.Moves)-i <= 2*movesWeighed {
			k.theirs = append(k.theirs, theirMove{k.level(card), k.Table, k.countable(me, shown, open)})
		}
		open[k.Turn] = append(open[k.Turn], card)
		k.random.Mix(int(k.level(card)))
		round, stake := k.Rounds, k.Stake
		if k.Play(k.level(card)); k.Rounds == round {
			continue
		}
		for seat := range shown {
			if round >= len(tables) || len(tables[round][seat]) != stake+1 {
				return errNoSuchGame
			}
			shown[seat], open[seat] = append(shown[seat], tables[round][seat]...), nil
		}
	}
	if k.Over || k.Turn != me {
		return errNotToMove
	}
	seen := [2][]war.Card{append(shown[0], open[0]...), append(shown[1], open[1]...)}
	seen[me] = append(seen[me], k.sight.Hand...)
	foreign := func(card war.Card) bool { return !k.sight.Rules.Allows(card) }
	if len(k.sight.Hand) != k.Held[me] || slices.ContainsFunc(seen[0], foreign) ||
		slices.ContainsFunc(seen[1], foreign) {
		return errNoSuchGame
	}
	if k.Treasure != nil && len(k.sight.Purses) <= k.Laid+k.Stake {
		return errNoSuchGame
	}
	k.countUnseen(seen, k.Stake-min(len(open[0]), len(open[1])))
	return nil
}

func (k *knowledge) level(card war.Card) model.Level { return k.levels[card.Rank()] }

func (k *knowledge) set(cards []war.Card) (set model.Set) {
	for _, card := range cards {
		set += model.One(k.level(card))
	}
	return set
}

// winners returns the cards of the hand that beat the card led. There are none on the lead.
func (k *knowledge) winners() model.Set {
	wins, _ := k.answers()
	return wins
}

// answers splits off the cards of the hand that beat the card led, and those that tie with it.
func (k *knowledge) answers() (wins, ties model.Set) {
	if k.Answering {
		wins, ties = k.Answers()
	}
	return k.hand & wins, k.hand & ties
}

// card returns the hand's card of that level; of several, the first by suit.
func (k *knowledge) card(level model.Level) war.Card {
	isOther := func(card war.Card) bool { return k.level(card) != level }
	return slices.Min(slices.DeleteFunc(slices.Clone(k.sight.Hand), isOther))
}
