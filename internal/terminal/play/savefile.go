package play

import (
	"bytes"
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

	"github.com/natefinch/atomic"
)

const largestSave = 64 << 10

// saveFile is one game's file, which other terminals may be writing too. A rematch gets another.
type saveFile struct {
	saves   Saves
	path    string
	written []byte // the last save that this terminal made, without its time
}

func (s Saves) newFile() *saveFile {
	if s == "" {
		return &saveFile{}
	}
	return &saveFile{saves: s, path: filepath.Join(string(s), "game-"+randomID()+".json")}
}

func randomID() string { return strings.ToLower(rand.Text()[:10]) }

func readSave(path string) (Saved, error) {
	file, err := os.Open(path)
	if err != nil {
		return Saved{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestSave))
	if err != nil {
		return Saved{}, err
	}
	saved := Saved{path: path}
	err = json.Unmarshal(data, &saved) // a field of an unknown type does not stop it reading the version
	switch {
	case saved.Version > saveVersion:
		return Saved{}, ErrNewer
	case err != nil:
		return Saved{}, ErrDamaged
	}
	return saved, nil
}

// write keeps the game, unless another terminal has taken it further. If that one
// chose other moves, there are two games now, and this one gets a file of its own.
// With nothing new it writes nothing, so quitting cannot bring a finished game back.
func (s *saveFile) write(saved Saved) error {
	if s.path == "" {
		return errors.New("this user has no home folder")
	}
	saved.Format, saved.Version, saved.Time = saveFormat, saveVersion, time.Time{}
	content, err := json.Marshal(saved)
	if err != nil || bytes.Equal(content, s.written) {
		return err
	}
	if stored, err := readSave(s.path); err == nil && saved.Online == nil { // an online game is the server's
		shared := min(len(stored.Moves), len(saved.Moves))
		switch {
		case !slices.Equal(stored.Moves[:shared], saved.Moves[:shared]):
			*s = *s.saves.newFile()
		case len(stored.Moves) > shared, stored.Round > saved.Round:
			s.written = content
			return nil
		}
	}
	saved.Time = time.Now().UTC()
	data, err := json.MarshalIndent(saved, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(s.path), 0o700)
	}
	if err == nil { // a new file is private, and a crash leaves the old save or the new one
		err = atomic.WriteFile(s.path, bytes.NewReader(append(data, '\n')))
	}
	if err == nil {
		s.written = content
	}
	return err
}

func (s *saveFile) remove() error {
	s.written = nil
	if err := os.Remove(s.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
