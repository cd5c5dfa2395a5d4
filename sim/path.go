package sim

import (
	"fmt"
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/kernel"
	"cardsofwar.example/war.git/internal/lanes"
)

// path is one way to play a Config's games.
type path struct {
	name      string
	batch     int64 // games that take some milliseconds
	newWorker func() playBatch
}

type playBatch func(random kernel.Rand, games int, report func(outcome kernel.Outcome, aces int))

// Lanes stand idle while a batch's last games finish, so their batches are large.
const largestBatch = 1 << 16

// Paths names the code that can play these games on this processor, fastest first:
// some of "avx512", "avx2" and "portable", and always "engine". It is empty if the
// rules are illegal.
func (c Config) Paths() []string {
	var names []string
	for _, path := range c.paths() {
		names = append(names, path.name)
	}
	return names
}

func (c Config) path() (path, error) {
	for _, path := range c.paths() {
		if c.Path == path.name || c.Path == "" {
			return path, nil
		}
	}
	return path{}, fmt.Errorf("no path %q plays these games here; the paths are %s", c.Path, strings.Join(c.Paths(), ", "))
}

func (c Config) paths() (paths []path) {
	if c.Rules.Validate() != nil {
		return nil
	}
	if lanes.Knows(c.Rules, c.Hands) {
		for _, instructions := range lanes.Available() {
			paths = append(paths, path{instructions.Name, largestBatch, func() playBatch {
				return lanes.New(instructions, c.Rules, c.Hands).Play
			}})
		}
	}
	if kernel.Knows(c.Rules) {
		paths = append(paths, c.oneByOne("portable", kernel.New))
	}
	return append(paths, c.oneByOne("engine", kernel.NewEnginePlayer))
}

func (c Config) oneByOne(name string, newPlayer func(war.Rules, *kernel.Rand) kernel.Player) path {
	// A game's length grows with the square of its cards.
	cards := int64(max(len(c.Rules.Cards()), len(slices.Concat(c.Hands...))))
	return path{name, max(1, 1<<21/(cards*cards)), func() playBatch {
		random := new(paddedRand)
		dealer, player := kernel.NewDealer(c.Rules, c.Hands), newPlayer(c.Rules, &random.Rand)
		return func(stream kernel.Rand, games int, report func(kernel.Outcome, int)) {
			random.Rand = stream
			for range games {
				start := dealer.Deal(&random.Rand)
				report(player.Play(start), kernel.Aces(start.Draw[0]))
			}
		}
	}}
}

// paddedRand keeps two workers' generators out of one cache line.
type paddedRand struct {
	kernel.Rand
	_ [120]byte
}
