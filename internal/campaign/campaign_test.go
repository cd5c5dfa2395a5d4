package campaign

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
)

func setups(version int) (all []Setup) {
	for level := range versions[version-1].Levels {
		for _, army := range versions[version-1].Armies {
			all = append(all, Setup{version, level + 1, army.Name})
		}
	}
	return all
}

func deal(setup Setup, seed string) *war.Game {
	return testkit.OrPanic(war.New(testkit.OrPanic(setup.Rules()), seed))
}

func progressOf(game *war.Game) Progress {
	progress, _ := ProgressOf(game.View(1))
	return progress
}

// seen is all that a player is shown.
func seen(game *war.Game, player int) string {
	view := game.View(player)
	last, _ := game.Last()
	result, _ := game.Result()
	return string(testkit.OrPanic(json.Marshal([]any{view, view.Detail, last, result})))
}

// wander plays a run without the bots, which may be retuned. Every move is random, but the
// person's cards are Medium's, so that many runs reach the end of the map.
func wander(t *testing.T, game *war.Game, seed uint64, afterMove func()) {
	t.Helper()
	random := rand.NewPCG(seed, 0)
	for moves := 0; game.Turn() != 0; moves++ {
		view := game.View(game.Turn())
		move := view.Legal[random.Uint64()%uint64(len(view.Legal))]
		if view.Player == 1 && progressOf(game).Phase == Fighting {
			move = view.DefaultMove()
		}
		if _, _, err := game.Apply(view.Player, move); err != nil || moves > 500 {
			t.Fatalf("move %d of %s: %v", moves, game.Rules(), err)
		}
		afterMove()
	}
}

func TestEveryRunEndsAndReplaysExactly(t *testing.T) {
	ends := map[war.Reason]int{}
	for i, setup := range slices.Repeat(setups(len(versions)), 4) {
		seed := fmt.Sprint("run ", i)
		game := deal(setup, seed)
		replay := func() {
			rules := testkit.OrPanic(ParseRules(game.Rules().String()))
			again := testkit.OrPanic(war.New(rules, seed))
			testkit.Must(t, again.PlayTo(war.MaxRounds, war.ParseMoves(war.FormatMoves(game.History()))))
			if got, want := seen(again, 1)+seen(again, 2), seen(game, 1)+seen(game, 2); got != want {
				t.Fatalf("%s replays as\n%s\nand not as\n%s", seed, got, want)
			}
		}
		before := progressOf(game)
		wander(t, game, uint64(i), func() {
			now := progressOf(game)
			checkStep(t, before, now)
			if before = now; len(game.History())%50 == i%50 {
				replay()
			}
		})
		replay()
		result, over := game.Result()
		if !over || result.Rounds != game.Played() || game.Places()[result.Winner-1] != 1 {
			t.Fatalf("%s ends with %+v", seed, result)
		}
		ends[result.Reason]++
	}
	if ends[CampaignWon] == 0 || ends[OutOfHearts] == 0 {
		t.Errorf("the runs end %v", ends)
	}
}

func checkStep(t *testing.T, before, now Progress) {
	t.Helper()
	fail := func(what string) { t.Fatalf("%s, from\n%+v\nto\n%+v", what, before, now) }
	held := slices.Clone(now.Charms)
	for _, offer := range now.Offers {
		if offer.Kind == NewCharm {
			held = append(held, offer.Charm)
		}
	}
	switch slices.Sort(held); {
	case len(slices.Compact(slices.Clone(held))) != len(held):
		fail("a charm is held or offered twice")
	case len(now.Army) != 12 || !slices.IsSorted(now.Army):
		fail("the army is not twelve cards in order")
	case (now.Phase == Rewarding) != (len(now.Offers) == 3):
		fail("a reward is not one of three")
	case (now.Hearts == 0) != (now.Phase == Lost) || now.Hearts > now.MaxHearts:
		fail("the hearts are wrong")
	case slices.ContainsFunc(now.Map[2], func(p Place) bool { return p.Character == now.Map[3][0].Character }):
		fail("the boss also stands just before its own row")
	case len(now.Fought) == len(before.Fought):
		return
	}
	won, place := now.Fought[len(now.Fought)-1].Won, now.opponent()
	switch {
	case now.Hearts != before.Hearts-only(!won, 1):
		fail("only a defeat costs a heart")
	case won != (now.Phase == Won || now.Phase == Rewarding && now.Offers[0] == place.Prize):
		fail("only a win gives the prize")
	case now.Phase == Walking && place.Boss != (now.Step == before.Step):
		fail("only a boss is fought again")
	}
}

