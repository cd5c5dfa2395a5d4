package bot

import (
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
	"cardsofwar.example/war.git/internal/testkit"
)

//go:embed testdata/games.txt
var recordedGames string

func cards(text string) []war.Card { return testkit.OrPanic(war.ParseHand(text)) }

// after makes the moves in a game. It returns nil if one is illegal.
func after(game *war.Game, moves []war.Card) *war.Game {
	for _, card := range moves {
		if _, _, err := game.Play(card); err != nil {
			return nil
		}
	}
	return game
}

func dealt(rules war.Rules, seed string, moves []war.Card) *war.Game {
	return after(testkit.OrPanic(war.New(rules, seed)), moves)
}

func given(rules war.Rules, hands [][]war.Card, moves []war.Card) *war.Game {
	return after(testkit.OrPanic(war.NewFromHands(rules, "0", hands...)), moves)
}

func viewToMove(game *war.Game) war.View { return game.View(game.Turn()) }

func movesBetween(seed, first, second string) []war.Card {
	game := dealt(tactics, seed, nil)
	finish(game, player(first), player(second))
	return game.Moves()
}

func TestTheSameThingsSeenGiveTheSameCard(t *testing.T) {
	random, deck := rand.New(rand.NewPCG(3, 4)), tactics.Cards()
	moves := movesBetween("war", "always-war", "always-war")
	for made := 0; made < len(moves); made += 3 {
		game := dealt(tactics, "war", moves[:made])
		view, hands := viewToMove(game), game.Dealt()
		seen := slices.Concat(view.Hand, view.Moves)
		for _, round := range view.Past {
			seen = slices.Concat(seen, round.Table[0], round.Table[1])
		}
		for _, hand := range hands {
			for i, card := range hand {
				if !slices.Contains(seen, card) {
					hand[i] = deck[random.IntN(len(deck))]
				}
			}
		}
		twin := viewToMove(given(tactics, hands, view.Moves))
		for _, b := range all {
			if card, other := b.Choose(view), b.Choose(twin); card != other || card == 0 {
				t.Errorf("%s after %d moves: %v, but %v with other hidden cards and another seed", b.name, made,
					card, other)
			}
		}
	}
}

// Everyone plays the same opponent in today's deal, so a change here must be
// meant. page/test/tactics-bots.test.js plays these games in WebAssembly.
func TestBotsPlayTheRecordedGames(t *testing.T) {
	for line := range strings.Lines(recordedGames) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		if got := movesBetween("war", fields[0], fields[1]); !slices.Equal(got, cards(fields[2])) {
			t.Errorf("%s against %s now play %v", fields[0], fields[1], got)
		}
	}
}

func TestBotsFinishAnyGame(t *testing.T) {
	random, mixes := rand.New(rand.NewPCG(5, 6)), everyMix(t)
	for i := range 120 {
		rules := mixes[random.IntN(len(mixes))]
		seats := []Bot{all[i%len(all)], all[random.IntN(3)]}
		game := dealt(rules, fmt.Sprint(i), nil)
		if i%4 != 0 {
			game = given(rules, oddHands(rules, random, 12), nil)
		}
		if result := finish(game, seats[i%2], seats[1-i%2]); len(game.Moves()) < 2*result.Rounds {
			t.Errorf("%v: %d moves in %d rounds", rules, len(game.Moves()), result.Rounds)
		}
	}
}

func TestHardPlaysInAHugeWarOfAHugeDeal(t *testing.T) {
	hand := slices.Concat(cards("3 3 4 4"), slices.Repeat(cards("2"), war.MaxHand-4))
	for _, ties := range []int{0, 5, 100} {
		game := given(testkit.Rules(t, "tactics deck=20 down=4"), [][]war.Card{hand, hand},
			slices.Repeat(cards("2"), 2*ties+1))
		if view := viewToMove(game); !slices.Contains(view.Hand, player("hard").Choose(view)) {
			t.Errorf("no card after %d ties", ties)
		}
	}
}

