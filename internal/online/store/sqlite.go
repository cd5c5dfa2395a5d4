package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
	"github.com/pressly/goose/v3"

	"cardsofwar.example/war.git/internal/online/host"
)

// sqlite writes through a connection of its own, outside database/sql, which would
// double the cost of a flip.
type sqlite struct {
	conn       *sqlite3.Conn
	statements map[string]*sqlite3.Stmt
	release    func() error // of the lock on the file
}

func openSQLite(ctx context.Context, path string, options Options) (database, *sql.DB, error) {
	path, err := createPrivately(path)
	if err != nil {
		return nil, nil, err
	}
	db := &sqlite{statements: map[string]*sqlite3.Stmt{}, release: func() error { return nil }}
	if options.Lock {
		if db.release, err = lockDatabase(ctx, path); err != nil {
			return nil, nil, err
		}
	}
	removeAbandonedDrafts(filepath.Dir(path))
	if err := prepareExisting(ctx, path, options.Log); err != nil {
		return nil, nil, errors.Join(err, db.release())
	}
	reads, err := driver.Open(path, configure)
	if err != nil {
		return nil, nil, errors.Join(err, db.release())
	}
	const readers = 4
	reads.SetMaxOpenConns(readers)
	reads.SetMaxIdleConns(readers)

	if db.conn, err = sqlite3.Open(path); err == nil {
		err = configure(db.conn)
	}
	if err == nil {
		err = migrate(ctx, reads, goose.DialectSQLite3, `SELECT name FROM sqlite_schema`, options.Log)
	}
	if err == nil {
		// Last, because it writes to the file. The read takes the shared lock by which a restore knows of a server.
		err = db.conn.Exec(`PRAGMA journal_mode = WAL; SELECT checks FROM health`)
	}
	if err != nil {
		return nil, nil, errors.Join(err, reads.Close(), db.close())
	}
	// The log holds the same secrets as the file, but this SQLite makes it readable to all.
	if info, err := os.Stat(path); err == nil {
		_ = os.Chmod(path+"-wal", info.Mode().Perm()) // some disks have no modes
	}
	return db, reads, nil
}

// createPrivately makes sure that the file exists, readable by its owner alone
// because it holds the secrets. It returns the real path.
func createPrivately(path string) (string, error) {
	path, err := realPath(path)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return "", errors.Unwrap(err) // Open names the path
	}
	if err := file.Close(); err != nil {
		return "", err
	}
	return realPath(path) // a link may have led to nothing until now
}

// configure sets what SQLite keeps by connection. Without fullfsync, macOS leaves
// a commit in the drive's cache.
func configure(conn *sqlite3.Conn) error {
	return errors.Join(conn.BusyTimeout(timeout), conn.Exec(`PRAGMA synchronous = FULL; PRAGMA fullfsync = ON`))
}

func (db *sqlite) commit(_ context.Context, writes []*write) error {
	err := db.run(`BEGIN IMMEDIATE`)
	for i := 0; err == nil && i < len(writes); i++ {
		err = db.run(writes[i].sql, writes[i].args...)
		writes[i].count = db.conn.Changes()
	}
	if err == nil {
		err = db.run(`COMMIT`)
	}
	if !db.conn.GetAutocommit() {
		err = errors.Join(err, db.conn.Exec(`ROLLBACK`))
	}
	return err
}

func (db *sqlite) run(query string, args ...any) (err error) {
	statement := db.statements[query]
	if statement == nil {
		if statement, _, err = db.conn.Prepare(query); err != nil {
			return err
		}
		db.statements[query] = statement
	}
	for i, arg := range args {
		switch value := arg.(type) {
		case string:
			err = statement.BindText(i+1, value)
		case []byte:
			err = statement.BindBlob(i+1, value)
		case int:
			err = statement.BindInt(i+1, value)
		default:
			err = statement.BindInt64(i+1, arg.(int64))
		}
		if err != nil {
			return err
		}
	}
	return statement.Exec()
}

// Publish has nobody to tell: a file has one server.
func (*sqlite) Publish(host.Notice) {}

func (*sqlite) Listen(ctx context.Context, _ func(), _ func(host.Notice)) { <-ctx.Done() }

func (db *sqlite) close() error {
	for _, statement := range db.statements {
		_ = statement.Close() // it only repeats the error of its last run
	}
	return errors.Join(db.conn.Close(), db.release())
}
