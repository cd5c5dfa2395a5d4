package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ncruces/go-sqlite3"
)

// Backup checks an SQLite database, which may be in use, copies it to a new file with a
// checksum, and counts its games. That file appears whole or not at all. One that exists
// is refused with fs.ErrExist, unless replace is set.
func Backup(ctx context.Context, database, target string, replace bool) (games int64, err error) {
	if !isFile(database) {
		return 0, ErrNotAFile
	}
	if err := checkHeader(database); err != nil {
		return 0, withPath(database, err)
	}
	if err := checkTarget(database, target, replace); err != nil {
		return 0, withPath(target, err)
	}
	source, err := openFile(ctx, database)
	if err != nil {
		return 0, withPath(database, err)
	}
	defer source.Close()
	if err = configure(source.Conn); err == nil {
		err = source.check()
	}
	if errors.Is(err, ErrNewer) {
		err = nil // it can still be copied
	}
	chownLike(source.path, source.path+"-wal", source.path+"-shm")
	if err != nil {
		return 0, withPath(database, err)
	}
	games, err = source.copyTo(ctx, target, replace)
	if errors.Is(translate(err), ErrDamaged) {
		return 0, withPath(database, err)
	}
	return games, withPath(target, err)
}

func checkTarget(database, target string, replace bool) error {
	if isPartOf(database, target) {
		return ErrSameFile
	}
	if folder, err := os.Stat(filepath.Dir(target)); errors.Is(err, fs.ErrNotExist) || err == nil && !folder.IsDir() {
		return ErrNoFolder
	}
	switch err := checkRegular(target); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !replace:
		return fs.ErrExist
	case hasJournal(target):
		// A backup has no journal. This is some server's database, and its journal would be applied to the copy.
		return ErrInUse
	}
	return nil
}

// isPartOf reports whether a path leads to a database, or to a file that goes with it.
func isPartOf(database, path string) bool {
	same := func(a, b string) bool {
		first, err := os.Stat(a)
		second, other := os.Stat(b)
		return err == nil && other == nil && os.SameFile(first, second)
	}
	for _, ending := range append([]string{""}, companions...) {
		if name, has := strings.CutSuffix(path, ending); has && same(database, name) {
			return true
		}
	}
	return false
}

// copyTo uses VACUUM INTO, which reads one moment of the database. SQLite's backup
// API starts again at every write, so during play it never ends.
func (f *file) copyTo(ctx context.Context, target string, replace bool) (games int64, err error) {
	draft, err := newDraft(target)
	if err != nil {
		return 0, err
	}
	defer draft.discard()
	if err := f.Exec(`VACUUM INTO ` + sqlite3.Quote(draft.path)); err != nil {
		return 0, err
	}
	made, err := openFile(ctx, draft.path)
	if err != nil {
		return 0, err
	}
	games, err = made.games()
	if err := errors.Join(err, made.Close(), ctx.Err()); err != nil {
		return 0, err
	}
	if err := writeChecksum(draft.path); err != nil {
		return 0, err
	}
	return games, draft.publish(target, replace)
}
