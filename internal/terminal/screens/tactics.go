package screens

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// choice is what the screen adds to a game of Tactics.
type choice struct {
	shown     *war.Round // the last finished round, which lies on the table until a card is led
	holding   bool       // it is being looked at, whatever has happened since
	thinking  bool       // the timer runs for a card that plays itself
	card      war.Card   // picked, and not played yet
	uncovered bool       // with two at the keyboard, the other has looked away
}

// pollTactics shows a round that has ended, or else lets a computer think.
func (m *model) pollTactics() tea.Cmd {
	if round, ok := m.game.Round(); ok {
		m.choice = choice{shown: &round, holding: true}
		m.game.Collect()
		m.refresh()
		pause := readingTime
		if round.Wars > 0 || m.state.End != nil {
			pause *= 3
		}
		return m.tickAfter(pause / m.pace())
	}
	moves := m.state.Choosing() == 0 && m.state.Online == nil || m.state.Choosing() != 0 && m.auto
	if !moves || m.choice.thinking || m.helping {
		return nil
	}
	m.choice.thinking = true
	return m.tickAfter(readingTime / m.pace())
}

func (m *model) advanceTactics() tea.Cmd {
	if m.choice.thinking {
		moveItself(m.game, m.state)
	}
	m.choice.holding, m.choice.thinking = false, false
	m.refresh()
	return m.poll()
}

// isCovered reports whether the hand is face down, because the other player is at this screen too.
func (m *model) isCovered() bool { return m.state.You() == 0 && !m.choice.uncovered }

// uncoverKey is the chooser's own key, so that a double press by the other never shows the hand.
func uncoverKey(state play.State) string { return seatKeys[2][state.Choosing()-1:][:1] }

// pressInTactics needs two keys to play a card, so that no stray one does.
func (m *model) pressInTactics(key string) tea.Cmd {
	hand, goesOn := m.state.Tactics.Hand, key == "space" || key == "enter"
	if _, behind := m.game.Round(); behind || m.state.Choosing() == 0 || m.auto {
		return nil
	}
	at := slices.Index(hand, m.choice.card)
	number, _ := strconv.Atoi(key)
	switch {
	case m.isCovered():
		m.choice.uncovered = key == uncoverKey(m.state)
	case at >= 0 && (goesOn || number == at+1):
		m.game.Play(m.choice.card)
		m.clearTable()
		m.refresh()
		return m.poll()
	case number >= 1 && number <= len(hand):
		m.choice.card = hand[number-1]
	case key == "right":
		m.choice.card = hand[(at+1)%len(hand)]
	case key == "left":
		m.choice.card = hand[(max(at, 0)+len(hand)-1)%len(hand)]
	case key == "t":
		m.choice.card = m.state.Hint()
		m.notice = m.T("terminal.hint", "card", cardLabel(m.Teller, m.choice.card)) + " " + m.T("terminal.hint.play")
	}
	return nil
}

// tacticsScene lays out the round in progress, or the last one while nothing has been played since.
func (m *model) tacticsScene() scene {
	view, s := m.state.Tactics, restingScene(m.state)
	round, finished := view.Open, m.choice.shown != nil && (m.choice.holding || view.Led == 0 && !view.AtWar)
	s.round++
	switch {
	case finished:
		round = *m.choice.shown
		s.round, s.winner = round.Number, round.Winner
		s.headline = story.Join(m.Showdown(round, len(round.Layings)-1), m.Taking(round))
	case view.Led != 0:
		s.headline = m.About(view.Leader, "story.leads", "card", cardLabel(m.Teller, view.Led))
	case view.AtWar:
		s.headline = declared(m.Teller, view)
	case m.state.Played == 0:
		s.headline = m.T("terminal.dealt")
	}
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
	s.war, s.prize = len(round.Layings) > 1, s.onTable()
	return s
}

// declared tells the tie that began the war in progress.
func declared(t story.Teller, view *war.View) string {
	if tie := len(view.Open.Layings) - 2; tie >= 0 && len(view.Open.Layings[tie].Best) > 0 {
		return t.Showdown(view.Open, tie)
	}
	return ""
}

