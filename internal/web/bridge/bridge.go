// Package bridge answers the page's questions to the engine.
//
// A request is lines of text: a verb, then its arguments. The last argument may
// itself hold line breaks, as a seed may. The answer is JSON, and {"error": "…"}
// for a bad request. Nothing here imports fmt or encoding/json, to keep the
// download small.
package bridge

import (
	"strconv"

	war "cardsofwar.example/war.git"
)

// Bridge remembers the game it was last asked about, so that asking for each
// round in turn plays each round once.
type Bridge struct {
	game *war.Game
}

var verbs = map[string]func(args *request) []byte{
	"presets":          presets,
	"rules":            describeRules,
	"with-rule":        withRule,
	"check":            checkDeal,
	"position":         position,
	"next-war":         nextWar,
	"outcomes":         outcomes,
	"medium-moves":     mediumMoves,
	"recap":            describeRecap,
	"duel":             duel,
	"daily":            dailyDeal,
	"bot-move":         botMove,
	"moves-of":         movesOf,
	"hint":             hint,
	"hint-from-view":   hintFromView,
	"judge":            judge,
	"review-summary":   reviewSummary,
	"chances":          chances,
	"lengths":          lengths,
	"lab-game":         labGame,
	"lab-batch":        labBatch,
	"campaign":         describeRun,
	"campaign-choices": campaignChoices,
	"fingerprint":      fingerprint,
	"pledges-hold":     pledgesHold,
	"audit":            audit,
}

// Answer answers one request.
func (b *Bridge) Answer(text string) (answer []byte) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case badRequest:
			answer = object{}.text("error", string(cause)).end()
		default:
			panic(cause)
		}
	}()
	args := &request{bridge: b, unread: text}
	name := args.line()
	require(verbs[name] != nil, "unknown request "+strconv.Quote(name))
	return verbs[name](args)
}

// badRequest is the panic that ends a verb at the first fault in its request. Answer makes it the error.
type badRequest string

func require(isRight bool, fault string) {
	if !isRight {
		panic(badRequest(fault))
	}
}

func check(err error) {
	if err != nil {
		panic(badRequest(err.Error()))
	}
}

func checked[T any](value T, err error) T {
	check(err)
	return value
}
