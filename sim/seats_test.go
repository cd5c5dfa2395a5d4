package sim

import "testing"

// A game for more than two changes players once two are left. The limits end many games on either side of that.
func TestGamesThatAreHandedOverFollowTheEngine(t *testing.T) {
	for _, text := range []string{
		"players=4 limit=70", "deck=36 players=3 upset=on down=1 limit=40", "deck=20 players=4 short=draw",
		"deck=20 players=3:2 2 2 2 3 3 3/3 4 4 4 4 5 5/5 5 6 6 6 6",
		"deck=20 players=4:2 2 2 2 2 3/3 4 4 4 4 4/5 5 5 6/2 5 6 6", // too many of a rank for package sliced
	} {
		expectEngineFigures(t, text, 3000)
	}
}
