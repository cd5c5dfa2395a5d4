package protocol

import "fmt"

// Code is the stable name of a kind of refusal.
type Code string

// The codes of the API.
const (
	BadRequest  Code = "bad-request"
	BadSecret   Code = "bad-secret"
	NotSeated   Code = "not-seated"
	Forbidden   Code = "forbidden"
	NotFound    Code = "not-found"
	SeatTaken   Code = "seat-taken"
	TooEarly    Code = "too-early"
	TooLate     Code = "too-late"
	StalePage   Code = "stale-page"
	Locked      Code = "locked"
	RoomFull    Code = "room-full"
	GameOver    Code = "game-over"
	CopyChanged Code = "copy-changed"
	NoSpace     Code = "no-room"
	RateLimited Code = "rate-limited"
	Unavailable Code = "unavailable"
	Damaged     Code = "damaged"
)

// Error lets errors.Is(err, NotFound) ask for the kind of a Refusal.
func (c Code) Error() string { return string(c) }

// Refusal is an error that may be shown to anyone.
type Refusal struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }
func (r *Refusal) Unwrap() error { return r.Code }

// Refuse returns a Refusal.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

// ErrNoGame is the answer for an ID or a code that names no stored game.
var ErrNoGame = Refuse(NotFound, "there is no such game; an invitation expires, and a code ends with its game")