func TestASightOfNoGameIsRefused(t *testing.T) {
	moves := movesBetween("war", "medium", "medium")
	for name, spoil := range map[string]func(*Sight){
		"the other's turn": func(s *Sight) { s.Player = 3 - s.Player },
		"no such player":   func(s *Sight) { s.Player = 7 },
		"no hands":         func(s *Sight) { s.Rules = war.Classic() },
		"a short hand":     func(s *Sight) { s.Hand = s.Hand[1:] },
		"a joker":          func(s *Sight) { s.Hand[0] = cards("JR")[0] },
		"a hidden move":    func(s *Sight) { s.Moves[0] = 0 },
		"a missing round":  func(s *Sight) { s.Tables = s.Tables[1:] },
		"too many moves":   func(s *Sight) { s.Moves = slices.Repeat(s.Moves, 9) },
	} {
		sight := SightOf(viewToMove(dealt(tactics, "war", moves[:9])))
		spoil(&sight)
		if _, err := Advise(sight); !errors.Is(err, errNotToMove) && !errors.Is(err, errNoSuchGame) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if card := player("hard").Choose(dealt(tactics, "war", moves).View(1)); card != 0 {
		t.Errorf("played %v in a finished game", card)
	}
}

func TestTheLadderKeepsItsSpacing(t *testing.T) {
	for i, below := range ladder[:len(ladder)-2] {
		if score := match(tactics, ladder[i+1], below, 400); score < 60 || score > 80 {
			t.Errorf("%s scores %.1f%% against %s", ladder[i+1].name, score, below.name)
		}
	}
	if score := match(tactics, player("hard"), player("medium"), 12); score < 75 {
		t.Errorf("hard scores %.1f%% against medium", score)
	}
}

// bestOutcome solves a game through the engine alone, for the player to move.
func bestOutcome(start func(moves []war.Card) *war.Game, moves []war.Card, player int) int {
	game := start(moves)
	if result, over := game.Result(); over {
		return max(-1, min(1, scoreOf(result)[player-1]-scoreOf(result)[2-player]))
	}
	var outcomes []int
	for _, card := range viewToMove(game).Hand {
		outcomes = append(outcomes, bestOutcome(start, append(slices.Clip(moves), card), player))
	}
	if game.Turn() == player {
		return slices.Max(outcomes)
	}
	return slices.Min(outcomes)
}

func TestHardPlaysEndingsExactly(t *testing.T) {
	rules, mattered := testkit.Rules(t, "tactics deck=20 upset=on"), 0
	for seed := 0; mattered < 8; seed++ {
		start := func(moves []war.Card) *war.Game { return dealt(rules, fmt.Sprint(seed), moves) }
		game := start(nil)
		for view := viewToMove(game); view.Piles[0] > 0 || view.Held[0]+view.Held[1] > 7; view = viewToMove(game) {
			after(game, []war.Card{view.Medium()})
		}
		view := viewToMove(game)
		if view.AtWar { // face-down cards hide the other's hand
			continue
		}
		outcomes := map[war.Card]int{}
		best, worst := -1, 1
		for _, card := range view.Hand {
			outcomes[card] = bestOutcome(start, append(game.Moves(), card), view.Turn)
			best, worst = max(best, outcomes[card]), min(worst, outcomes[card])
		}
		mattered += min(best-worst, 1)
		if card := player("hard").Choose(view); outcomes[card] != best {
			t.Errorf("seed %d: played %v of %v", seed, card, outcomes)
		}
	}
}

func TestInferenceReadsWhatWasNotPlayed(t *testing.T) {
	// chanceOfAce is player 2's, as player 1 sees it after leading a king.
	chanceOfAce := func(answer string) (percent int) {
		hands := [][]war.Card{cards("KH 2H 3H 4H 5H 6H"), cards(answer + " 3S 4S 5S 6S 7S")}
		for _, card := range tactics.Cards() {
			seat := map[war.Suit]int{war.Clubs: 1, war.Spades: 1}[card.Suit()]
			if !slices.Contains(hands[seat], card) {
				hands[seat] = append(hands[seat], card)
			}
		}
		k := testkit.OrPanic(newKnowledge(SightOf(viewToMove(given(tactics, hands, cards("KH "+answer))))))
		b := newSearch(k).belief
		for range 1000 {
			hand, _ := b.draw(&k.random)
			percent += min(hand.Count(k.Top), 1)
		}
		return percent / 10
	}
	// Four cards of the 25 would hold one of two aces 30% of the time.
	if got := chanceOfAce("2S"); got > 20 {
		t.Errorf("a player who let a king win holds an ace %d%% of the time", got)
	}
}

func TestInferenceRecognisesAHabit(t *testing.T) {
	for name, want := range map[string][]style{
		"medium":     {style(model.Thrifty), style(model.Armed)},
		"always-war": {style(model.Armed), style(model.Warlike)},
		"random":     {careless},
	} {
		right := 0
		for seed := range 10 {
			moves := movesBetween(fmt.Sprint(seed), "expert", name)[:24]
			game := dealt(tactics, fmt.Sprint(seed), moves)
			if game.Turn() == 2 {
				after(game, []war.Card{player(name).Choose(viewToMove(game))})
			}
			s := newSearch(testkit.OrPanic(newKnowledge(SightOf(viewToMove(game)))))
			for range 100 {
				if _, guess := s.sample(); slices.Contains(want, guess) {
					right++
				}
			}
		}
		if right < 550 {
			t.Errorf("%s is recognised %d times in 1,000", name, right)
		}
	}
}

func TestReviewBlamesABlunderAndNoHint(t *testing.T) {
	game := dealt(tactics, "war", nil)
	blunders := 0
	for game.Turn() != 0 {
		view := viewToMove(game)
		card := view.Medium()
		if view.Turn == 1 {
			card = player("hard").Choose(view)
			hinted := testkit.OrPanic(Judge(SightOf(view), card))
			if hinted.Mistake || hinted.Best != card || hinted.Before != hinted.After {
				t.Errorf("the hint %v is judged %+v", card, hinted)
			}
			if len(view.Moves) == 0 && (hinted.After < 350 || hinted.After > 650) {
				t.Errorf("an even deal starts at %d in 1,000", hinted.After)
			}
			if v := testkit.OrPanic(Judge(SightOf(view), view.Hand[len(view.Hand)-1])); v.Mistake && v.Best == card {
				blunders++
			}
		}
		after(game, []war.Card{card})
	}
	if blunders < 2 {
		t.Errorf("only %d times was it a mistake to spend the best card", blunders)
	}
	if _, err := Judge(SightOf(dealt(tactics, "war", nil).View(1)), cards("AS")[0]); err == nil {
		t.Error("judged a card that the player does not hold")
	}
}
