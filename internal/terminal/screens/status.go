package screens

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// These sentences about an online game serve the full screen and the plain lines alike.
// They are worked out from the state each time, so none outlasts what it says.

// isCalledOff reports whether this keyboard's game will not take place.
func (g *shownGame) isCalledOff() bool {
	return g.state.Online != nil && (g.state.Online.You == 0 || g.state.Online.State == protocol.Cancelled)
}

func (g *shownGame) inLobby() bool {
	return g.isCalledOff() || g.state.Online != nil && g.state.Online.State == protocol.Invited
}

// cannotResign reports whether everyone here is out of the game already.
func (g *shownGame) cannotResign() bool { return !g.inLobby() && len(g.state.Active()) == 0 }

// connection says what keeps an online game from going on, if anything does.
func (g *shownGame) connection() string {
	online := g.state.Online
	switch {
	case online == nil:
		return ""
	case online.Resigning && !g.isCalledOff():
		return g.T("terminal.resigning")
	case !online.Connected:
		return g.T("terminal.reconnecting")
	case online.State == protocol.Cancelled:
		return g.T("terminal.cancelled")
	case online.You == 0 && online.State == protocol.Invited:
		return g.T("terminal.unseated")
	case online.You == 0:
		return g.T("terminal.seat-gone")
	case online.State == protocol.Invited:
		return g.T("terminal.seats-left", "n", len(g.others(func(seat int) bool { return !online.Seated[seat] })))
	case online.State == protocol.Playing && len(g.state.Active()) == 0:
		return g.T("terminal.watching")
	}
	away := g.others(func(seat int) bool {
		return !online.Present[seat] && !online.Left[seat] && !g.state.IsOut(seat+1)
	})
	if len(away) == 0 || online.State == protocol.Over {
		return ""
	}
	return g.aboutPlayers("terminal.away", away)
}

// waitingFor names those whose turn it is, once this keyboard has done its part.
func (g *shownGame) waitingFor() string {
	online := g.state.Online
	if online == nil || slices.ContainsFunc(g.state.Here, func(player int) bool { return online.Waiting[player-1] }) {
		return ""
	}
	switch awaited := g.others(func(seat int) bool { return online.Waiting[seat] }); {
	case len(awaited) == 0:
		return ""
	case !g.state.WaitsForFlip():
		return g.T("terminal.choosing", "name", g.Name(awaited[0]))
	default:
		return g.aboutPlayers("terminal.waiting", awaited)
	}
}

// others returns the players at other keyboards whose seats pass a test.
func (g *shownGame) others(passes func(seat int) bool) (players []int) {
	for seat := range g.state.Cards {
		if !slices.Contains(g.state.Here, seat+1) && passes(seat) {
			players = append(players, seat+1)
		}
	}
	return players
}

func (g *shownGame) aboutPlayers(key string, players []int) string {
	var names []string
	for _, player := range players {
		names = append(names, g.Name(player))
	}
	if len(players) > 1 {
		key += ".several"
	}
	return g.T(key, "name", strings.Join(names, ", "))
}

// calledOffPrompt says what R does about a game that is called off.
func (g *shownGame) calledOffPrompt() string {
	switch online := g.state.Online; {
	case online.Rematching:
		return g.T("terminal.asking-server")
	case online.State == protocol.Invited:
		return g.T("terminal.sit-again")
	}
	return g.T("terminal.invite-again")
}

// endNote says how a finished online game checked out, or what has become of its rematch.
func (g *shownGame) endNote() string {
	switch online := g.state.Online; {
	case online == nil:
		return ""
	case errors.Is(online.Check, client.ErrUnfair):
		return g.T("terminal.unfair")
	case !online.Connected:
		return g.T("terminal.reconnecting")
	case online.Rematching:
		return g.T("terminal.asking-server")
	case online.OfferedBy != 0:
		return g.T("terminal.rematch-offered", "name", g.Name(online.OfferedBy))
	case online.Elsewhere:
		return g.T("terminal.rematch-elsewhere")
	case online.Withdrawn != 0:
		return g.T("terminal.rematch-withdrawn")
	case errors.Is(online.Check, play.ErrChecking):
		return g.T("terminal.checking")
	case online.Check != nil:
		return g.T("terminal.unchecked")
	}
	return g.FirstOf("", "terminal.verdict."+string(g.state.Online.Verdict))
}

// departures says who gave an online game up, and whom the others stopped waiting for.
func (g *shownGame) departures() (text string) {
	for seat := range g.state.Cards {
		switch online := g.state.Online; {
		case online == nil:
		case online.Dropped[seat]:
			text = story.Join(text, g.About(seat+1, "terminal.dropped"))
		case online.Left[seat]:
			text = story.Join(text, g.About(seat+1, "terminal.left"))
		}
	}
	return text
}

// ending is the last line of a game that is over.
func (g *shownGame) ending() string {
	if !g.state.Dealt {
		return story.Join(g.departures(), g.T("terminal.undealt"))
	}
	return story.Join(g.departures(), g.Ending(g.state.End.Result))
}

// rewind says that the server went back, until the next round has been played.
func (g *shownGame) rewind() string {
	if g.state.Online == nil || !g.state.Online.Rewound {
		return ""
	}
	return g.T("terminal.rewound", "n", g.state.Played+1)
}

// optionFor returns the option whose key, the number of its seat, was pressed.
func (g *shownGame) optionFor(key string) (play.Option, bool) {
	for _, option := range g.state.Options {
		if strconv.Itoa(option.Player) == key {
			return option, true
		}
	}
	return play.Option{}, false
}

func (g *shownGame) describeOption(option play.Option) string {
	key := "terminal.option." + string(option.Action)
	if option.Action == play.Drop {
		key += "." + string(g.state.Online.OnDrop)
	}
	return g.T(key, "name", g.Name(option.Player), "n", option.Player)
}

func (g *shownGame) optionLines() (lines []string) {
	for _, option := range g.state.Options {
		lines = append(lines, "["+strconv.Itoa(option.Player)+"] "+g.describeOption(option))
	}
	return lines
}
