package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These must agree with package lanes, whose board.go explains every field.
const (
	seats    = 2
	rowBytes = 64
)

type bySeat [seats]operand.Op

// at addresses a row of a struct's field, by the name that go_asm.h gives its offset.
func at(base reg.Register, offset string, row int) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: offset}, Disp: row * rowBytes, Base: base}
}

func (e *emitter) field(name string) operand.Mem        { return e.row(name, 0) }
func (e *emitter) row(name string, row int) operand.Mem { return at(e.lanes, "block_"+name, row) }
func (e *emitter) shared(name string) operand.Mem       { return at(e.board, "board_"+name, 0) }
func (e *emitter) player(seat int) operand.Mem          { return at(e.board, "board_player", seat) }

// advance emits a function that has every running lane lay some cards, one for
// each player at a step, and then reports the lanes that have stopped.
func (e *emitter) advance(name string) {
	e.Function(name)
	e.Attributes(attr.NOSPLIT)
	e.SignatureExpr("func(b *struct{}, ranks, steps int, stopped *struct{})")
	e.board, e.lanes = e.Load(e.Param("b"), e.GP64()), e.GP64()
	ranks, steps := e.Load(e.Param("ranks"), e.GP64()), e.Load(e.Param("steps"), e.GP64())

	// Each phase of a step waits on the one before it. Taking all vectors through
	// one phase before the next gives the processor other work meanwhile.
	e.Label("step")
	e.forEachVector("choose", e.choosePositions)
	e.forEachVector("take", func() { e.takeCards(ranks) })
	e.forEachVector("settle", e.settle)
	e.DECQ(steps)
	e.JNZ(operand.LabelRef("step"))

	stopped := e.Load(e.Param("stopped"), e.GP64())
	e.forEachVector("report", func() {
		e.storeBits(e.stopped(), operand.Mem{Base: stopped})
		e.ADDQ(operand.U8(e.width/8), stopped)
	})
	e.VZEROUPPER()
	e.RET()
}

// forEachVector loops over the blocks, and under AVX2 over both halves of each.
func (e *emitter) forEachVector(label string, body func()) {
	end, other := e.GP64(), e.GP64()
	e.LEAQ(e.shared("blocks"), e.lanes)
	e.LEAQ(at(e.board, "board__size", 0), end)
	if e.width == avx2 {
		e.LEAQ(operand.Mem{Base: e.lanes, Disp: avx2}, other)
	}
	e.Label(label)
	body()
	e.LEAQ(at(e.lanes, "block__size", 0), e.lanes)
	if e.width == avx2 {
		e.XCHGQ(e.lanes, other)
	}
	e.CMPQ(e.lanes, end)
	e.JCS(operand.LabelRef(label))
}

func (e *emitter) stopped() mask {
	least := e.min(e.min(e.load(e.field("toLay")), e.field("roundsLeft")), e.field("warsLeft"))
	return e.equal(least, e.shared("zero"))
}

// choosePositions picks a place in each draw pile. An idle lane, which has
// stopped or whose random word was refused, gets a place beyond every card.
func (e *emitter) choosePositions() {
	e.Comment("Choose a card in each draw pile")
	words := e.randomWords()
	var size, position, fraction bySeat
	for seat := range seats {
		_, size[seat] = e.drawPile(seat)
		position[seat], fraction[seat] = e.scale(words[2*seat], words[2*seat+1], size[seat])
	}
	idle := e.stopped()
	e.refuseUnfairWords(idle, size, fraction)
	for seat := range seats {
		e.move(e.replace(position[seat], idle, e.shared("mostCards")), e.row("position", seat))
	}
}

// drawPile returns the lanes that must recycle, and the pile's size after that.
func (e *emitter) drawPile(seat int) (empty mask, size vector) {
	size = e.load(e.row("drawSize", seat))
	empty = e.equal(size, e.shared("zero"))
	return empty, e.replace(size, empty, e.row("handSize", seat))
}

// takeCards passes over the ranks once. It hands over the table if the last step
// decided a round, recycles empty draw piles, and removes the chosen cards.
func (e *emitter) takeCards(ranks reg.Register) {
	e.Comment("Take the cards")
	var takes, empty, position, strength bySeat
	for seat := range seats {
		takes[seat] = e.equal(e.load(e.field("taker")), e.player(seat))
		var size vector
		empty[seat], size = e.drawPile(seat)
		e.move(size, e.row("drawSize", seat))
		position[seat], strength[seat] = e.load(e.row("position", seat)), e.load(e.shared("mostCards"))
	}
	one, rank, inPlay, left := e.one(), e.GP64(), e.GP64(), e.GP64()
	e.LEAQ(e.field("upTo"), rank)
	e.LEAQ(e.shared("allUpTo"), inPlay)
	e.MOVQ(ranks, left)

	e.Label("rank")
	all := e.load(operand.Mem{Base: inPlay})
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
	e.LEAQ(at(rank, "counts__size", 0), rank)
	e.ADDQ(operand.U8(rowBytes), inPlay)
	e.DECQ(left)
	e.JNZ(operand.LabelRef("rank"))
	for seat := range seats {
		e.move(strength[seat], e.row("strength", seat))
	}
}

// one returns what decrement needs.
func (e *emitter) one() vector {
	if e.width == avx512 {
		return e.load(e.player(0))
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
func (e *emitter) settle() {
	e.Comment("Count the cards laid; a player with none keeps the card that is showing")
	one, zero := e.one(), e.load(e.shared("zero"))
	idle := e.equal(e.load(e.field("position")), e.shared("mostCards"))
	var held, showing bySeat
	for seat := range seats {
		laid := e.unless(e.greater(e.load(e.row("handSize", seat)), zero), idle)
		e.countDown(e.row("drawSize", seat), laid, one)
		held[seat] = e.load(e.row("handSize", seat))
		e.decrement(held[seat], laid, one)
		showing[seat] = e.replace(e.load(e.row("showing", seat)), laid, e.row("strength", seat))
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
	takes[0] = e.both(won, e.differ(e.greater(showing[0], showing[1]), e.equal(gap, e.shared("upsetGap"))))
	takes[1] = e.differ(won, takes[0])
	taker, total := zero, e.load(e.shared("total"))
	for seat := range seats {
		taker = e.replace(taker, takes[seat], e.player(seat))
		e.setDifference(held[seat], takes[seat], total, held[1-seat])
		e.move(held[seat], e.row("handSize", seat))
	}
	e.move(taker, e.field("taker"))
	e.countDown(e.field("roundsLeft"), won, one)
	e.countDown(e.field("warsLeft"), tie, one)

	e.Comment("Size the next laying; none ends the game")
	poorest := e.min(held[0], held[1])
	toLay = e.replace(toLay, won, e.min(poorest, e.player(0)))
	warSize := e.min(e.max(poorest, e.min(e.max(held[0], held[1]), e.shared("lastCard"))), e.shared("fullWar"))
	fought := e.unless(tie, e.greater(e.load(e.shared("smallestWar")), poorest))
	e.move(e.replace(toLay, fought, warSize), e.field("toLay"))
}
