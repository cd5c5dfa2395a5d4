package model

// Habit is a simple way to play, of the kind that people settle into.
type Habit int

const (
	// Thrifty is Medium's: the lowest lead, or the highest in a war, and the
	// lowest answer that wins, or else the lowest.
	Thrifty Habit = iota
	// Armed is thrifty, but declares war when it has one of the two best ranks to follow.
	Armed
	// Warlike is thrifty, but declares war whenever it can.
	Warlike
	// Habits is how many there are.
	Habits
)

// Choose returns the habit's card.
func (h Habit) Choose(t *Table, hand Set) Level {
	if !t.Answering {
		if t.Stake > 0 {
			return hand.Highest()
		}
		return hand.Lowest()
	}
	if h != Thrifty && hand.Count(t.Led) > 0 && (h == Warlike || (hand-One(t.Led)).Highest() >= t.Top-1) {
		return t.Led
	}
	// Under upset, the one answer that wins from below is also the lowest.
	if above := hand.Above(t.Led); above != 0 && t.Beats(above.Lowest(), t.Led) {
		return above.Lowest()
	}
	return hand.Lowest()
}
