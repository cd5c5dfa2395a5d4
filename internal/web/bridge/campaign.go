package bridge

import (
	"cardsofwar.example/war.git/internal/campaign"
	"cardsofwar.example/war.git/internal/wire"
)

// runWriter writes the parts of a run, whose balance gives the charms their numbers.
type runWriter struct{ campaign.Progress }

// describeRun gives the map, the army and the offers of a campaign after a deal's moves.
func describeRun(args *request) []byte {
	progress, ok := campaign.ProgressOf(args.game().View(0))
	require(ok, "this game is not a campaign")
	run := runWriter{progress}
	rows := wire.AppendList(nil, run.Map, func(b []byte, row []campaign.Place) []byte {
		return append(b, objects(row, run.place)...)
	})
	fought := objects(run.Fought, func(fight campaign.Fight) object {
		return object{}.number("step", fight.Step).number("place", fight.Place).flag("won", fight.Won).
			numbers("coins", fight.Coins).number("rounds", fight.Rounds)
	})
	return object{}.number("version", run.Version).number("level", run.Level).text("startingArmy", run.StartingArmy).
		text("phase", string(run.Phase)).number("step", run.Step).
		number("hearts", run.Hearts).number("maxHearts", run.MaxHearts).
		cards("army", run.Army.Cards(1)).field("charms", objects(run.Charms, run.charm)).
		field("map", rows).numbers("trail", run.Trail).numbers("open", run.Open()).
		field("offers", objects(run.Offers, run.offer)).field("fought", fought).end()
}

func (w runWriter) charm(name string) object {
	row, number := w.Balance().Charm(name), w.Balance().Number(name)
	return object{}.text("id", name).text("family", row.Family).number("number", number).number("n", row.N)
}

func (w runWriter) place(place campaign.Place) object {
	o := object{}.text("character", place.Character).flag("boss", place.Boss).cards("army", place.Army.Cards(2)).
		field("charms", objects(place.Charms, w.charm)).numbers("purses", place.Purses).number("goal", place.Goal).
		number("coins", place.Coins).numbers("next", place.Next)
	if place.Prize.Kind == "" {
		return o
	}
	return o.field("prize", w.reward(place.Prize).end())
}

func (w runWriter) reward(reward campaign.Reward) object {
	o := object{}.text("kind", string(reward.Kind))
	switch reward.Kind {
	case campaign.NewCharm:
		return o.field("charm", w.charm(reward.Charm).end())
	case campaign.NewCard:
		return o.text("card", campaign.Ranks{reward.Rank}.Cards(1)[0].String())
	case campaign.Training:
		return o.number("n", w.Balance().Training)
	}
	return o
}

// offer is a reward, with what a training would do to the army as it is now.
func (w runWriter) offer(reward campaign.Reward) object {
	if reward.Kind != campaign.Training {
		return w.reward(reward)
	}
	weakest := w.Army[:w.Balance().Trained]
	return w.reward(reward).cards("from", weakest.Cards(1)).cards("to", w.Balance().Train(weakest).Cards(1))
}

// campaignChoices lists what a new run can start with, and which level must be won for each.
func campaignChoices(*request) []byte {
	run := runWriter{campaign.Progress{Setup: campaign.Newest()}}
	armies := objects(run.Balance().Armies, func(army campaign.Army) object {
		return object{}.text("id", army.Name).number("wins", army.Wins).cards("cards", army.Ranks.Cards(1)).
			field("charms", objects(army.Charms, run.charm))
	})
	charms := objects(run.Balance().Charms, func(charm campaign.Charm) object {
		return run.charm(charm.Name).number("wins", charm.Wins)
	})
	return object{}.number("version", run.Version).number("levels", len(run.Balance().Levels)).
		field("armies", armies).field("charms", charms).end()
}
