package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These must agree with package vector, whose board.go explains every field.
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

// advance emits a function that has every running lane lay some cards, one for
// each player at a step, and then reports the lanes that have stopped.
func (e *emitter) advance(name string) {
	e.Function(name)
	e.Attributes(attr.NOSPLIT)
	e.SignatureExpr("func(b *struct{}, ranks, steps int, stopped *struct{})")
	e.board, e.lanes = e.Load(e.Param("b"), e.GP64()), e.GP64()
	ranks, steps := e.Load(e.Param("ranks"), e.GP64()), e.Load(e.Param("steps"), e.GP64())

	// Taking cards waits on choosing them. Choosing in all vectors first gives
	// the processor other work meanwhile.
	e.Label("step")
	e.forEachVector("choose", e.choosePositions)
	e.forEachVector("take", func() { e.settle(e.takeCards(ranks)) })
	e.DECQ(steps)
	e.JNZ(operand.LabelRef("step"))

	stopped := e.Load(e.Param("stopped"), e.GP64())
	e.forEachVector("report", func() {
		e.storeBits(e.equal(e.running(), e.shared("zero")), operand.Mem{Base: stopped})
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

// running is a flag for the lanes that have not stopped.
func (e *emitter) running() vector {
	return e.flag(e.min(e.min(e.load(e.field("toLay")), e.field("roundsLeft")), e.field("warsLeft")))
}

// choosePositions picks a place in each draw pile. A lane that has stopped, or
// whose random word was refused, is not active and gets a place beyond every card.
func (e *emitter) choosePositions() {
	e.Comment("Choose a card in each draw pile")
	words := e.randomWords()
	var size, position, fraction bySeat
	for seat := range seats {
		size[seat] = e.load(e.row("drawSize", seat))
		recycled := e.and(e.sub(e.flag(size[seat]), e.shared("one")), e.row("handSize", seat))
		size[seat] = e.or(size[seat], recycled)
		position[seat], fraction[seat] = e.scale(words[2*seat], words[2*seat+1], size[seat])
	}
	active := e.running()
	e.refuseUnfairWords(active, size, fraction)
	e.move(active, e.field("active"))
	beyond := e.and(e.sub(active, e.shared("one")), e.shared("mostCards"))
	for seat := range seats {
		e.move(e.or(position[seat], beyond), e.row("position", seat))
	}
}

// takeCards passes over the ranks once. It hands over the table if the last step
// decided a round, recycles empty draw piles, and removes the chosen cards. It
// returns their strengths, as the field showing holds them.
func (e *emitter) takeCards(ranks reg.Register) (strength bySeat) {
	e.Comment("Take the cards")
	var takes, filled, position bySeat
	for seat := range seats {
		takes[seat] = e.equal(e.load(e.field("taker")), at(e.board, "board_player", seat))
		size := e.load(e.row("drawSize", seat))
		filled[seat] = e.greater(size, e.shared("zero"))
		size = e.replace(e.load(e.row("handSize", seat)), filled[seat], size)
		e.move(e.less(size, e.field("active")), e.row("drawSize", seat))
		position[seat], strength[seat] = e.load(e.row("position", seat)), e.load(e.shared("mostCards"))
	}
	one, rank, inPlay, left := e.load(e.shared("one")), e.GP64(), e.GP64(), e.GP64()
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
		draw := e.replace(hand[seat], filled[seat], at(rank, "counts_draw", seat))
		e.decrementIfGreater(draw, position[seat], one, draw, hand[seat], strength[seat])
		e.move(draw, at(rank, "counts_draw", seat))
		e.move(hand[seat], at(rank, "counts_hand", seat))
	}
	e.LEAQ(at(rank, "counts__size", 0), rank)
	e.ADDQ(operand.U8(rowBytes), inPlay)
	e.DECQ(left)
	e.JNZ(operand.LabelRef("rank"))
	return strength
}

// settle compares the cards of the lanes that have finished a laying.
func (e *emitter) settle(strength bySeat) {
	e.Comment("Count the cards laid; a player with none keeps the card that is showing")
	active := e.load(e.field("active"))
	var held, showing bySeat
	for seat := range seats {
		before := e.load(e.row("handSize", seat))
		held[seat] = e.less(before, active)
		showing[seat] = e.min(strength[seat], e.or(e.spread(e.flag(before)), e.row("showing", seat)))
		e.move(showing[seat], e.row("showing", seat))
	}
	toLay := e.sub(e.load(e.field("toLay")), active)

	e.Comment("Compare")
	faceUp, lead := e.less(active, toLay), e.less(showing[1], showing[0])
	gap := e.or(lead, e.less(showing[0], showing[1]))
	won := e.min(faceUp, gap)
	tie := e.sub(faceUp, won)
	secondTakes := e.and(won, e.xor(e.flag(lead), e.less(gap, e.shared("widestGap"))))
	table := e.sub(e.sub(e.load(e.shared("total")), held[0]), held[1])
	for seat, takes := range []vector{e.sub(won, secondTakes), secondTakes} {
		held[seat] = e.add(held[seat], e.and(table, e.spread(takes)))
		e.move(held[seat], e.row("handSize", seat))
	}
	e.move(e.add(won, secondTakes), e.field("taker"))
	e.move(e.sub(e.load(e.field("roundsLeft")), won), e.field("roundsLeft"))
	e.move(e.sub(e.load(e.field("warsLeft")), tie), e.field("warsLeft"))

	e.Comment("Size the next laying; none ends the game")
	poorest := e.min(held[0], held[1])
	warSize := e.min(e.max(poorest, e.min(e.max(held[0], held[1]), e.shared("lastCard"))), e.shared("fullWar"))
	fought := e.less(tie, e.less(e.load(e.shared("smallestWar")), poorest))
	e.move(e.or(e.or(toLay, e.min(won, poorest)), e.and(warSize, e.spread(fought))), e.field("toLay"))
}
