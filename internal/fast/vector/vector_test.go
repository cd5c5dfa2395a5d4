package vector

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// Package sim holds the games' statistics against the engine.

func needInstructions(t *testing.T, least int) []Instructions {
	t.Helper()
	if len(Available()) < least {
		t.Skip("this processor lacks the vector instructions")
	}
	return Available()
}

func outcomes(player *Player, seed uint64, games int) (list []portable.Outcome) {
	player.Play(portable.Stream(seed, 0), games, func(outcome portable.Outcome, _ int) { list = append(list, outcome) })
	return list
}

func TestAllInstructionsPlayTheSameGames(t *testing.T) {
	available := needInstructions(t, 2)
	for _, text := range []string{"classic", "quick", "kids", "deck=54 upset=on short=lose", "deck=32 down=0 short=draw limit=300"} {
		rules, _ := war.ParseRules(text)
		if !slices.Equal(outcomes(New(available[0], rules, nil), 1, 3000), outcomes(New(available[1], rules, nil), 1, 3000)) {
			t.Errorf("%s: the outcomes differ", text)
		}
	}
}

func TestEarlierGamesLeaveNoTrace(t *testing.T) {
	for _, instructions := range needInstructions(t, 1) {
		rules, _ := war.Preset("quick")
		used := New(instructions, rules, nil)
		for _, games := range []int{1, 255, 900, 256, 257, 3} {
			got := outcomes(used, uint64(games), games)
			if len(got) != games || !slices.Equal(got, outcomes(New(instructions, rules, nil), uint64(games), games)) {
				t.Errorf("%s: %d games gave %d outcomes, or not those of a new player", instructions.Name, games, len(got))
			}
		}
	}
}

// A hand of one rank plays the same however it is shuffled.
func TestHandsOfOneRankMatchTheEngineExactly(t *testing.T) {
	random := portable.Stream(1, 0)
	for _, instructions := range needInstructions(t, 1) {
		for range 1500 {
			rules := war.Rules{Deck: 20, Down: random.Below(5), Short: war.Short(random.Below(4)), Upset: random.Below(2) == 0, Limit: random.Below(2) * random.Below(9)}
			ranks := []war.Rank{war.Rank(2 + 2*random.Below(3)), war.Rank(2 + 2*random.Below(3))}
			var hands [][]war.Card
			for _, rank := range ranks {
				card, _ := war.NewCard(rank, war.NoSuit)
				hands = append(hands, slices.Repeat([]war.Card{card}, 1+random.Below(1+random.Below(63))))
			}
			if ranks[0] != ranks[1] { // stop before captured cards come back
				rules.Limit = 1 + random.Below(min(len(hands[0]), len(hands[1])))
			}
			want := portable.NewEnginePlayer(rules, &random).Play(portable.NewDealer(rules, hands).Deal(&random))
			if got := outcomes(New(instructions, rules, hands), 1, 1)[0]; got != want {
				t.Fatalf("%s, %v, %v: got %+v, and the engine %+v", instructions.Name, rules, hands, got, want)
			}
		}
	}
}

// nextWords computes what xoshiro256+ gives each seat of a lane in the next step.
func nextWords(b *block, lane int) (words [seats]int) {
	var s [4]uint64
	for i := range s {
		s[i] = binary.LittleEndian.Uint64(b.random[i][lane&^7:])
	}
	for i := range 2 * seats {
		if output := s[0] + s[3]; i%2 == lane%2 {
			words[i/2] = int(uint16(output >> (lane % 8 / 2 * 16)))
		}
		s = [4]uint64{s[0] ^ s[3] ^ s[1], s[1] ^ s[2] ^ s[0], s[2] ^ s[0] ^ s[1]<<17, bits.RotateLeft64(s[3]^s[1], 45)}
	}
	return words
}

// Of the 2¹⁶ words, a pile of n cards must refuse exactly those that Lemire's
// method refuses, and give every other word its own card.
func TestDrawsAreExactlyUniform(t *testing.T) {
	steps := 4000
	if testing.Short() {
		steps = 500
	}
	for _, instructions := range needInstructions(t, 1) {
		random, board, refusals := portable.Stream(1, 0), New(instructions, war.Classic(), nil).board, 0
		b := &board.blocks[blockCount-1]
		b.seed(&random)
		for range steps {
			var words, sizes, low [laneCount][seats]int
			for lane := range laneCount {
				words[lane] = nextWords(b, lane)
				for seat := range seats {
					size := 1 + random.Below(mostCards)
					// Put the border between two ranks just before or just after the right card.
					sizes[lane][seat], low[lane][seat] = size, words[lane][seat]*size>>16+random.Below(2)
					b.handSize[seat][lane], b.drawSize[seat][lane] = byte(size), byte(size)
					b.upTo[0].draw[seat][lane] = byte(low[lane][seat] ^ mostCards*seat)
				}
				b.taker[lane], b.toLay[lane], b.roundsLeft[lane], b.warsLeft[lane] = 0, 2, 1, 1
			}
			instructions.advance(board, 4, 1, new(laneSet))
			for lane := range laneCount {
				refused := false
				for seat, size := range sizes[lane] {
					refused = refused || words[lane][seat]*size&0xffff < 1<<16%size
				}
				if refused {
					refusals++
				}
				for seat, size := range sizes[lane] {
					want := words[lane][seat] * size >> 16
					if refused {
						want = low[lane][seat]
					}
					if (b.toLay[lane] == 2) != refused || b.upTo[0].draw[seat][lane] != byte(want^mostCards*seat) {
						t.Fatalf("%s: the words %v drew wrongly from piles of %v", instructions.Name, words[lane], sizes[lane])
					}
				}
			}
		}
		if refusals == 0 {
			t.Errorf("%s: no word was refused", instructions.Name)
		}
	}
}

func BenchmarkPlay(b *testing.B) {
	for _, instructions := range Available() {
		for _, preset := range []string{"classic", "quick", "kids"} {
			b.Run(instructions.Name+"/"+preset, func(b *testing.B) {
				rules, _ := war.Preset(preset)
				rounds := 0
				New(instructions, rules, nil).Play(1, b.N, func(outcome portable.Outcome, _ int) { rounds += outcome.Rounds })
				b.ReportMetric(float64(rounds)/float64(b.N), "rounds/op")
			})
		}
	}
}
