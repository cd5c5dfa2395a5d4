package screens

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/testkit"
)

func tableFor(rules string, people int) *testTable {
	return newTable("en", play.Setup{Rules: testkit.OrPanic(war.ParseRules(rules)), Seed: "war", People: people})
}

func (t *testTable) refuse(test *testing.T, texts ...string) {
	test.Helper()
	for _, text := range texts {
		if screen := t.draw().String(); strings.Contains(screen, text) {
			test.Fatalf("%q is on the screen:\n%s", text, screen)
		}
	}
}

func (t *testTable) arrow(code rune) {
	for t.send(tea.KeyPressMsg{Code: code}); t.tick(); {
	}
}

func TestNextWarSaysWhenNoneIsLeft(t *testing.T) {
	game := classicTable()
	game.keysAndWait("w w  w")
	game.expect(t, "Round 5", "No war is left")
	game.keysAndWait(" ")
	game.refuse(t, "No war is left")
}

func TestAutoplayEndsWithTheGameAndACountedGameShowsBothCounts(t *testing.T) {
	game := tableFor("limit=5", 1)
	game.keysAndWait("a")
	game.expect(t, "You: 41, Computer: 11")
	game.keysAndWait("r")
	game.expect(t, "The cards are dealt.")
}

func TestSomeoneWhoIsOutSkipsToThePlacesWithOneKey(t *testing.T) {
	game := newTable("en", play.Setup{Rules: testkit.OrPanic(war.ParseRules("deck=20 players=3")), Seed: "6"})
	for !game.state.IsOut(1) && !game.ended {
		game.keysAndWait(" ")
	}
	game.expect(t, "You are out. F skips")
	game.keysAndWait("gg")
	game.expect(t, "nothing to give up")
	game.keysAndWait("f")
	game.expect(t, " 3  You", " 1  Computer")
}

func TestThreePeopleEachPressTheirKey(t *testing.T) {
	game := tableFor("players=3", 3)
	game.keysAndWait("zm")
	game.expect(t, "Z + V + M", "Player 3 ✓", "The cards are dealt.", "Q♣")
	game.keysAndWait("v")
	game.expect(t, "11 cards are at stake.", "WAR")
}

func TestTacticsShowsWhatEachCardWouldDoAndNoStrayKeyPlaysOne(t *testing.T) {
	game := tableFor("tactics", 1)
	game.keysAndWait("   2 ")
	game.expect(t, "Computer leads", "Answer with a card")
	for i, card := range game.state.View.Hand {
		want := map[bool]string{true: " wins", false: " loses"}[card.Rank() > game.state.View.Led.Rank()]
		if card.Rank() == game.state.View.Led.Rank() {
			want = " war"
		}
		game.expect(t, string(rune('1'+i))+want)
	}
	game.keysAndWait("   t")
	best, _ := game.hint()
	game.expect(t, "Round 2", "Hint: "+moveLabel(game.Teller, best))
	game.keysAndWait("ff")
	game.expect(t, "You: 26, Computer: 26.", "mistake")
}

func TestTwoAtOneKeyboardNeverSeeEachOthersHand(t *testing.T) {
	game := tableFor("tactics", 2)
	for _, size := range []tea.WindowSizeMsg{{Width: 60, Height: 12}, {Width: 80, Height: 24}} {
		game.Update(size)
		game.keysAndWait("t11")
		game.refuse(t, "♥", "♦")
	}
	game.keysAndWait("z")
	game.expect(t, "10♦", "Player 1, lead")
	game.keysAndWait("1  z")
	game.expect(t, "Player 2: M shows")
	game.refuse(t, "10♦", "♣")
}

func TestMathsAsksForTheScoreAndTheWinner(t *testing.T) {
	game := tableFor("maths score=product limit=1", 1)
	game.keysAndWait("    ")
	game.expect(t, "1 × 3 = _", "8 × 10 = 80", "20  You")
	game.keysAndWait("4 ")
	game.expect(t, "Not quite", "●●●")
	game.keysAndWait("5 6 ")
	game.expect(t, "It is 3.")
	game.keysAndWait("3 ")
	game.expect(t, "who wins?")
	game.arrow(tea.KeyLeft)
	game.expect(t, "Not quite", "▆▆▆")
	game.arrow(tea.KeyRight)
	game.expect(t, "0 of 2", "1 × 3 = 3, 3 < 80", "You: 18, Computer: 22")
}

func TestEachScoreTakesItsOwnAnswer(t *testing.T) {
	for score, answers := range map[string]string{"sum": "4 18 ", "difference": "2 2 ", "product": "3 80 ",
		"fraction": "1/3 4.5 "} {
		game := tableFor("maths score="+score, 2)
		game.keysAndWait(" " + answers)
		if right, missed := game.answerCounts(); right != "Player 1: 1 of 1, Player 2: 1 of 1" ||
			missed != "" {
			t.Errorf("%s: %s; missed %s", score, right, missed)
		}
	}
}

