package room

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"cardsofwar.example/war.git/internal/online/protocol"
)

const (
	maxAnswers      = 500 // of one pupil
	commonestMissed = 12  // facts on the board
)

var (
	factForm  = regexp.MustCompile(`^[a-z]{1,16}( \d{1,3}){1,4}$`)
	givenForm = regexp.MustCompile(`^[a-z0-9/ ]{0,12}$`)
)

// Work is one pupil's answers and progress. It is stored apart from the State, so
// that an answer costs the same however many pupils there are.
type Work struct {
	Format  int      `json:"format"`
	Answers []Answer `json:"answers,omitempty"`
	Done    int      `json:"done,omitzero"` // of Total, by the pupil's screen's own measure
	Total   int      `json:"total,omitzero"`

	version int // of its row; 0 if it has none
}

// Question is what was asked: the value of a fact such as "product 7 8", or which of two is more.
type Question struct {
	Fact       string `json:"fact"`
	Comparison bool   `json:"comparison,omitzero"`
}

// Answer is a first try at a question.
type Answer struct {
	Question
	Right bool   `json:"right,omitzero"`
	Given string `json:"given,omitzero"`
}

// Report is the body of the request in which a pupil sends answers.
type Report struct {
	From        int // how many came before these
	Answers     []Answer
	Done, Total int
	Finished    bool
}

// DecodeWork reads a stored Work, or says that it is damaged.
func DecodeWork(data []byte) (w Work, err error) {
	if json.Unmarshal(data, &w) != nil || w.Format != format {
		return w, errDamaged
	}
	return w, nil
}

// with returns the work after a report. Answers that it has already are passed over.
func (w Work) with(r Report) (Work, error) {
	isMalformed := func(a Answer) bool { return !factForm.MatchString(a.Fact) || !givenForm.MatchString(a.Given) }
	switch {
	case slices.ContainsFunc(r.Answers, isMalformed):
		return w, protocol.Refuse(protocol.BadRequest,
			`a "fact" is a word and 1 to 4 numbers, and "given" is up to 12 digits, small letters and slashes`)
	case min(r.From, r.Done) < 0 || r.Done > r.Total || r.Total > maxAnswers:
		return w, protocol.Refuse(protocol.BadRequest,
			`"from" and "done" count from 0, and "total" is from "done" to %d`, maxAnswers)
	case r.From > len(w.Answers):
		return w, protocol.Refuse(protocol.TooEarly, "the room has %d answers; send from there", len(w.Answers))
	case r.From+len(r.Answers) > maxAnswers:
		return w, protocol.Refuse(protocol.BadRequest, "a lesson takes at most %d answers from a pupil", maxAnswers)
	}
	w.Format = format
	w.Answers = slices.Concat(w.Answers, r.Answers[min(len(w.Answers)-r.From, len(r.Answers)):])
	if r.Total > 0 && r.Done >= w.Done {
		w.Done, w.Total = r.Done, r.Total
	}
	return w, nil
}

func (s *State) lessonStage() Stage {
	roster := s.roster()
	switch {
	case s.current().Finished:
		return Over
	case len(roster) == 0, slices.ContainsFunc(roster, func(position int) bool { return !s.member(position).Finished }):
		return Playing
	default:
		return Between
	}
}

// advanceLesson starts the lesson, or ends it since it has no second round.
func (s *State) advanceLesson() {
	if len(s.Rounds) > 0 {
		s.current().Finished = true
		return
	}
	s.Rounds = []Round{{}}
	s.seatPupils()
}

// seatPupils gives a table with a character to each pupil of a lesson under way who has none.
func (s *State) seatPupils() {
	if s.Kind != Lesson || s.Local || len(s.Rounds) == 0 {
		return
	}
	for _, position := range s.roster() {
		if _, seat := s.tableOf(position); seat < 0 {
			s.current().Tables = append(s.current().Tables, Table{Members: [2]int{position}})
		}
	}
}

// tableOf finds a member in the current round. Both indexes are -1 if the member has no table.
func (s *State) tableOf(position int) (table, seat int) {
	for i, t := range s.current().Tables {
		if seat := slices.Index(t.Members[:], position); seat >= 0 && position != 0 {
			return i, seat
		}
	}
	return -1, -1
}

// marks sums up the work.
func (w Work) marks() Marks {
	marks := Marks{Done: w.Done, Total: w.Total, Missed: []string{}}
	for _, answer := range w.Answers {
		tally := &marks.Sums
		if answer.Comparison {
			tally = &marks.Comparisons
		}
		if tally.Asked++; answer.Right {
			tally.Right++
		} else if !slices.Contains(marks.Missed, answer.Fact) {
			marks.Missed = append(marks.Missed, answer.Fact)
		}
	}
	return marks
}

// mistakes returns the questions that most pupils missed. A pupil counts once for each, however often it was asked.
func mistakes(class []Work) []Mistake {
	type tally struct {
		asked, missed map[int]bool // by pupil
		given         map[string]int
	}
	tallies := map[Question]*tally{}
	for pupil, work := range class {
		for _, answer := range work.Answers {
			t := tallies[answer.Question]
			if t == nil {
				t = &tally{map[int]bool{}, map[int]bool{}, map[string]int{}}
				tallies[answer.Question] = t
			}
			t.asked[pupil] = true
			if !answer.Right {
				t.missed[pupil] = true
				t.given[answer.Given]++
			}
		}
	}
	var worst []Mistake
	for question, t := range tallies {
		delete(t.given, "") // answers that were not sent along
		if len(t.missed) > 0 {
			worst = append(worst, Mistake{question, len(t.missed), len(t.asked), commonest(t.given)})
		}
	}
	slices.SortFunc(worst, func(a, b Mistake) int {
		return cmp.Or(b.Pupils-a.Pupils, a.Asked-b.Asked, cmp.Compare(a.Fact, b.Fact),
			slices.Compare(encode(a.Question), encode(b.Question)))
	})
	return worst[:min(len(worst), commonestMissed)]
}

func commonest(counts map[string]int) (best string) {
	for _, text := range slices.Sorted(maps.Keys(counts)) {
		if counts[text] > counts[best] {
			best = text
		}
	}
	return best
}
