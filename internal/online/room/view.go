package room

import (
	"encoding/json"
	"slices"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// This file alone decides who may see what. A view is filled in field by field,
// never from a whole State, which holds the keys.

// View is a room as one caller sees it.
type View struct {
	ID          string           `json:"id"`
	Code        string           `json:"code"`
	Link        string           `json:"link"`
	LinkGuessed bool             `json:"link_guessed,omitzero"`
	Tag         string           `json:"tag"` // differs whenever the view is worth sending again
	Kind        Kind             `json:"kind"`
	Rules       string           `json:"rules"`
	Options     protocol.Options `json:"options"`
	Settings    json.RawMessage  `json:"settings,omitempty"`
	Local       bool             `json:"local,omitzero"`
	Locked      bool             `json:"locked"`
	Count       int              `json:"count"` // of members

	State     Stage `json:"state"`
	Round     int   `json:"round"`
	Rounds    int   `json:"rounds"` // before the final
	Final     bool  `json:"final"`
	FinalNext bool  `json:"final_next"`

	Role     string       `json:"role"` // host, member or onlooker
	Removed  bool         `json:"removed,omitzero"`
	HostKey  string       `json:"host_key,omitzero"`
	Me       *MemberView  `json:"me,omitzero"`
	Game     string       `json:"game,omitzero"` // that the caller has to play
	Table    *TableView   `json:"table,omitzero"`
	Opponent *MemberView  `json:"opponent,omitzero"`
	Leaders  []MemberView `json:"leaders,omitzero"`

	// A brief view has none of the rest, which grow with the members or change with others' moves.
	Members   []MemberView `json:"members,omitzero"`
	Champion  *int         `json:"champion,omitzero"` // an index into Members
	Tables    []TableView  `json:"tables,omitzero"`
	Featured  string       `json:"featured,omitzero"` // the liveliest game
	Reactions []Reaction   `json:"reactions,omitzero"`
	Missed    []Mistake    `json:"missed,omitzero"` // for a lesson's host
}

// MemberView is a member as others see it. Points and place count complete rounds only.
type MemberView struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Label    string `json:"label"` // the name, with a number for a namesake
	Face     string `json:"face,omitzero"`
	Away     bool   `json:"away,omitzero"`
	Points   int    `json:"points"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"`
	Place    int    `json:"place,omitzero"`
	Work     *Marks `json:"work,omitzero"`     // for the pupil and the host alone
	Answered *int   `json:"answered,omitzero"` // for the pupil alone
}

// TableView is a table of the current round. Its lists have an entry for each seat.
type TableView struct {
	Game      string  `json:"game"`
	Members   [2]int  `json:"members"` // IDs; 0 is a character, or someone who was removed
	PlayedFor [2]bool `json:"played_for"`
	Over      bool    `json:"over"`
	Winner    int     `json:"winner"`
	Round     int     `json:"round,omitzero"`
	Cards     []int   `json:"cards,omitzero"`
}

// Reaction is one that a member has just sent.
type Reaction struct {
	ID       int64  `json:"id"`
	Member   int    `json:"member"`
	Reaction string `json:"reaction"`
}

// Marks is how a pupil is doing.
type Marks struct {
	Done        int      `json:"done"`
	Total       int      `json:"total"`
	Finished    bool     `json:"finished"`
	Sums        Tally    `json:"sums"`
	Comparisons Tally    `json:"comparisons"`
	Missed      []string `json:"missed"`
}

// Tally counts questions, and those answered rightly at the first try.
type Tally struct {
	Asked int `json:"asked"`
	Right int `json:"right"`
}

// Mistake is a question that pupils missed.
type Mistake struct {
	Question
	Pupils int    `json:"pupils"`
	Asked  int    `json:"asked"`          // pupils
	Given  string `json:"given,omitzero"` // the commonest wrong answer
}

// snapshot is a stored room with all that its views are made from. Once shown, it never changes.
type snapshot struct {
	Stored
	state     *State
	members   []MemberView // by position
	leaders   []MemberView
	games     games
	work      map[int]Work // by position
	reactions []Reaction
	outdated  chan struct{} // closed once a later snapshot may give other brief views
}

// setState takes in a stored room, and ranks its members once for all views.
func (snap *snapshot) setState(stored Stored, s *State) {
	snap.Stored, snap.state, snap.members, snap.leaders = stored, s, make([]MemberView, 1+len(s.Members)), nil
	for _, position := range s.roster() {
		m := s.member(position)
		snap.members[position] = MemberView{ID: m.ID, Name: m.Name, Label: m.label(), Face: m.Face, Away: m.Away}
	}
	if s.Kind != Tournament || len(s.Rounds) == 0 || !s.Rounds[0].complete() {
		return
	}
	const podium = 3
	scores := s.scores()
	for i, position := range s.standings() {
		member, own := &snap.members[position], scores[position]
		member.Place, member.Points, member.Wins, member.Draws = i+1, own.points(), own.wins, own.draws
		if i < podium {
			snap.leaders = append(snap.leaders, *member)
		}
	}
}

