package war

import "errors"

// Every error of this package wraps one of these.
var (
	ErrRules = errors.New("bad rules")
	ErrSeed  = errors.New("bad seed")
	ErrHands = errors.New("bad hands")
	ErrMove  = errors.New("bad move")
)

// ConflictError names two rules that cannot be played together. It wraps [ErrRules].
type ConflictError struct {
	Rule  string // such as "hand=5"
	With  string // such as "players=3"
	Needs string // what would do in its place, such as "players=2"
}

func (e ConflictError) Error() string {
	return ErrRules.Error() + ": " + e.Rule + " cannot go with " + e.With + "; it needs " + e.Needs
}

func (e ConflictError) Unwrap() error { return ErrRules }

// causedError stands in for fmt.Errorf, because calling fmt would swell the
// engine that phones download.
type causedError struct {
	kind  error
	cause string
}

func (e causedError) Error() string { return e.kind.Error() + ": " + e.cause }
func (e causedError) Unwrap() error { return e.kind }
