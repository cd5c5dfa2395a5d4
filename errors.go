package war

import "errors"

// Every error of this package wraps one of these.
var (
	ErrRules = errors.New("bad rules")
	ErrSeed  = errors.New("bad seed")
	ErrHands = errors.New("bad hands")
)

// causedError stands in for fmt.Errorf, because calling fmt would swell the
// engine that phones download.
type causedError struct {
	kind  error
	cause string
}

func (e causedError) Error() string { return e.kind.Error() + ": " + e.cause }
func (e causedError) Unwrap() error { return e.kind }
