// Package sliced plays 64 games at once on any processor, one in each bit of a word.
//
// Like package vector, it takes games for two in which captured cards are shuffled,
// and keeps a pile as a count for each rank. Each bit of each count has a word, which
// holds that bit for all the games, and a step is logic on those words with no branch.
// A game for more begins on a portable.Table, and comes here once two are left.
package sliced

import (
	"math/bits"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/halves"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// stepsAtOnce is a compromise: more leaves finished games idle, and fewer restarts lanes too often.
const stepsAtOnce = 24

// workOfAStep is roughly how many rounds a step plays in all its games together.
const workOfAStep = 48

// Supports reports whether it can play these rules with the deck or, unless they are
// nil, with these cards. It counts up to four cards of a rank.
func Supports(rules war.Rules, hands [][]war.Card) bool {
	var counts [war.Joker + 1]int
	for _, card := range slices.Concat(hands...) {
		counts[card.Rank()]++
	}
	return portable.Supports(rules) && rules.Recycle == war.RecycleShuffle && slices.Max(counts[:]) <= 4
}

// planeRules is the rules as step needs them.
type planeRules struct {
	fullWar      count
	down         lastPlace // of a hand that has just enough for a war
	shrinks      plane     // a laying ends when either player runs out
	needsACard   plane     // a war needs one from each
	needsFullWar bool
	hasUpset     bool
	lowest       rankCode
}

// lane is what is known of a game beside its bits.
type lane struct {
	rounds, wars int // to add to its counters
	aces         int // that player 1 began with
	opening      portable.Opening
}

// Player plays games under one set of rules. It is not safe for concurrent use.
type Player struct {
	games, fresh games
	planeRules   planeRules
	ranks        []rankCards // those of games that the deck has
	rules        war.Rules
	lanes        [64]lane
	random       portable.Rand
	work         int

	halves *halves.Dealer  // for a random deal between two; or else
	deal   portable.Deal   // any start, and
	table  *portable.Table // for more than two seats
}

// New returns a player for rules and cards that [Supports] accepts. It ignores the order of
// the piles that deal returns. If deal is nil, the games are dealt as the rules say.
func New(rules war.Rules, deal portable.Deal) *Player {
	deck := rules.Cards()
	p := &Player{rules: rules, deal: deal}
	r, fresh := &p.planeRules, &p.fresh
	p.ranks = p.games.ranks[:(len(deck)-1)/4]
	link(p.ranks, deck)
	spread(r.lowest[:], len(p.ranks))
	spread(r.fullWar[:], rules.Down+1)
	spread(r.down[:], rules.Down)
	r.hasUpset, r.needsFullWar = rules.Upset, rules.Short == war.ShortLose || rules.Short == war.ShortDraw
	if rules.Short != war.ShortLastCard {
		r.needsACard = ^plane(0)
	}
	if rules.Short == war.ShortShrink {
		r.shrinks = ^plane(0)
	}

	spread(fresh.toLay[:], 1)
	if rules.Seats() > 2 {
		p.table = portable.NewTable(rules, &p.random)
	}
	switch {
	case deal != nil:
	case rules.Seats() > 2 || rules.Deal != war.DealRandom:
		p.deal = portable.NewDealer(rules, nil).Deal
	default:
		// dealHalves writes player 1's hand alone, and player 2 takes the rest as if it were a table won.
		p.halves, fresh.takes[1] = halves.New(deck), ^plane(0)
		for seat := range fresh.hand {
			spread(fresh.hand[seat][:], len(deck)/2-1)
			spread(fresh.draw[seat][:], -1)
		}
		for i := range p.ranks {
			spread(p.ranks[i].all[:], 4)
		}
		spread(p.games.bothHands[:], len(deck)-2)
		spread(fresh.rounds[:], p.counterAt(0))
	}
	return p
}

// counterAt returns the round counter of a game that has had so many rounds. It overflows at the last round.
func (p *Player) counterAt(played int) int {
	return (played - portable.LastRound(p.rules)) & (1<<len(p.games.rounds) - 1)
}

// Work is as in [portable.Player].
func (p *Player) Work() int {
	if p.table != nil {
		return p.work + p.table.Work()
	}
	return p.work
}

// Play starts that many games and reports the end of each, with the aces that
// player 1 began with. Every game that starts is finished, so short ones are not
// favoured. The games depend on nothing but random.
func (p *Player) Play(random portable.Rand, games int, report portable.Report) {
	g := &p.games
	g.random = newGenerator(&random)
	if p.random = random; p.halves != nil {
		p.halves.Seed(random)
	}
	for playing := plane(0); games > 0 || playing != 0; playing &^= p.collect(playing, report) {
		free := ^playing
		for bits.OnesCount64(free) > games {
			free &= free - 1
		}
		games -= bits.OnesCount64(free)
		if g.restart(free, &p.fresh); p.halves != nil {
			p.dealHalves(free)
		} else {
			free &^= p.dealStarts(free, report)
		}
		playing |= free
		g.running, g.roundsOverflowed, g.warsOverflowed = playing, 0, 0
		for step := 0; step < stepsAtOnce && playing != 0; step++ {
			g.step(&p.planeRules)
			p.work += workOfAStep
		}
	}
}

// collect reports the games that have ended, and returns them.
func (p *Player) collect(playing plane, report portable.Report) (ended plane) {
	g := &p.games
	firstWins, secondWins := g.hand[1].isBelow(&g.hand[0]), g.hand[0].isBelow(&g.hand[1])
	if p.rules.Short == war.ShortDraw {
		firstWins, secondWins = firstWins&^g.unwon, secondWins&^g.unwon
	}
	for stopped := playing &^ g.running; stopped != 0; stopped &= stopped - 1 {
		index := bits.TrailingZeros64(stopped)
		on := func(flags plane) int { return int(flags >> index & 1) }
		game := &p.lanes[index]
		game.rounds += on(g.roundsOverflowed) << len(g.rounds)
		game.wars += on(g.warsOverflowed) << len(g.wars)
		rounds := game.rounds + gather(g.rounds[:], index)
		if on(g.over) == 1 || rounds == portable.LastRound(p.rules) {
			report(game.opening.Then(portable.Outcome{
				Winner: on(firstWins) + 2*on(secondWins), Rounds: rounds + on(g.unwon),
				Wars: game.wars + gather(g.wars[:], index),
			}), game.aces)
			ended |= 1 << index
		}
	}
	return ended
}