// A failure here means that stored runs no longer open as they were played. Add a version instead.
func TestReleasedVersionsNeverChange(t *testing.T) {
	digests := []string{"1612a407ebdf243f928d98de1b9ef46eb1a17078753265960b1dec640010fccf"}
	for version, balance := range versions {
		var text strings.Builder
		for i, setup := range slices.Repeat(setups(version+1), 4) {
			game := deal(setup, fmt.Sprint("pinned ", i))
			fmt.Fprintln(&text, game.Rules(), progressOf(game).Map)
			wander(t, game, uint64(i), func() {
				p, view := progressOf(game), game.View(game.Turn())
				shown := []any{p.Phase, p.Hearts, p.Army, p.Charms, p.Offers, view.Legal, view.Facts["coins"], view.Seen}
				fmt.Fprintln(&text, shown...)
			})
		}
		for _, row := range balance.Charms {
			fmt.Fprintln(&text, row.Name, row.Wins, row.N, behaviourOf(row))
		}
		if got := war.Fingerprint(text.String()); version >= len(digests) || got != digests[version] {
			t.Errorf("version %d has the digest %s", version+1, got)
		}
	}
}

// behaviourOf lists what a charm does, for every two ranks in every kind of round.
func behaviourOf(row Charm) string {
	charm := row.does(row.N)
	text := fmt.Append(nil, charm.Coins, charm.Hand, charm.Purses, charm.Peek)
	random := rand.NewPCG(1, 1)
	for i := range 14 * 14 * 20 {
		below := func(n int) int { return int(random.Uint64() % uint64(n)) }
		pair := war.Pair{
			Own: war.Rank(2 + i%14), Other: war.Rank(2 + i/14%14), Purse: below(war.MaxPurse + 1),
			Leads: below(2) == 0, AtWar: below(2) == 0, Behind: below(2) == 0,
		}
		outcome := war.Outcome{Pair: pair, Won: below(2) == 0, Pot: pair.Purse + below(9), Streak: 1 + below(5)}
		if charm.Bonus != nil {
			text = append(text, byte(charm.Bonus(pair)))
		}
		if charm.Pays != nil {
			own, other := charm.Pays(outcome)
			text = append(text, byte(own), byte(other))
		}
	}
	return war.Fingerprint(string(text))
}

func TestOnlyCharmsThatAnArmyCanUseAreOffered(t *testing.T) {
	var unusable []string
	for _, charm := range version1.Charms {
		if !charm.canActFor(version1.Armies[0].Ranks) {
			t.Errorf("the first army cannot use %s", charm.Name)
		}
		if !charm.canActFor(Ranks{6, 8, 9, 10, a}) {
			unusable = append(unusable, charm.Name)
		}
	}
	if want := []string{"slingshot", "stilts", "horseshoe", "crown", "sword"}; !slices.Equal(unusable, want) {
		t.Errorf("unusable: %v", unusable)
	}
	for i, setup := range slices.Repeat(setups(len(versions)), 4) {
		game := deal(setup, fmt.Sprint("offers ", i))
		wander(t, game, uint64(i), func() {
			p := progressOf(game)
			if p.Phase == Rewarding && len(p.Offers) != 3 {
				t.Fatalf("offers: %v", p.Offers)
			}
			for n, offer := range p.Offers { // the first may be the prize that the map showed
				if n > 0 && offer.Kind == NewCharm && !p.Balance().Charm(offer.Charm).canActFor(p.Army) {
					t.Fatalf("%s is offered to %v", offer.Charm, p.Army)
				}
			}
		})
	}
}

