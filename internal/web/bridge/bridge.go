// Package bridge answers the page's questions to the engine.
//
// A request is lines of text: a verb, then its arguments. The last argument may
// itself hold line breaks, as a seed may. The answer is JSON, and {"error": "…"}
// for a bad request. Nothing here imports fmt or encoding/json, to keep the
// download small.
package bridge

import (
	"errors"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/odds"
	"cardsofwar.example/war.git/internal/wire"
)

// Bridge remembers the game it was last asked about, so that asking for each
// round in turn plays each round once.
type Bridge struct {
	game *war.Game
	last war.Round
}

// Answer answers one request.
func (b *Bridge) Answer(request string) []byte {
	answer, err := b.answer(request)
	if err != nil {
		return object{}.text("error", err.Error()).end()
	}
	return answer
}

func (b *Bridge) answer(request string) ([]byte, error) {
	verb, rest, _ := strings.Cut(request, "\n")
	switch verb {
	case "presets":
		return wire.AppendList(nil, war.Presets(), wire.AppendString), nil
	case "sha256":
		return wire.AppendString(nil, war.Fingerprint(rest)), nil
	}

	// Every other verb takes rules, a number and a text.
	rulesText, rest, _ := strings.Cut(rest, "\n")
	numberText, text, _ := strings.Cut(rest, "\n")
	rules, err := war.ParseRules(rulesText)
	if err != nil {
		return nil, err
	}
	number, err := strconv.Atoi(numberText)
	if err != nil || number < 0 {
		return nil, errors.New("bad number " + strconv.Quote(numberText))
	}
	switch verb {
	case "rules":
		return describeRules(rules), nil
	case "position":
		return b.position(rules, text, number)
	case "next-war":
		return nextWar(rules, text, number)
	case "recap":
		return describeRecap(rules, text, number)
	case "chances":
		return chances(rules, text, number)
	case "lengths":
		return wire.AppendInts(nil, odds.Lengths(rules, number)), nil
	}
	return nil, errors.New("unknown request " + strconv.Quote(verb))
}
