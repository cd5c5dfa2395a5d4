package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/testkit"
)

// makeDatabase writes a closed database of n games, and then changes it.
func makeDatabase(t *testing.T, path string, n int, changes ...string) {
	s, err := Open(t.Context(), path, Options{Lock: true})
	testkit.Must(t, err)
	addGames(t, s, n)
	for _, change := range changes {
		_, err = s.reads.Exec(change)
		testkit.Must(t, err)
	}
	testkit.Must(t, s.Close())
}

func gamesIn(t *testing.T, path string) int64 {
	t.Helper()
	f, err := openFile(t.Context(), path)
	testkit.Must(t, err)
	defer f.Close()
	n, err := f.games()
	testkit.Must(t, err)
	return n
}

// filesHere returns the content of the current folder, locks aside.
func filesHere(t *testing.T) map[string]string {
	files := map[string]string{}
	for _, entry := range testkit.OrPanic(os.ReadDir(".")) {
		if entry.Type().IsRegular() && !strings.HasSuffix(entry.Name(), ".lock") {
			files[entry.Name()] = string(read(t, entry.Name()))
		}
	}
	return files
}

func TestABackupOfARunningServerIsRestoredAndTheRestIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	const database, backup = "игры #1 100%.db", "it's a copy.db"
	s, err := Open(t.Context(), database, Options{Lock: true})
	testkit.Must(t, err)
	addGames(t, s, 5) // which are still in the write-ahead log
	if n, err := Backup(t.Context(), database, backup, false); n != 5 || err != nil {
		t.Fatalf("got %d, %v", n, err)
	}
	for _, secret := range []string{backup, database + "-wal"} {
		if mode := testkit.OrPanic(os.Stat(secret)).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", secret, mode)
		}
	}
	_, err = s.reads.Exec(`DELETE FROM games WHERE code < '3'`)
	testkit.Must(t, errors.Join(err, s.Close()))

	first, err := Restore(t.Context(), database, backup)
	if err != nil || first.Games != 5 || gamesIn(t, database) != 5 || gamesIn(t, first.Kept) != 2 {
		t.Fatalf("got %+v, %v", first, err)
	}
	undone, err := Restore(t.Context(), database, first.Kept)
	if err != nil || gamesIn(t, database) != 2 || gamesIn(t, undone.Kept) != 5 || gamesIn(t, first.Kept) != 2 {
		t.Errorf("undoing it: %+v, %v", undone, err)
	}
	if n, err := Backup(t.Context(), database, backup, true); n != 2 || err != nil || gamesIn(t, backup) != 2 ||
		len(filesHere(t)) != 4 {
		t.Errorf("replacing the backup: %d, %v", n, err)
	}
}

func TestACopiedFolderIsRestoredWithItsLog(t *testing.T) {
	t.Chdir(t.TempDir())
	addGames(t, open(t, "running.db"), 4)
	testkit.Must(t, errors.Join(copyFile("running.db", "copy.db"), copyFile("running.db-wal", "copy.db-wal")))
	if done, err := Restore(t.Context(), "games.db", "copy.db"); err != nil || gamesIn(t, "games.db") != 4 {
		t.Errorf("got %+v, %v", done, err)
	}
}

const toNewerSchema = `INSERT INTO war_migrations (version_id, is_applied) VALUES (999, true)`

func TestADamagedOrNewerDatabaseIsReplacedAndKept(t *testing.T) {
	t.Chdir(t.TempDir())
	makeDatabase(t, "backup.db", 3)
	makeDatabase(t, "newer.db", 1, toNewerSchema)
	damaged := read(t, "backup.db")[:5000]
	testkit.Must(t, os.WriteFile("damaged.db", damaged, 0o600))
	if done, err := Restore(t.Context(), "damaged.db", "backup.db"); err != nil || gamesIn(t, "damaged.db") != 3 ||
		!bytes.Equal(read(t, done.Kept), damaged) {
		t.Errorf("damaged: %+v, %v", done, err)
	}
	if done, err := Restore(t.Context(), "newer.db", "backup.db"); err != nil || gamesIn(t, done.Kept) != 1 {
		t.Errorf("newer: %+v, %v", done, err)
	}
	open(t, "newer.db")
}

func TestARefusedBackupOrRestoreChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	makeDatabase(t, "games.db", 2)
	makeDatabase(t, "backup.db", 100)
	makeDatabase(t, "newer.db", 1, toNewerSchema)
	makeDatabase(t, "foreign.db", 1, `DROP TABLE war_migrations`)
	whole := read(t, "backup.db")
	holed := bytes.Clone(whole)
	clear(holed[len(holed)-4096:])
	for name, content := range map[string][]byte{"notes.txt": []byte("milk\n"), "empty.db": nil,
		"half.db": whole[:len(whole)/2], "clipped.db": whole[:len(whole)-300], "holed.db": holed} {
		testkit.Must(t, os.WriteFile(name, content, 0o600))
	}
	testkit.OrPanic(Backup(t.Context(), "backup.db", "summed.db", false))
	altered := bytes.Replace(read(t, "summed.db"), []byte(`"secret":"secret"`), []byte(`"secret":"secres"`), 1)
	testkit.Must(t, os.WriteFile("altered.db", altered, 0o600))
	testkit.Must(t, os.Mkdir("folder", 0o700))
	before := filesHere(t)

	const url = "postgres://war:hunter2@127.0.0.1/war"
	for _, c := range []struct {
		job, database, file string
		want                error
		blamed              string
	}{
		{"backup", "gmaes.db", "new.db", fs.ErrNotExist, "gmaes.db"},
		{"backup", "folder", "new.db", ErrFolder, "folder"},
		{"backup", "notes.txt", "new.db", ErrNotOurs, "notes.txt"},
		{"backup", "foreign.db", "new.db", ErrNotOurs, "foreign.db"},
		{"force", "holed.db", "backup.db", ErrDamaged, "holed.db"},
		{"backup", "clipped.db", "new.db", ErrDamaged, "clipped.db"},
		{"backup", "altered.db", "new.db", ErrDamaged, "altered.db"},
		{"restore", "games.db", "altered.db", ErrDamaged, "altered.db"},
		{"serve", "clipped.db", "", ErrDamaged, ""},
		{"serve", "holed.db", "", ErrDamaged, ""},
		{"serve", "altered.db", "", ErrDamaged, ""},
		{"backup", url, "new.db", ErrNotAFile, ""},
		{"backup", "games.db", "backup.db", fs.ErrExist, "backup.db"},
		{"force", "games.db", "folder", ErrFolder, "folder"},
		{"backup", "games.db", "flder/new.db", ErrNoFolder, "flder/new.db"},
		{"force", "games.db", "./games.db", ErrSameFile, "./games.db"},
		{"force", "games.db", "games.db-wal", ErrSameFile, "games.db-wal"},
		{"interrupted backup", "games.db", "backup.db", context.Canceled, "games.db"},
		{"restore", "games.db", "bakcup.db", fs.ErrNotExist, "bakcup.db"},
		{"restore", "games.db", "folder", ErrFolder, "folder"},
		{"restore", "games.db", "notes.txt", ErrNotOurs, "notes.txt"},
		{"restore", "games.db", "empty.db", ErrNotOurs, "empty.db"},
		{"restore", "games.db", "foreign.db", ErrNotOurs, "foreign.db"},
		{"restore", "games.db", "half.db", ErrDamaged, "half.db"},
		{"restore", "games.db", "clipped.db", ErrDamaged, "clipped.db"},
		{"restore", "games.db", "holed.db", ErrDamaged, "holed.db"},
		{"restore", "games.db", "newer.db", ErrNewer, "newer.db"},
		{"restore", "games.db", "./games.db", ErrSameFile, "./games.db"},
		{"restore", "notes.txt", "backup.db", ErrNotOurs, "notes.txt"},
		{"restore", "foreign.db", "backup.db", ErrNotOurs, "foreign.db"},
		{"restore", "folder", "backup.db", ErrFolder, "folder"},
		{"restore", url, "backup.db", ErrNotAFile, ""},
		{"interrupted restore", "games.db", "backup.db", context.Canceled, "games.db"},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		if strings.HasPrefix(c.job, "interrupted") {
			cancel()
		}
		var err error
		if c.job == "serve" {
			_, err = Open(ctx, c.database, Options{Lock: true})
		} else if strings.HasSuffix(c.job, "restore") {
			_, err = Restore(ctx, c.database, c.file)
		} else {
			_, err = Backup(ctx, c.database, c.file, c.job != "backup")
		}
		cancel()
		if fault, blames := errors.AsType[*FileError](err); !errors.Is(err, c.want) ||
			blames && fault.Path != c.blamed {
			t.Errorf("%v: got %v", c, err)
		}
		if !maps.Equal(before, filesHere(t)) {
			t.Fatalf("%v changed the files", c)
		}
	}
}