func TestEveryCharmSaysWhenItActs(t *testing.T) {
	acted := map[int]bool{}
	for i, setup := range slices.Repeat(setups(len(versions)), 4) {
		game := deal(setup, fmt.Sprint("acts ", i))
		wander(t, game, uint64(i), func() {})
		for _, round := range game.View(0).Past {
			for bonus := range slices.Chunk(round.Facts["bonuses"], 4) {
				acted[bonus[2]] = true
			}
			for payment := range slices.Chunk(round.Facts["payments"], 4) {
				acted[payment[1]] = true
			}
		}
	}
	balance := Newest().Balance()
	for _, row := range balance.Charms {
		if charm := row.does(row.N); acted[balance.Number(row.Name)] != (charm.Bonus != nil || charm.Pays != nil) {
			t.Errorf("the rounds are wrong about %s", row.Name)
		}
	}
}

func TestACharacterSeesOnlyItsOwnHand(t *testing.T) {
	game := deal(Newest(), "a-secret-seed")
	testkit.Must(t, game.PlayTo(war.MaxRounds, []war.Move{Skip, Go(0)}))
	for game.Played() < 3 {
		view := game.View(2)
		own := progressOf(game).opponent().Army.Cards(2)
		progress, _ := ProgressOf(view)
		isForeign := func(card war.Card) bool { return !slices.Contains(own, card) }
		if battle := progress.Battle; battle.Player != 2 || slices.ContainsFunc(battle.Hand, isForeign) ||
			battle.Seen != nil || game.View(0).Hand != nil || strings.Contains(seen(game, 2), game.Seed()) {
			t.Fatalf("the character is shown %s", seen(game, 2))
		}
		game.Skip(1)
	}
}

func TestOnlyTheCampaignReadsItsRules(t *testing.T) {
	for text, want := range map[string]string{
		"campaign":                    "campaign v=1 level=1 army=scouts",
		"campaign army=mice, level=5": "campaign v=1 level=5 army=mice",
		"quick down=1":                "quick down=1",
		"campaign v=99":               "this release has no version 99 of the campaign",
		"campaign level=0":            "the campaign has no level 0",
		"campaign army=":              `the campaign has no army ""`,
		"campaign down=1":             `"down=1" is not v=NUMBER, level=NUMBER or army=NAME`,
	} {
		rules, err := ParseRules(text)
		got := rules.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
	rules := testkit.OrPanic(Newest().Rules())
	_, err := war.ParseRules(rules.String())
	isCampaign := func(kind war.Kind) bool { return kind.Name == Name }
	isOffered := func(rule war.HouseRule) bool { return rule.Offered }
	if err == nil || slices.Contains(war.Presets(), Name) || slices.ContainsFunc(war.Kinds(), isCampaign) ||
		slices.ContainsFunc(rules.AllHouseRules(), isOffered) {
		t.Error("a server or a menu could offer the campaign")
	}
	if preset, changes := rules.Nearest(); preset != Name || changes != nil || !isCampaign(rules.Kind()) {
		t.Errorf("the rules are called %s %v", preset, changes)
	}
}

func TestEverythingHasItsWords(t *testing.T) {
	messages := testkit.OrPanic(i18n.Messages("en", "page-charms"))
	keys := []string{"preset." + Name, "reason." + string(CampaignWon), "reason." + string(OutOfHearts)}
	for _, balance := range versions {
		for _, charm := range balance.Charms {
			keys = append(keys, "charm."+charm.Name, "charm."+charm.Name+".does", "charm."+charm.Name+".theirs")
			sentence := fmt.Sprint(messages[keys[len(keys)-1]])
			if strings.Contains(sentence, "{n}") != (charm.N != 0) {
				t.Errorf("%s has the number %d, and says %s", charm.Name, charm.N, sentence)
			}
		}
		for _, army := range balance.Armies {
			keys = append(keys, "army."+army.Name, "army."+army.Name+".about")
		}
		for level := range balance.Levels {
			keys = append(keys, fmt.Sprint("campaign.level.", level+1))
		}
	}
	for _, key := range keys {
		if messages[key] == nil {
			t.Errorf("%s is missing", key)
		}
	}
}
