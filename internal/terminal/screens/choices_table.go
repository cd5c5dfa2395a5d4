package screens

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/story"
)

type choiceTable struct {
	*model
	Choices
	picked   war.Move // and not played yet
	hinted   war.Move
	hintText string
	cover    cover
}

func (t *choiceTable) scenes(round war.Round) []scene {
	s := t.sceneOf(round)
	s.number, s.winner, s.prize, s.decided, s.pace = round.Number, round.Winner, story.Gain(round), true, unskippable
	s.headline = story.Join(t.Showdown(round, len(round.Layings)-1), t.Taking(round))
	for seat, points := range story.Points(round.Cards, round.Facts) {
		s.sides[seat].total = points
	}
	if round.Wars > 0 {
		s.pause *= 3
	}
	return []scene{s}
}

// update lays out the round in progress. Until something happens in it, the last one stays on the table.
func (t *choiceTable) update() {
	if situation := t.Situation(t.Teller, t.state.View); situation != "" && !t.isBehind() {
		t.scene = t.sceneOf(t.state.View.Open)
		t.scene.headline = situation
	}
	if !t.scene.decided {
		t.scene.number = t.state.Played + 1
		for seat, points := range story.Points(t.state.Cards, t.state.View.Facts) {
			t.scene.sides[seat].total = points
		}
	}
}

// isBehind reports whether a finished round has yet to be shown.
func (t *choiceTable) isBehind() bool {
	_, behind := t.game.Round()
	return behind
}

// sceneOf puts each player's last card in the middle, and any earlier ones aside.
func (t *choiceTable) sceneOf(round war.Round) scene {
	s := restingScene(t.state)
	for i, laying := range round.Layings {
		for seat, cards := range laying.Cards {
			side := &s.sides[seat]
			for j, card := range cards {
				if i == len(round.Layings)-1 && j == len(cards)-1 && card != 0 {
					side.card, side.pose = card, faceUp
				} else {
					side.stake = append(side.stake, staked{card, card != 0})
				}
			}
		}
	}
	s.war = len(round.Layings) > 1
	return s
}

// press needs two keys to make a move, so that no stray one does.
func (t *choiceTable) press(key string) tea.Cmd {
	moves, confirms := t.state.View.Legal, key == "space" || key == "enter"
	at := slices.Index(moves, t.picked)
	number, _ := strconv.Atoi(key)
	switch {
	case !t.state.Dealt && confirms:
		return t.advance()
	case t.isBehind() || t.state.Choosing() == 0 || len(moves) == 0 || t.auto:
	case t.cover.hides(t.state):
		t.cover.press(&t.shownGame, key)
	case at >= 0 && (confirms || number == at+1):
		t.game.Choose(t.picked)
		t.picked, t.hinted, t.scene.pace = "", "", waiting
		t.refresh()
		return t.restart()
	case number >= 1 && number <= len(moves):
		t.picked = moves[number-1]
	case key == "right":
		t.picked = moves[(at+1)%len(moves)]
	case key == "left":
		t.picked = moves[(max(at, 0)+len(moves)-1)%len(moves)]
	case key == "t":
		t.hinted, t.hintText = t.hint()
		t.picked = t.hinted
	}
	return nil
}

func (t *choiceTable) captions() captions {
	const noBreakSpace = "\u00a0"
	words, view, player := t.sceneCaptions(), t.state.View, t.state.Choosing()
	if !t.cover.hides(t.state) {
		words.task = story.Join(t.Stakes(t.Teller, view), t.listHand(t.Teller, view, t.picked, noBreakSpace))
	}
	if t.showsHint() {
		words.headline = t.hintText
	}
	switch {
	case !t.state.Dealt:
		words.prompt = t.T("terminal.space") + " · " + t.T("terminal.deal")
	case player == 0:
	case t.cover.hides(t.state):
		words.prompt = t.T("terminal.uncover", "name", t.Name(player), "key", strings.ToUpper(t.ownKey(player)))
	case slices.Contains(view.Legal, t.picked):
		words.prompt = t.T("terminal.space") + " · " + t.T("terminal.play", "card", moveLabel(t.Teller, t.picked))
	default:
		words.prompt = t.Prompt(t.Teller, view)
	}
	return words
}

