// Package bot holds the computer players of Treasure and Tactics, their hints, and the review of a game.
//
// A bot is given one player's view and never the game. Its chance comes from
// that view, and it does a fixed amount of integer arithmetic, so the same
// things seen give the same card on every platform. The package is light enough
// for the browser's engine.
package bot

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

// Bot is a computer player. It keeps nothing between moves, and may be used by
// many goroutines at once.
type Bot struct {
	name   string
	choose func(*knowledge) model.Level
}

var (
	ladder = []Bot{
		{"novice", byGame(novice, showOff)},
		{"easy", byGame(easy, brawler)},
		{"medium", medium},
		{"tricky", byGame(tricky, sly)},
		{"expert", byGame(expert, peaceful)},
		{"hard", hard},
	}
	all = append(slices.Clip(ladder), Bot{"sampler", sampler})
)

// Ladder returns the names of the players' opponents, weakest first.
func Ladder() []string { return Names()[:len(ladder):len(ladder)] }

// Names returns the ladder, and then "sampler", which Hard is measured against.
func Names() []string {
	names := make([]string, len(all))
	for i, b := range all {
		names[i] = b.name
	}
	return names
}

// Named returns the bot of that name, if there is one.
func Named(name string) (Bot, bool) {
	if i := slices.Index(Names(), name); i >= 0 {
		return all[i], true
	}
	return Bot{}, false
}

// Name returns the bot's name.
func (b Bot) Name() string { return b.name }

// Move returns the bot's move in any kind of game, or "" if the game does not wait for
// that player. In a kind that the bots have not learnt, and for the zero Bot, it is the
// kind's [war.View.DefaultMove].
func (b Bot) Move(view war.View) war.Move {
	if b.choose == nil || len(view.Legal) == 0 || !Knows(view.Rules) {
		return view.DefaultMove()
	}
	return b.Choose(view).Move()
}

// Knows reports whether the bots have learnt the game, and so can give hints and reviews.
func Knows(rules war.Rules) bool {
	return rules.Kind().Name == "tactics" || rules.Kind().Name == "treasure"
}

// Choose returns the card that the bot plays from a view of the engine's, or
// the zero Card if it is not that player's turn.
func (b Bot) Choose(view war.View) war.Card {
	k, err := newKnowledge(SightOf(view))
	if err != nil {
		return 0
	}
	return k.card(b.pick(k))
}

func (b Bot) pick(k *knowledge) model.Level {
	if k.hand.Lowest() == k.hand.Highest() {
		return k.hand.Lowest()
	}
	return b.choose(k)
}