func TestEveryStateOfAnOnlineGameIsToldWithAWayOn(t *testing.T) {
	const link = "https://war.example.org/?game=abcdefghijkmnpqrstuv"
	game, pair := tableFor("pyanitsa down=2", 1), func(a, b bool) []bool { return []bool{a, b} }
	online := &play.Online{Connected: true, View: protocol.View{
		Link: link, Code: "12345678", State: protocol.Invited, You: 1, Host: 1,
		Seated: pair(true, false), Present: pair(true, false), Left: pair(false, false), Flipped: pair(true, false),
		Waiting: pair(false, true),
	}}
	game.state.Online, game.state.Options = online, []play.Option{{Action: play.SeatComputer, Player: 2}}
	game.expect(t, "Pyanitsa, 2 face down", link, "12345678", "▄▄▄", "Waiting for 1 more player",
		"[2] give seat 2 to a computer", "G cancel")
	game.keys("g")
	game.expect(t, "Press G again to cancel the invitation.")
	game.keys("x")
	online.State = protocol.Cancelled
	game.expect(t, "The invitation was cancelled.", "Press R for a new invitation")
	online.State, online.You = protocol.Invited, 0
	game.expect(t, "no longer have a seat", "Press R to sit down again")
	online.State = protocol.Playing
	game.expect(t, "gone to someone else", "Press R for a new invitation")
	online.You, game.state.Options = 1, nil
	game.expect(t, "is away. Q quits and keeps your seat")
	online.Present[1] = true
	game.expect(t, "You ✓", "has not flipped yet")
	online.Connected = false
	game.expect(t, "No connection")
	online.Connected, online.Resigning = true, true
	game.expect(t, "Telling the server")
	game.refuse(t, "No connection")
}

// Whatever is pressed, at whatever moment, the game can still be finished and played again.
func TestNoOrderOfKeysLeadsToADeadEnd(t *testing.T) {
	keys := []rune("      12345zmvtawsgfr?=/")
	for i, rules := range []string{"kids", "deck=20 players=3", "deck=20 players=4 fight=all",
		"tactics deck=20 hand=3", "maths deck=20 score=fraction"} {
		for people := 1; people <= 2; people++ {
			game, random := tableFor(rules, people), rand.New(rand.NewPCG(uint64(i), uint64(people)))
			for step := range 1500 {
				switch random.IntN(8) {
				case 0:
					game.send(tea.KeyPressMsg{Code: []rune{tea.KeyLeft, tea.KeyRight,
						tea.KeyBackspace}[random.IntN(3)]})
				case 1, 2, 3:
					game.tick()
				default:
					game.keys(string(keys[random.IntN(len(keys))]))
				}
				if step%50 == 0 {
					game.draw()
				}
			}
			if game.keysAndWait("xff"); !game.ended {
				t.Fatalf("%s for %d is stuck:\n%s", rules, people, game.draw())
			}
			if game.keysAndWait("r"); game.ended {
				t.Fatalf("%s for %d cannot be played again:\n%s", rules, people, game.draw())
			}
		}
	}
}

func TestTinyWindowShowsWhatIsNeededToPlay(t *testing.T) {
	tiny := tea.WindowSizeMsg{Width: 40, Height: 6}
	game := tableFor("tactics", 1)
	game.Update(tiny)
	game.keysAndWait("2 ")
	game.expect(t, "Computer leads", "Answer with a card")
	for _, card := range game.state.View.Hand {
		game.expect(t, cardLabel(game.Teller, card))
	}
	game.refuse(t, "Enlarge")
	game.Update(tea.WindowSizeMsg{Width: 20, Height: 5})
	game.expect(t, "Enlarge the window")

	game = tableFor("maths", 1)
	game.Update(tiny)
	game.keysAndWait(" ")
	game.expect(t, "1 + 3 = _", "Type the answer")
}

func TestOnlineGameDoesNotSayDealtBeforeTheDeal(t *testing.T) {
	for rules, prompt := range map[string]string{"tactics": "Space · Deal", "classic": "Space · Flip"} {
		game := tableFor(rules, 1)
		game.state.Dealt, game.state.View = false, war.View{}
		game.expect(t, "Everyone is seated.", prompt)
		game.refuse(t, "are dealt")
	}
}

func TestForfeitedCardsAreToldAndCounted(t *testing.T) {
	rules := testkit.Rules(t, "traditional players=4 until=first-out")
	game := newTable("en", play.Setup{Rules: rules, Seed: "26"})
	var told string
	for game.keys("a"); !game.scene.decided || game.scene.number < 12; game.tick() {
		told += game.scene.detail
	}
	if game.expect(t, "+5", "5 cards."); !strings.Contains(told, " 1 card.") {
		t.Errorf("no forfeit in %q", told)
	}
}

func TestEndOfAnOnlineGameSaysWhoLeftAndIsCalledFairOnlyIfItIs(t *testing.T) {
	game := tableFor("players=3", 1)
	game.keysAndWait(" gg")
	online := &play.Online{Connected: true, View: protocol.View{
		State: protocol.Over, You: 1, Left: []bool{true, true, false}, Dropped: []bool{false, true, false},
	}}
	game.state.Online, online.Verdict = online, fairness.Fair
	game.expect(t, "You gave up. Computer 2 stopped playing.", "Checked")
	for _, online.Verdict = range []fairness.Verdict{fairness.StandIn, fairness.Replayed} {
		game.expect(t, "Not proved fair")
	}
	game.state.Dealt, game.state.End.Recap, online.Verdict = false, nil, fairness.Undealt
	game.expect(t, "ended before the deal")
	game.refuse(t, "Checked", "wins")
}
