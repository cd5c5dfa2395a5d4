package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"github.com/ncruces/go-sqlite3"
)

// Why Backup or Restore refused a file. These, ErrInUse, ErrNewer and the errors
// of package fs come inside a FileError.
var (
	ErrFolder   = errors.New("it is a folder")
	ErrNoFolder = errors.New("its folder does not exist")
	ErrNotOurs  = errors.New("it is not a database of Cards of War")
	ErrDamaged  = errors.New("it is damaged or cut short")
	ErrSameFile = errors.New("it is the database itself")
	ErrDiskFull = errors.New("the disk is full")
)

// ErrNotAFile refuses to back up or restore a database that is named by a URL.
var ErrNotAFile = errors.New("the database is not an SQLite file")

// FileError says which file is at fault.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// withPath names the file at fault as its user did, unless one has been named.
func withPath(path string, err error) error {
	if _, hasPath := errors.AsType[*FileError](err); hasPath || err == nil {
		return err
	}
	return &FileError{path, translate(err)}
}

// translate turns the errors of SQLite and the system into those above.
func translate(err error) error {
	switch {
	case errors.Is(err, sqlite3.INTERRUPT):
		return context.Canceled
	case errors.Is(err, sqlite3.FULL), errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return ErrDiskFull
	case errors.Is(err, sqlite3.CORRUPT), errors.Is(err, sqlite3.NOTADB):
		return ErrDamaged
	case errors.Is(err, sqlite3.BUSY):
		return ErrInUse
	case errors.Is(err, sqlite3.READONLY):
		return fs.ErrPermission
	}
	return err
}

// journals are the endings of the files that may hold a database's latest changes.
var journals = []string{"-wal", "-journal"}

// companions are the endings of all the files that go with a database.
var companions = append([]string{"-shm", ".lock"}, journals...)

func hasJournal(database string) bool {
	return slices.ContainsFunc(journals, func(ending string) bool {
		journal, err := os.Stat(database + ending)
		return err == nil && journal.Size() > 0
	})
}

// checkRegular refuses what is not an ordinary file. Opening a pipe could wait for ever.
func checkRegular(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return ErrFolder
	case !info.Mode().IsRegular():
		return ErrNotOurs
	}
	return nil
}

// checkHeader returns nil for a file that starts as an SQLite database does.
func checkHeader(path string) error {
	if err := checkRegular(path); err != nil {
		return err
	}
	content, err := os.Open(path)
	if err != nil {
		return err
	}
	defer content.Close()
	const magic = "SQLite format 3\x00"
	start, err := io.ReadAll(io.LimitReader(content, int64(len(magic))))
	if err == nil && string(start) != magic {
		err = ErrNotOurs
	}
	return err
}

// file is an existing SQLite file, opened as it is and never migrated.
type file struct {
	*sqlite3.Conn
	path string
}

// openFile opens for writing even to read, because only then does SQLite clear
// away its journals afterwards.
func openFile(ctx context.Context, path string) (*file, error) {
	path, err := realPath(path)
	if err != nil {
		return nil, err
	}
	conn, err := sqlite3.OpenFlags(path, sqlite3.OPEN_READWRITE)
	if err != nil {
		return nil, err
	}
	conn.SetInterrupt(ctx)
	return &file{conn, path}, nil
}

// each runs a statement, and visits its rows until one gives an error.
func (f *file) each(query string, visit func(row *sqlite3.Stmt) error) error {
	rows, _, err := f.Prepare(query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for err == nil && rows.Step() {
		err = visit(rows)
	}
	return cmp.Or(err, rows.Err())
}

func (f *file) number(query string) (n int64, err error) {
	err = f.each(query, func(row *sqlite3.Stmt) error {
		n = row.ColumnInt64(0)
		return nil
	})
	return n, err
}

// schema returns the version of the tables, or ErrNotOurs.
func (f *file) schema() (int64, error) {
	tables, err := f.number(`SELECT count(*) FROM sqlite_schema WHERE name IN ('games', '` + versionTable + `')`)
	if err == nil && tables != 2 {
		err = ErrNotOurs
	}
	if err != nil {
		return 0, err
	}
	return f.number(selectSchema)
}

func (f *file) games() (int64, error) { return f.number(`SELECT count(*) FROM games`) }
