package play

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
)

// Saves outlive releases: a change of meaning needs a new version, and a fixture in testdata.
const (
	saveFormat  = "cards-of-war-terminal"
	saveVersion = 3
)

// Why a save is set aside.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// Saves is a folder with a file for each unfinished game, so that a new
// game never replaces an old one. The empty Saves keeps nothing.
type Saves string

// Saved is the content of a save file.
type Saved struct {
	Format  string     `json:"format"`
	Version int        `json:"version"`
	Time    time.Time  `json:"saved"`
	Rules   string     `json:"rules"`
	Round   int        `json:"round"`           // rounds played and seen
	Moves   []war.Move `json:"moves,omitempty"` // a computer's too, since a later version may choose otherwise

	Seed   string   `json:"seed,omitempty"`
	Two    bool     `json:"two,omitempty"` // People, in version 1
	People int      `json:"people,omitempty"`
	Names  []string `json:"names,omitempty"`
	Series []int    `json:"series,omitempty"`
	Bot    string   `json:"bot,omitempty"`

	Online    *client.Seat  `json:"online,omitempty"` // instead of the group above
	Beside    []client.Seat `json:"beside,omitempty"` // the seats of other people at this keyboard
	Resigning bool          `json:"resigning,omitempty"`

	Answers []Answer `json:"answers,omitempty"`

	path string
}

// Setup returns how the game was dealt; of an online one, only the rules.
func (s Saved) Setup() Setup {
	rules, _ := war.ParseRules(s.Rules) // checked when the file was read
	if s.Two {
		s.People = 2
	}
	return Setup{Rules: rules, Seed: s.Seed, People: s.People, Names: s.Names, Bot: s.Bot}.complete()
}

// Resume goes on with a saved game. An online one is followed until ctx ends.
func (s Saved) Resume(ctx context.Context) (Game, error) {
	if s.Online != nil {
		return resumeOnline(ctx, s, nil)
	}
	return resumeLocal(s)
}

// Forget deletes the save.
func (s Saved) Forget() error { return s.file().remove() }

func (s Saved) file() *saveFile {
	if s.path == "" {
		return &saveFile{}
	}
	return &saveFile{saves: Saves(filepath.Dir(s.path)), path: s.path}
}

func (s Saved) valid() bool {
	_, err := war.ParseRules(s.Rules)
	if err != nil || s.Rules == "" || s.Format != saveFormat || s.Version < 1 || s.Round < 0 {
		return false
	}
	if s.Online != nil {
		return isComplete(*s.Online)
	}
	_, err = resumeLocal(s)
	return err == nil
}

// Unreadable is a save that could not be opened.
type Unreadable struct {
	Path string // where the file is now
	Err  error  // ErrDamaged or ErrNewer if it was set aside, or else the system's error
}

// List returns the saved games, the last played first. It renames the files that
// it cannot understand, so that they are reported once and never overwritten.
func (s Saves) List() (games []Saved, unreadable []Unreadable) {
	entries, _ := os.ReadDir(string(s)) // with no folder there are no games; Save reports a worse fault
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		path := filepath.Join(string(s), entry.Name())
		saved, err := readSave(path)
		if err == nil && !saved.valid() {
			err = ErrDamaged
		}
		switch {
		case err == nil:
			games = append(games, saved)
		case !errors.Is(err, fs.ErrNotExist): // another terminal may just have finished it
			unreadable = append(unreadable, setAside(path, err))
		}
	}
	slices.SortFunc(games, func(a, b Saved) int { return b.Time.Compare(a.Time) })
	return games, unreadable
}

func setAside(path string, why error) Unreadable {
	aside := path + ".unreadable-" + randomID()
	if !errors.Is(why, ErrDamaged) && !errors.Is(why, ErrNewer) || os.Rename(path, aside) != nil {
		return Unreadable{path, why}
	}
	return Unreadable{aside, why}
}
