package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	"github.com/ncruces/go-sqlite3"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/room"
)

// A backup is an ordinary SQLite file with a checksum in the two fields of its header
// that SQLite leaves to programs: application_id says that there is one, and
// user_version is the CRC-32 of the file after the header. Earlier releases wrote none.
const (
	headerSize      = 100
	journalModeAt   = 18
	userVersionAt   = 60
	applicationIDAt = 68

	walMode      = 2
	checksumMark = "War1"
	// dropChecksum must run before a backup is used as a database.
	dropChecksum = `PRAGMA application_id = 0; PRAGMA user_version = 0`
)

// DamagedGameError names a stored game that cannot be read, or whose secrets do not match their pledges.
type DamagedGameError struct{ ID string }

func (e *DamagedGameError) Error() string { return fmt.Sprintf("game %q in it is damaged", e.ID) }

func checksumOf(file *os.File) ([]byte, error) {
	sum := crc32.NewIEEE()
	_, seekErr := file.Seek(headerSize, io.SeekStart)
	_, err := io.Copy(sum, file)
	return binary.BigEndian.AppendUint32(nil, sum.Sum32()), errors.Join(seekErr, err)
}

func writeChecksum(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	sum, err := checksumOf(file)
	if err == nil {
		_, err = file.WriteAt(sum, userVersionAt)
	}
	if err == nil {
		_, err = file.WriteAt([]byte(checksumMark), applicationIDAt)
	}
	return errors.Join(err, file.Close())
}

// checkChecksum passes a file that has none.
func checkChecksum(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	header := make([]byte, headerSize)
	if _, err := io.ReadFull(file, header); err != nil {
		return ErrDamaged
	}
	// A server of an earlier release keeps the mark of a backup that it plays on, but switches to WAL mode.
	if !bytes.HasPrefix(header[applicationIDAt:], []byte(checksumMark)) || header[journalModeAt] == walMode {
		return nil
	}
	sum, err := checksumOf(file)
	if err == nil && !bytes.HasPrefix(header[userVersionAt:], sum) {
		err = ErrDamaged
	}
	return err
}

// check is every check of a backup. Of a newer one it can check only the pages.
func (f *file) check() error {
	schema, err := f.schema()
	if err != nil {
		return err
	}
	if err := f.checkPages(); err != nil {
		return err
	}
	if schema > knownSchema() {
		return ErrNewer
	}
	if schema >= schemaWithRooms {
		if err := f.checkRooms(); err != nil {
			return err
		}
	}
	return f.checkGames()
}

// checkRooms returns ErrDamaged unless every room and every pupil's work can be read.
func (f *file) checkRooms() error {
	const query = `SELECT data, 0 FROM rooms UNION ALL SELECT data, member FROM room_work`
	return f.each(query, func(row *sqlite3.Stmt) (err error) {
		if row.ColumnInt(1) == 0 {
			_, err = room.Decode(row.ColumnRawText(0))
		} else {
			_, err = room.DecodeWork(row.ColumnRawText(0))
		}
		if err != nil {
			return ErrDamaged
		}
		return nil
	})
}

// checkPages reads the whole file, and returns ErrDamaged unless it is sound.
func (f *file) checkPages() error {
	faults, err := f.number(`SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'`)
	if err != nil {
		return err
	}
	pageSize, err := f.number(`PRAGMA page_size`)
	if err != nil {
		return err
	}
	info, err := os.Stat(f.path)
	if err != nil {
		return err
	}
	// SQLite reads the missing end of a last page as zeros. Only a journal can supply that page instead.
	if faults > 0 || info.Size()%pageSize != 0 && !hasJournal(f.path) {
		return ErrDamaged
	}
	return checkChecksum(f.path)
}

// checkGames returns a DamagedGameError for the first game that a server would refuse to play.
func (f *file) checkGames() error {
	return f.each(`SELECT id, round, details FROM games`, func(row *sqlite3.Stmt) error {
		state := host.State{Round: row.ColumnInt(1)}
		if json.Unmarshal(row.ColumnRawText(2), &state.Details) != nil || state.Check() != nil {
			return &DamagedGameError{row.ColumnText(0)}
		}
		return nil
	})
}
