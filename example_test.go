package war_test

import (
	"errors"
	"fmt"
	"log"

	war "cardsofwar.example/war.git"
)

func Example() {
	game, err := war.New(war.Classic(), "war")
	if err != nil {
		log.Fatal(err)
	}
	result := game.Finish()
	fmt.Printf("player %d wins in %d rounds with %d wars\n", result.Winner, result.Rounds, result.Wars)
	// Output: player 1 wins in 66 rounds with 3 wars
}

func ExampleGame_Rounds() {
	game, _ := war.New(war.Classic(), "war")
	for round := range game.Rounds() {
		fmt.Println(round.Number, round.Table, round.Cards)
		if round.Wars > 0 {
			break
		}
	}
	// Output:
	// 1 [[3H] [9S]] [25 27]
	// 2 [[KS] [2D]] [26 26]
	// 3 [[8C 10D JH 2H KC] [8S AC 6D 6S QS]] [31 21]
}

// A save is the rules, the seed and the number of rounds played.
func ExampleGame_Skip() {
	rules, seed, played := "quick down=1", "grandma", 20

	parsed, _ := war.ParseRules(rules)
	game, _ := war.New(parsed, seed)
	game.Skip(played)
	round, _ := game.Next()
	fmt.Println(round.Number)
	// Output: 21
}

func ExampleNewFromHands() {
	rules, _ := war.Preset("bataille")
	first, _ := war.ParseHand("2 5")
	second, _ := war.ParseHand("6 3 4")
	game, _ := war.NewFromHands(rules, "0", first, second)
	result := game.Finish()
	fmt.Println(result.Reason, result.Rounds, result.Cycle)
	// Output: cycle 8 6
}

func ExampleRules_With() {
	rules, _ := war.Classic().With("limit", "50")
	fmt.Println(rules)

	_, err := rules.With("down", "9")
	fmt.Println(errors.Is(err, war.ErrRules), err)
	// Output:
	// quick
	// true bad rules: down cannot be "9"; it is one of 0, 1, 2, 3, 4
}

func ExampleRules_Beats() {
	rules, _ := war.Preset("pyanitsa")
	fmt.Println(rules.Beats(6, war.Ace), rules.Beats(6, war.King))
	// Output: true false
}

func ExampleFingerprint() {
	fmt.Println(war.Fingerprint("war")[:8])
	// Output: a2d8daa4
}

// A bot for Tactics is a function from what it sees to a card.
func ExampleGame_Play() {
	warmonger := func(view war.View) war.Card {
		best := view.Hand[len(view.Hand)-1]
		for _, card := range view.Hand {
			if card.Rank() == view.Led.Rank() && card != best && best.Rank() == war.Ace {
				return card // declares war, holding an ace to win it with
			}
		}
		return view.Medium()
	}

	rules, _ := war.Preset("tactics")
	game, _ := war.New(rules, "grandma")
	bots := []func(war.View) war.Card{warmonger, war.View.Medium}
	for player := game.Turn(); player != 0; player = game.Turn() {
		if _, _, err := game.Play(bots[player-1](game.View(player))); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Cards())
	// Output: [24 28]
}

func ExampleGame_Places() {
	rules, _ := war.ParseRules("players=3 until=first-out")
	game, _ := war.New(rules, "war")
	game.Finish()
	fmt.Println(game.Cards(), game.Places(), len(game.LeftOut()))
	// Output: [30 21 0] [1 2 3] 1
}
