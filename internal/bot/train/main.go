// Command train learns the weights of model's policies by policy gradient, and
// writes them as Go source. A new run may change the moves of every bot that has
// a policy, so go generate leaves it out. After changing the features, run
//
//	go run ./internal/bot/train internal/bot/model NAME...
//
// with the names of the policies to learn anew.
package main

import (
	"flag"
	"fmt"
	"go/format"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

const (
	batch        = 256   // games to a step
	firstRate    = 0.03  // Adam's step size, which falls to nothing
	entropyBonus = 0.012 // reward for entropy: keeps close choices close
	decay        = 0.002
	marginReward = 0.01 // for each card or coin, beside 1 for the win
)

// plan says how long a policy learns, and against whom.
type plan struct {
	games    int
	selfPlay int // percent of the games
	habits   []model.Habit
	treasure bool
}

var plans = map[string]plan{
	"Balanced":      {8_000_000, 60, []model.Habit{model.Thrifty, model.Armed, model.Warlike}, false},
	"AgainstThrift": {4_000_000, 0, []model.Habit{model.Thrifty}, false},
	"AgainstWar":    {4_000_000, 0, []model.Habit{model.Armed, model.Warlike}, false},

	"TreasureBalanced":      {6_000_000, 60, []model.Habit{model.Thrifty, model.Sly, model.Armed, model.Warlike}, true},
	"TreasureAgainstThrift": {1_500_000, 0, []model.Habit{model.Thrifty}, true},
	"TreasureAgainstWar":    {4_000_000, 0, []model.Habit{model.Armed, model.Warlike}, true},
}

func main() {
	flag.Parse()
	folder := flag.Arg(0)
	if _, err := os.Stat(filepath.Join(folder, "policy.go")); err != nil || flag.NArg() < 2 {
		log.Fatal("usage: train FOLDER NAME..., where FOLDER is that of package model")
	}
	for _, name := range flag.Args()[1:] {
		plan, known := plans[name]
		if !known {
			log.Fatalf("no policy is called %s", name)
		}
		l := learner{plan: plan}
		l.train()
		if err := l.write(filepath.Join(folder, strings.ToLower(name)+".go"), name); err != nil {
			log.Fatal(err)
		}
	}
}

type learner struct {
	plan
	random                                model.Rand
	weights, gradient, momentum, variance [model.Features]float64
	// the mean reward by lead, pile, role, war and top cards
	baseline [25][12][2][2][5]float64
	moves    []move
}

// move is one choice made in a game, kept until the game's result is known.
type move struct {
	seat, count, chosen    int
	choices                [model.MaxHand]model.Choice
	chances, negLogChances [model.MaxHand]float64
	baseline               *float64
}

func (l *learner) train() {
	steps := l.games / batch
	for step := range steps {
		for range batch {
			l.playGame()
		}
		l.step(firstRate * (1 - float64(step)/float64(steps)))
	}
}

// deal starts the preset's game, and one time in five a game with house rules.
func (l *learner) deal() model.Position {
	rules, even := war.Rules{Deck: 52, Down: 3, Hand: 5}, true
	if l.random.Percent(20) {
		rules.Hand, rules.Deck = 3+2*l.random.Below(2), []int{20, 32, 36, 40, 52}[l.random.Below(5)]
		rules.Down, even = 1+l.random.Below(4), l.random.Percent(50)
	}
	if l.treasure {
		rules.Stakes = war.StakesCoins
	}
	half := rules.Deck / 2
	p := model.Position{Table: model.NewTable(rules, nil, [2]int{half, half})}
	cards := make([]model.Level, rules.Deck)
	for i := range cards {
		cards[i] = model.Level(i) % (p.Top + 1)
	}
	if !even {
		model.Shuffle(&l.random, cards)
	}
	if l.treasure {
		p.Treasure.ShuffleFrom(0, &l.random)
	}
	p.DealShuffled(0, cards[:half], &l.random)
	p.DealShuffled(1, cards[half:], &l.random)
	return p
}

func (l *learner) playGame() {
	p := l.deal()
	l.moves = l.moves[:0]
	habit, seatOfHabit := l.habits[l.random.Below(len(l.habits))], l.random.Below(2)
	selfPlay := l.random.Percent(l.selfPlay)
	for !p.Over {
		if !selfPlay && p.Turn == seatOfHabit {
			p.Play(habit.Choose(&p.Table, p.Hand()))
			continue
		}
		l.moves = append(l.moves, move{seat: p.Turn, baseline: l.baselineOf(&p)})
		p.Play(l.choose(&p, &l.moves[len(l.moves)-1]))
	}
	for i := range l.moves {
		m := &l.moves[i]
		advantage := float64(p.Outcome(m.seat))/model.Win + marginReward*float64(p.Lead(m.seat)) - *m.baseline
		*m.baseline += advantage / 500
		l.learn(m, advantage)
	}
}

func (l *learner) baselineOf(p *model.Position) *float64 {
	role, high := 0, p.Top-2
	if p.Answering {
		role = 1
	}
	tops := p.Unshown[p.Turn].Above(high).Len() - p.Unshown[1-p.Turn].Above(high).Len()
	if p.Stake > 0 {
		tops = int(p.Hand().Highest()) - int(max(p.Hands[1-p.Turn].Highest(), p.Led*model.Level(role)))
	}
	lead := p.Lead(p.Turn)
	if l.treasure { // the answerer mostly takes the purse
		lead += (2*role - 1) * (p.Purse(0) - p.Purse(1)/2)
	}
	lead = max(-12, min(12, lead/2)) + 12
	return &l.baseline[lead][p.Pile[p.Turn]/2][role][min(p.Stake, 1)][max(-2, min(2, tops))+2]
}

// choose draws a card with the softmax of the scores.
func (l *learner) choose(p *model.Position, m *move) model.Level {
	m.count = len(p.Describe(p.Hand(), p.Unshown[1-p.Turn], &m.choices))
	total := 0.0
	for i := range m.count {
		for _, feature := range m.choices[i].Features {
			m.negLogChances[i] -= l.weights[feature]
		}
		m.chances[i] = math.Exp(-m.negLogChances[i])
		total += m.chances[i]
	}
	left, logTotal := float64(l.random.Next()>>11)/(1<<53), math.Log(total)
	for i := range m.count {
		m.chances[i] /= total
		m.negLogChances[i] += logTotal
		if left >= 0 {
			m.chosen = i
		}
		left -= m.chances[i]
	}
	return m.choices[m.chosen].Card
}

func (l *learner) learn(m *move, advantage float64) {
	entropy := 0.0
	for i := range m.count {
		entropy += m.chances[i] * m.negLogChances[i]
	}
	for i := range m.count {
		slope := m.chances[i] * (entropyBonus*(m.negLogChances[i]-entropy) - advantage)
		if i == m.chosen {
			slope += advantage
		}
		for _, feature := range m.choices[i].Features {
			l.gradient[feature] += slope
		}
	}
}

// step moves the weights as Adam does.
func (l *learner) step(rate float64) {
	for i, slope := range l.gradient {
		slope -= decay * l.weights[i]
		l.momentum[i] += (slope - l.momentum[i]) / 10
		l.variance[i] += (slope*slope - l.variance[i]) / 200
		l.weights[i] += rate * l.momentum[i] / (math.Sqrt(l.variance[i]) + 0.05)
	}
	clear(l.gradient[:])
}

func (l *learner) policy() (rounded model.Policy) {
	for i, weight := range l.weights {
		rounded[i] = int8(max(math.MinInt8, min(math.MaxInt8, math.Round(weight*model.Nat))))
	}
	return rounded
}

func (l *learner) write(path, name string) error {
	source := []byte("// Code generated by internal/bot/train. DO NOT EDIT.\n\npackage model\n\nvar " + name +
		" = Policy{")
	for i, weight := range l.policy() {
		if i%32 == 0 {
			source = append(source, '\n')
		}
		source = fmt.Appendf(source, "%d,", weight)
	}
	source, err := format.Source(append(source, "\n}\n"...))
	if err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o644)
}