func TestAFileInUseIsRefused(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]Options{"by a server": {Lock: true}, "by a program that takes no lock": {}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := filepath.Join(t.TempDir(), "games.db")
			running, err := Open(t.Context(), database, options)
			testkit.Must(t, err)
			if _, err := Restore(t.Context(), database, "testdata/sqlite-v1.backup.db"); !errors.Is(err, ErrInUse) {
				t.Errorf("a restore: %v", err)
			}
			if link := filepath.Join(t.TempDir(), "link.db"); options.Lock && os.Symlink(database, link) == nil {
				if _, err := Open(t.Context(), link, options); !errors.Is(err, ErrInUse) {
					t.Errorf("a second server: %v", err)
				}
			}
			addGames(t, running, 1)
			testkit.Must(t, running.Close())
			if done, err := Restore(t.Context(), database, "testdata/sqlite-v1.backup.db"); err != nil ||
				gamesIn(t, done.Kept) != 1 {
				t.Errorf("after the stop: %+v, %v", done, err)
			}
		})
	}
}

func TestABackupCanBePlayedOnAndBackedUpAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	makeDatabase(t, "games.db", 0)
	testkit.OrPanic(Backup(t.Context(), "games.db", "backup.db", false))
	makeDatabase(t, "backup.db", 3, `VACUUM INTO 'by-hand.db'`)
	if done, err := Restore(t.Context(), "games.db", "by-hand.db"); err != nil || done.Games != 3 {
		t.Errorf("got %+v, %v", done, err)
	}
}

// The fixture is from before backups had a checksum, so only the games themselves can tell.
func TestADamagedGameIsNeitherBackedUpNorRestored(t *testing.T) {
	backup := read(t, "testdata/sqlite-v2.backup.db")
	t.Chdir(t.TempDir())
	secrets := regexp.MustCompile(`"pledge":"\w+","secret":"(\w)`).FindAllSubmatchIndex(backup, -1)
	secret := secrets[len(secrets)-1][2] // the first ones lie in a page's unused space
	for name, at := range map[string]int{"a digit of a secret": secret, "its JSON": secret - 1} {
		damaged := bytes.Clone(backup)
		damaged[at] = map[bool]byte{true: '1', false: '0'}[backup[at] == '0']
		testkit.Must(t, os.WriteFile("damaged.db", damaged, 0o600))
		_, backupErr := Backup(t.Context(), "damaged.db", "new.db", false)
		_, restoreErr := Restore(t.Context(), "games.db", "damaged.db")
		game, inBackup := errors.AsType[*DamagedGameError](backupErr)
		if _, inRestore := errors.AsType[*DamagedGameError](restoreErr); !inBackup || !inRestore ||
			len(filesHere(t)) != 1 {
			t.Fatalf("%s: got %v and %v", name, backupErr, restoreErr)
		}

		// A server plays the other games, and does not ask this one's players to try again.
		served := filepath.Join(t.TempDir(), "games.db")
		testkit.Must(t, copyFile("damaged.db", served))
		h := host.NewHost(open(t, served), time.Hour)
		if _, err := h.View(t.Context(), game.ID, ""); !errors.Is(err, protocol.Damaged) {
			t.Errorf("%s: a player is told %v", name, err)
		}
	}
}

func TestWhatAKilledRestoreLeftIsClearedAway(t *testing.T) {
	t.Chdir(t.TempDir())
	makeDatabase(t, "backup.db", 1)
	running := testkit.OrPanic(newDraft("other.db"))
	defer running.discard()
	for name, next := range map[string]func(){
		"restore": func() { testkit.OrPanic(Restore(t.Context(), "games.db", "backup.db")) },
		"backup":  func() { testkit.OrPanic(Backup(t.Context(), "backup.db", "copy.db", false)) },
		"start":   func() { makeDatabase(t, "started.db", 0) },
	} {
		for _, left := range []string{".war-1.partial", ".war-1.partial.lock", ".war-2.partial-journal"} {
			testkit.Must(t, os.WriteFile(left, nil, 0o600))
		}
		next()
		if left := testkit.OrPanic(filepath.Glob(".war-*")); len(left) != 2 || left[0] != filepath.Base(running.path) {
			t.Errorf("after a %s there is %v", name, left)
		}
	}
}