// outcome names what answering with a card would do. It is empty for the leader.
func outcome(view *war.View, card war.Card) string {
	switch {
	case view.Led == 0 || view.Turn != view.Player:
		return ""
	case view.Rules.Beats(card.Rank(), view.Led.Rank()):
		return "win"
	case view.Rules.Beats(view.Led.Rank(), card.Rank()):
		return "lose"
	}
	return "war"
}

func (m *model) drawTactics(stage *canvas) {
	const handRow, asideWidth = headlineRow + 1, 16
	c := *stage
	c.top++
	m.drawScore(&c, 0)
	for seat, side := range m.scene.sides {
		view, x := m.state.Tactics, 1+m.place(seat)*(c.width-2-asideWidth)
		for row, text := range []string{
			m.T("terminal.held", "n", view.Held[seat]), m.T("terminal.draw-pile", "n", view.Piles[seat]), m.T("terminal.captured", "n", view.Captured[seat]),
		} {
			c.around(x+asideWidth/2, cardRow+row, text, dimPen)
		}
		m.drawPlayedCard(&c, seat)
		for row, cards := range slices.Collect(slices.Chunk(side.stake, max(4, (len(side.stake)+1)/2))) {
			m.drawStake(&c, x, cardRow+4+row*(smallHeight+1), asideWidth, cards, seat)
		}
	}
	if m.unsaved {
		c.centred(0, m.topNote(), goldPen)
	}
	c.centred(headlineRow, m.scene.headline, m.headlinePen())
	height := c.height - handRow - 4
	m.drawHand(&c, handRow, height)
	m.drawPrompt(&c, handRow+height+1)
}

func (m *model) drawHand(c *canvas, y, height int) {
	const width, step = 7, 12
	view := m.state.Tactics
	for i, card := range view.Hand {
		x := (c.width-step*(len(view.Hand)-1)-width)/2 + i*step
		if m.isCovered() {
			c.drawBack(x, y, width, height, view.Player-1)
			continue
		}
		c.blank(x, y, width, height)
		c.around(x+width/2+1, y+(height-1)/2, cardLabel(m.Teller, card)+" ", cardPen(card))
		label, p := strconv.Itoa(i+1), dimPen
		if result := outcome(view, card); result != "" {
			label, p = label+" "+m.T("terminal.outcome."+result), map[string]pen{"win": boldPen, "war": goldPen, "lose": dimPen}[result]
		}
		if card == m.choice.card {
			p = buttonPen
			c.fill(x-1, y, 1, height, "▐", goldPen)
			c.fill(x+width, y, 1, height, "▌", goldPen)
		}
		c.around(x+width/2, y+height, " "+label+" ", p)
	}
}

// listHand numbers a hand, and says what each card would do.
func listHand(t story.Teller, view *war.View, picked war.Card) string {
	var parts []string
	for i, card := range view.Hand {
		part := strconv.Itoa(i+1) + ") " + cardLabel(t, card)
		if result := outcome(view, card); result != "" {
			part += " " + t.T("terminal.outcome."+result)
		}
		if card == picked {
			part = "«" + part + "»"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ") + "."
}

func (m *model) handInWords() string {
	if m.state.Tactics == nil || m.isCovered() {
		return ""
	}
	return listHand(m.Teller, m.state.Tactics, m.choice.card)
}

func (m *model) tacticsPrompt() string {
	view, player := m.state.Tactics, m.state.Choosing()
	switch {
	case player == 0:
		return ""
	case m.isCovered():
		return m.T("terminal.uncover", "name", m.Name(player), "key", strings.ToUpper(uncoverKey(m.state)))
	case m.choice.card != 0:
		return m.T("terminal.space") + " · " + m.T("terminal.play", "card", cardLabel(m.Teller, m.choice.card))
	case view.Led == 0:
		return m.About(player, "terminal.lead", "n", len(view.Hand))
	}
	return m.About(player, "terminal.answer", "n", len(view.Hand))
}
