package bot

import (
	"math/bits"
	"slices"

	"cardsofwar.example/war.git/internal/bot/model"
)

// A style is a way in which the other player may be choosing: one of the
// model's habits, or one of these.
type style int

const (
	skilled  = style(model.Habits) + iota // follows the balanced policy
	careless                              // any card: this keeps a bluff from misleading
	styles
)

const (
	movesWeighed    = 12  // how many of the other's moves are weighed; older cards have left the hand
	oneRandomCardIn = 24  // how rarely a player of any style plays just any card
	oneChangeIn     = 128 // how rarely a player changes to each other style
)

// fitness says, for each style, how well one hand explains the moves so far.
type fitness [styles]uint64

var priorFitness = fitness{
	model.Thrifty: 2 << 20, model.Armed: 1 << 20, model.Warlike: 1 << 20, skilled: 4 << 20, careless: 1 << 20,
}

// belief says how likely each style is together with each hand that the other
// player may have kept after the last move.
type belief struct {
	hands []model.Set
	upTo  []uint64 // running totals, for each hand and in it each style
}

// infer weighs every hand by how well it explains the other's moves: a player
// who gave up a trick probably had no cheap card to win it with. It is the
// forward algorithm of a hidden Markov model, over hands and styles.
func (k *knowledge) infer(goodPlay *model.Policy) belief {
	pool := k.unseen.theirs
	if len(k.theirs) == 0 {
		hands := []model.Set{0}
		if len(k.sight.Seen) > 0 {
			hands = k.handsThatFitSeen()
		}
		return newBelief(pool, hands, func(model.Set) fitness { return priorFitness })
	}
	var hands []model.Set
	excess := 0 // bits to drop from the last fits, so that none overflows
	mostKept := k.theirs[0].table.Held[1-k.Turn] - 1
	different := binomial[model.Levels+mostKept-1][mostKept]
	fits, earlier := make([]fitness, different), make([]fitness, different)
	for i, move := range k.theirs {
		// Any card that was played later may have been in the hand by now.
		possible := pool
		for _, later := range k.theirs[i+1:] {
			if possible.Count(later.card) < model.MaxHand {
				possible += model.One(later.card)
			}
		}
		held := move.table.Held[1-k.Turn]
		hands = appendHands(hands[:0], possible, 0, held-1)
		fits, earlier = earlier, fits
		var largest uint64
		for _, kept := range hands {
			hand, fit := kept+model.One(move.card), priorFitness
			if i > 0 {
				fit = fitBeforeMove(earlier, hand, held == k.theirs[i-1].table.Held[1-k.Turn])
				scaleDown(&fit, excess)
			}
			move.weigh(goodPlay, hand, &fit)
			fits[indexOfHand(kept)] = fit
			largest = max(largest, sum(&fit))
		}
		excess = max(bits.Len64(largest)-32, 0)
	}
	drew := false
	if len(k.sight.Seen) > 0 { // then it is the whole hand that is weighed, and not only the cards kept
		drew, hands = hands[0].Len() < k.Held[1-k.Turn], k.handsThatFitSeen()
	}
	return newBelief(pool, hands, func(hand model.Set) fitness {
		fit := fitBeforeMove(fits, hand, drew)
		scaleDown(&fit, excess)
		return fit
	})
}

// handsThatFitSeen lists the other player's possible hands, when a charm shows the strongest cards.
func (k *knowledge) handsThatFitSeen() []model.Set {
	seen := k.set(k.sight.Seen)
	rest := k.unseen.theirs - seen
	return appendHands(nil, rest-rest.Above(seen.Lowest()), seen, k.Held[1-k.Turn]-seen.Len())
}

// fitBeforeMove adds up the fitness of each earlier hand that could have become this
// one. If a card was drawn since, it may be any card of the hand.
func fitBeforeMove(earlier []fitness, hand model.Set, drew bool) (fit fitness) {
	if !drew {
		return earlier[indexOfHand(hand)]
	}
	for left := hand; left != 0; left = left.Above(left.Lowest()) {
		drawn := left.Lowest()
		for s, before := range &earlier[indexOfHand(hand-model.One(drawn))] {
			fit[s] += before * uint64(hand.Count(drawn))
		}
	}
	return fit
}

// weigh multiplies each style's fit by the chance of the move from that hand.
func (move *theirMove) weigh(goodPlay *model.Policy, hand model.Set, fit *fitness) {
	var chances [styles]int
	chances[careless] = model.Certain * hand.Count(move.card) / hand.Len()
	chances[skilled] = goodPlay.Likelihood(&move.table, move.card, hand, move.mine)
	for habit := range model.Habits {
		if habit.Choose(&move.table, hand) == move.card {
			chances[habit] = model.Certain
		}
	}
	changing := sum(fit) / oneChangeIn
	for s, chance := range chances {
		fit[s] = (fit[s] + changing) * uint64(chance+(chances[careless]-chance)/oneRandomCardIn)
	}
}

func sum(fit *fitness) (total uint64) {
	for _, part := range fit {
		total += part
	}
	return total
}

// scaleDown drops low bits, but never makes a hand impossible.
func scaleDown(fit *fitness, bits int) {
	for s := range fit {
		fit[s] = fit[s]>>bits + 1
	}
}

// appendHands appends every way to add size cards of pool to hand.
func appendHands(hands []model.Set, pool, hand model.Set, size int) []model.Set {
	if size == 0 {
		return append(hands, hand)
	}
	for ; pool != 0; pool = pool.Above(pool.Lowest()) {
		card := model.One(pool.Lowest())
		hands = appendHands(hands, pool-card, hand+card, size-1)
	}
	return hands
}

// binomial[n][k] is the number of ways to choose k things of n.
var binomial = func() (table [model.Levels + model.MaxHand][model.MaxHand + 1]int) {
	for n := range table {
		table[n][0] = 1
		for k := 1; n > 0 && k <= model.MaxHand; k++ {
			table[n][k] = table[n-1][k-1] + table[n-1][k]
		}
	}
	return table
}()

// indexOfHand numbers the hands of one size, in the combinatorial number system.
func indexOfHand(hand model.Set) (index int) {
	for i := 0; hand != 0; i++ {
		index += binomial[int(hand.Lowest())+i][i+1]
		hand -= model.One(hand.Lowest())
	}
	return index
}

func newBelief(pool model.Set, hands []model.Set, fitOf func(model.Set) fitness) belief {
	b := belief{hands: hands, upTo: make([]uint64, 0, len(hands)*int(styles))}
	var total uint64
	for _, hand := range hands {
		ways := 1
		for left := hand; left != 0; left = left.Above(left.Lowest()) {
			ways *= binomial[pool.Count(left.Lowest())][hand.Count(left.Lowest())]
		}
		for _, fit := range fitOf(hand) {
			total += fit * uint64(ways)
			b.upTo = append(b.upTo, total)
		}
	}
	return b
}

// draw picks a hand and a style, each as often as it is likely.
func (b belief) draw(random *model.Rand) (model.Set, style) {
	i, _ := slices.BinarySearch(b.upTo, random.Next()%b.upTo[len(b.upTo)-1]+1)
	return b.hands[i/int(styles)], style(i) % styles
}