func (t *choiceTable) showsHint() bool { return t.picked != "" && t.picked == t.hinted }

func (t *choiceTable) help() help {
	return help{
		rules: t.HowToPlay(t.Teller, t.state.Rules),
		keys: []keyHint{
			{"1 2 … ← →", t.T("terminal.help.choose")}, {t.T("terminal.space"), t.T("terminal.help.play")},
			{"T", t.T("terminal.help.hint")},
		},
		bar: []keyHint{{"T", t.T("terminal.key.hint")}, {"G", t.T("terminal.help.resign")}},
	}
}

func (t *choiceTable) draw(stage *canvas) {
	const handRow, asideWidth = headlineRow + 1, 16
	c, view := *stage, t.state.View
	c.top++
	t.drawScore(&c)
	for seat, side := range t.scene.sides {
		x := 1 + t.place(seat)*(c.width-2-asideWidth)
		if view.Held != nil && view.Piles != nil {
			c.around(x+asideWidth/2, cardRow, t.T("terminal.held", "n", view.Held[seat]), dimPen)
			c.around(x+asideWidth/2, cardRow+1, t.T("terminal.draw-pile", "n", view.Piles[seat]), dimPen)
			c.around(x+asideWidth/2, cardRow+2, t.T("terminal.captured", "n", view.Captured[seat]), dimPen)
		}
		t.drawPlayedCard(&c, seat)
		for row, cards := range slices.Collect(slices.Chunk(side.stake, max(4, (len(side.stake)+1)/2))) {
			t.drawStake(&c, x, cardRow+4+row*(smallHeight+1), asideWidth, cards, seat)
		}
	}
	if !t.isBehind() {
		c.centred(markRow, t.Stakes(t.Teller, view), goldPen)
	}
	if t.showsHint() {
		lines := wrap(t.hintText, c.width-2)
		c.paragraph(headlineRow+1-len(lines), lines, goldPen)
	} else {
		c.centred(headlineRow, t.sceneCaptions().headline, t.headlinePen())
	}
	height := c.height - handRow - 4
	t.drawHand(&c, handRow, height)
	t.drawPrompt(&c, handRow+height+1, goldPen) // a button would touch the hand
}

var outcomePens = map[Outcome]pen{"": dimPen, Loses: dimPen, Wins: boldPen, Ties: goldPen}

// drawHand draws the cards, and below them the moves.
func (t *choiceTable) drawHand(c *canvas, y, height int) {
	const width, step = 7, 12
	view, hidden := t.state.View, t.cover.hides(t.state)
	for i, card := range view.Hand {
		x := (c.width-step*(len(view.Hand)-1)-width)/2 + i*step
		if hidden {
			c.drawBack(x, y, width, height, view.Player-1)
			continue
		}
		c.blank(x, y, width, height)
		c.around(x+width/2+1, y+(height-1)/2, cardLabel(t.Teller, card)+" ", cardPen(card))
		if !choosesCards(view) {
			continue
		}
		p := outcomePens[t.Outcome(view, card.Move())]
		if card.Move() == t.picked {
			p = buttonPen
			c.fill(x-1, y, 1, height, "▐", goldPen)
			c.fill(x+width, y, 1, height, "▌", goldPen)
		}
		label := story.Join(strconv.Itoa(i+1), t.outcomeWord(t.Teller, view, card.Move()))
		c.around(x+width/2, y+height, " "+label+" ", p)
	}
	if !hidden && !choosesCards(view) {
		c.centred(y+height, t.listMoves(t.Teller, view, t.picked, " "), boldPen)
	}
}
