package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These must agree with package lanes, whose board.go explains every field.
const (
	seats    = 2
	rowBytes = 128
)

type bySeat [seats]operand.Op

// at addresses a row of a struct's field, by the name that go_asm.h gives its offset.
func at(base reg.Register, offset string, row int) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: offset}, Disp: row * rowBytes, Base: base}
}

func (e *emitter) field(name string) operand.Mem        { return e.row(name, 0) }
func (e *emitter) row(name string, row int) operand.Mem { return at(e.group, "board_"+name, row) }

// advance emits a function that has every running lane lay some cards, one for
// each player at a step, and then reports the lanes that have stopped.
func (e *emitter) advance(name string) {
	e.Function(name)
	e.Attributes(attr.NOSPLIT)
	e.SignatureExpr("func(b *struct{}, ranks, steps int, stopped *[2]uint64)")
	board, ranks := e.Load(e.Param("b"), e.GP64()), e.Load(e.Param("ranks"), e.GP64())
	steps, stopped := e.Load(e.Param("steps"), e.GP64()), e.Load(e.Param("stopped"), e.GP64())
	e.group = e.GP64()

	// The vectors of a row take turns, so that one computes while another waits.
	e.Label("step")
	e.forEachVector(board, "vector", func() {
		position, empty, idle := e.choosePositions()
		e.settle(e.takeCards(ranks, position, empty), idle)
	})
	e.DECQ(steps)
	e.JNZ(operand.LabelRef("step"))

	e.forEachVector(board, "report", func() {
		e.storeBits(e.stopped(), operand.Mem{Base: stopped})
		e.ADDQ(operand.U8(e.width/8), stopped)
	})
	e.VZEROUPPER()
	e.RET()
}

func (e *emitter) forEachVector(board reg.Register, label string, body func()) {
	end := e.GP64()
	e.MOVQ(board, e.group)
	e.LEAQ(operand.Mem{Base: board, Disp: rowBytes}, end)
	e.Label(label)
	body()
	e.ADDQ(operand.U8(e.width), e.group)
	e.CMPQ(e.group, end)
	e.JNE(operand.LabelRef(label))
}

func (e *emitter) stopped() mask {
	least := e.min(e.min(e.load(e.field("toLay")), e.field("roundsLeft")), e.field("warsLeft"))
	return e.equal(least, e.field("zero"))
}

// choosePositions picks a place in each draw pile. An idle lane, which has
// stopped or whose random word was refused, gets a place beyond every card.
func (e *emitter) choosePositions() (position, empty bySeat, idle mask) {
	e.Comment("Choose a card in each draw pile")
	words := e.randomWords()
	var size, fraction bySeat
	for seat := range seats {
		size[seat] = e.load(e.row("drawSize", seat))
		empty[seat] = e.equal(size[seat], e.field("zero"))
		size[seat] = e.replace(size[seat], empty[seat], e.row("handSize", seat))
		e.move(size[seat], e.row("drawSize", seat))
		position[seat], fraction[seat] = e.scale(words[2*seat], words[2*seat+1], size[seat])
	}
	idle = e.stopped()
	e.refuseUnfairWords(idle, size, fraction)
	for seat := range seats {
		position[seat] = e.replace(position[seat], idle, e.field("mostCards"))
	}
	return position, empty, idle
}

// takeCards passes over the ranks once. It hands over the table if the last step
// decided a round, recycles empty draw piles, and removes the chosen cards. It
// returns their strengths: 127 for the highest rank, one less for each below it.
func (e *emitter) takeCards(ranks reg.Register, position, empty bySeat) (strength bySeat) {
	e.Comment("Take the cards")
	var takes bySeat
	for seat := range seats {
		takes[seat] = e.equal(e.load(e.field("taker")), e.row("player", seat))
		strength[seat] = e.load(e.field("mostCards"))
	}
	one, rank, left := e.one(), e.GP64(), e.GP64()
	e.LEAQ(e.field("upTo"), rank)
	e.MOVQ(ranks, left)

	e.Label("rank")
	all := e.load(at(rank, "counts_all", 0))
	hand := bySeat{e.load(at(rank, "counts_hand", 0)), e.load(at(rank, "counts_hand", 1))}
	for seat := range seats {
		e.setDifference(hand[seat], takes[seat], all, hand[1-seat])
	}
	for seat := range seats {
		draw := e.replace(e.load(at(rank, "counts_draw", seat)), empty[seat], hand[seat])
		atOrBelow := e.greater(draw, position[seat])
		for _, count := range []vector{draw, hand[seat], strength[seat]} {
			e.decrement(count, atOrBelow, one)
		}
		e.move(draw, at(rank, "counts_draw", seat))
		e.move(hand[seat], at(rank, "counts_hand", seat))
	}
	e.ADDQ(operand.U32((1+2*seats)*rowBytes), rank)
	e.DECQ(left)
	e.JNZ(operand.LabelRef("rank"))
	return strength
}

// one returns what decrement needs.
func (e *emitter) one() vector {
	if e.width == avx512 {
		return e.load(e.row("player", 0))
	}
	return nil
}

func (e *emitter) countDown(field operand.Mem, where mask, one vector) vector {
	count := e.load(field)
	e.decrement(count, where, one)
	e.move(count, field)
	return count
}

// settle compares the cards of the lanes that have finished a laying.
func (e *emitter) settle(strength bySeat, idle mask) {
	e.Comment("Count the cards laid; a player with none keeps the card that is showing")
	one, zero := e.one(), e.load(e.field("zero"))
	var held, showing bySeat
	for seat := range seats {
		laid := e.unless(e.greater(e.load(e.row("handSize", seat)), zero), idle)
		e.countDown(e.row("drawSize", seat), laid, one)
		held[seat] = e.load(e.row("handSize", seat))
		e.decrement(held[seat], laid, one)
		showing[seat] = e.replace(e.load(e.row("showing", seat)), laid, strength[seat])
		e.move(showing[seat], e.row("showing", seat))
	}
	toLay := e.load(e.field("toLay"))
	e.decrement(toLay, e.unless(e.greater(toLay, zero), idle), one)

	e.Comment("Compare")
	faceUp := e.unless(e.equal(toLay, zero), idle)
	tie := e.both(faceUp, e.equal(showing[0], showing[1]))
	won := e.differ(faceUp, tie)
	gap := e.sub(e.max(showing[0], showing[1]), e.min(showing[0], showing[1]))
	var takes bySeat
	takes[0] = e.both(won, e.differ(e.greater(showing[0], showing[1]), e.equal(gap, e.field("upsetGap"))))
	takes[1] = e.differ(won, takes[0])
	taker, total := zero, e.load(e.field("total"))
	for seat := range seats {
		taker = e.replace(taker, takes[seat], e.row("player", seat))
		e.setDifference(held[seat], takes[seat], total, held[1-seat])
		e.move(held[seat], e.row("handSize", seat))
	}
	e.move(taker, e.field("taker"))
	e.countDown(e.field("roundsLeft"), won, one)
	e.countDown(e.field("warsLeft"), tie, one)

	e.Comment("Size the next laying; none ends the game")
	poorest := e.min(held[0], held[1])
	toLay = e.replace(toLay, won, e.min(poorest, e.row("player", 0)))
	warSize := e.min(e.max(poorest, e.min(e.max(held[0], held[1]), e.field("lastCard"))), e.field("fullWar"))
	fought := e.unless(tie, e.greater(e.load(e.field("smallestWar")), poorest))
	e.move(e.replace(toLay, fought, warSize), e.field("toLay"))
}
