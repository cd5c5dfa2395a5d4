// Package sealed keeps bytes on the server that only the holder of a key can read: the
// copy of a browser's games, and a transfer to a new phone. The key is never stored.
package sealed

import (
	"bytes"
	"compress/gzip"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"regexp"
	"time"
)

// format is the first byte of every Box's Data. Format 1 is gzip, then AES-256-GCM.
const format = 1

// ErrDamaged says that a box does not open with the key that found it.
var ErrDamaged = errors.New("the sealed data is damaged")

// Box is one stored row.
type Box struct {
	ID       string
	Purpose  Purpose
	Revision string // random, and new with every write
	Size     int    // what it counts against the limits, in kilobytes
	Expires  time.Time
	Data     []byte
}

// Store keeps boxes. It is safe for concurrent use.
type Store interface {
	// LoadBox returns the zero Box if there is none, or it has expired.
	LoadBox(id string) (Box, error)
	// SaveBox replaces the box that has a revision, or adds one if that is empty.
	// It returns host.ErrConflict if the stored box is another.
	SaveBox(revision string, box Box) error
	// RenewBox puts off a box's expiry, without sending its data again.
	RenewBox(id string, expires time.Time) error
	DeleteBox(id string) error
	// BoxesSize adds up the Size of all boxes.
	BoxesSize() (int, error)
}

// Purpose keeps a key of one kind from finding a box of the other.
type Purpose string

// The purposes. They are part of the stored format.
const (
	Copy     Purpose = "copy"
	Transfer Purpose = "transfer"
)

// How long a browser can keep the key to a copy in a cookie, and how long a transfer waits.
const (
	CookieLife   = 400 * 24 * time.Hour // the longest that browsers allow
	TransferLife = 30 * time.Minute
)

// Expiry returns the end of a box that is written or renewed now. A copy outlasts its
// cookie by two days, so that reading it need not renew it more than once a day.
func (p Purpose) Expiry() time.Time {
	if p == Transfer {
		return time.Now().Add(TransferLife)
	}
	return time.Now().Add(CookieLife + 48*time.Hour)
}

// Key finds and opens one box.
type Key struct {
	Secret  string
	purpose Purpose
}

var secretForm = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// NewKey returns a key of at least 128 random bits.
func NewKey(purpose Purpose) Key { return Key{rand.Text(), purpose} }

// ParseKey reports whether a secret is one that NewKey could have made.
func ParseKey(purpose Purpose, secret string) (Key, bool) {
	return Key{secret, purpose}, secretForm.MatchString(secret)
}

// ID returns the ID of the key's box, from which the key cannot be worked out.
func (k Key) ID() string { return hex.EncodeToString(k.derive("id")) }

func (k Key) derive(use string) []byte {
	// This fails only for an output of kilobytes.
	derived, _ := hkdf.Key(sha256.New, []byte(k.Secret), nil, "war "+string(k.purpose)+" "+use, sha256.Size)
	return derived
}

func (k Key) cipher() cipher.AEAD {
	// Both fail only for a key of another length.
	block, _ := aes.NewCipher(k.derive("cipher"))
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}

// Seal reads content to its end and returns it as a box. The only errors are the reader's.
func (k Key) Seal(content io.Reader) (Box, error) {
	var compressed bytes.Buffer
	compressor := gzip.NewWriter(&compressed)
	if _, err := io.Copy(compressor, content); err != nil {
		return Box{}, err
	}
	_ = compressor.Close() // a Buffer takes every write
	data := k.cipher().Seal([]byte{format}, nil, compressed.Bytes(), nil)
	return Box{
		ID:       k.ID(),
		Purpose:  k.purpose,
		Revision: rand.Text(),
		Size:     1 + len(data)/1000,
		Expires:  k.purpose.Expiry(),
		Data:     data,
	}, nil
}

// Open returns what was sealed, or ErrDamaged.
func (k Key) Open(box Box) (io.Reader, error) {
	data, isKnown := bytes.CutPrefix(box.Data, []byte{format})
	compressed, err := k.cipher().Open(nil, nil, data, nil)
	if err != nil || !isKnown {
		return nil, ErrDamaged
	}
	return gzip.NewReader(bytes.NewReader(compressed))
}
