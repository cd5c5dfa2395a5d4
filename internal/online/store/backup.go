package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Backup copies an SQLite database, which may be in use, to a new file and counts
// its games. That file appears whole or not at all. One that exists is refused with
// fs.ErrExist, unless replace is set.
func Backup(ctx context.Context, database, target string, replace bool) (games int64, err error) {
	if !isFile(database) {
		return 0, ErrNotAFile
	}
	if err := checkHeader(database); err != nil {
		return 0, blame(database, err)
	}
	if err := checkTarget(database, target, replace); err != nil {
		return 0, blame(target, err)
	}
	source, err := openFile(ctx, database)
	if err != nil {
		return 0, blame(database, err)
	}
	defer source.Close()
	if err = configure(source.Conn); err == nil {
		_, err = source.schema() // of any version: a copy harms none
	}
	leaveToOwner(source.path, source.path+"-wal", source.path+"-shm")
	if err != nil {
		return 0, blame(database, err)
	}
	games, err = source.copyTo(ctx, target, replace)
	if errors.Is(plainly(err), ErrDamaged) {
		return 0, blame(database, err)
	}
	return games, blame(target, err)
}

func checkTarget(database, target string, replace bool) error {
	if isPartOf(database, target) {
		return ErrSameFile
	}
	if folder, err := os.Stat(filepath.Dir(target)); errors.Is(err, fs.ErrNotExist) || err == nil && !folder.IsDir() {
		return ErrNoFolder
	}
	info, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return ErrFolder
	case !info.Mode().IsRegular():
		return ErrNotOurs
	case !replace:
		return fs.ErrExist
	}
	// A backup has no journal. This is some server's database, and its journal would be applied to the copy.
	for _, ending := range journals {
		if journal, err := os.Stat(target + ending); err == nil && journal.Size() > 0 {
			return ErrInUse
		}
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
	for _, ending := range append([]string{"", "-shm", ".lock"}, journals...) {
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
	defer discard(draft)
	statement, _, err := f.Prepare(`VACUUM INTO ?`)
	if err != nil {
		return 0, err
	}
	defer statement.Close()
	if err := errors.Join(statement.BindText(1, draft), statement.Exec()); err != nil {
		return 0, err
	}
	made, err := openFile(ctx, draft)
	if err != nil {
		return 0, err
	}
	games, err = made.games()
	if err := errors.Join(err, made.Close(), ctx.Err()); err != nil {
		return 0, err
	}
	return games, publish(draft, target, replace)
}

// newDraft makes an empty, private file from which a rename can reach the target.
func newDraft(target string) (string, error) {
	folder, err := filepath.Abs(filepath.Dir(target))
	if err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(folder, ".war-*.partial")
	if err != nil {
		return "", err
	}
	return draft.Name(), draft.Close()
}

func discard(draft string) {
	for _, ending := range append([]string{"", "-shm"}, journals...) {
		_ = os.Remove(draft + ending) // most are not there
	}
}

// publish gives a finished draft its name, durably.
func publish(draft, target string, replace bool) error {
	if err := flush(draft, os.O_RDWR); err != nil {
		return err
	}
	// A link, unlike a rename, refuses a name that has been taken meanwhile. Not every disk has links.
	var err error
	if !replace {
		err = os.Link(draft, target)
	}
	if replace || err != nil && !errors.Is(err, fs.ErrExist) {
		err = os.Rename(draft, target)
	}
	_ = flush(filepath.Dir(target), os.O_RDONLY) // Windows cannot, and need not
	return err
}

func flush(path string, mode int) error {
	opened, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	return errors.Join(opened.Sync(), opened.Close())
}