func (snap *snapshot) view(key host.Key, brief bool) View {
	s := snap.state
	v := View{
		ID: snap.ID, Code: snap.Code, Kind: s.Kind, Rules: s.Rules, Options: protocol.Options{}, Settings: s.Settings,
		Local: s.Local, Locked: s.Locked, State: s.stage(), Round: len(s.Rounds), Final: s.current().Final,
		Role: "onlooker", Leaders: snap.leaders,
	}
	v.FinalNext = s.Kind == Tournament && v.State == Between && s.finalIsNext()
	for _, option := range s.Options {
		v.Options[option] = true
	}
	if v.Final {
		v.Table = new(snap.table(0))
	}
	position := s.positionOf(key)
	switch {
	case s.isHost(key):
		v.Role, v.HostKey = "host", s.HostKey
	case position != 0 && s.member(position).Removed:
		v.Removed = true
	case position != 0:
		snap.showOwn(&v, position)
	}
	count := func() { v.Count, v.Rounds = len(s.roster()), s.planned() }
	if !brief {
		count()
		snap.showEveryone(&v, s.isHost(key))
	}
	// What is added after the tag wakes nobody. Otherwise each newcomer would wake all the rest.
	v.Tag = war.Fingerprint(string(encode(v)))[:12]
	count()
	if v.Me != nil && s.Kind == Lesson {
		v.Me.Work, v.Me.Answered = snap.marks(position), new(len(snap.work[position].Answers))
	}
	return v
}

func (snap *snapshot) showOwn(v *View, position int) {
	v.Role, v.Me = "member", new(snap.members[position])
	table, seat := snap.state.tableOf(position)
	if table < 0 {
		return
	}
	v.Table = new(snap.table(table))
	if opponent := snap.members[snap.state.current().Tables[table].Members[1-seat]]; opponent.ID != 0 {
		v.Opponent = &opponent
	}
	game, exists := snap.games[v.Table.Game]
	if exists && !v.Table.Over && !game.Computers[seat] && v.State == Playing {
		v.Game = v.Table.Game
	}
}

func (snap *snapshot) showEveryone(v *View, isHost bool) {
	s := snap.state
	v.Members, v.Reactions = []MemberView{}, snap.reactions
	var class []Work
	for i, position := range s.roster() {
		member := snap.members[position]
		if s.Kind == Lesson && isHost {
			member.Work, class = snap.marks(position), append(class, snap.work[position])
		}
		if member.Place == 1 && v.State == Over {
			v.Champion = &i
		}
		v.Members = append(v.Members, member)
	}
	if s.Kind == Lesson {
		v.Missed = mistakes(class)
		return
	}
	for i := range s.current().Tables {
		table := snap.table(i)
		table.Round, table.Cards = snap.games[table.Game].Round, snap.games[table.Game].Cards
		v.Tables = append(v.Tables, table)
	}
	v.Featured = snap.liveliest()
}

func (snap *snapshot) marks(position int) *Marks {
	marks := snap.work[position].marks()
	marks.Finished = snap.state.member(position).Finished
	return &marks
}

func (snap *snapshot) table(index int) TableView {
	t := snap.state.current().Tables[index]
	view := TableView{Game: snap.state.gameID(index), PlayedFor: t.PlayedFor, Over: t.Over, Winner: t.Winner}
	for seat, position := range t.Members {
		view.Members[seat] = snap.members[position].ID
		view.PlayedFor[seat] = t.PlayedFor[seat] || position != 0 && snap.games[view.Game].PlayedFor[seat]
	}
	return view
}

// liveliest returns the highest table where play is going on, and if possible one with two people.
// The tables keep their order, so the choice seldom hops.
func (snap *snapshot) liveliest() (id string) {
	const lull = 10 * time.Second
	best := -1
	for _, i := range snap.state.openTables() {
		game, exists := snap.games[snap.state.gameID(i)]
		merits := []bool{game.Round > 0, game.Round > 0 && game.Idle < lull, game.PlayedFor == host.BySeat{}}
		if merit := len(slices.DeleteFunc(merits, func(has bool) bool { return !has })); exists && merit > best {
			best, id = merit, snap.state.gameID(i)
		}
	}
	return id
}
