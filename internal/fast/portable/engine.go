package portable

import (
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
)

// engineSlowness is roughly how many fast rounds one round of the engine costs.
const engineSlowness = 20

type enginePlayer struct {
	rules  war.Rules
	random *Rand
	work   int
}

// NewEnginePlayer returns a player that asks the engine, and so knows any rules.
// The engine starts only from hands, so captured cards join the draw pile: under
// [war.RecycleShuffle] that makes a start in mid-game a close approximation.
func NewEnginePlayer(rules war.Rules, random *Rand) Player {
	return &enginePlayer{rules: rules, random: random}
}

func (e *enginePlayer) Work() int { return e.work }

func (e *enginePlayer) Play(start *Start) Outcome {
	rules := e.rules
	if rules.Limit != 0 {
		rules.Limit -= start.Played
	}
	hands := make([][]war.Card, Seats)
	for seat := range hands {
		hands[seat] = slices.Concat(start.Draw[seat], start.Captured[seat])
	}
	game, err := war.NewFromHands(rules, strconv.FormatUint(e.random.Uint64(), 16), hands...)
	if err != nil {
		panic("kernel: a start that was not checked: " + err.Error())
	}
	result := game.Finish()
	e.work += engineSlowness * result.Rounds
	if result.Reason == war.Cycle {
		return start.cycle(start.Played+result.Rounds, result.Wars)
	}
	return Outcome{Winner: result.Winner, Rounds: start.Played + result.Rounds, Wars: result.Wars}
}
