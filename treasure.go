package war

import "slices"

// PursesInView is how many purses a player sees, the one being played for included.
const PursesInView = 3

var treasureKind = Kind{
	Name: "treasure",
	Is:   func(r Rules) bool { return r.Stakes == StakesCoins },
	Start: func(rules Rules, seed string, hands [][]Card) State {
		return startTreasure(rules, seed, hands, nil)
	},
	Choose: tacticsKind.Choose,
}

// treasureState is Tactics in which each pair of cards laid plays for a purse of coins.
type treasureState struct {
	*tacticsState
	battle *Battle // nil in a plain game
	purses []int   // from the first of the round in progress
	goal   int
	coins  [2]int
	streak int   // rounds in a row that the last round's winner has won
	acted  Facts // what charms have done in this round
}

func startTreasure(rules Rules, seed string, hands [][]Card, battle *Battle) *treasureState {
	s := &treasureState{
		tacticsState: newTactics(rules, seed, hands, [2]int{battle.HandSize(rules, 1), battle.HandSize(rules, 2)}),
		battle:       battle,
		coins:        [2]int{battle.StartingCoins(1), battle.StartingCoins(2)},
	}
	s.purses, s.goal = battle.Purses(min(len(hands[0]), len(hands[1])))
	shuffle(s.purses, "stakes", seed)
	return s
}

// pairsAtStake counts the pairs of this round that are complete.
func (s *treasureState) pairsAtStake() int { return min(len(s.seats[0].laid), len(s.seats[1].laid)) }

// pairOf describes two cards that play for the purse at that index, as the seat sees them.
func (s *treasureState) pairOf(seat int, own, other Card, index int) Pair {
	return Pair{
		Own: own.Rank(), Other: other.Rank(), Purse: s.purses[index],
		Leads: seat == s.leader, AtWar: len(s.layings) > 1, Behind: s.coins[seat] < s.coins[1-seat],
	}
}

func (s *treasureState) Apply(player int, move Move) bool {
	if !s.place(player-1, move) {
		return false
	}
	first, second, index := s.seats[0].showing(), s.seats[1].showing(), s.pairsAtStake()-1
	pairs := [2]Pair{s.pairOf(0, first, second, index), s.pairOf(1, second, first, index)}
	s.noteBonuses(pairs)
	values := s.battle.strengths(s.rules, pairs)
	upset := s.rules.isUpset(first.Rank(), second.Rank())
	if s.decide(values.best(s.lastLaying().fighters), upset); s.open {
		return false
	}
	before, purses := s.coins, slices.Clone(s.purses[:index+1])
	s.purses = s.purses[index+1:]
	if s.taker != 0 {
		s.pay(pairs, purses)
	}
	s.checkLimit()
	s.countCoins()
	s.closeRound()
	s.last.Facts = s.withActs(Facts{
		"purses": purses, "coins": s.coinsNow(), "paid": {s.coins[0] - before[0], s.coins[1] - before[1]},
	})
	s.acted = nil
	return true
}

func (s *treasureState) pay(pairs [2]Pair, purses []int) {
	if s.last.Winner != s.taker {
		s.streak = 0
	}
	s.streak++
	payout := Payout{Pairs: pairs, Winner: s.taker, Pot: sumOf(purses), Streak: s.streak}
	s.coins = s.battle.pay(s.coins, payout, func(player, charm, own, other int) {
		s.note("payments", player, charm, own, other)
	})
}

// countCoins ends a game that is decided, and names the winner of one that is over.
func (s *treasureState) countCoins() {
	richer := oneIf(s.coins[0] > s.coins[1]) + 2*oneIf(s.coins[1] > s.coins[0])
	if richer != 0 && s.coins[richer-1] >= s.goal {
		s.end = MostCoins
	}
	if s.end != "" {
		s.winner = richer
	}
}

func (s *treasureState) coinsNow() []int { return []int{s.coins[0], s.coins[1]} }

func (s *treasureState) View(player int) View {
	view := s.tacticsState.View(player)
	view.Facts = Facts{"coins": s.coinsNow(), "goal": {s.goal}, "pot": {}, "purses": {}}
	if s.open {
		pot, ahead := s.purses[:s.pairsAtStake()], s.purses[s.pairsAtStake():]
		view.Facts["pot"] = append([]int{}, pot...)
		view.Facts["purses"] = slices.Clone(ahead[:min(len(ahead), s.battle.pursesInView(player))])
	}
	if s.battle != nil {
		s.addBattle(&view, player)
	}
	return view
}

func (s *treasureState) Places() []int { return placesBy(s.coins[:]) }

func (s *treasureState) Result() (Result, bool) {
	result, over := s.position.Result()
	if over {
		result.Coins = s.coinsNow()
	}
	return result, over
}

func sumOf(numbers []int) (sum int) {
	for _, number := range numbers {
		sum += number
	}
	return sum
}
