package bridge

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

// object is a JSON object that is being written.
type object []byte

func (o object) field(key string, json []byte) object {
	separator := byte(',')
	if len(o) == 0 {
		separator = '{'
	}
	return append(append(wire.AppendString(append(o, separator), key), ':'), json...)
}

func (o object) text(key, value string) object { return o.field(key, wire.AppendString(nil, value)) }

func (o object) number(key string, value int) object { return o.field(key, wire.AppendInt(nil, value)) }

func (o object) numbers(key string, values []int) object {
	return o.field(key, wire.AppendInts(nil, values))
}

func (o object) flag(key string, value bool) object {
	return o.field(key, strconv.AppendBool(nil, value))
}

func (o object) cards(key string, cards []war.Card) object {
	return o.field(key, wire.AppendCards(nil, cards))
}

func (o object) end() []byte { return append(o, '}') }

// objects writes an array with an object for each item.
func objects[T any](items []T, describe func(T) object) []byte {
	return wire.AppendList(nil, items, func(b []byte, item T) []byte { return append(b, describe(item).end()...) })
}
