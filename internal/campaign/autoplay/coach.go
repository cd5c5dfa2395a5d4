package autoplay

import (
	"math"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
	"cardsofwar.example/war.git/internal/campaign"
)

// coach weighs choices by practice battles, in coins of lead at their end. It deals the same
// battles for each choice, so that luck mostly cancels out.
type coach struct{ random model.Rand }

const (
	practiceBattles = 60 // against each character
	rewardWorth     = 7  // about what the best of three offers adds
)

// heartsWorth grows more slowly with each heart.
func heartsWorth(hearts int) float64 { return 14 * math.Log(float64(hearts)+0.5) }

// worth is the mean lead against the bosses ahead and a character of the next row, with the hearts' worth.
func (c coach) worth(p campaign.Progress) float64 {
	var leads []int
	for i, row := range p.Map[p.Step:] {
		if i == 0 || row[0].Boss {
			leads = append(leads, c.practise(p.Against(row[0]))...)
		}
	}
	return mean(leads, func(lead int) int64 { return int64(lead) }) + heartsWorth(p.Hearts)
}

// worthOfPlace sets a place's prize against the risk of losing there.
func (c coach) worthOfPlace(p campaign.Progress, place campaign.Place) float64 {
	risk := mean(c.practise(p.Against(place)), func(lead int) int64 { return count(lead < 0) })
	prize := c.worth(p.With(campaign.Pick{Reward: place.Prize, Replaces: p.Army[0]})) - c.worth(p)
	return (1-risk)*max(prize, rewardWorth) - risk*(heartsWorth(p.Hearts)-heartsWorth(p.Hearts-1))
}

func mean(leads []int, of func(int) int64) float64 {
	var sum int64
	for _, lead := range leads {
		sum += of(lead)
	}
	return float64(sum) / float64(len(leads))
}

// practise returns the player's lead after each practice battle. They are played on the bots' model,
// which is many times faster than the engine, by a mix of their quick ways to play.
func (c coach) practise(battle war.Battle) (leads []int) {
	table := model.NewTable(campaign.BattleRules, &battle, [2]int{len(battle.Armies[0]), len(battle.Armies[1])})
	unshuffled := slices.Clone(table.Treasure.Purses)
	for n := range practiceBattles {
		p := model.Position{Table: table}
		copy(p.Treasure.Purses, unshuffled)
		p.Treasure.ShuffleFrom(0, &c.random)
		for seat, army := range battle.Armies {
			p.DealShuffled(seat, levelsOf(army), &c.random)
		}
		for p.Turn = n % 2; !p.Over; {
			if n%3 == p.Turn {
				p.Play([...]model.Habit{model.Thrifty, model.Warlike}[p.Turn].Choose(&p.Table, p.Hand()))
			} else {
				p.Play(model.TreasureBalanced.Choose(&p.Table, p.Hand(), p.Unshown[1-p.Turn]))
			}
		}
		leads = append(leads, p.Lead(0))
	}
	return leads
}

func levelsOf(army []war.Card) (levels []model.Level) {
	for _, card := range army {
		levels = append(levels, model.Level(card.Rank()-2))
	}
	return levels
}
