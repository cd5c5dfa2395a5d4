package screens

import (
	"slices"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// pace says how a scene gives way to the next.
type pace int

const (
	passing pace = iota // after its pause, or at a key
	firm                // only after its pause, so mashing a key never hides a war
	waiting             // at a key, or after its pause under autoplay
)

// pose is how the big card in front of a player lies.
type pose int

const (
	absent pose = iota
	faceDown
	onEdge
	faceUp
)

// side is one player's part of a scene.
type side struct {
	total, draw, captured int
	card                  war.Card
	second                war.Card // in Maths War
	pose                  pose
	tied, out             bool
	stake                 []staked
	recycling             int // step of the captured pile's way to the draw pile, from 1
}

// staked is a card that lies aside in a war.
type staked struct {
	card   war.Card
	faceUp bool
}

// scene is one picture of the table. A round is shown as a list of them.
type scene struct {
	round    int
	sides    []side
	war      bool
	banner   bool
	winner   int
	prize    int // cards that the winner takes
	flight   int // step of the cards' way to the winner's pile, from 1
	headline string
	detail   string
	quiz     *quiz // about the cards that show, in Maths War

	pace    pace
	pause   time.Duration
	decided bool // from this scene on, the round counts as seen
}

const (
	flightSteps  = 3
	recycleSteps = 6

	frame       = 45 * time.Millisecond
	landing     = 220 * time.Millisecond
	readingTime = 700 * time.Millisecond
)

// restingScene is the empty table before a round.
func restingScene(state play.State) scene {
	s := scene{round: state.Played, pace: waiting, pause: readingTime}
	for seat, cards := range state.Cards {
		s.sides = append(s.sides, side{total: cards, draw: cards - state.Captured[seat], captured: state.Captured[seat], out: state.IsOut(seat + 1)})
	}
	return s
}

// director turns a round into scenes by changing one scene step by step.
type director struct {
	story.Teller
	scene
	scenes []scene
}

// direct returns the scenes that lead from the table as shown to the end of the round.
func direct(t story.Teller, shown scene, before play.State, round war.Round) []scene {
	d := &director{Teller: t, scene: shown}
	d.decided = false
	for step := 1; step <= flightSteps && shown.winner != 0 && shown.quiz == nil; step++ {
		d.flight = step
		d.shoot(passing, frame)
	}
	d.scene = restingScene(before)
	d.round = round.Number
	for i, laying := range round.Layings {
		switch {
		case before.Rules.Score != war.ScoreRank:
			d.ask(newQuiz(t, before, round, i))
		case i == 0:
			d.lay(laying, 0)
			d.shoot(passing, frame)
			d.turn(laying)
		default:
			d.fight(laying)
			d.turn(laying)
		}
		d.headline, d.detail = t.Showdown(round, i), ""
		for seat := range d.sides {
			d.sides[seat].tied = i < round.Wars && slices.Contains(laying.Best, seat+1)
		}
		if i < round.Wars {
			d.war = true
			d.shoot(firm, readingTime)
		}
	}
	d.award(round)
	return d.scenes
}

func (d *director) shoot(pace pace, pause time.Duration) {
	d.pace, d.pause = pace, pause
	shot := d.scene
	shot.sides = slices.Clone(shot.sides)
	for seat := range shot.sides {
		shot.sides[seat].stake = slices.Clone(shot.sides[seat].stake)
	}
	d.scenes = append(d.scenes, shot)
}

// ask lays two cards each, and waits until their scores are worked out.
func (d *director) ask(q *quiz) {
	for seat := range d.sides {
		side := &d.sides[seat]
		if side.pose != absent {
			side.stake = append(side.stake, staked{side.card, true}, staked{side.second, true})
		}
		side.card, side.second = q.cards(seat)
		side.draw, side.pose = side.draw-2, faceDown
	}
	d.headline, d.quiz = "", nil
	d.shoot(passing, landing)
	for seat := range d.sides {
		d.sides[seat].pose = faceUp
	}
	d.quiz = q
	d.shoot(waiting, readingTime)
	solved := *q
	solved.askers, solved.compared, d.quiz = nil, true, &solved
}

// fight moves the cards that were beaten or tied aside, and lays a war's cards, the last ones face down on the table.
func (d *director) fight(laying war.Laying) {
	d.banner = true
	most := 0
	for seat, cards := range laying.Cards {
		side := &d.sides[seat]
		side.tied, most = slices.Contains(laying.Fighters, seat+1), max(most, len(cards))
		if side.pose != absent && (len(cards) > 0 || !side.tied) {
			side.stake, side.pose = append(side.stake, staked{side.card, true}), absent
		}
		d.banner = d.banner && side.pose == absent
	}
	d.detail = d.Short(laying)
	d.shoot(firm, 2*landing)
	for i := range most {
		d.lay(laying, i)
		d.shoot(passing, landing)
	}
	d.headline, d.detail = d.T("terminal.at-stake", "n", d.onTable()), d.Short(laying)
	d.shoot(waiting, readingTime)
}

// lay has each player lay the i-th card of a laying, after recycling if it is time to.
func (d *director) lay(laying war.Laying, i int) {
	var recycles []bool
	for _, at := range laying.Recycled {
		recycles = append(recycles, at == i)
	}
	d.recycle(recycles)
	for seat, cards := range laying.Cards {
		switch side := &d.sides[seat]; {
		case i < len(cards)-1:
			side.draw--
			side.stake = append(side.stake, staked{card: cards[i]})
		case i == len(cards)-1:
			side.draw--
			side.card, side.pose, d.banner = cards[i], faceDown, false
		}
	}
}

func (d *director) recycle(who []bool) {
	if !slices.Contains(who, true) {
		return
	}
	detail := d.detail
	d.detail = d.Recycle(who...)
	for step := 1; step <= recycleSteps; step++ {
		for seat := range d.sides {
			if who[seat] {
				d.sides[seat].recycling = step
			}
		}
		d.shoot(passing, 2*frame)
	}
	for seat := range d.sides {
		if side := &d.sides[seat]; who[seat] {
			side.draw, side.captured, side.recycling = side.captured, 0, 0
		}
	}
	d.shoot(passing, landing)
	d.detail = detail
}

func (d *director) turn(laying war.Laying) {
	pose := func(pose pose) {
		for seat, cards := range laying.Cards {
			if len(cards) > 0 {
				d.sides[seat].pose = pose
			}
		}
	}
	pose(onEdge)
	d.shoot(passing, frame)
	pose(faceUp)
}

// award marks the winner and, after a war, turns the face-down cards over.
func (d *director) award(round war.Round) {
	d.winner, d.prize, d.detail = round.Winner, d.onTable(), story.Join(d.Taking(round), d.Out(round))
	for seat := range d.sides {
		side := &d.sides[seat]
		side.total, side.out, side.tied = round.Cards[seat], side.out || slices.Contains(round.Out, seat+1), false
	}
	if round.Wars > 0 {
		d.shoot(firm, 2*landing)
		for _, side := range d.sides {
			for i := range side.stake {
				side.stake[i].faceUp = true
			}
		}
		d.shoot(firm, readingTime)
	}
	d.decided = true
	d.shoot(waiting, readingTime)
}

func (s scene) onTable() (cards int) {
	for _, side := range s.sides {
		cards += len(side.stake)
		if side.pose != absent {
			cards++
		}
		if side.second != 0 {
			cards++
		}
	}
	return cards
}
