package play

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	war "cardsofwar.example/war.git"
)

// Saves outlive releases: a change of meaning needs a new version, and a fixture in testdata.
const (
	saveFormat  = "cards-of-war-terminal"
	saveVersion = 1
	largestSave = 64 << 10
)

// Why a save is set aside.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// Saves is a folder with a file for each unfinished game, so that starting a
// game never costs another, and two terminals do not overwrite each other. The
// empty Saves keeps nothing.
type Saves string

// Saved is the content of a save file.
type Saved struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Time    time.Time `json:"saved"`
	Rules   string    `json:"rules"`
	Round   int       `json:"round"` // rounds played and seen

	Seed   string   `json:"seed,omitempty"`
	Two    bool     `json:"two,omitempty"`
	Names  []string `json:"names,omitempty"`
	Series []int    `json:"series,omitempty"`

	Online *SavedSeat `json:"online,omitempty"` // instead of the four above

	slot slot
}

// Setup returns how the game was dealt; of an online one, only the rules.
func (s Saved) Setup() Setup {
	rules, _ := war.ParseRules(s.Rules) // checked when the file was read
	return Setup{Rules: rules, Seed: s.Seed, Two: s.Two, Names: s.Names}
}

// Resume goes on with a saved game. An online one is followed until ctx ends.
func (s Saved) Resume(ctx context.Context) (Game, error) {
	if s.Online != nil {
		return resumeOnline(ctx, s)
	}
	return resumeLocal(s)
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
		file := slot(filepath.Join(string(s), entry.Name()))
		switch saved, err := file.read(); {
		case err == nil:
			games = append(games, saved)
		case !errors.Is(err, fs.ErrNotExist): // another terminal may just have finished it
			unreadable = append(unreadable, file.setAside(err))
		}
	}
	slices.SortFunc(games, func(a, b Saved) int { return b.Time.Compare(a.Time) })
	return games, unreadable
}

func (s Saves) newSlot() slot {
	if s == "" {
		return ""
	}
	return slot(filepath.Join(string(s), "game-"+uniqueWord()+".json"))
}

func uniqueWord() string { return strings.ToLower(rand.Text()[:10]) }

// slot is the path of one game's file.
type slot string

func (s slot) read() (Saved, error) {
	file, err := os.Open(string(s))
	if err != nil {
		return Saved{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestSave))
	if err != nil {
		return Saved{}, err
	}
	saved := Saved{slot: s}
	err = json.Unmarshal(data, &saved) // a field of an unknown type does not stop it reading the version
	switch {
	case saved.Version > saveVersion:
		return Saved{}, ErrNewer
	case err != nil, !saved.valid():
		return Saved{}, ErrDamaged
	}
	return saved, nil
}

func (s Saved) valid() bool {
	if _, err := war.ParseRules(s.Rules); err != nil || s.Rules == "" || s.Format != saveFormat || s.Version < 1 || s.Round < 0 {
		return false
	}
	if s.Online != nil {
		return s.Online.valid()
	}
	if len(s.Series) != 2 {
		return false
	}
	_, err := resumeLocal(s)
	return err == nil
}

func (s slot) setAside(why error) Unreadable {
	if !errors.Is(why, ErrDamaged) && !errors.Is(why, ErrNewer) {
		return Unreadable{string(s), why}
	}
	path := string(s) + ".unreadable-" + uniqueWord()
	if os.Rename(string(s), path) != nil {
		path = string(s)
	}
	return Unreadable{path, why}
}

// write replaces the file in one step, so a crash leaves the old save or the new one.
func (s slot) write(saved Saved) error {
	if s == "" {
		return errors.New("this user has no home folder")
	}
	saved.Format, saved.Version, saved.Time = saveFormat, saveVersion, time.Now().UTC()
	data, err := json.MarshalIndent(saved, "", "  ")
	if err != nil {
		return err
	}
	folder := filepath.Dir(string(s))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, ".saving-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(append(data, '\n'))
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), string(s))
}

func (s slot) remove() error {
	if err := os.Remove(string(s)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
